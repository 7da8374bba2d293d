import { signsOf } from "./land.js";
import { MAIN } from "./players.js";
import { projection } from "./scene.js";
import { pillsOf } from "./scenery.js";

/** @import { Player } from "./players.js" */
/** @import { Scene } from "./scene.js" */

const HEIGHT = 17;
const TAGS_IN_A_PLACE = 2;
const TAGS_ON_A_MAP = 20;
const ruler = document.createElement("canvas").getContext("2d");

/** @param {Player} player */
export const tagOf = ({ name, pose }) => (pose.stopped ? `${name} · ${pose.state}` : name);

/**
 * Whether its tag makes way for those of the characters, where there are too many for all.
 * @param {Player} player
 * @param {Player[]} players
 */
export const isInTheCrowd = ({ role, pose }, players) =>
  pose.place !== null &&
  role.id !== MAIN &&
  role.goals.length === 0 &&
  (players.length > TAGS_ON_A_MAP ||
    players.filter((other) => other.pose.place === pose.place).length > TAGS_IN_A_PLACE);

/**
 * Where the items' captions lie, by their middles and their tops.
 * @param {Scene} scene
 */
function captionsOf(scene) {
  const { tall, place } = projection(scene);
  return scene.playbill.items.map(({ name, at, flags }) => ({
    x: place(at).x,
    y: place(at).y + tall * 0.1 + 1,
    width: widthOf(
      name,
      flags.filter(({ id }) => scene.flags.includes(id)).map((flag) => flag.name),
    ),
  }));
}

/**
 * How far below its character's feet each name tag starts, so that it covers no caption and no other tag.
 * @param {Scene} scene
 * @returns {(player: Player) => number} gives the first that asks the first choice
 */
export function tagRoom(scene) {
  const { tall, place } = projection(scene);
  const taken = [
    ...captionsOf(scene),
    ...signsOf(scene.playbill.land, place).map(({ name, x, y }) => ({
      x,
      y: y - HEIGHT / 2,
      width: widthOf(name, []),
    })),
  ];
  const below = tall * 0.06;
  const above = -tall * 0.9 - HEIGHT;
  // A tag that strays on a map seems to be at another place.
  const choices = scene.playbill.land
    ? [below, above]
    : [below, below + HEIGHT + 4, above, below + 2 * HEIGHT + 4, above - HEIGHT, -HEIGHT];
  return (player) => {
    const { x, y } = place(player.at);
    const width = widthOf(tagOf(player), []);
    const isFree = (/** @type {number} */ top) =>
      top >= 0 &&
      top + HEIGHT <= scene.size.height &&
      taken.every((other) => Math.abs(other.y - top) >= HEIGHT || Math.abs(other.x - x) >= (other.width + width) / 2);
    const drop = choices.find((each) => isFree(y + each)) ?? below;
    taken.push({ x, y: y + drop, width });
    return drop;
  };
}

/**
 * @param {string} name
 * @param {string[]} flags
 */
const widthOf = (name, flags) =>
  ruler ? pillsOf(ruler, name, flags).reduce((sum, { width }) => sum + width + 2, 0) : 0;
