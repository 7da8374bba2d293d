import { h } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../server/use-answer.js";
import { noTable } from "../shell/no-table.js";
import { action, chip } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { blank, gone, pending } from "../ui/panels.js";
import { classes, code, div, h2, header, p, pre, section, span } from "../ui/tags.js";
import { ObjectiveList } from "./objective-list.js";
import { penalty } from "./penalty.js";
import { QuestChart } from "./quest-chart.js";
import { saves } from "./saves.js";
import { verdicts, verdictsOf } from "./verdicts.js";
import { Warnings } from "./warnings.js";
import { SOFTLOCK, ways } from "./ways.js";

/** @import { Aim } from "../server/project-types.js" */
/** @import { Trap } from "../server/quest-types.js" */
/** @import { Studio } from "../shell/views.js" */

/** @param {Studio} studio */
export function QuestsView(studio) {
  const { outline, report, subject, playing } = studio;
  const [wide, setWide] = useState(false);
  const broken = outline.objectives.findIndex((each, at) => {
    const standing = report.value?.objectives[at];
    return standing && verdictsOf(standing, each).some(({ tone }) => tone === "bad");
  });
  const id = subject ? outline.objectives.findIndex(({ name }) => name === subject) : Math.max(0, broken);
  const aim = outline.objectives[id];
  if (outline.trouble) {
    return noTable(studio);
  } else if (id < 0) {
    return gone("quests", "quest", subject);
  } else if (!aim && !report.value?.demands.length) {
    return blank(
      "quests",
      "This game has no quests",
      p("", "Give it a victory or a quest, and its chart appears here."),
      pre("", "victory has Treasure"),
    );
  }
  return div(
    classes("view quests", wide && "wide"),
    div(
      "side",
      h(ObjectiveList, { outline, report: report.value, chosen: id }),
      penalty(report, playing),
      h(Warnings, { key: outline.edition, edition: outline.edition, proved: report.value?.done ?? false, playing }),
    ),
    aim
      ? h(Objective, { key: aim.name, studio, id, aim, wide, setWide })
      : report.value && div("side", saves(report.value, id, "", playing)),
  );
}

/**
 * @param {{studio: Studio, id: number, aim: Aim, wide: boolean, setWide: (on: boolean) => void}} props
 */
function Objective({ studio, id, aim, wide, setWide }) {
  const call = { edition: studio.outline.edition, objective: id };

  const standing = studio.report.value?.objectives[id];
  // Only once the report is there, so that waiting calls do not use up the browser's few connections.
  // It is asked again whenever more is known.
  const known = JSON.stringify([standing, studio.report.value?.done]);
  const findings = useAnswer("objective", standing ? { ...call, known } : null);
  const [picked, pick] = useState(/** @type {{play?: number, trap?: Trap, edition?: number}} */ ({}));
  /** @type {(play: number, trap?: Trap) => void} */
  const choose = (play, trap) => pick({ play, trap, edition: call.edition });

  // Within an edition, what was found stays true until more is known.
  const found = standing && findings.last;
  const wanted = picked.play ?? (aim.allowsSoftlocks ? 0 : SOFTLOCK);
  // A save may take the chosen play away.
  const chosen = (wanted === SOFTLOCK ? found?.softlock : found?.ways[wanted]) ? wanted : 0;
  const trap = chosen === SOFTLOCK && picked.edition === call.edition ? picked.trap : undefined;
  const play = chosen === SOFTLOCK ? (trap ?? found?.softlock) : found?.ways[chosen];
  const way = found?.ways[Math.max(0, chosen)]?.trail.edges.toSorted() ?? [];
  const lost = chosen === SOFTLOCK ? (trap ?? found)?.lost.toSorted() : undefined;
  const hasTitle = aim.title !== "" && aim.title !== aim.name;
  const asked = aim.condition + (aim.unless && ` unless ${aim.unless}`);
  return [
    section(
      { class: classes("panel sheet", chosen === SOFTLOCK && "doomed"), "aria-label": "Dependency chart" },
      header(
        "",
        div(
          "heading",
          h2("", hasTitle ? [aim.title, " ", span("faint known-as", aim.name)] : aim.name),
          code({ title: asked }, asked),
        ),
        div(
          "chips",
          aim.isRepeatable && chip("", icon("restart"), "Repeatable"),
          standing && verdicts(standing, aim),
          action(wide ? "Narrow the chart" : "Widen the chart", () => setWide(!wide), {
            icon: wide ? "shrink" : "grow",
            bare: true,
            kind: "quiet",
          }),
        ),
      ),
      h(QuestChart, { key: JSON.stringify([call, way, lost]), call, name: aim.name, way, lost, trail: play?.trail }),
    ),
    div(
      "side plays",
      studio.report.value && saves(studio.report.value, id, aim.name, studio.playing),
      found
        ? ways({ found, standing, aim, chosen, trap, choose, playing: studio.playing, proving: studio.report, call })
        : div("panel", pending(studio.report.error ? studio.report : findings, "Looking for ways and softlocks")),
    ),
  ];
}
