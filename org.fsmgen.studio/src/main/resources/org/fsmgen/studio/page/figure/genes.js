// A gene is a part's type as a share, from 0 for the first to 1 for the last. Every measure is a
// smooth function of it, so near types look alike. Each part has one measure that only ever grows,
// so no two types look the same, and others that swing at their own rates, for variety.

/** @import { Part } from "../server/story-types.js" */

import { shareOf } from "../ui/words.js";

const BODY = /** @type {const} */ ({
  hair: /hair|mane|wig/,
  hat: /hat|helm|crown|hood|cap$/,
  head: /head|face|skin/,
  eyes: /eye/,
  nose: /nose|snout/,
  mouth: /mouth|lip|smile/,
  torso: /torso|body|shirt|chest|tunic|armou?r|robe|dress/,
  hands: /hand|glove/,
  arms: /arm|sleeve/,
  legs: /leg|trouser|pant/,
  feet: /feet|foot|boot|shoe/,
});

const GEAR = /** @type {const} */ ({
  cape: /cape|cloak|wing/,
  scarf: /scarf|neck|collar/,
  staff: /staff|weapon|sword|wand|spear/,
  shield: /shield/,
  beard: /beard/,
  tail: /tail/,
});

/** @typedef {keyof typeof BODY} BodySlot */
/** @typedef {keyof typeof GEAR} GearSlot */
/** @typedef {Record<Exclude<BodySlot, "hat">, number> & Partial<Record<GearSlot | "hat", number>> & {charms: number[]}} Genes */

const NAMES = { ...BODY, ...GEAR };
const SLOTS = /** @type {(BodySlot | GearSlot)[]} */ (Object.keys(NAMES));

/**
 * Gives every part a place on the figure: the one that its name suggests, else the next free one,
 * else a charm. What the game says nothing about comes from the character's name.
 * @param {Part[]} parts
 * @param {number[]} look the type of each part
 * @param {string} name
 * @returns {Genes}
 */
export function genesOf(parts, look, name) {
  /** @type {Partial<Record<BodySlot | GearSlot, number>>} */
  const placed = {};
  const free = (/** @type {BodySlot | GearSlot} */ slot) => placed[slot] === undefined;
  const strays = parts.flatMap((part, at) => {
    const gene = Math.max(0, (look[at] ?? 1) - 1) / Math.max(1, part.types - 1);
    const slot = SLOTS.find((each) => free(each) && NAMES[each].test(part.name.toLowerCase()));
    if (slot) {
      placed[slot] = gene;
    }
    return slot ? [] : [gene];
  });
  for (const slot of SLOTS.filter(free).slice(0, strays.length)) {
    placed[slot] = strays.shift();
  }
  const own = (/** @type {BodySlot} */ slot) => shareOf(name + slot);
  return {
    hair: own("hair"),
    head: own("head"),
    eyes: own("eyes"),
    nose: own("nose"),
    mouth: own("mouth"),
    torso: own("torso"),
    arms: own("arms"),
    hands: own("hands"),
    legs: own("legs"),
    feet: own("feet"),
    ...placed,
    charms: strays,
  };
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} share
 */
export const mix = (from, to, share) => from + (to - from) * share;

/**
 * From 0 to 1 and back, so many times in the course of all types.
 * @param {number} gene
 * @param {number} times
 */
export const swing = (gene, times) => 0.5 - 0.5 * Math.cos(2 * Math.PI * gene * times);

/**
 * A dyed cloth.
 * @param {number} hue
 * @param {number} lightness
 */
export const dye = (hue, lightness, chroma = 0.12) => `oklch(${lightness}% ${chroma} ${hue})`;

/**
 * A colour along a row of them.
 * @param {string[]} colours
 * @param {number} gene
 */
export function along(colours, gene) {
  const place = Math.min(gene * (colours.length - 1), colours.length - 1.0001);
  const [from = "", to = ""] = colours.slice(Math.floor(place));
  const channel = (/** @type {string} */ colour, /** @type {number} */ at) => parseInt(colour.slice(at, at + 2), 16);
  return `rgb(${[1, 3, 5].map((at) => mix(channel(from, at), channel(to, at), place % 1)).join(" ")})`;
}

/** @param {Genes} genes */
export const skinOf = ({ head }) => along(["#ffe3cf", "#f5c9a3", "#dba474", "#b97d50", "#8c5a3a"], head);
