// The origin is the middle of the head.

import { dye, mix, swing } from "./genes.js";
import { hairColour, halfWidth } from "./head.js";
import { apart, fill, oval, shape, solid, stroke } from "./pen.js";

/** @import { Genes } from "./genes.js" */
/** @import { Pen } from "./pen.js" */

/**
 * @param {Pen} pen
 * @param {Genes} genes
 */
export function hairBehind(pen, genes) {
  const half = halfWidth(genes) + mix(2, 6, swing(genes.hair, 1.5));
  const length = mix(2, 42, swing(genes.hair, 2.5));
  const flare = half + mix(-3, 6, swing(genes.hair, 3.5)) * (length / 42);
  const ends = shape`M${-half} -4C${-half} -41 ${half} -41 ${half} -4Q${flare + 2} ${length * 0.6} ${flare} ${length}
    Q${flare / 2} ${length + 7} 0 ${length}Q${-flare / 2} ${length + 7} ${-flare} ${length}Q${-flare - 2} ${length * 0.6} ${-half} -4z`;
  solid(pen, hairColour(genes.hair), ends);
  fill(pen, "rgb(20 10 30 / 16%)", ends);
}

/**
 * @param {Pen} pen
 * @param {Genes} genes
 */
export function fringe(pen, genes) {
  const half = halfWidth(genes) + 1.5;
  const parting = mix(-13, 13, genes.hair);
  const tuft = mix(0, 6, swing(genes.hair, 2));
  const [left, right] = [(parting - half) / 2, (parting + half) / 2];
  solid(
    pen,
    hairColour(genes.hair),
    shape`M${-half} 3C${-half - 4} -42 ${half + 4} -42 ${half} 3Q${half - 3} -8 ${right + 3} ${-11 - tuft / 2}L${right + 1} ${tuft / 2 - 11}
      Q${parting + 3} -13 ${parting} -20Q${parting - 3} -13 ${left - 1} ${tuft / 2 - 11}L${left - 3} ${-11 - tuft / 2}Q${3 - half} -8 ${-half} 3z`,
  );
  stroke(pen, "rgb(255 255 255 / 30%)", 2, shape`M${8 - half} -19Q${12 - half} -25 -7 -26.5`);
}

/**
 * From a cap, through a traveller's hat and a top hat, to a wizard's.
 * @param {Pen} pen
 * @param {Genes} genes
 * @param {number} gene
 */
export function hat(pen, genes, gene) {
  const base = halfWidth(genes) - mix(1, 5, swing(gene, 1));
  const brim = base + mix(3, 18, swing(gene, 1.5));
  const height = mix(15, 46, gene ** 1.4);
  const top = base * (gene < 0.62 ? mix(0.6, 1.08, gene / 0.62) : mix(1.08, 0.03, ((gene - 0.62) / 0.38) ** 0.7));
  const dome = mix(7, 2, Math.min(1, gene * 1.6));
  const lean = mix(0, 12, gene ** 5);
  const plume = mix(0, 26, swing(gene, 2.5) ** 2);
  const hue = 20 + 290 * gene;
  apart(pen, () => {
    pen.translate(0, -20);
    pen.rotate(mix(-0.1, 0.07, swing(gene, 2)));
    const crown = shape`M${-base} 0Q${-(base + top) / 2 - dome / 2} ${-height / 2} ${lean - top} ${dome - height}Q${lean} ${-height - dome} ${lean + top} ${dome - height}
      Q${(base + top) / 2 + dome / 2} ${-height / 2} ${base} 0Q0 6 ${-base} 0z`;
    solid(pen, dye(hue, 46), oval(0, 1, brim, 6));
    solid(pen, dye(hue, 56), crown);
    apart(pen, () => {
      pen.clip(crown);
      stroke(pen, dye(hue + 70, 84), 4.5, shape`M${-base - 2} -4.5Q0 2 ${base + 2} -4.5`);
    });
    const x = base - 6;
    solid(
      pen,
      dye(hue + 170, 82),
      shape`M${x} -2Q${x - plume / 6} ${-2 - plume * 0.8} ${x + plume * 0.6} ${-2 - plume}Q${x + plume * 0.6} ${-2 - plume / 4} ${x} -2z`,
    );
    solid(pen, "#f3c94f", oval(x, -2.5, 2.2));
  });
}

/**
 * @param {Pen} pen
 * @param {Genes} genes
 * @param {number} gene
 */
export function beard(pen, genes, gene) {
  const half = halfWidth(genes) - 1;
  const length = mix(29, 54, gene);
  const bush = mix(0.3, 1, swing(gene, 2.5)) * half;
  solid(
    pen,
    hairColour(gene),
    shape`M${-half} 8C${-half} 26 ${-bush} ${length - 2} 0 ${length}C${bush} ${length - 2} ${half} 26 ${half} 8Q${half - 6} 18 0 14Q${6 - half} 18 ${-half} 8z`,
  );
}
