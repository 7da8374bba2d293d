import { h } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../server/ask.js";
import { useAnswer } from "../server/use-answer.js";
import { action, chip } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { notify, notifyFailure } from "../ui/notices.js";
import { Fold, paged, pending } from "../ui/panels.js";
import { button, classes, code, div, li, p, span, strong, ul } from "../ui/tags.js";
import { count } from "../ui/words.js";
import { stepList } from "./step-list.js";

/** @import { Aim } from "../server/project-types.js" */
/** @import { Trap } from "../server/quest-types.js" */
/** @import { Playing } from "../play/use-playing.js" */

/** @param {string[]} sentences */
export const reasons = (sentences) =>
  ul(
    "reasons",
    sentences.map((sentence) => li("", sentence)),
  );

/**
 * The steps that spoil an objective, each with its reason and its repairs.
 * @param {object} props
 * @param {{edition: number, objective: number}} props.call
 * @param {Aim} props.aim
 * @param {Playing} props.playing
 * @param {string[]} props.reasons the softlock's, which stand in until a trap is found
 * @param {string | undefined} props.lastStep the softlock's; the chart opens on that, so its trap comes first
 * @param {Trap | undefined} props.shown the one that the chart shows
 * @param {(trap: Trap) => void} props.show
 * @param {boolean} props.isIdle whether repairs can be sought unasked, without taking a proof's time
 */
export function Traps({ call, aim, playing, reasons: sentences, lastStep, shown, show, isIdle }) {
  const asked = useAnswer("traps", call, true);
  const [picked, open] = useState(/** @type {number | undefined} */ (undefined));
  if (!asked.value) {
    return [reasons(sentences), pending(asked, "Looking for traps")];
  }
  const { traps, areAll } = asked.value;
  if (traps.length === 0) {
    const why = areAll
      ? "The step that loses it is tolerated, but the 'tolerating' stops holding afterwards."
      : "No trap was found; there may be some.";
    return [div("traps", p("tally", why)), reasons(sentences)];
  }
  const ordered = [...traps.entries()].sort(
    ([, one], [, other]) => Number(other.steps.at(-1) === lastStep) - Number(one.steps.at(-1) === lastStep),
  );
  const opened = picked ?? (isIdle && !aim.allowsSoftlocks ? ordered[0]?.[0] : undefined);
  const entries = ordered.map(([trap, each]) => {
    const { steps, place, reason, spoiled, isUnhurried } = each;
    return li(
      "trap",
      div(
        "bar",
        button(
          {
            type: "button",
            "aria-pressed": each === shown,
            title: "Show in the chart what it loses",
            onClick: () => show(each),
          },
          strong("", steps.at(-1)),
          span("place faint", place),
        ),
        action(
          `Replay ${steps.at(-1) ?? ""}`,
          () => playing.replay(`A trap of ${aim.title || aim.name}`, steps, aim.name),
          {
            icon: "play",
            bare: true,
          },
        ),
        action("Repairs", () => open(trap), { off: trap === opened }),
      ),
      p("reason", reason),
      trap === opened && h(Repairs, { call: { ...call, trap } }),
      h(Fold, {
        open: false,
        title: [
          span("name", "The win that it spoils"),
          isUnhurried ? chip("info", icon("clock"), "unhurried") : span("faint", count(spoiled.steps.length, "step")),
        ],
        content: () => [
          isUnhurried && p("faint", "It needs the clocks to stand still, so nobody can play it."),
          stepList(spoiled),
        ],
      }),
    );
  });
  return div(
    "traps",
    p("tally", count(traps.length, "trap"), areAll ? ", and no other" : "; there may be others"),
    paged(entries, 3, (some) => ul("", some)),
  );
}

/** @param {{call: {edition: number, objective: number, trap: number}}} props */
function Repairs({ call }) {
  const asked = useAnswer("repairs", call, true);
  /** @param {number} repair */
  const apply = (repair) => {
    ask("mend", { ...call, repair }).then((files) => notify(`wrote ${files.join(" and ")}`), notifyFailure);
  };
  if (!asked.value) {
    return pending(asked, "Proving repairs");
  }
  return asked.value.length === 0
    ? p("faint", "No small edit could be proved to repair this.")
    : asked.value.map(({ title, lines }, repair) =>
        div(
          { class: "repair", role: "group", "aria-label": title },
          p("", title),
          lines.map((line) => code(classes("line", line.startsWith("+") ? "added" : "removed"), line)),
          action("Apply", () => apply(repair), {
            kind: repair === 0 ? "primary" : undefined,
            hint: "Writes this into the game's file",
          }),
        ),
      );
}
