import { h } from "preact";
import { action } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { Fold, paged, panel, pending } from "../ui/panels.js";
import { div, li, span, strong, ul } from "../ui/tags.js";
import { number } from "../ui/words.js";

/** @import { Demand, Report } from "../server/quest-types.js" */
/** @import { Asked } from "../server/use-answer.js" */
/** @import { Playing } from "../play/use-playing.js" */

const KINDS = {
  winnable: "Can be won",
  softlocks: "No softlocks",
  never: "Never happens",
  saves: "Old saves go on",
  lost: "Nothing lost",
  actions: "Actions used",
  agents: "Agents used",
  facts: "Facts used",
  spread: "Facts spread",
  ways: "Enough ways",
  steps: "Length in range",
  without: "Ways without",
};

const FEW = 16;
const SIGNS = /** @type {const} */ ({
  yes: ["good", "check"],
  no: ["bad", "cross"],
  unknown: ["warn", "unknown"],
  pending: ["", "unknown"],
});

const URGENCY = ["no", "unknown", "pending", "yes"];

/** @type {(one: Demand, other: Demand) => number} */
const byUrgency = (one, other) => URGENCY.indexOf(one.met) - URGENCY.indexOf(other.met);

/** @param {Demand["met"]} met */
const sign = (met) => span(`sign ${SIGNS[met][0]}`, icon(SIGNS[met][1]));

/**
 * The penalty, item by item. Misses come first. In a long report, only the kinds that have a miss or a doubt start open.
 * @param {Asked<Report>} asked
 * @param {Playing} playing
 */
export function penalty(asked, playing) {
  const report = asked.value;
  const total =
    report && strong(report.penalty > 0 ? "total bad" : "total", !report.exact && "≥ ", number(report.penalty));
  return panel(
    { title: "Penalty", class: "penalty", tools: total },
    report
      ? div(
          "scroll",
          Object.entries(KINDS)
            .map(([kind, title]) => ({
              title,
              demands: report.demands.filter((each) => each.kind === kind).sort(byUrgency),
            }))
            .sort((one, other) => Number(other.demands[0]?.met === "no") - Number(one.demands[0]?.met === "no"))
            .map(({ title, demands }) => group(title, demands, report.demands.length <= FEW, playing)),
        )
      : pending(asked, "Proving"),
  );
}

/**
 * @param {string} title
 * @param {Demand[]} demands
 * @param {boolean} small whether the whole report has room
 * @param {Playing} playing
 */
function group(title, demands, small, playing) {
  const met = demands.filter((each) => each.met === "yes").length;
  const cost = demands.reduce((sum, each) => sum + each.penalty, 0);
  const open = demands.find((each) => each.met !== "yes" && each.met !== "no");
  const worst = cost > 0 ? "no" : (open?.met ?? "yes");
  return (
    demands.length > 0 &&
    h(Fold, {
      key: title,
      open: small || demands.some((each) => each.met === "no" || each.met === "unknown"),
      title: [
        sign(worst),
        span("name", title),
        cost > 0 ? strong("cost", `+${number(cost)}`) : span("faint", `${number(met)} of ${number(demands.length)}`),
      ],
      content: () =>
        paged(
          demands.map((each) => item(each, playing)),
          12,
          (shown) => ul("demands", shown),
        ),
    })
  );
}

/**
 * @param {Demand} demand
 * @param {Playing} playing
 */
function item({ met, text, place, penalty: cost, play, objective }, playing) {
  return li(
    met,
    div("", text, " ", span("faint place", place)),
    cost > 0 && span("cost", `+${number(cost)}`),
    play.length > 0 &&
      action(`Replay: ${text}`, () => playing.replay(text, play, objective), {
        icon: "play",
        bare: true,
        kind: "quiet",
      }),
  );
}
