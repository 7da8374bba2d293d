import { figure, FIGURE_HEIGHT } from "../figure/figure.js";
import { dye, mix } from "../figure/genes.js";
import { apart, fill, oval, stroke } from "../figure/pen.js";
import { shareOf } from "../ui/words.js";
import { map, shelf, signs } from "./land.js";
import { CROWD, MAIN } from "./players.js";
import { banner, caption, ground, prop } from "./scenery.js";

/** @import { Point } from "../server/quest-types.js" */
/** @import { Playbill } from "../server/story-types.js" */
/** @import { Pen } from "../figure/pen.js" */
/** @import { Size } from "../ui/use-size.js" */
/** @import { Player } from "./players.js" */

/**
 * @typedef {object} Scene
 * @property {Playbill} playbill
 * @property {Player[]} players
 * @property {Set<Player>} featured those that are drawn in full; in a crowd the rest are dots
 * @property {number[]} flags those that are set
 * @property {number} selected
 * @property {number | null} closeUp the place that fills the stage, if one does
 * @property {Size} size
 * @property {boolean} dark
 */

/** How many of its radii a place in close-up has around its centre. */
const MARGIN = { x: 1.25, y: 1.05 };

/**
 * @param {Player[]} all
 * @param {number} selected
 * @param {number | null} closeUp
 */
export function featuredOf(all, selected, closeUp) {
  const players = closeUp === null ? all : all.filter(({ pose }) => pose.place === closeUp);
  const strivers = players.filter(({ role }) => role.goals.length > 0);
  const leads = players.length <= CROWD ? players : strivers.length <= CROWD / 2 ? strivers : [];
  return new Set(players.filter((player) => leads.includes(player) || [MAIN, selected].includes(player.role.id)));
}

/**
 * How the stage lies on the canvas.
 * @param {Scene} scene
 */
export function projection({ playbill, featured, size, closeUp }) {
  const { land, width, height } = playbill;
  const centre = closeUp === null ? undefined : land?.places[closeUp]?.at;
  const [wide, deep] = centre && land ? [2 * MARGIN.x * land.radius, 2 * MARGIN.y * land.radius] : [width, height];
  const corner = centre ? { x: centre.x - wide / 2, y: centre.y - deep / 2 } : { x: 0, y: 0 };
  const room = Math.sqrt((size.width * size.height) / (featured.size + playbill.items.length + 4));
  const onTheMap = land ? (land.radius / wide) * size.width * 0.8 : Infinity;
  const tall = Math.max(34, Math.min(120, room * 0.62, size.height / 4, onTheMap));
  const [side, top, bottom] = [30, tall * 0.72, 22];
  return {
    tall,
    /** @param {Point} at */
    place: (at) => ({
      x: side + ((at.x - corner.x) / wide) * (size.width - 2 * side),
      y: top + ((at.y - corner.y) / deep) * (size.height - top - bottom),
    }),
  };
}

/**
 * Paints the stage part of the way through a tick.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Map<number, Point>} before where each character stood as the tick began
 * @param {number} progress from 0 to 1
 * @returns {Map<number, Point>} where each stands now
 */
export function paint(pen, scene, before, progress) {
  const { tall, place } = projection(scene);
  const { land, height } = scene.playbill;
  ground(pen, scene.size, scene.dark);
  if (land) {
    map(pen, land, place, scene.dark);
    if (land.shelf < height) {
      shelf(pen, place({ x: 0, y: land.shelf }).y, scene.size, scene.dark);
    }
  }
  /** @type {Map<number, Point>} */
  const now = new Map();
  /** @type {{at: Point, draw: () => void}[]} */
  const things = scene.playbill.items.map(({ name, at, flags }) => ({
    at,
    draw: () => {
      prop(pen, name, scene.dark);
      if (scene.playbill.items.length <= CROWD) {
        const set = flags.filter(({ id }) => scene.flags.includes(id)).map((flag) => flag.name);
        pen.scale(FIGURE_HEIGHT / tall, FIGURE_HEIGHT / tall);
        caption(pen, name, set, tall * 0.1 + 9, scene.dark);
      }
    },
  }));
  for (const player of scene.players) {
    const to = player.at;
    const from = before.get(player.role.id) ?? to;
    const at = { x: mix(from.x, to.x, progress), y: mix(from.y, to.y, progress) };
    now.set(player.role.id, at);
    if (player.role.id === scene.selected) {
      route(pen, scene, player, at);
    }
    if (scene.featured.has(player)) {
      things.push({ at, draw: () => performer(pen, player, from, progress) });
    } else {
      fill(pen, dye(360 * shareOf(player.name), 60, player.pose.stopped ? 0 : 0.1), oval(place(at).x, place(at).y, 3));
    }
  }
  for (const { at, draw } of things.sort((one, other) => one.at.y - other.at.y)) {
    apart(pen, () => {
      pen.translate(place(at).x, place(at).y);
      pen.scale(tall / FIGURE_HEIGHT, tall / FIGURE_HEIGHT);
      draw();
    });
  }
  signs(pen, land, place, scene.dark);
  return now;
}

/**
 * Rings the selected character, and leads from it through the items, agents and places of its plan.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Player} player
 * @param {Point} at
 */
function route(pen, scene, player, at) {
  const { tall, place } = projection(scene);
  const colour = scene.dark ? "#f7bd45" : "#c47d00";
  const line = new Path2D();
  for (const stop of [at, ...player.pose.plan.flatMap((deed) => stopOf(deed, scene) ?? [])]) {
    line.lineTo(place(stop).x, place(stop).y);
  }
  apart(pen, () => {
    pen.setLineDash([0.1, 8]);
    stroke(pen, colour, 3.2, line);
  });
  const ring = oval(place(at).x, place(at).y, tall * 0.28, tall * 0.085);
  fill(pen, "rgb(255 205 80 / 40%)", ring);
  stroke(pen, colour, 2, ring);
}

/**
 * Where a deed leads its doer. One on an item that belongs to no place is done from anywhere.
 * @param {number} id
 * @param {Scene} scene
 */
function stopOf(id, { playbill: { deeds, items, land }, players }) {
  const { kind, target = 0 } = deeds[id] ?? {};
  if (kind === "item") {
    const at = items[target]?.at;
    return at && land && at.y >= land.shelf ? undefined : at;
  }
  return (kind === "place" ? land?.places[target] : players[target - MAIN])?.at;
}

/**
 * @param {Pen} pen
 * @param {Player} player
 * @param {Point} from
 * @param {number} progress
 */
function performer(pen, { genes, name, pose, at }, from, progress) {
  if (pose.stopped) {
    pen.globalAlpha = 0.6;
    pen.translate(genes ? -60 : -40, -16);
    pen.rotate(1.45);
  }
  if (genes) {
    const walking = from.x !== at.x || from.y !== at.y;
    figure(pen, genes, {
      stride: walking ? Math.sin(2 * Math.PI * progress) : 0,
      reach: pose.activity === "acting" ? Math.min(1, 3 * progress) : 0,
      eyesShut: pose.stopped,
    });
  } else {
    banner(pen, name);
  }
}
