import { useEffect, useState } from "preact/hooks";
import { ask } from "../server/ask.js";

/** @import { Step } from "../server/project-types.js" */
/** @import { Risk } from "../server/quest-types.js" */
/** @import { Basis } from "./use-playing.js" */

const BATCH = 6;

/**
 * What each of these steps would end, by the step's text. It fills up a few steps at a time,
 * so that marks appear early and the asking stops as soon as the play moves on.
 * @param {Basis} basis
 * @param {string} save what the play goes on from, if anything
 * @param {string[] | null} steps the play so far, or null not to ask
 * @param {Step[]} offered
 */
export function useRisks(basis, save, steps, offered) {
  const play = JSON.stringify([basis, save, steps]);
  const [known, setKnown] = useState({ play: "", risks: /** @type {Map<string, Risk>} */ (new Map()) });
  /** @type {Map<string, Risk>} */
  const risks = known.play === play ? known.risks : new Map();
  const next = offered
    .map(({ text }) => text)
    .filter((step) => !risks.has(step))
    .slice(0, BATCH);
  useEffect(() => {
    let wanted = true;
    /** @param {Risk[]} found */
    const learn = (found) => {
      if (wanted) {
        setKnown({
          play,
          risks: new Map([...risks, ...found.map((risk) => /** @type {const} */ ([risk.step, risk]))]),
        });
      }
    };
    if (steps && next.length > 0) {
      ask("risks", { ...basis, save, steps, next }).then(learn, () => {
        learn(next.map((step) => ({ step, wins: [], fails: [], delays: [], loses: [], doubts: ["any quest"] })));
      });
    }
    return () => {
      wanted = false;
    };
  }, [play, next.join("\n")]);
  return { risks, looking: steps === null || next.length > 0 };
}
