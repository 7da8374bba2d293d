import { icon } from "../ui/icons.js";
import { paged } from "../ui/panels.js";
import { div, li, ol, span } from "../ui/tags.js";
import { count, isOfTheWorld } from "../ui/words.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Steps, Stretch } from "../server/quest-types.js" */

/**
 * A play in numbered steps, with repeats folded and the world's moves marked.
 * @param {Steps} play
 */
export const stepList = ({ steps, stretches }) =>
  steps.length > 0 &&
  paged(
    stretches.map((stretch) => entry(stretch, steps)),
    40,
    (shown) => ol("steps", shown),
  );

/**
 * @param {Stretch} stretch
 * @param {string[]} steps
 */
function entry({ first, length, times }, steps) {
  const round = steps.slice(first, first + length).map(marked);
  if (times === 1) {
    return li({ "data-number": first + 1 }, round);
  }
  return li(
    { "data-number": `${first + 1}–${first + length * times}` },
    length === 1
      ? div("", round, " ", span("times", count(times, "time")))
      : div(
          "round",
          span("times", `${count(times, "round")} of`),
          round.map((step) => div("", step)),
        ),
  );
}

/**
 * @param {string} step
 * @returns {ComponentChildren}
 */
const marked = (step) => [
  step,
  isOfTheWorld(step) && span({ class: "of-the-world", title: "A move of the world" }, icon("world")),
];
