import { useEffect, useRef } from "preact/hooks";

/**
 * Single keys that work anywhere in a view, but for its fields.
 * @param {Record<string, () => void>} keys by `KeyboardEvent.key`
 */
export function useKeys(keys) {
  const latest = useRef(keys);
  latest.current = keys;
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const listen = (event) => {
      const act = latest.current[event.key];
      const isTyping = event.target instanceof Element && event.target.closest("input, dialog") !== null;
      if (act && !isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) {
        // On the way up too, or Space would also press the button that has the focus.
        event.preventDefault();
        if (event.type === "keydown") {
          act();
        }
      }
    };
    addEventListener("keydown", listen);
    addEventListener("keyup", listen);
    return () => {
      removeEventListener("keydown", listen);
      removeEventListener("keyup", listen);
    };
  }, []);
}
