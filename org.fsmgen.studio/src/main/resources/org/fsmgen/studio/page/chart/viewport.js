import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { action } from "../ui/controls.js";
import { div, svg } from "../ui/tags.js";
import { useSize } from "../ui/use-size.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Point } from "../server/quest-types.js" */

const MARGIN = 24;
const READABLE = 0.66;
const LARGEST_FIT = 1.25;
const ZOOM_STEP = 1.25;

/**
 * A window on a drawing, which scrolls, drags and zooms. It starts with all of the drawing in
 * sight, or with its focus if all of it would be too small to read.
 * @param {{name: string, width: number, height: number, focus: Point, children?: ComponentChildren}} props
 */
export function Viewport({ name, width, height, focus, children }) {
  const window = useRef(/** @type {HTMLDivElement | null} */ (null));
  const size = useSize(window);
  const [zoom, setZoom] = useState(0);
  const centre = useRef(focus);
  const fit = Math.min(LARGEST_FIT, (size.width - MARGIN) / width, (size.height - MARGIN) / height);
  const scale = zoom || Math.max(fit, READABLE);

  useLayoutEffect(() => {
    centre.current = focus;
  }, [focus.x, focus.y]);
  useLayoutEffect(() => {
    window.current?.scrollTo(centre.current.x * scale - size.width / 2, centre.current.y * scale - size.height / 2);
  }, [scale, focus.x, focus.y, size.width, size.height]);

  /** @param {number} wanted */
  const zoomTo = (wanted) => {
    const { scrollLeft = 0, scrollTop = 0 } = window.current ?? {};
    centre.current = {
      x: (scrollLeft + Math.min(size.width, width * scale) / 2) / scale,
      y: (scrollTop + Math.min(size.height, height * scale) / 2) / scale,
    };
    setZoom(Math.min(3, Math.max(Math.min(fit, 0.25), wanted)));
  };

  return div(
    "viewport",
    div(
      {
        class: "window",
        ref: window,
        tabIndex: 0,
        role: "group",
        "aria-label": name,
        onPointerMove: (event) => {
          if (event.buttons === 1 && event.pointerType === "mouse") {
            event.currentTarget.scrollBy(-event.movementX, -event.movementY);
          }
        },
        onWheel: (event) => {
          if (event.ctrlKey || event.metaKey) {
            event.preventDefault();
            zoomTo(scale * Math.exp(-event.deltaY / 400));
          }
        },
      },
      svg(
        { class: "chart", width: width * scale, height: height * scale, viewBox: [0, 0, width, height].join(" ") },
        children,
      ),
    ),
    div(
      "zoom",
      action("Zoom out", () => zoomTo(scale / ZOOM_STEP), { icon: "minus", repeats: true, bare: true, kind: "quiet" }),
      action("Show all", () => zoomTo(fit), { icon: "fit", bare: true, kind: "quiet" }),
      action("Zoom in", () => zoomTo(scale * ZOOM_STEP), { icon: "plus", repeats: true, bare: true, kind: "quiet" }),
    ),
  );
}
