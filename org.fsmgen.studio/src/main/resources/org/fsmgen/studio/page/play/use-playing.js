import { useState } from "preact/hooks";
import { goTo } from "../shell/use-place.js";
import { useStored } from "../ui/use-stored.js";

/** @import { Leg } from "../server/quest-types.js" */

/** @typedef {{edition: number, seed: string, news: number}} Basis which game and which cast a play is of */
/** @typedef {{save: string, legs: Leg[]}} Origin */
/** @typedef {{title: string, edition: number, steps: string[]}} Script */
/** @typedef {ReturnType<typeof usePlaying>} Playing */

/**
 * The steps of the play in hand, the save that it goes on from, and the script that is being replayed. They outlast a
 * reload and any change to the game, even steps that it has made impossible.
 * @param {number} edition
 */
export function usePlaying(edition) {
  const [steps, setSteps] = useStored("steps", /** @type {string[]} */ ([]));
  const [stored, setScript] = useStored("script", /** @type {Script | null} */ (null));
  const [origin, setOrigin] = useStored("origin", /** @type {Origin | null} */ (null));
  const [rolling, setRolling] = useState(false);
  // A title is a claim about the game that it was proved for.
  const script =
    stored && stored.edition !== edition ? { ...stored, title: "Steps from before the last change" } : stored;

  /** @param {string[]} own */
  const leaveScript = (own) => {
    setSteps(own);
    setScript(null);
    setRolling(false);
  };

  return {
    steps,
    origin,
    save: origin?.save ?? "",
    script,
    rolling: rolling && steps.length < (script?.steps.length ?? 0),
    setRolling,
    startOver() {
      leaveScript([]);
      setOrigin(null);
    },
    /**
     * @param {string} step
     * @param {number} after how many steps stand in the world that offered it
     */
    take(step, after) {
      (script?.steps[after] === step ? setSteps : leaveScript)([...steps.slice(0, after), step]);
    },
    /** @param {number} length how many steps of the script, or else of the play, are to stand */
    windTo(length) {
      setSteps((script?.steps ?? steps).slice(0, Math.max(0, length)));
    },
    /**
     * @param {string} title
     * @param {string[]} play
     * @param {string} objective the one that it is about, if any
     * @param {Origin | null} from
     */
    replay(title, play, objective, from = null) {
      setOrigin(from);
      setSteps([]);
      setScript({ title, edition, steps: play });
      setRolling(true);
      goTo("play", objective);
    },
  };
}
