import { useState } from "preact/hooks";
import { goTo } from "../shell/use-place.js";

/** @typedef {{title: string, steps: string[]}} Script */
/** @typedef {ReturnType<typeof usePlaying>} Playing */

/** The steps of the play in hand, and the script that is being replayed. They outlast any change to the game. */
export function usePlaying() {
  const [steps, setSteps] = useState(/** @type {string[]} */ ([]));
  const [script, setScript] = useState(/** @type {Script | null} */ (null));
  const [rolling, setRolling] = useState(false);

  /** @param {string[]} own */
  const leaveScript = (own) => {
    setSteps(own);
    setScript(null);
    setRolling(false);
  };

  return {
    steps,
    script,
    rolling: rolling && steps.length < (script?.steps.length ?? 0),
    setRolling,
    leaveScript,

    /** @param {string} step */
    take(step) {
      if (script?.steps[steps.length] === step) {
        setSteps([...steps, step]);
      } else {
        leaveScript([...steps, step]);
      }
    },

    /** @param {number} length how many steps of the script, or else of the play, are to stand */
    windTo(length) {
      setSteps((script?.steps ?? steps).slice(0, Math.max(0, length)));
    },

    /**
     * @param {string} title
     * @param {string[]} play
     * @param {string} [objective] the one that it is about
     */
    replay(title, play, objective) {
      setSteps([]);
      setScript({ title, steps: play });
      setRolling(true);
      goTo("play", objective);
    },
  };
}
