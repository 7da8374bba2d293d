import { signsOf } from "./land.js";
import { CROWD, MAIN } from "./players.js";
import { projection } from "./scene.js";
import { pillsOf } from "./scenery.js";

/** @import { Box, Point } from "../server/quest-types.js" */
/** @import { Player } from "./players.js" */
/** @import { Scene } from "./scene.js" */

const HEIGHT = 16;
const WIDEST = 160;
const TAGS_IN_A_PLACE = 2;
const TAGS_ON_A_MAP = 20;
const BUBBLE = { height: 21, scale: 1.1, padding: 6 };
const ruler = document.createElement("canvas").getContext("2d");

/** @param {Player} player */
export const tagOf = ({ name, pose }) => (pose.stopped ? `${name} · ${pose.state}` : name);

/**
 * Whether it goes unnamed on the whole map, where a tag for each would leave none readable.
 * @param {Player} player
 * @param {Scene} scene
 */
const isInTheCrowd = ({ role, pose }, { players, selected, closeUp }) =>
  closeUp === null &&
  pose.place !== null &&
  ![MAIN, selected].includes(role.id) &&
  role.goals.length === 0 &&
  (players.length > TAGS_ON_A_MAP ||
    players.filter((other) => other.pose.place === pose.place).length > TAGS_IN_A_PLACE);

/**
 * Finds room for name tags and speech bubbles where they cover no face, item, caption, sign or each other.
 * Each answer is a corner, seen from the character's feet, or nothing if there is no room near it.
 * The first to ask gets the first choice.
 * @param {Scene} scene
 */
export function labelRoom(scene) {
  const { tall, place } = projection(scene);
  const taken = obstaclesOf(scene);
  /**
   * @param {Player} player
   * @param {Box[]} choices
   * @returns {Point | undefined}
   */
  const claim = (player, choices) => {
    const feet = place(player.at);
    for (const choice of choices) {
      const box = { ...choice, x: feet.x + choice.x, y: feet.y + choice.y };
      const isInside = box.x >= 0 && box.y >= 0 && right(box) <= scene.size.width && bottom(box) <= scene.size.height;
      if (isInside && !taken.some((other) => overlap(box, other))) {
        taken.push(box);
        return choice;
      }
    }
    return undefined;
  };
  const side = tall * 0.2 + 1;
  return {
    /** @param {Player} player */
    tag(player) {
      if (isInTheCrowd(player, scene)) {
        return undefined;
      }
      const width = Math.min(WIDEST, widthOf(tagOf(player), []));
      const [below, above] = [tall * 0.06, -tall * (player.genes ? 0.92 : 0.62) - HEIGHT];
      const leaning = [-width / 2, -width + side / 2, -side / 2];
      const beside = [-HEIGHT, -tall * 0.55].flatMap((y) => [side, -side - width].map((x) => ({ x, y })));
      const row = (/** @type {number} */ y) => leaning.map((x) => ({ x, y }));
      // Among many, a tag that strays seems to be another's. Those of the two that matter most have a colour.
      const mayStray = [MAIN, scene.selected].includes(player.role.id) || !scene.playbill.land;
      const far = mayStray ? [below + HEIGHT + 2, above - HEIGHT - 2].flatMap(row) : [];
      const corners = [...row(below), ...row(-HEIGHT + 2), ...beside, ...row(above), ...far];
      return claim(
        player,
        corners.map((corner) => ({ ...corner, width, height: HEIGHT })),
      );
    },
    /**
     * @param {Player} player
     * @param {string} words
     */
    bubble(player, words) {
      const { height, scale, padding } = BUBBLE;
      const width = widthOf(words, []) * scale + padding;
      return claim(
        player,
        [-tall * 0.72 - height, -tall * 0.92 - height, -tall * 0.5 - height].flatMap((y) =>
          [side, -side - width].map((x) => ({ x, y, width, height })),
        ),
      );
    },
  };
}

/**
 * @param {Scene} scene
 * @returns {Box[]}
 */
function obstaclesOf(scene) {
  const { tall, place } = projection(scene);
  const { items, land } = scene.playbill;
  /** @type {(middle: number, y: number, width: number, height: number) => Box} */
  const centred = (middle, y, width, height) => ({ x: middle - width / 2, y, width, height });
  const props = items.flatMap(({ name, at, flags }) => {
    const { x, y } = place(at);
    const set = flags.filter(({ id }) => scene.flags.includes(id)).map((flag) => flag.name);
    const picture = centred(x, y - tall * 0.58 + 6, tall * 0.6, tall * 0.68 - 6);
    return items.length > CROWD ? [picture] : [picture, centred(x, y + tall * 0.1 + 1, widthOf(name, set), HEIGHT)];
  });
  const faces = [...scene.featured].map(({ at, pose, genes }) => {
    const { x, y } = place(at);
    return pose.stopped
      ? centred(x + tall * 0.2, y - tall * 0.3, tall * 0.6, tall * 0.35)
      : centred(x, y - tall * (genes ? 0.9 : 0.6), tall * 0.4, tall * (genes ? 0.5 : 0.35));
  });
  const signs = signsOf(land, place).map(({ name, x, y }) => centred(x, y - HEIGHT / 2, widthOf(name, []), HEIGHT));
  return [...props, ...faces, ...signs];
}

const right = (/** @type {Box} */ { x, width }) => x + width;
const bottom = (/** @type {Box} */ { y, height }) => y + height;

/** @type {(one: Box, other: Box) => boolean} */
const overlap = (one, other) =>
  one.x < right(other) && other.x < right(one) && one.y < bottom(other) && other.y < bottom(one);

/**
 * @param {string} name
 * @param {string[]} flags
 */
const widthOf = (name, flags) =>
  ruler ? pillsOf(ruler, name, flags).reduce((sum, { width }) => sum + width + 2, 0) : 0;
