import { arm, leg, SHOULDER, shoulderOf, torso } from "./body.js";
import { gearBehind, gearInFront } from "./gear.js";
import { eyes, face, mouth, nose } from "./head.js";
import { beard, fringe, hairBehind, hat } from "./headwear.js";
import { apart, bothSides, fill, oval } from "./pen.js";

/** @import { Genes } from "./genes.js" */
/** @import { Pen } from "./pen.js" */

/**
 * @typedef {object} Stance
 * @property {number} stride from -1 to 1 and back, in a walk
 * @property {number} reach how far an arm is raised, from 0 to 1
 * @property {boolean} eyesShut
 */

/** From the ground to the tip of the tallest hat. */
export const FIGURE_HEIGHT = 176;
export const HEAD_HEIGHT = 104;

/** @type {Stance} */
const STILL = { stride: 0, reach: 0, eyesShut: false };

/**
 * Draws a character, with its feet at the origin.
 * @param {Pen} pen
 * @param {Genes} genes
 * @param {Stance} stance
 */
export function figure(pen, genes, { stride, reach, eyesShut } = STILL) {
  /** @param {() => void} draw */
  const atHead = (draw) => {
    apart(pen, () => {
      pen.translate(0, -HEAD_HEIGHT + 2 * Math.abs(stride));
      pen.rotate(0.04 * stride);
      draw();
    });
  };

  fill(pen, "rgb(10 10 20 / 16%)", oval(0, 0, 32, 6));
  gearBehind(pen, genes);
  atHead(() => {
    hairBehind(pen, genes);
  });
  bothSides(pen, (side) => {
    leg(pen, genes, 9 * Math.max(0, side * stride));
  });
  bothSides(pen, (side) => {
    pen.translate(shoulderOf(genes) + 1.5, SHOULDER + 4);
    pen.rotate(-0.3 + 0.22 * side * stride - (side > 0 ? 1.6 * reach : 0));
    arm(pen, genes);
  });
  torso(pen, genes);
  gearInFront(pen, genes);
  atHead(() => {
    face(pen, genes);
    if (genes.beard !== undefined) {
      beard(pen, genes, genes.beard);
    }
    mouth(pen, genes);
    fringe(pen, genes);
    eyes(pen, genes, eyesShut);
    nose(pen, genes);
    if (genes.hat !== undefined) {
      hat(pen, genes, genes.hat);
    }
  });
}
