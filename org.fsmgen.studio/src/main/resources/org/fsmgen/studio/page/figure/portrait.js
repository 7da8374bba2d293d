import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { canvas } from "../ui/tags.js";
import { figure, FIGURE_HEIGHT, HEAD_HEIGHT } from "./figure.js";

/** @import { Genes } from "./genes.js" */

const WHOLE = { width: 132, height: FIGURE_HEIGHT + 12, ground: FIGURE_HEIGHT + 3 };
const FACE = { width: 80, height: 80, ground: HEAD_HEIGHT + 46 };

/**
 * Makes a canvas sharp on any screen, and clears it.
 * @param {HTMLCanvasElement | null} element
 * @param {number} width
 * @param {number} height
 */
export function freshPen(element, width, height) {
  if (element) {
    element.width = width * devicePixelRatio;
    element.height = height * devicePixelRatio;
  }
  const pen = element?.getContext("2d");
  pen?.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}

/** @param {{genes: Genes, view: typeof WHOLE, height: number, name: string}} props */
function Portrait({ genes, view, height, name }) {
  const element = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const scale = height / view.height;
  const width = Math.round(view.width * scale);
  useLayoutEffect(() => {
    const pen = freshPen(element.current, width, height);
    if (pen) {
      pen.translate(width / 2, view.ground * scale);
      pen.scale(scale, scale);
      figure(pen, genes);
    }
  }, [JSON.stringify(genes), height]);
  return canvas({
    ref: element,
    class: view === FACE ? "avatar" : "figure",
    style: { width, height },
    ...(name ? { role: "img", "aria-label": name } : { "aria-hidden": true }),
  });
}

/**
 * @param {Genes} genes
 * @param {number} height
 */
export const portrait = (genes, height, name = "") => h(Portrait, { genes, view: WHOLE, height, name });

/**
 * @param {Genes} genes
 * @param {number} height
 */
export const avatar = (genes, height) => h(Portrait, { genes, view: FACE, height, name: "" });
