import { useState } from "preact/hooks";

/**
 * The place that fills the stage, or null for the whole map. It follows the main character out of that place.
 * @param {number | null} home where the main character is
 * @returns {[number | null, (place: number | null) => void]}
 */
export function useCloseUp(home) {
  const [chosen, choose] = useState({ place: /** @type {number | null} */ (null), follows: false });
  return [
    chosen.follows ? home : chosen.place,
    (place) => choose({ place, follows: place !== null && place === home }),
  ];
}
