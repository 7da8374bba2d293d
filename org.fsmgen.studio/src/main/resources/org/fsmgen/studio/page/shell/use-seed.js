import { useState } from "preact/hooks";
import { useStored } from "../ui/use-stored.js";

/** @typedef {ReturnType<typeof useSeed>} Seed */

/**
 * The seed in use, and what was typed for it, which differs only while that is no seed.
 * @param {string} usual
 */
export function useSeed(usual) {
  const [chosen, choose] = useStored("seed", "");
  const [wrong, setWrong] = useState(/** @type {string | null} */ (null));
  const value = chosen || usual;
  /** @param {string} typed */
  const set = (typed) => {
    const isSeed = /^-?[0-9]{1,18}$/.test(typed);
    setWrong(isSeed ? null : typed);
    if (isSeed) {
      choose(typed);
    }
  };
  return { value, typed: wrong ?? value, set };
}
