// A whole planning graph repeats everything at every level. Here a deed stands only at its first
// level, and a condition only beside the deeds that bring or need it, so every arrow is short.

/** @import { Box } from "../server/quest-types.js" */
/** @import { Choice, Fact, Graph } from "../server/story-types.js" */

/** @typedef {{column: number, text: string, lit: boolean, box: Box, fact?: Fact, choice?: Choice}} Knot */
/** @typedef {{from: Knot, to: Knot, lit: boolean, noOp: boolean}} Link */

const GAP = 30;
const TOP = 34;
const MARGIN = 14;
const ruler = new OffscreenCanvas(1, 1).getContext("2d");

/**
 * What is marked on a deed, besides being chosen.
 * @param {Choice} choice
 */
export const marksOf = ({ unavailable, dearer, refused }) =>
  unavailable ? ["unavailable"] : [dearer && "dearer", refused && "refused"].filter((mark) => mark !== false);

/** @param {Choice} choice */
export const remarkOf = (choice) =>
  (choice.unavailable ? marksOf(choice) : [`cost ${choice.cost}`, ...marksOf(choice)]).join(" · ");

/** @param {Graph} graph */
export function layOut(graph) {
  const { knots, links: direct } = weave(graph);
  const columns = [...new Set(knots.map(({ column }) => column))].sort((one, other) => one - other);
  const links = direct.flatMap((link) => (link.lit && link.noOp ? lane(link, columns, knots) : link));
  const levels = [];
  let [x, height] = [MARGIN, TOP];
  for (const column of columns) {
    const own = knots.filter((knot) => knot.column === column);
    const width = Math.max(...own.map(({ box }) => box.width));
    const pull = new Map(own.map((knot) => [knot, meanSource(knot, links)]));
    let y = TOP;
    // The chosen path runs along the top, and the rest keep near to what they come from.
    for (const knot of own.sort(
      (one, other) => Number(other.lit) - Number(one.lit) || (pull.get(one) ?? 0) - (pull.get(other) ?? 0),
    )) {
      Object.assign(knot.box, { x, y: y + (knot.choice ? 0 : 3), width });
      y += knot.box.height + 8;
    }
    levels.push({ x: x + width / 2, column });
    x += width + GAP;
    height = Math.max(height, y);
  }
  return { knots, links, levels, width: x - GAP + MARGIN, height: height + MARGIN };
}

/** @param {Graph} graph */
function weave({ conditions, deeds, plan }) {
  /**
   * Whether the goal, or a deed later in the plan, needs what this deed brings.
   * @param {Choice} choice
   * @param {number} id
   */
  const serves = ({ deed }, id) =>
    conditions.some((fact) => fact.id === id && fact.wanted) ||
    deeds.some((later) => plan.lastIndexOf(later.deed) > plan.indexOf(deed) && later.needs.includes(id));
  /** @type {Knot[]} */
  const knots = [];
  /** @type {Link[]} */
  const links = [];

  /**
   * @param {number} id
   * @param {number} column
   */
  const knotOf = (id, column) => {
    const fact = conditions.find((each) => each.id === id);
    const text = fact?.text ?? "";
    const at = (fact?.level ?? Infinity) * 2 > column ? (fact?.level ?? Infinity) * 2 : column;
    const known = knots.find((knot) => knot.fact === fact && knot.column === at);
    const knot = known ?? { column: at, text, lit: false, box: boxFor(text, "", 24), fact };
    if (!known) {
      knots.push(knot);
    }
    return knot;
  };

  for (const choice of deeds) {
    const column = 2 * (choice.level ?? Infinity) - 1;
    const deed = {
      column,
      text: choice.text,
      lit: choice.chosen,
      box: boxFor(choice.text, remarkOf(choice), 36),
      choice,
    };
    knots.push(deed);
    // A need that comes only later, or never, is one side of an "or" that the deed does without here.
    const needs = choice.needs.map((id) => knotOf(id, column - 1)).filter((need) => need.column < column);
    links.push(...needs.map((from) => ({ from, to: deed, lit: choice.chosen, noOp: false })));
    links.push(
      ...choice.brings.map((id) => ({
        from: deed,
        to: knotOf(id, column + 1),
        lit: choice.chosen && serves(choice, id),
        noOp: false,
      })),
    );
  }
  for (const { id } of conditions.filter((fact) => fact.wanted && !knots.some((knot) => knot.fact === fact))) {
    knotOf(id, 0);
  }
  for (const link of links.filter(({ lit }) => lit)) {
    link.from.lit = link.to.lit = true;
  }
  return { knots, links: [...links, ...noOps(knots, links)] };
}

/**
 * Carries a condition on to each later copy that a deed needs.
 * @param {Knot[]} knots
 * @param {Link[]} links
 * @returns {Link[]}
 */
function noOps(knots, links) {
  const copies = knots.filter(({ fact }) => fact).sort((one, other) => one.column - other.column);
  return copies.flatMap((to) => {
    const earlier = copies.filter(({ fact, column }) => fact === to.fact && column < to.column);
    const from = (to.lit ? earlier.findLast(({ lit }) => lit) : undefined) ?? earlier.at(-1);
    const brought = links.some((link) => link.lit && link.to === to);
    return from && links.some((link) => link.from === to)
      ? [{ from, to, lit: from.lit && to.lit && !brought, noOp: true }]
      : [];
  });
}

/**
 * @param {Knot} knot
 * @param {Link[]} links
 */
function meanSource(knot, links) {
  const sources = links.filter(({ to }) => to === knot);
  return sources.length === 0 ? 1e6 : sources.reduce((sum, { from }) => sum + from.box.y, 0) / sources.length;
}

/**
 * @param {string} text
 * @param {string} remark
 * @param {number} height
 */
function boxFor(text, remark, height) {
  if (ruler) {
    ruler.font = `550 12.5px ${getComputedStyle(document.body).fontFamily}`;
  }
  const widthOf = (/** @type {string} */ words) => ruler?.measureText(words).width ?? 0;
  return { x: 0, y: 0, width: Math.ceil(Math.max(widthOf(text), 0.8 * widthOf(remark))) + 18, height };
}

/**
 * Keeps room for a chosen no-op in each column that it crosses, or it would seem to pass through a deed.
 * @param {Link} link
 * @param {number[]} columns
 * @param {Knot[]} knots gets a knot without text for each
 * @returns {Link[]}
 */
function lane(link, columns, knots) {
  const gaps = columns
    .filter((column) => link.from.column < column && column < link.to.column)
    .map((column) => ({ column, text: "", lit: true, box: boxFor("", "", 24) }));
  knots.push(...gaps);
  return [...gaps, link.to].map((to, at) => ({ ...link, from: gaps[at - 1] ?? link.from, to }));
}
