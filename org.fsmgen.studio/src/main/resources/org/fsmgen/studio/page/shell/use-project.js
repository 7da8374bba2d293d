import { useEffect, useState } from "preact/hooks";
import { ask } from "../server/ask.js";
import { useAnswer } from "../server/use-answer.js";

/** @import { Status } from "../server/project-types.js" */

const PAUSE_MS = 400;

/** Follows the game's files, by asking again and again how they stand. */
export function useProject() {
  const [status, setStatus] = useState(/** @type {Status | undefined} */ (undefined));
  const [connected, setConnected] = useState(true);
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
      } catch {
        setConnected(false);
      }
      setTimeout(() => void look(), PAUSE_MS);
    };
    void look();
  }, []);
  const outline = useAnswer("outline", status?.edition ? { edition: status.edition } : null).ever;
  return { status, outline, connected };
}
