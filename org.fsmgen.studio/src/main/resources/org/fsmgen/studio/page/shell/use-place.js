import { useEffect, useState } from "preact/hooks";

/** The view that is shown, and the name of what is selected in it. Both stand in the address. */
export function usePlace() {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    addEventListener("hashchange", () => setHash(location.hash));
  }, []);
  const [[view, subject] = ["", ""]] = new URLSearchParams(hash.slice(1));
  return { view, subject };
}

/**
 * @param {string} view
 * @param {string} [subject]
 */
export const addressOf = (view, subject) => `#${view}${subject ? `=${encodeURIComponent(subject)}` : ""}`;

/**
 * @param {string} view
 * @param {string} [subject]
 */
export function goTo(view, subject) {
  location.hash = addressOf(view, subject);
}
