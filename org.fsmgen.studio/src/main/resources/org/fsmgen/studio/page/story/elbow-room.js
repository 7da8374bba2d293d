/** @import { Point } from "../server/quest-types.js" */
/** @import { Playbill } from "../server/story-types.js" */

// The room that a figure takes, in the stage's units.
const WIDE = 4.6;
const DEEP = 7;
const SIDESTEPS = [0, 1, -1, 2, -2, 3, -3];

/**
 * Where to draw characters so that none hides another or an item. In the story they may share a
 * spot; only their pictures step aside, and on a map never out of their place.
 * @param {Playbill} playbill
 * @returns {(at: Point, place: number | null) => Point} gives the first that asks the first choice
 */
export function elbowRoom({ items, width, land }) {
  const taken = items.map(({ at }) => at);
  const inTheWay = (/** @type {Point} */ at) =>
    taken.find(({ x, y }) => Math.abs(x - at.x) < WIDE - 0.01 && Math.abs(y - at.y) < DEEP);
  return (at, home) => {
    const centre = home === null ? undefined : land?.places[home]?.at;
    const fits = (/** @type {Point} */ { x, y }) =>
      land && centre ? Math.hypot(x - centre.x, y - centre.y) <= land.radius : x >= 0 && x <= width;
    const other = inTheWay(at);
    const side = other && at.x < other.x ? -1 : 1;
    const beside = SIDESTEPS.map((steps) => ({ x: (other ?? at).x + side * steps * WIDE, y: at.y }));
    const place = beside.find((each) => fits(each) && !inTheWay(each)) ?? at;
    taken.push(place);
    return place;
  };
}
