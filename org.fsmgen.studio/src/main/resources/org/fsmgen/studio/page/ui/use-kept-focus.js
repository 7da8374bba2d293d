import { useEffect } from "preact/hooks";

const CONTROLS = "button, a[href], input";

/** When the control that has the focus leaves the page, as a move does once it is made, the nearest one gets it. */
export function useKeptFocus() {
  useEffect(() => {
    /** @type {Element[]} */
    let trail = [];
    addEventListener("focusin", (event) => {
      trail = event.composedPath().filter((each) => each instanceof Element);
    });
    new MutationObserver(() => {
      if (trail[0]?.isConnected === false && document.activeElement === document.body) {
        const near = trail.find((each) => each.isConnected && each.querySelector(CONTROLS))?.querySelector(CONTROLS);
        if (near instanceof HTMLElement) {
          near.focus({ preventScroll: true });
        }
      }
    }).observe(document.body, { childList: true, subtree: true });
  }, []);
}
