import { useEffect, useState } from "preact/hooks";
import { ask, complaint, Crash } from "../server/ask.js";
import { useAnswer } from "../server/use-answer.js";

/** @import { Status } from "../server/project-types.js" */

/** @typedef {ReturnType<typeof useProject>} Project */

const PAUSE_MS = 400;

/** Follows the game's files, by asking again and again how they stand. */
export function useProject() {
  const [status, setStatus] = useState(/** @type {Status | undefined} */ (undefined));
  const [connected, setConnected] = useState(true);
  const [crash, setCrash] = useState("");
  useEffect(() => {
    let last = "";
    const look = async () => {
      try {
        const now = await ask("status");
        if (JSON.stringify(now) !== last) {
          last = JSON.stringify(now);
          setStatus(now);
        }
        setConnected(true);
        setCrash("");
      } catch (failure) {
        setConnected(failure instanceof Crash);
        setCrash(complaint(failure));
      }
      setTimeout(() => void look(), PAUSE_MS);
    };
    void look();
  }, []);
  const outline = useAnswer("outline", status?.edition ? { edition: status.edition } : null);
  return { status, outline: outline.ever, connected, failure: crash || outline.error };
}
