import { circle, g, path, rect, span, text } from "../ui/tags.js";

/** @import { Box, Point } from "../server/quest-types.js" */

const CORNER = 9;
const HEAD = 7;

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} length no more than half the way
 */
function toward(from, to, length) {
  const share = Math.min(0.5, length / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  return [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share].join(" ");
}

/**
 * A line through the points, with round corners.
 * @param {Point[]} points
 */
export const roundedLine = (points) =>
  points
    .map((point, at) => {
      const [before, after] = [points[at - 1], points[at + 1]];
      const here = [point.x, point.y].join(" ");
      if (!before || !after) {
        return (before ? "L" : "M") + here;
      }
      return `L${toward(point, before, CORNER)}Q${here} ${toward(point, after, CORNER)}`;
    })
    .join("");

/**
 * @param {Point} from
 * @param {Point} tip
 */
export function arrowHead(from, tip) {
  const angle = Math.atan2(from.y - tip.y, from.x - tip.x);
  const barbs = [angle - 0.45, angle + 0.45].flatMap((turn) => [
    tip.x + HEAD * Math.cos(turn),
    tip.y + HEAD * Math.sin(turn),
  ]);
  return path({ class: "head", d: `M${[tip.x, tip.y, ...barbs].join(" ")}z` });
}

/**
 * Lines of text in the middle of a box.
 * @param {string[]} lines
 * @param {Box} box
 * @param {number} lineHeight
 */
export const centred = (lines, box, lineHeight) =>
  lines.map((line, at) =>
    text({ x: box.x + box.width / 2, y: box.y + box.height / 2 + (at - (lines.length - 1) / 2) * lineHeight }, line),
  );

/**
 * A step's number, on the corner of its box.
 * @param {Box} box
 * @param {number} number
 */
export const badge = (box, number) =>
  g("badge", circle({ cx: box.x + 1, cy: box.y, r: number > 99 ? 12 : 9 }), text({ x: box.x + 1, y: box.y }, number));

/**
 * The button on the corner of a node that is drawn without all that points to it.
 * @param {Box} box
 * @param {number} more how many arrows it lacks
 * @param {string} name the node's
 * @param {(() => void) | undefined} unfold
 */
export function unfolder(box, more, name, unfold) {
  const width = 18 + 7 * String(more).length;
  const x = box.x + box.width - 4;
  /** @param {Event & {currentTarget: SVGGElement}} event */
  const press = (event) => {
    event.preventDefault();
    // The button may go, and the keyboard is not to lose its place.
    event.currentTarget.parentElement?.focus({ preventScroll: true });
    unfold?.();
  };
  return g(
    {
      class: "unfolder",
      role: "button",
      tabindex: 0,
      "aria-label": `Unfold ${name}`,
      "aria-disabled": !unfold,
      onClick: press,
      onKeyDown: (event) => {
        if (event.key === "Enter" || event.key === " ") {
          press(event);
        }
      },
    },
    rect({ x: x - width / 2, y: box.y - 11, width, height: 18, rx: 9 }),
    text({ x, y: box.y - 2 }, `+${more}`),
  );
}

/** @param {[string, string][]} entries a class and its meaning */
export const legend = (entries) =>
  span(
    "legend",
    entries.map(([kind, words]) => span("", span(`swatch ${kind}`), words)),
  );
