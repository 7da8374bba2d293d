import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * For a list that scrolls: brings its current entry into sight whenever `when` changes, and scrolls nothing else.
 * @param {unknown[]} when
 */
export function useInSight(when) {
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const frame = list.current?.getBoundingClientRect();
    const entry = list.current?.querySelector("[aria-current=true]")?.getBoundingClientRect();
    if (frame && entry && (entry.bottom <= frame.top || entry.top >= frame.bottom - entry.height / 2)) {
      list.current?.scrollBy(0, entry.top - frame.top - (frame.height - entry.height) / 2);
    }
  }, when);
  return list;
}
