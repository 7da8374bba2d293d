import { useLayoutEffect, useState } from "preact/hooks";

/** @import { RefObject } from "preact" */

/** @typedef {{width: number, height: number}} Size */

/**
 * The size of an element that is there from its component's first drawing on.
 * @param {RefObject<HTMLElement>} element
 * @returns {Size}
 */
export function useSize(element) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measure = () => {
      setSize({ width: element.current?.offsetWidth ?? 0, height: element.current?.offsetHeight ?? 0 });
    };
    const observer = new ResizeObserver(measure);
    if (element.current) {
      observer.observe(element.current);
    }
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}
