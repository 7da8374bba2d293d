import { genesOf } from "../figure/genes.js";
import { avatar } from "../figure/portrait.js";
import { span } from "../ui/tags.js";
import { shareOf } from "../ui/words.js";
import { elbowRoom } from "./elbow-room.js";

/** @import { Point } from "../server/quest-types.js" */
/** @import { Frame, Playbill, Pose, Role, Wardrobe } from "../server/story-types.js" */
/** @import { Genes } from "../figure/genes.js" */

/**
 * A character as it stands now. One that neither acts nor has looks may well be a place, so it gets no figure.
 * @typedef {{role: Role, pose: Pose, name: string, genes: Genes | null, at: Point}} Player
 */

export const MAIN = -1;

/** Past so many characters, the stage draws most as dots. */
export const CROWD = 60;

/**
 * Its name within a sentence.
 * @param {Role} role
 */
export const phraseFor = (role) => (role.id === MAIN ? "the player" : role.name);

/** @param {Role} role */
export const nameOf = (role) => (role.id === MAIN ? "The player" : role.name);

/**
 * @param {Role} role
 * @param {Wardrobe} wardrobe
 */
export const hasFigure = (role, wardrobe) =>
  role.id === MAIN || wardrobe.parts.length > 0 || role.goals.length > 0 || role.abilities.length > 0;

/**
 * @param {Playbill} playbill
 * @param {Frame} frame
 * @returns {Player[]}
 */
export function playersOf(playbill, frame) {
  const { characters, wardrobe } = playbill;
  const players = characters.flatMap((role, at) => {
    const pose = frame.characters[at];
    const genes = hasFigure(role, wardrobe) ? genesOf(wardrobe.parts, role.look, role.name) : null;
    return pose ? [{ role, pose, name: nameOf(role), genes, at: pose.at }] : [];
  });
  if (players.length <= CROWD) {
    const roomFor = elbowRoom(playbill);
    const walks = (/** @type {Player} */ { pose }) => Number(pose.activity === "walking");
    for (const player of players.toSorted((one, other) => walks(one) - walks(other))) {
      player.at = roomFor(player.at, player.pose.place);
    }
  }
  return players;
}

/**
 * @param {Player} player
 * @param {number} size
 */
export const faceOf = ({ genes, name }, size) =>
  genes
    ? avatar(genes, size)
    : span(
        {
          class: "monogram avatar",
          "aria-hidden": true,
          style: { "--hue": 360 * shareOf(name), width: size, height: size, fontSize: size * 0.45 },
        },
        Array.from(name)[0],
      );

/**
 * How one of a character's goals stands. A standing goal is never done for good.
 * @param {Player} player
 * @param {number} goal
 */
export function goalStanding({ role, pose }, goal) {
  const isMet = pose.open[goal] === false;
  const met = role.goals[goal]?.keyword === "keeps" ? "holds" : "done";
  return { isMet, isPursued: !isMet && !pose.stopped && goal === pose.goalsDone, words: isMet ? met : "open" };
}
