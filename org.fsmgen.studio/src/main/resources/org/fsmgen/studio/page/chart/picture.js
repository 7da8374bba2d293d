import { h } from "preact";
import { classes, g, path, rect } from "../ui/tags.js";
import { arrowHead, badge, centred, roundedLine, unfolder } from "./shapes.js";
import { Viewport } from "./viewport.js";

/** @import { Hold } from "./viewport.js" */
/** @import { Arrow, Picture, Shape, Trail } from "../server/quest-types.js" */

/**
 * @typedef {object} Unfolding
 * @property {Record<string, number>} folded how many arrows each node lacks
 * @property {((node: string) => void) | undefined} unfold
 * @property {Hold | undefined} hold
 * @property {string[]} lost the needs that are out of reach, on which it opens
 */

// The room that the server's layout leaves for a line.
const NODE_LINE = 16;
const EDGE_LINE = 14;

/** Steps farther aside than this would pull the goal out of sight. */
const NEAR = 750;

/**
 * A chart that the server has laid out.
 * @param {string} name
 * @param {Picture} chart
 * @param {Trail | undefined} trail what is lit
 * @param {boolean} dims whether the rest then fades
 * @param {Unfolding} [unfolding] for a part of a larger chart
 */
export function picture(name, chart, trail, dims = true, unfolding) {
  const lit = new Set([...(trail?.nodes ?? []), ...(trail?.edges ?? [])]);
  const subject = chart.nodes.find(({ id }) => unfolding?.lost.includes(id))?.box;
  const focus = subject ? { x: subject.x + subject.width / 2, y: subject.y } : focusOf(chart, trail, dims);
  const edges = chart.edges.toSorted((one, other) => Number(lit.has(one.id)) - Number(lit.has(other.id)));
  return h(
    Viewport,
    {
      key: name,
      name,
      width: chart.width,
      height: chart.height,
      focus,
      hold: unfolding?.hold,
      drawing: chart,
      isPart: Boolean(unfolding),
    },
    g(
      classes(dims && lit.size > 0 && "trailed"),
      edges.map((edge) => arrow(edge, lit.has(edge.id))),
      chart.nodes.map((node) => shape(node, lit.has(node.id), trail?.numbers[node.id], unfolding)),
    ),
  );
}

/**
 * @param {Arrow} edge
 * @param {boolean} lit
 */
function arrow({ id, stroke, points, lines, label }, lit) {
  const [before, tip] = points.slice(-2);
  return g(
    { key: id, class: classes("edge", stroke, lit && "lit") },
    path({ d: roundedLine(points) }),
    before && tip && arrowHead(before, tip),
    centred(lines, label, EDGE_LINE),
  );
}

/**
 * @param {Shape} node
 * @param {boolean} lit
 * @param {number | undefined} number
 * @param {Unfolding | undefined} unfolding
 */
function shape({ id, role, lines, box }, lit, number, unfolding) {
  const more = unfolding?.folded[id];
  const unfold = unfolding?.unfold;
  const square = ["step", "state", "final-state", "goal"].includes(role);
  const inner = { x: box.x + 3, y: box.y + 3, width: box.width - 6, height: box.height - 6 };
  return g(
    {
      key: id,
      class: classes("node", role, lit && "lit", unfolding?.lost.includes(id) && "lost"),
      "data-node": id,
      tabindex: unfolding && -1,
    },
    rect({ ...box, rx: square ? 8 : 14 }),
    role === "final-state" && rect({ ...inner, rx: 5 }),
    centred(lines, box, NODE_LINE),
    number !== undefined && badge(box, number),
    more && unfolder(box, more, lines.join(" "), unfold && (() => unfold(id))),
  );
}

/**
 * What must be in sight: a way's end and middle, the latest step of a play, or else the goal or the start.
 * @param {Picture} chart
 * @param {Trail | undefined} trail
 * @param {boolean} whole whether the trail is a whole play
 */
function focusOf({ nodes }, trail, whole) {
  const numberOf = (/** @type {Shape} */ node) => trail?.numbers[node.id] ?? 0;
  const steps = nodes.filter(numberOf).sort((one, other) => numberOf(one) - numberOf(other));
  const anchor = (whole ? undefined : steps.at(-1)) ?? nodes.find(({ role }) => role === "goal" || role === "start");
  const boxes = [anchor, ...(whole ? steps : [])]
    .flatMap((node) => node?.box ?? [])
    .filter(({ x }) => Math.abs(x - (anchor?.box.x ?? 0)) < NEAR);
  const [left, right] = [Math.min(...boxes.map(({ x }) => x)), Math.max(...boxes.map(({ x, width }) => x + width))];
  return anchor ? { x: (left + right) / 2, y: anchor.box.y } : { x: 0, y: 0 };
}
