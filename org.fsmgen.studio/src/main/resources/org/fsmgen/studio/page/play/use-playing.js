import { useState } from "preact/hooks";
import { goTo } from "../shell/use-place.js";
import { useStored } from "../ui/use-stored.js";

/** @import { Leg } from "../server/quest-types.js" */

/** @typedef {{edition: number, seed: string, news: number}} Basis which game and which cast a play is of */
/** @typedef {{save: string, legs: Leg[]}} Origin */
/** @typedef {{title: string, edition: number, steps: string[]}} Script */
/** @typedef {ReturnType<typeof usePlaying>} Playing */

/**
 * @typedef {object} Play
 * @property {string[]} steps
 * @property {Origin | null} origin the save that it goes on from
 * @property {Script | null} script what is being replayed; a play without one is the author's own
 * @property {string} about the objective that it is about, if any
 */

/** @type {Play} */
const FRESH = { steps: [], origin: null, script: null, about: "" };

/** @param {Play} play */
const keyOf = ({ steps, origin }) => JSON.stringify([steps, origin?.save]);

/**
 * The play in hand, and the author's own plays that it has put aside. They outlast a reload and any change to the game,
 * even steps that it has made impossible.
 * @param {number} edition
 */
export function usePlaying(edition) {
  const [play, setPlay] = useStored("play", FRESH);
  const [kept, setKept] = useStored("kept", /** @type {Play[]} */ ([]));
  const [rolling, setRolling] = useState(false);
  const [changes, setChanges] = useState(0);
  const { steps, origin, about } = play;
  // A title is a claim about the game that it was proved for.
  const script =
    play.script && play.script.edition !== edition
      ? { ...play.script, title: "Steps from before the last change" }
      : play.script;

  /** @param {Play} next */
  const changeTo = (next) => {
    const isWork = !script && (steps.length > 0 || origin !== null);
    const others = kept.filter((each) => each !== next && !(isWork && keyOf(each) === keyOf(play)));
    setKept(isWork ? [play, ...others] : others);
    setPlay(next);
    setChanges(changes + 1);
    setRolling(next.script !== null);
    goTo("play", next.about);
  };

  return {
    steps,
    origin,
    about,
    save: origin?.save ?? "",
    script,
    kept,
    /** How often another play has been taken in hand. */
    changes,
    rolling: rolling && steps.length < (script?.steps.length ?? 0),
    setRolling,
    startOver() {
      setPlay(FRESH);
      setRolling(false);
    },
    /**
     * @param {string} step
     * @param {number} after how many steps stand in the world that offered it
     */
    take(step, after) {
      const follows = script?.steps[after] === step;
      setPlay({ ...play, steps: [...steps.slice(0, after), step], script: follows ? play.script : null });
      setRolling(rolling && follows);
    },
    /** @param {number} length how many steps of the script, or else of the play, are to stand */
    windTo(length) {
      setPlay({ ...play, steps: (script?.steps ?? steps).slice(0, Math.max(0, length)) });
    },
    /**
     * @param {string} title
     * @param {string[]} shown
     * @param {string} objective the one that it is about, if any
     * @param {Origin | null} from
     */
    replay(title, shown, objective, from = null) {
      changeTo({ steps: [], origin: from, script: { title, edition, steps: shown }, about: objective });
    },
    /** @param {string} save */
    load(save) {
      changeTo({ ...FRESH, origin: { save, legs: [] } });
    },
    goBackTo: changeTo,
    /** @param {Play} one of those that are kept */
    forget(one) {
      setKept(kept.filter((each) => each !== one));
    },
  };
}
