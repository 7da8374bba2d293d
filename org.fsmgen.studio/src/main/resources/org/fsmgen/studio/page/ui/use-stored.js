import { useState } from "preact/hooks";

/**
 * State that outlasts a reload of its tab. Another start of the studio has another address, and so starts afresh.
 * @template Value
 * @param {string} name
 * @param {Value} usual
 * @returns {[Value, (value: Value) => void]}
 */
export function useStored(name, usual) {
  const key = `${location.pathname} ${name}`;
  const [value, setValue] = useState(() => {
    /** @type {unknown} */
    const stored = JSON.parse(withStorage((storage) => storage.getItem(key)) ?? "null");
    return /** @type {Value | null} */ (stored) ?? usual;
  });
  return [
    value,
    (next) => {
      withStorage((storage) => storage.setItem(key, JSON.stringify(next)));
      setValue(next);
    },
  ];
}

/**
 * A browser may deny storage to a page in a frame.
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}
