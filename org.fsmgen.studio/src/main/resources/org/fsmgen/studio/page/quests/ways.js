import { h } from "preact";
import { proofTime } from "../shell/proof-time.js";
import { action } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { panel } from "../ui/panels.js";
import { button, classes, div, p, span, strong } from "../ui/tags.js";
import { capital, count, hugeCount } from "../ui/words.js";
import { stepList } from "./step-list.js";
import { reasons, Traps } from "./traps.js";

/** @import { Aim } from "../server/project-types.js" */
/** @import { Findings, Play, Standing, Trap } from "../server/quest-types.js" */
/** @import { Playing } from "../play/use-playing.js" */
/** @import { Proving } from "../shell/use-report.js" */

/**
 * @typedef {object} Choosing
 * @property {Findings} found
 * @property {Standing} standing
 * @property {Aim} aim
 * @property {number} chosen a way's place, or SOFTLOCK
 * @property {Trap | undefined} trap the one whose loss the chart shows in place of the softlock's
 * @property {(chosen: number, trap?: Trap) => void} choose
 * @property {Playing} playing
 * @property {Proving} proving
 * @property {{edition: number, objective: number}} call
 */

export const SOFTLOCK = -1;

/**
 * The plays that lose and win an objective.
 * @param {Choosing} choosing
 */
export function ways(choosing) {
  const { found, standing, aim } = choosing;
  const total = standing.wayCount;
  const isSought = [standing.winnable, standing.softlock, standing.saves].includes("pending");
  const single = found.isShortest ? "A shortest win" : "A win";
  const listed = total !== null && total !== String(found.ways.length) ? `, shortest ${found.ways.length} shown` : "";
  return [
    found.softlock &&
      panel(
        {
          title: "Softlock",
          class: classes("softlock", aim.allowsSoftlocks ? "warn" : "bad"),
          tools: aim.allowsSoftlocks && span("faint", "allowed"),
        },
        div(
          "scroll",
          standing.winnable === "yes"
            ? h(Traps, {
                key: choosing.call.edition,
                call: choosing.call,
                aim,
                playing: choosing.playing,
                reasons: found.reasons,
                lastStep: found.softlock.steps.at(-1),
                shown: choosing.trap,
                show: (trap) => choosing.choose(SOFTLOCK, trap),
                isIdle: choosing.proving.value?.done ?? false,
              })
            : reasons(found.reasons),
          entry(choosing, found.softlock, SOFTLOCK, "Softlock"),
        ),
      ),
    standing.winnable === "no" &&
      panel({ title: "What is missing", class: "bad" }, div("scroll", reasons(found.reasons))),
    (isSought || found.doubts.length > 0) &&
      panel(
        { title: "Undecided", class: "undecided warn" },
        div("time", proofTime(choosing.proving, false)),
        div(
          { class: "scroll", tabIndex: 0 },
          found.doubts.map((why) => p("none", `${capital(why)}.`)),
        ),
      ),
    found.ways.length > 0 &&
      panel(
        {
          title: aim.isRepeatable ? "Ways to the first win" : "Ways",
          name: "Ways",
          class: "ways",
          tools: total && span("faint", hugeCount(total, "way"), listed),
        },
        div(
          "scroll",
          found.ways.map((way, at) => entry(choosing, way, at, total ? `Way ${at + 1}` : single)),
        ),
      ),
  ];
}

/**
 * @param {Choosing} choosing
 * @param {Play} play
 * @param {number} place
 * @param {string} name
 */
function entry({ aim, chosen, trap, choose, playing }, play, place, name) {
  const { steps } = play;
  const isChosen = place === chosen && !trap;
  const isLock = place === SOFTLOCK;
  return div(
    classes("way", isChosen && "chosen"),
    div(
      "bar",
      button(
        { type: "button", "aria-pressed": isChosen, onClick: () => choose(place) },
        isLock && icon("lock"),
        strong("", isLock ? "Dead end" : name),
        span("faint", count(steps.length, "step")),
      ),
      action(
        `Replay ${name.toLowerCase()}`,
        () => playing.replay(`${name} of ${aim.title || aim.name}`, steps, aim.name),
        {
          icon: "play",
          bare: true,
        },
      ),
    ),
    isChosen && stepList(play),
  );
}
