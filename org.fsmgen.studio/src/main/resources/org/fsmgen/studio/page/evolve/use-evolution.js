import { useEffect, useState } from "preact/hooks";
import { ask } from "../server/ask.js";
import { notifyFailure } from "../ui/notices.js";
import { useStored } from "../ui/use-stored.js";

/** @import { Call } from "../server/ask.js" */
/** @import { Seed } from "../shell/use-seed.js" */
/** @import { Run } from "../server/quest-types.js" */

/** @typedef {ReturnType<typeof useEvolution>} Evolution */

const PAUSE_MS = 120;

/**
 * The latest evolution, followed while it runs.
 * @param {Seed} seed
 * @param {number} news
 * @param {boolean} connected
 */
export function useEvolution(seed, news, connected) {
  const [options, setOptions] = useStored("evolution", { fresh: false, paper: false });
  const [run, setRun] = useState(/** @type {Run | null} */ (null));

  /**
   * @param {"evolution" | "evolution/start" | "evolution/stop"} name
   * @param {Call} [call]
   */
  const send = (name, call) => {
    ask(name, call).then((latest) => setRun(latest.run), notifyFailure);
  };

  useEffect(() => {
    const timer = run && !run.result ? setTimeout(send, PAUSE_MS, "evolution") : undefined;
    return () => clearTimeout(timer);
  }, [run]);
  useEffect(() => {
    if (connected) {
      send("evolution");
    }
  }, [news, connected]);

  return {
    run,
    options,
    setOptions,
    /** @param {typeof options} chosen */
    start(chosen) {
      send("evolution/start", { seed: seed.typed, ...chosen });
    },
    stop() {
      send("evolution/stop");
    },
  };
}
