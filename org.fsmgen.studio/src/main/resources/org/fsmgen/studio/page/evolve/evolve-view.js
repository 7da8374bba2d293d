import { h } from "preact";
import { useState } from "preact/hooks";
import { headings, reaction, situation } from "../agents/row-cells.js";
import { addressOf } from "../shell/use-place.js";
import { action, chip, searchBox, seedField, segments, toggle } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { blank, paged, panel } from "../ui/panels.js";
import { a, classes, div, p, pre, span, strong, table, tbody, td, thead, tr } from "../ui/tags.js";
import { count, matches, number } from "../ui/words.js";
import { Plot } from "./plot.js";

/** @import { Change, Result, Run } from "../server/quest-types.js" */
/** @import { Studio } from "../shell/views.js" */

const FEW = 20;

const ENDINGS = /** @type {const} */ ({
  solved: { tone: "good", sign: "check", words: "Solved" },
  passed: { tone: "warn", sign: "unknown", words: "Passes, not all proved" },
  impossible: { tone: "bad", sign: "cross", words: "No solution exists" },
  "gave-up": { tone: "warn", sign: "unknown", words: "Gave up" },
  stopped: { tone: "warn", sign: "stop", words: "Stopped" },
  failed: { tone: "bad", sign: "warning", words: "Failed" },
});

/** @param {Studio} studio */
export function EvolveView({ outline, evolution, seed, current, connected }) {
  const { options, setOptions } = evolution;
  const { fresh, paper } = options;
  const { run } = evolution;
  // A run can know of the edition that its table made before the page does.
  const outdated = !connected || Boolean(run?.result && (current === null || run.edition < current));
  if (outline.openRows + outline.picked.length === 0 && !outline.trouble && !run) {
    return blank(
      "evolve",
      "There is nothing to evolve",
      p("", "Every row of this game is written. End a rule in “-> any” or in several states to leave the choice open."),
    );
  }
  const tools = div(
    "tools",
    segments(
      "Algorithm",
      [
        ["Tuned", false],
        ["Paper", true],
      ],
      paper,
      (chosen) => setOptions({ fresh, paper: chosen }),
    ),
    seedField(seed),
    toggle("Start fresh", fresh, (ticked) => setOptions({ fresh: ticked, paper })),
    connected && run && !run.result
      ? action(run.stopping ? "Stopping" : "Stop", () => evolution.stop(), {
          icon: "stop",
          kind: "danger",
          off: run.stopping,
        })
      : action("Evolve", () => evolution.start({ fresh, paper }), { icon: "spark", kind: "primary", off: !connected }),
  );
  const report = outdated ? "" : run?.result?.report;
  return div(
    classes(
      "view evolve",
      Boolean(report) && "unsolved",
      !outdated && (run?.result?.changes.length ?? 0) > FEW && "long",
    ),
    panel(
      { title: "Evolution", tools },
      figures(outdated ? null : run, outline.openRows),
      h(Plot, { samples: run && !outdated ? run.samples : [] }),
    ),
    run?.result && (!outdated || (connected && run.result.ending === "stopped"))
      ? h(Outcome, { result: run.result })
      : panel(
          { title: "Rows that changed" },
          outdated && p({ class: "none", role: "status" }, whyNoResult(run, connected, current)),
          p(
            "none",
            `A table is written to ${outline.tableFile} only once it is proved to have penalty 0, but for what “allow unknown” covers. Rows that still fit are kept, unless you start fresh.`,
          ),
        ),
    report && panel({ title: "Best table", class: "best" }, div({ class: "scroll", tabIndex: 0 }, pre("", report))),
  );
}

/**
 * @param {Run | null} run
 * @param {boolean} connected
 * @param {number | null} current
 */
function whyNoResult(run, connected, current) {
  if (!connected) {
    return run && !run.result ? "The studio stopped during the evolution." : "The studio has stopped.";
  }
  return current === null
    ? "The game cannot be read as it is now, so the last evolution may no longer hold."
    : "The game or its table has changed since the last evolution.";
}

/**
 * @param {Run | null} run
 * @param {number} openRows
 */
function figures(run, openRows) {
  const last = run?.samples.at(-1);
  /** @type {[string, string | undefined][]} */
  const all = [
    ["Penalty", last && number(last.penalty)],
    ["Evaluations", last && number(last.evaluations)],
    ["Seconds", run?.seconds.toFixed(1)],
    ["Open rows", number(openRows)],
  ];
  return div(
    "figures",
    all.map(([name, value]) => div("", span("", name), strong("", value ?? "–"))),
  );
}

/** @param {{result: Result}} props */
function Outcome({ result: { ending, lines, changed, changes } }) {
  const [search, setSearch] = useState("");
  const found = changes.filter(({ agent, row }) => matches(search, agent, row.action));
  const { tone, sign, words } = ENDINGS[ending];
  const solved = ending === "solved" || ending === "passed";
  const head = headings("Agent", "On", "From", "When", "Before", "Now");
  const cut = changed > changes.reduce((sum, { row }) => sum + row.relations.length, 0);
  return panel(
    {
      title: solved ? `${count(changed, "row")} changed` : "Outcome",
      name: "Outcome",
      tools: div(
        "tools",
        (changes.length > FEW || search) && searchBox("Search agents and actions", search, setSearch),
        span({ role: "status" }, chip(tone, icon(sign), words)),
      ),
    },
    div(
      { class: "scroll", tabIndex: 0 },
      div(
        "told",
        lines.map((line) => p("", line)),
        cut && p("", "The first of them are listed."),
        search && found.length === 0 && p("", "No listed row matches."),
      ),
      found.length > 0 && paged(found.map(change), 100, (shown) => table("rows", thead("", head), tbody("", shown))),
    ),
  );
}

/** @param {Change} changed */
const change = ({ agent, row, before }) =>
  tr(
    "evolved",
    td("", a({ href: addressOf("agents", agent) }, agent)),
    situation(row),
    td(before ? "before" : "faint", before ?? "not picked"),
    reaction(row, null),
  );
