import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../server/ask.js";
import { useAnswer } from "../server/use-answer.js";
import { notifyFailure } from "../ui/notices.js";

/** @import { Call } from "../server/ask.js" */
/** @import { Opening } from "../server/story-types.js" */

/** @typedef {ReturnType<typeof useShow>} Show */

const TICK_MS = 520;
const MOST_LINES = 500;

/**
 * A story that runs on the server, one tick whenever the page asks.
 * @param {Opening} opening
 * @param {{paused: boolean, speed: number, pause: () => void}} clock
 */
export function useShow({ show, playbill, frame: first }, { paused, speed, pause }) {
  const start = { show, frame: first, lines: first.news, told: first.news.length, acts: 0, journeys: 0 };
  const [latest, setLatest] = useState(start);
  const state = latest.show === show ? latest : start;
  const queue = useRef(Promise.resolve());
  const tickMs = TICK_MS / speed;

  /**
   * One call after another, so that frames arrive in order.
   * @param {"story/tick" | "story/deed" | "story/step"} name
   * @param {Call} [call]
   */
  const send = (name, call) => {
    queue.current = queue.current
      .then(() => ask(name, { show, ...call }))
      .then(
        (frame) => {
          setLatest((before) => {
            const { lines, told, acts, journeys, frame: last } = before.show === show ? before : start;
            const hasGone = name === "story/step" && last.characters[0]?.place !== frame.characters[0]?.place;
            return {
              show,
              frame,
              lines: [...lines, ...frame.news].slice(-MOST_LINES),
              told: told + frame.news.length,
              acts: acts + Number(name !== "story/tick"),
              journeys: journeys + Number(hasGone),
            };
          });
        },
        (/** @type {unknown} */ failure) => {
          notifyFailure(failure);
          if (name === "story/tick") {
            pause();
          }
        },
      );
  };

  const running = state.frame.status === "running";
  useEffect(() => {
    const timer = running && !paused ? setTimeout(send, tickMs, "story/tick") : undefined;
    return () => clearTimeout(timer);
  }, [show, state.frame.tick, running, paused, tickMs]);

  return {
    number: show,
    playbill,
    frame: state.frame,
    lines: state.lines,
    told: state.told,
    /** How often the person has acted. */
    acts: state.acts,
    /** How often a step of the person's own has led to another place. */
    journeys: state.journeys,
    running,
    tickMs,
    tick() {
      send("story/tick");
    },
    /** @param {number} deed */
    setOut(deed) {
      send("story/deed", { deed });
    },
    /** @param {string} step */
    take(step) {
      send("story/step", { step });
    },
  };
}

/**
 * A character's planning graph, asked for again whenever its decision may have changed.
 * @param {Show} show
 * @param {number} character
 */
export function useGraph({ number, lines, told }, character) {
  const last = lines.findLastIndex((line) => character < 0 || (line.character === character && line.kind !== "does"));
  return useAnswer("story/graph", { show: number, character, since: told - lines.length + last });
}
