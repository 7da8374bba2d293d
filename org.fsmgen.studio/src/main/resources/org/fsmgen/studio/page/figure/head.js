// The origin is the middle of the head.

import { along, dye, mix, skinOf, swing } from "./genes.js";
import { apart, bothSides, fill, OUTLINE, oval, shape, solid, stroke } from "./pen.js";

/** @import { Genes } from "./genes.js" */
/** @import { Pen } from "./pen.js" */

/** @param {Genes} genes */
export const halfWidth = ({ head }) => mix(24, 28.5, swing(head, 2.5));

/** @param {number} gene */
export const hairColour = (gene) =>
  along(["#332c3f", "#6b4226", "#b4472a", "#e58a2e", "#f3d274", "#e8e8ee", "#9a7fd6", "#2f9c9a"], gene);

/**
 * @param {Pen} pen
 * @param {Genes} genes
 */
export function face(pen, genes) {
  const half = halfWidth(genes);
  const jaw = mix(0.42, 0.85, swing(genes.head, 1.5)) * half;
  const chin = mix(24, 27, genes.head);
  const ear = mix(0, 8, swing(genes.head, 3.5) ** 2);
  bothSides(pen, () => {
    solid(
      pen,
      skinOf(genes),
      shape`M${half - 3} -1Q${half + 3 + ear / 2} ${-4 - ear / 2} ${half + 5 + ear} ${1 - ear}Q${half + 6} 11 ${half - 3} 11z`,
    );
  });
  solid(
    pen,
    skinOf(genes),
    shape`M${-half} 0C${-half} -34 ${half} -34 ${half} 0C${half} 17 ${jaw} ${chin} 0 ${chin}C${-jaw} ${chin} ${-half} 17 ${-half} 0z`,
  );
  bothSides(pen, () => {
    fill(pen, "rgb(240 90 90 / 22%)", oval(half - 9, 12, 4.5, 3));
  });
}

/**
 * @param {Pen} pen
 * @param {Genes} genes
 * @param {boolean} shut
 */
export function eyes(pen, { eyes: gene }, shut) {
  const across = mix(4.2, 5.8, swing(gene, 1.5));
  const down = mix(5.8, 3.9, swing(gene, 2.5));
  const tilt = mix(-1.8, 2.2, swing(gene, 2));
  bothSides(pen, () => {
    pen.translate(mix(9.5, 11.5, swing(gene, 2)), 3);
    stroke(
      pen,
      OUTLINE,
      mix(1.2, 2.3, swing(gene, 3)),
      shape`M-4 ${tilt - down - 4}Q0 ${-down - 5.5} 4.5 ${-tilt - down - 3.5}`,
    );
    if (shut) {
      stroke(pen, OUTLINE, 1.5, shape`M-4 0Q0 4 4 0`);
      return;
    }
    const white = oval(0, 0, across, down);
    fill(pen, "#fff", white);
    apart(pen, () => {
      pen.clip(white);
      fill(pen, dye(50 + 290 * gene, 55, 0.14), oval(-0.4, 0.3, across * 0.74, 4.4));
      fill(pen, OUTLINE, oval(-0.4, 0.3, 1.9, 2.4));
    });
    stroke(pen, OUTLINE, 1.1, white);
    fill(pen, "#fff", oval(0.8, -1.4, 1.1));
  });
}

/**
 * @param {Pen} pen
 * @param {Genes} genes
 */
export function nose(pen, genes) {
  const length = mix(2, 8.5, genes.nose);
  const half = mix(1.8, 4.6, swing(genes.nose, 2.5));
  const hook = mix(0, 2.6, swing(genes.nose, 1.5));
  const outline = shape`M-1 ${12 - length}C${-half - hook} 11 ${-half - hook} 14.5 ${-hook} 14.5Q${half} 14.5 ${half} 11.5`;
  fill(pen, skinOf(genes), outline);
  fill(pen, `rgb(215 70 60 / ${mix(10, 45, genes.nose)}%)`, outline);
  stroke(pen, "rgb(70 35 35 / 80%)", 1.1, outline);
}

/**
 * @param {Pen} pen
 * @param {Genes} genes
 */
export function mouth(pen, { mouth: gene }) {
  const half = mix(3.6, 8.4, gene);
  const smile = mix(3.6, -1, swing(gene, 2) ** 2);
  const open = mix(5.5, 0.4, swing(gene, 3));
  const corner = 18 - smile / 2;
  const smirk = mix(0, 1.6, swing(gene, 1.5));
  const lips = shape`M${-half} ${corner}Q0 ${corner + smile} ${half} ${corner - smirk}Q0 ${corner + smile + 1.6 * open} ${-half} ${corner}z`;
  fill(pen, "#8f2c3c", lips);
  apart(pen, () => {
    pen.clip(lips);
    stroke(pen, "#fff", 3.6, shape`M${-half} ${corner}Q0 ${corner + smile} ${half} ${corner - smirk}`);
  });
  stroke(pen, "#5a2231", 1.1, lips);
}
