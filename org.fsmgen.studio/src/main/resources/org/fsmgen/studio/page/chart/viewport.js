import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { action } from "../ui/controls.js";
import { classes, div, svg } from "../ui/tags.js";
import { useSize } from "../ui/use-size.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Point } from "../server/quest-types.js" */

/** @typedef {{node: string, x: number, y: number}} Hold a node, and where on the screen it is to stay */

const MARGIN = 24;
const READABLE = 0.66;
const COMFORTABLE = 0.9;
const LARGEST_FIT = 1.25;
const ZOOM_STEP = 1.25;

/** @param {Element} element */
function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** @param {Element} node without the badges on its corners, which come and go */
const middleOfNode = (node) => middleOf(node.firstElementChild ?? node);

/**
 * Where the node with this id is on the screen, or else the node that is nearest to the middle of the window.
 * @param {string} id
 * @returns {Hold | undefined}
 */
export function placeOf(id) {
  const window = document.querySelector(".window");
  const middle = window ? middleOf(window) : { x: 0, y: 0 };
  const places = [...(window?.querySelectorAll("[data-node]") ?? [])].map((node) => ({
    node: node.getAttribute("data-node") ?? "",
    ...middleOfNode(node),
  }));
  const distance = (/** @type {Point} */ { x, y }) => Math.hypot(x - middle.x, y - middle.y);
  return places.find(({ node }) => node === id) ?? places.sort((one, other) => distance(one) - distance(other))[0];
}

/**
 * A window on a drawing, which scrolls, drags and zooms. It starts with all of the drawing in
 * sight, or with its focus if all of it would be too small to read. A part of a larger chart only has to fit
 * across. While it holds a node, each new drawing keeps the scale, and that node its place.
 * @param {{name: string, width: number, height: number, focus: Point, hold?: Hold, drawing?: object, isPart?: boolean, children?: ComponentChildren}} props
 */
export function Viewport({ name, width, height, focus, hold, drawing, isPart, children }) {
  const window = useRef(/** @type {HTMLDivElement | null} */ (null));
  const size = useSize(window);
  const [zoom, setZoom] = useState(0);
  const centre = useRef(focus);
  const unzoomed = useRef(1);
  const across = (size.width - MARGIN) / width;
  const fit = Math.min(LARGEST_FIT, across, (size.height - MARGIN) / height);
  if (!hold) {
    unzoomed.current = Math.max(fit, isPart ? Math.min(across, COMFORTABLE) : 0, READABLE);
  }
  const scale = zoom || unzoomed.current;

  /** How far the middle of the window is from the drawing's corner, on the screen. */
  const offset = () => {
    const corner = window.current?.firstElementChild?.getBoundingClientRect();
    const middle = window.current && middleOf(window.current);
    return corner && middle ? { x: middle.x - corner.left, y: middle.y - corner.top } : { x: 0, y: 0 };
  };
  const aim = () => {
    const { x, y } = offset();
    window.current?.scrollBy(centre.current.x * scale - x, centre.current.y * scale - y);
  };

  useLayoutEffect(() => {
    if (!hold) {
      centre.current = focus;
      aim();
    }
  }, [focus.x, focus.y, hold]);
  useLayoutEffect(aim, [scale]);
  useLayoutEffect(() => {
    if (!hold) {
      aim();
    }
  }, [size.width, size.height]);
  useLayoutEffect(() => {
    const node = hold && window.current?.querySelector(`[data-node="${hold.node}"]`);
    if (node) {
      const { x, y } = middleOfNode(node);
      window.current?.scrollBy(x - hold.x, y - hold.y);
    }
  }, [hold, drawing]);

  /**
   * @param {number} wanted
   * @param {Point} [at] what comes to the middle, if not what is there
   */
  const zoomTo = (wanted, at) => {
    const { x, y } = offset();
    centre.current = at ?? { x: x / scale, y: y / scale };
    setZoom(Math.min(3, Math.max(Math.min(fit, 0.25), wanted)));
    aim();
  };

  return div(
    "viewport",
    div(
      {
        class: classes("window", hold && "holding"),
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
      action("Show all", () => zoomTo(fit, { x: width / 2, y: height / 2 }), {
        icon: "fit",
        bare: true,
        kind: "quiet",
      }),
      action("Zoom in", () => zoomTo(scale * ZOOM_STEP), { icon: "plus", repeats: true, bare: true, kind: "quiet" }),
    ),
  );
}
