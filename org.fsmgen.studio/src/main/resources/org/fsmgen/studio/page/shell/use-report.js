import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../server/use-answer.js";

/** @import { Report } from "../server/quest-types.js" */
/** @import { Asked } from "../server/use-answer.js" */

/**
 * The report on an edition, asked for again for as long as answers are still coming.
 * @param {number | null} edition null where there is nothing to prove
 * @returns {Asked<Report>}
 */
export function useReport(edition) {
  const [turn, setTurn] = useState(0);
  const asked = useAnswer("report", edition === null ? null : { edition, turn });
  useEffect(() => {
    // The server holds each call back for a while, so there is no pause here.
    if (asked.value?.done === false) {
      setTurn((before) => before + 1);
    }
  }, [asked.value]);
  return { ...asked, value: asked.last?.edition === edition ? asked.last : undefined };
}
