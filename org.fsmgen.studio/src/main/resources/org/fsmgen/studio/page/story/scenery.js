import { dye } from "../figure/genes.js";
import { apart, fill, limb, oval, shape, solid, stroke } from "../figure/pen.js";
import { shareOf } from "../ui/words.js";
import { emblemOf } from "./emblems.js";

/** @import { Pen } from "../figure/pen.js" */
/** @import { Size } from "../ui/use-size.js" */

const SIGN = "#7a5230";
const DAY = {
  far: "#d5e8b9",
  near: "#b9d99c",
  patch: "rgb(255 255 235 / 20%)",
  grass: "#93bd78",
  bloom: "#fffdf0",
  plinth: "#efe6cf",
  rim: "#c9bb98",
  tag: "rgb(255 255 255 / 75%)",
  ink: "#23212b",
  flag: "#17733f",
  onFlag: "#ffffff",
};
const NIGHT = {
  far: "#1f3238",
  near: "#27423a",
  patch: "rgb(160 220 210 / 4%)",
  grass: "#3b5f51",
  bloom: "#7f9fb0",
  plinth: "#56606b",
  rim: "#39424d",
  tag: "rgb(17 17 24 / 60%)",
  ink: "#e9e8f0",
  flag: "#6cd79a",
  onFlag: "#111118",
};

/**
 * @param {Pen} pen
 * @param {Size} size
 * @param {boolean} dark
 */
export function ground(pen, { width, height }, dark) {
  const colours = dark ? NIGHT : DAY;
  const meadow = pen.createLinearGradient(0, 0, 0, height);
  meadow.addColorStop(0, colours.far);
  meadow.addColorStop(1, colours.near);
  pen.fillStyle = meadow;
  pen.fillRect(0, 0, width, height);
  for (let at = 0; at < 110; at++) {
    const [x, y] = [width * shareOf(`x${at}`), height * shareOf(`y${at}`)];
    if (at < 10) {
      fill(pen, colours.patch, oval(x, y, 70 + 9 * at, 20 + 3 * at));
    } else if (at < 80) {
      stroke(pen, colours.grass, 1.2, shape`M${x - 2} ${y}l-2 -4M${x} ${y}v-6M${x + 2} ${y}l2 -4`);
    } else {
      fill(pen, colours.bloom, oval(x, y, 1.6));
    }
  }
}

/**
 * An item on its plinth, in the units of a figure.
 * @param {Pen} pen
 * @param {string} name
 * @param {boolean} dark
 */
export function prop(pen, name, dark) {
  const colours = dark ? NIGHT : DAY;
  fill(pen, "rgb(10 10 20 / 12%)", oval(0, 6, 58, 19));
  fill(pen, colours.rim, oval(0, 3, 52, 17));
  fill(pen, colours.plinth, oval(0, -3, 52, 17));
  pen.font = "68px sans-serif";
  pen.textAlign = "center";
  pen.fillText(emblemOf(name), 0, -12);
}

/**
 * Stands for an agent without a figure.
 * @param {Pen} pen
 * @param {string} name
 */
export function banner(pen, name) {
  fill(pen, "rgb(10 10 20 / 16%)", oval(0, 0, 20, 5));
  limb(pen, "#94643c", 4, shape`M0 0V-104M-25 -96H25`);
  solid(pen, dye(360 * shareOf(name), 58, 0.11), shape`M-22 -96H22V-44L0 -30L-22 -44z`);
  apart(pen, () => {
    pen.font = "650 32px Inter, system-ui, sans-serif";
    pen.textAlign = "center";
    pen.fillStyle = "#fff";
    pen.fillText(Array.from(name)[0] ?? "", 0, -56);
  });
}

/**
 * An item's name, and the flags that are set, in pixels.
 * @param {Pen} pen
 * @param {string} name
 * @param {string[]} flags
 * @param {number} y
 * @param {boolean} dark
 * @param {boolean} isPlace whether it is the sign of a place instead
 */
export function caption(pen, name, flags, y, dark, isPlace = false) {
  const colours = dark ? NIGHT : DAY;
  const pills = pillsOf(pen, name, flags);
  pen.textAlign = "center";
  let x = -pills.reduce((sum, { width }) => sum + width + 2, -2) / 2;
  pills.forEach(({ word, width }, at) => {
    const pill = new Path2D();
    pill.roundRect(x, y - 8, width, 16, 8);
    fill(pen, isPlace ? SIGN : at === 0 ? colours.tag : colours.flag, pill);
    pen.fillStyle = isPlace ? "#fff" : at === 0 ? colours.ink : colours.onFlag;
    pen.fillText(word, x + width / 2, y + 3.6);
    x += width + 2;
  });
}

/**
 * The words of a caption, each with its width. It leaves the pen set for them.
 * @param {Pen} pen
 * @param {string} name
 * @param {string[]} flags
 */
export function pillsOf(pen, name, flags) {
  pen.font = "550 10.5px Inter, system-ui, sans-serif";
  return [name, ...(flags.length > 2 ? [`${flags.length} flags`] : flags)].map((word) => ({
    word,
    width: pen.measureText(word).width + 12,
  }));
}
