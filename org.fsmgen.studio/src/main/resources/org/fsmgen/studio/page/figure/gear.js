// What a figure carries for parts beyond its body's. The origin is on the ground, between the feet.

import { SHOULDER } from "./body.js";
import { dye, mix, swing } from "./genes.js";
import { apart, limb, oval, shape, solid } from "./pen.js";

/** @import { Genes } from "./genes.js" */
/** @import { Pen } from "./pen.js" */

/**
 * @param {Pen} pen
 * @param {Genes} genes
 */
export function gearBehind(pen, { cape, tail }) {
  if (cape !== undefined) {
    const [hem, flare] = [mix(-40, -8, cape), mix(28, 42, swing(cape, 2.5))];
    solid(
      pen,
      dye(20 + 320 * cape, 46),
      shape`M-15 ${SHOULDER - 4}H15Q${flare - 4} -60 ${flare} ${hem}Q0 ${hem + 8} ${-flare} ${hem}Q${4 - flare} -60 -15 ${SHOULDER - 4}z`,
    );
  }
  if (tail !== undefined) {
    limb(
      pen,
      dye(50 + 300 * tail, 62),
      mix(3, 9, swing(tail, 2.5)),
      shape`M8 -38Q${mix(34, 54, tail)} -8 ${mix(36, 50, tail)} ${mix(-20, -44, swing(tail, 1.5))}`,
    );
  }
}

/**
 * @param {Pen} pen
 * @param {Genes} genes
 */
export function gearInFront(pen, { scarf, staff, shield, charms }) {
  if (scarf !== undefined) {
    const colour = dye(20 + 320 * scarf, 68, 0.16);
    limb(pen, colour, 5.5, shape`M7 ${SHOULDER}Q10 ${SHOULDER + 8} 8 ${SHOULDER + mix(9, 30, scarf)}`);
    limb(pen, colour, mix(5, 8, swing(scarf, 2.5)), shape`M-12 ${SHOULDER - 2}Q0 ${SHOULDER + 6} 12 ${SHOULDER - 2}`);
  }
  if (staff !== undefined) {
    const [top, gem] = [mix(-72, -124, staff), mix(4, 8, swing(staff, 2.5))];
    limb(pen, "#94643c", 3, shape`M28 -2L${mix(38, 46, staff)} ${top}`);
    solid(
      pen,
      dye(200 + 320 * staff, 76, 0.15),
      shape`M${mix(38, 46, staff)} ${top + 3}l${-gem} -9l${gem} -12l${gem} 12z`,
    );
  }
  if (shield !== undefined) {
    const [half, point] = [mix(10, 15, shield), mix(12, 22, swing(shield, 1.5))];
    apart(pen, () => {
      pen.translate(-28, -48);
      solid(
        pen,
        dye(250 + 320 * shield, 56),
        shape`M${-half} -12Q0 -17 ${half} -12Q${half + 2} 9 0 ${point}Q${-half - 2} 9 ${-half} -12z`,
      );
      solid(pen, "#f3c94f", oval(0, -1, mix(2.5, 5.5, swing(shield, 3))));
    });
  }
  charms.forEach((gene, at) => {
    const gap = Math.min(14, 140 / Math.ceil(charms.length / 2));
    const place = { x: at % 2 === 0 ? -56 : 56, y: -150 + gap * Math.floor(at / 2) };
    solid(
      pen,
      dye(20 + 320 * gene, 72, 0.16),
      oval(place.x, place.y, mix(3, 6, gene), gap * mix(0.25, 0.45, swing(gene, 1.5))),
    );
  });
}
