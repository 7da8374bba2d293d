import { useRef } from "preact/hooks";
import { circle, div, g, path, svg, text } from "../ui/tags.js";
import { useSize } from "../ui/use-size.js";
import { number } from "../ui/words.js";

/** @import { Sample } from "../server/quest-types.js" */

const LEFT = 76;
const RIGHT = 32;
const TOP = 18;
const BOTTOM = 44;
const MOST_DOTS = 40;

/**
 * Round whole numbers from 0 to at least `most`.
 * @param {number} most
 * @param {number} about how many
 */
function ticks(most, about) {
  const rough = Math.max(1, most / about);
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(most / gap)) + 1 }, (_, at) => at * gap);
}

/**
 * The penalty against the tables tried.
 * @param {{samples: Sample[]}} props
 */
export function Plot({ samples }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const { width, height } = useSize(frame);
  const last = samples.at(-1);
  const across = ticks(last?.evaluations ?? 100, Math.max(2, width / 130));
  const up = ticks(last ? Math.max(...samples.map(({ penalty }) => penalty)) : 1000, 5);
  const x = (/** @type {number} */ value) => LEFT + ((width - LEFT - RIGHT) * value) / (across.at(-1) ?? 1);
  const y = (/** @type {number} */ value) => height - BOTTOM - ((height - TOP - BOTTOM) * value) / (up.at(-1) ?? 1);
  const points = samples.map(({ evaluations, penalty }) => `${x(evaluations)} ${y(penalty)}`).join("L");
  return div(
    { class: "plot", ref: frame },
    width > 0 &&
      svg(
        { width, height, role: "img", "aria-label": "The penalty against the number of evaluations" },
        up.map((value) =>
          g(
            "rule",
            path({ d: `M${LEFT} ${y(value)}H${width - RIGHT}` }),
            text({ x: LEFT - 10, y: y(value) }, number(value)),
          ),
        ),
        across.map((value) => text({ x: x(value), y: height - BOTTOM + 16 }, number(value))),
        text({ x: (LEFT + width - RIGHT) / 2, y: height - 10 }, "evaluations"),
        last && [
          path({ class: "area", d: `M${points}V${y(0)}H${x(samples[0]?.evaluations ?? 0)}z` }),
          path({ class: "curve", d: `M${points}` }),
          samples.length <= MOST_DOTS &&
            samples.map(({ evaluations, penalty }) => circle({ cx: x(evaluations), cy: y(penalty), r: 4 })),
          circle({ class: last.penalty === 0 ? "solved" : "", cx: x(last.evaluations), cy: y(last.penalty), r: 5.5 }),
        ],
      ),
  );
}
