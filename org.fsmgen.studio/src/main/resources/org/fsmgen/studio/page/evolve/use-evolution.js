import { useEffect, useState } from "preact/hooks";
import { ask } from "../server/ask.js";
import { notifyFailure } from "../ui/notices.js";

/** @import { Call } from "../server/ask.js" */
/** @import { Run } from "../server/quest-types.js" */

/** @typedef {ReturnType<typeof useEvolution>} Evolution */

const PAUSE_MS = 120;

/**
 * The latest evolution, followed while it runs.
 * @param {string} seed
 */
export function useEvolution(seed) {
  const [run, setRun] = useState(/** @type {Run | null} */ (null));

  /**
   * @param {"evolution" | "evolution/start" | "evolution/stop"} name
   * @param {Call} [call]
   */
  const send = (name, call) => {
    ask(name, call).then(
      (latest) => setRun(latest.run),
      (/** @type {unknown} */ failure) => {
        notifyFailure(failure);
        // Another tab may have started one, which this one can then watch and stop.
        if (name === "evolution/start") {
          send("evolution");
        }
      },
    );
  };

  useEffect(() => {
    const timer = run?.result ? undefined : setTimeout(send, run ? PAUSE_MS : 0, "evolution");
    return () => clearTimeout(timer);
  }, [run]);

  return {
    run,
    /** @param {{fresh: boolean, paper: boolean}} options */
    start(options) {
      send("evolution/start", { seed, ...options });
    },
    stop() {
      send("evolution/stop");
    },
  };
}
