import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../server/ask.js";

/** @import { Step } from "../server/project-types.js" */
/** @import { Risk } from "../server/quest-types.js" */
/** @import { Basis } from "./use-playing.js" */

const BATCH = 6;

/** After an answer that took so long, steps are asked about one at a time. */
const SLOW_MS = 1000;

/** One call at a time: those of quick clicks would pile up, and take the connections that the clicks need. */
let asking = Promise.resolve();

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
  const batch = useRef(BATCH);
  /** @type {Map<string, Risk>} */
  const risks = known.play === play ? known.risks : new Map();
  const next = offered
    .map(({ text }) => text)
    .filter((step) => !risks.has(step))
    .slice(0, batch.current);
  useEffect(() => {
    let wanted = true;
    const began = performance.now();
    /** @param {Risk[]} found */
    const learn = (found) => {
      if (wanted) {
        batch.current = performance.now() - began > SLOW_MS ? 1 : Math.min(BATCH, 2 * batch.current);
        setKnown({
          play,
          risks: new Map([...risks, ...found.map((risk) => /** @type {const} */ ([risk.step, risk]))]),
        });
      }
    };
    if (steps && next.length > 0) {
      const look = () =>
        ask("risks", { ...basis, save, steps, next }).then(learn, () => {
          learn(next.map((step) => ({ step, wins: [], fails: [], delays: [], loses: [], doubts: ["any quest"] })));
        });
      asking = asking.then(() => (wanted ? look() : undefined));
    }
    return () => {
      wanted = false;
    };
  }, [play, next.join("\n")]);
  return { risks, looking: steps === null || next.length > 0 };
}
