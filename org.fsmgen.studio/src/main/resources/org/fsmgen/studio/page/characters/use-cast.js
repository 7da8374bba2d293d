import { useRef, useState } from "preact/hooks";
import { ask } from "../server/ask.js";
import { useAnswer } from "../server/use-answer.js";
import { notifyFailure } from "../ui/notices.js";

/** @import { Call } from "../server/ask.js" */
/** @import { Cast } from "../server/story-types.js" */

/**
 * The cast, and a way to change it.
 * @param {Call | null} basis the edition and the seed
 * @param {number} news
 * @param {() => void} refused
 */
export function useCast(basis, news, refused) {
  const asked = useAnswer("cast", basis && { ...basis, news });
  const latest = useRef(asked.last);
  latest.current = asked.last;
  const [changed, setChanged] = useState(/** @type {{from: Cast | undefined, cast: Cast} | null} */ (null));
  const [waiting, setWaiting] = useState(0);
  const queue = useRef(Promise.resolve());

  /**
   * One after another, so that what is finalised has every change before it.
   * @param {Call} call
   */
  const change = (call) => {
    setWaiting((calls) => calls + 1);
    queue.current = queue.current
      .then(() => ask("cast/change", { ...basis, ...call }))
      .then(
        (cast) => setChanged({ from: latest.current, cast }),
        (/** @type {unknown} */ failure) => {
          refused();
          notifyFailure(failure);
        },
      )
      .then(() => setWaiting((calls) => calls - 1));
  };

  return {
    cast: changed && changed.from === asked.last ? changed.cast : asked.last,
    error: asked.error,
    busy: waiting > 0,
    change,
  };
}
