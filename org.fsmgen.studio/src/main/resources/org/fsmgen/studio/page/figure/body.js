// The origin is on the ground, between the feet.

import { along, dye, mix, skinOf, swing } from "./genes.js";
import { apart, fill, limb, OUTLINE, oval, shape, solid, stroke } from "./pen.js";

/** @import { Genes } from "./genes.js" */
/** @import { Pen } from "./pen.js" */

export const SHOULDER = -77;
export const ARM = 29;
const HIP = -42;

/** @param {Genes} genes */
export const shoulderOf = ({ torso }) => mix(14, 19, swing(torso, 1.5));

/**
 * The right leg, with its boot.
 * @param {Pen} pen
 * @param {Genes} genes
 * @param {number} lift how far the foot is off the ground
 */
export function leg(pen, { legs, feet }, lift) {
  const width = mix(7.5, 12.5, swing(legs, 2.5));
  const x = mix(7.5, 11, legs);
  const hue = 250 + 310 * legs;
  const line = shape`M7.5 ${HIP}L${x} ${-8 - lift}`;
  limb(pen, dye(hue, mix(42, 60, swing(legs, 1.5)), 0.08), width, line);
  stroke(pen, `rgb(255 255 255 / ${mix(0, 50, swing(legs, 2))}%)`, 1.8, line);

  const shaft = mix(9, 20, feet);
  const toe = mix(11, 17, swing(feet, 1.5));
  const curl = mix(2, 9, swing(feet, 2.5));
  const half = Math.max(5.4, width / 2 + 0.8);
  const leather = along(["#c99a5b", "#8a5330", "#a8373b", "#40354d", "#3f6f8f", "#aeb7c4"], feet);
  apart(pen, () => {
    pen.translate(x, -lift);
    solid(
      pen,
      leather,
      shape`M${-half} ${-shaft}H${half}V-8Q${toe - 4} -7 ${toe} ${-curl}Q${toe + 1} 0 ${toe - 5} 0H${-half}z`,
    );
    const cuff = shape`M${-half - 1} ${-shaft}H${half + 1}v${mix(2, 5, swing(feet, 2))}H${-half - 1}z`;
    solid(pen, leather, cuff);
    fill(pen, "rgb(255 255 255 / 28%)", cuff);
  });
}

/**
 * From a jerkin to a flared coat.
 * @param {Pen} pen
 * @param {Genes} genes
 */
export function torso(pen, genes) {
  const gene = genes.torso;
  const shoulder = shoulderOf(genes);
  const waist = mix(13.5, 18.5, swing(gene, 2));
  const hem = mix(HIP + 2, HIP + 13, swing(gene, 2.5));
  const flare = waist + mix(2, 8, swing(gene, 2.5));
  const hue = 25 + 320 * gene;
  const trim = dye(hue + 50, 86, 0.09);
  const coat = shape`M-7 ${SHOULDER - 5}Q${-shoulder} ${SHOULDER - 4} ${-shoulder} ${SHOULDER + 5}L${-waist} -51L${-flare} ${hem}
    Q0 ${hem + 6} ${flare} ${hem}L${waist} -51L${shoulder} ${SHOULDER + 5}Q${shoulder} ${SHOULDER - 4} 7 ${SHOULDER - 5}z`;
  fill(pen, dye(hue, 62, 0.14), coat);
  apart(pen, () => {
    pen.clip(coat);
    const bib = mix(0, 7, swing(gene, 3));
    fill(pen, trim, shape`M${-bib} -84H${bib}V-20H${-bib}z`);
    stroke(pen, trim, 6, shape`M${-flare} ${hem}Q0 ${hem + 6} ${flare} ${hem}`);
    fill(pen, "rgb(20 10 40 / 13%)", shape`M${shoulder - 7} -84Q${waist - 3} -55 ${flare - 9} -20H40V-84z`);
    stroke(pen, "#4a3226", 5, shape`M-24 -52Q0 -48 24 -52`);
  });
  stroke(pen, OUTLINE, 1.4, coat);
  solid(pen, skinOf(genes), shape`M-7 ${SHOULDER - 5}L0 ${SHOULDER + mix(5, 13, gene)}L7 ${SHOULDER - 5}z`);
  solid(pen, "#f3c94f", oval(0, -50, 3.6, 3.2));
}

/**
 * An arm that hangs from the origin, with its hand.
 * @param {Pen} pen
 * @param {Genes} genes
 */
export function arm(pen, genes) {
  const { arms, hands } = genes;
  const width = mix(7, 10.5, swing(arms, 1.5));
  const hue = 80 + 320 * arms;
  limb(pen, skinOf(genes), width - 2, shape`M0 0V${ARM - 2}`);
  limb(pen, dye(hue, 72, 0.09), width, shape`M0 0V${mix(8, ARM - 9, arms)}`);
  solid(
    pen,
    dye(hue, 62, 0.1),
    oval(0.3, 1.5, width / 2 + mix(0.8, 3.2, swing(arms, 2.5)), mix(5, 7.5, swing(arms, 2.5))),
  );

  const size = mix(4.2, 6.4, hands);
  const cuff = mix(1.5, 6, swing(hands, 2.5));
  const glove = along(["#fbf3e4", "#dcae6c", "#96562f", "#b33a48", "#4d4266", "#4a8f86", "#c3ccd8"], hands);
  solid(pen, glove, shape`M-3.5 ${ARM - 2}L${-4 - cuff / 3} ${ARM - size - cuff}H${4 + cuff / 3}L3.5 ${ARM - 2}z`);
  solid(pen, glove, oval(1 - size, ARM - 0.5, 2.3));
  solid(pen, glove, oval(0, ARM + 1, size));
}
