import { apart, fill, oval, shape, stroke } from "../figure/pen.js";
import { caption } from "./scenery.js";

/** @import { Point } from "../server/quest-types.js" */
/** @import { Land, Road } from "../server/story-types.js" */
/** @import { Pen } from "../figure/pen.js" */

/** @typedef {(at: Point) => Point} Placing from the stage's units to pixels */

const DAY = { road: "#d9c595", yard: "#ece0bb", rim: "#c2ad7a", arrow: "#8a7340", shelf: "rgb(60 70 30 / 14%)" };
const NIGHT = { road: "#55564a", yard: "#41483f", rim: "#676a59", arrow: "#b9b79a", shelf: "rgb(0 0 0 / 22%)" };

/** Past so many places, their names would hide the map. */
const MOST_NAMED = 60;

/**
 * The places and the roads. A road with an `if` is dashed, and one that goes one way has an arrow.
 * @param {Pen} pen
 * @param {Land} land
 * @param {Placing} place
 * @param {boolean} dark
 */
export function map(pen, land, place, dark) {
  const colours = dark ? NIGHT : DAY;
  const radii = radiiOf(land, place);
  for (const road of land.roads) {
    track(pen, land, road, place, colours);
  }
  for (const { at } of land.places) {
    const yard = oval(place(at).x, place(at).y, radii.x, radii.y);
    fill(pen, colours.yard, yard);
    stroke(pen, colours.rim, 1.5, yard);
  }
}

/**
 * Sets apart the items that belong to no place.
 * @param {Pen} pen
 * @param {number} top
 * @param {{width: number, height: number}} size
 * @param {boolean} dark
 */
export function shelf(pen, top, { width, height }, dark) {
  fill(pen, (dark ? NIGHT : DAY).shelf, shape`M0 ${top}H${width}V${height}H0z`);
}

/**
 * Each place's name, and the middle of its sign: at its near edge, where no figure stands before it.
 * @param {Land | null} land
 * @param {Placing} place
 */
export const signsOf = (land, place) =>
  land && land.places.length <= MOST_NAMED
    ? land.places.map(({ name, at }) => ({ name, x: place(at).x, y: place(at).y + radiiOf(land, place).y + 4 }))
    : [];

/**
 * @param {Pen} pen
 * @param {Land | null} land
 * @param {Placing} place
 * @param {boolean} dark
 */
export function signs(pen, land, place, dark) {
  for (const { name, x, y } of signsOf(land, place)) {
    apart(pen, () => {
      pen.translate(x, y);
      caption(pen, name, [], 0, dark, true);
    });
  }
}

/**
 * Of a place, in pixels.
 * @param {Land} land
 * @param {Placing} place
 */
export function radiiOf({ radius }, place) {
  const [origin, corner] = [place({ x: 0, y: 0 }), place({ x: radius, y: radius })];
  return { x: Math.abs(corner.x - origin.x), y: Math.abs(corner.y - origin.y) };
}

/**
 * @param {Pen} pen
 * @param {Land} land
 * @param {Road} road
 * @param {Placing} place
 * @param {typeof DAY} colours
 */
function track(pen, { places }, { from, to, isOpen, isTwoWay }, place, colours) {
  const [start, end] = [from, to].map((id) => places[id] && place(places[id].at));
  if (!start || !end) {
    return;
  }
  apart(pen, () => {
    pen.setLineDash(isOpen ? [] : [5, 11]);
    stroke(pen, colours.road, isOpen ? 8 : 6, shape`M${start.x} ${start.y}L${end.x} ${end.y}`);
  });
  if (!isTwoWay) {
    apart(pen, () => {
      pen.translate((start.x + end.x) / 2, (start.y + end.y) / 2);
      pen.rotate(Math.atan2(end.y - start.y, end.x - start.x));
      stroke(pen, colours.arrow, 2, shape`M-4 -5L3 0L-4 5`);
    });
  }
}
