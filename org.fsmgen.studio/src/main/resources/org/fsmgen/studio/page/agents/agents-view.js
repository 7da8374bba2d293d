import { h } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../server/use-answer.js";
import { picture } from "../chart/picture.js";
import { legend } from "../chart/shapes.js";
import { noTable } from "../shell/no-table.js";
import { chip, segments } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { blank, gone, paged, panel, pending } from "../ui/panels.js";
import { code, div, h2, header, p, section, span, strong, table, tbody, td, thead, tr } from "../ui/tags.js";
import { AgentList } from "./agent-list.js";
import { PlanTables } from "./plan-tables.js";
import { headings, origin, reaction, situation } from "./row-cells.js";

/** @import { Controller, Habit, Line } from "../server/quest-types.js" */
/** @import { Studio } from "../shell/views.js" */

/** @type {[string, boolean][]} */
const SIDES = [
  ["Plans", true],
  ["Reactions", false],
];

/** @param {Studio} studio */
export function AgentsView(studio) {
  const { outline, subject } = studio;
  const [allRows, setAllRows] = useState(false);
  const [chosenPlans, choosePlans] = useState(true);
  const [pointed, point] = useState("");
  const id = subject ? outline.agents.findIndex(({ name }) => name === subject) : 0;
  const agent = outline.agents[id];
  const asked = useAnswer("agent", agent ? { edition: outline.edition, agent: id, allRows } : null);
  const shown = asked.value;
  if (id < 0) {
    return gone("agents", "agent", subject);
  } else if (!agent) {
    return blank("agents", "This game has no agents", p("", "Declare one, and its controller appears here."));
  }
  const reach = segments(
    "Rows",
    [
      ["Within reach", false],
      [`All rows`, true],
    ],
    allRows,
    setAllRows,
  );
  const showsPlans = agent.goals > 0 && chosenPlans;
  const head = header(
    "",
    div("heading", h2("", agent.name), shown?.requires && code("", `requires ${shown.requires}`)),
    div(
      "chips",
      chip(agent.relation, agent.group && `${agent.group}, `, agent.relation),
      shown?.holds.map((item) => chip("gold", icon("item"), item)),
      shown?.knows.map((fact) => chip("info", icon("fact"), fact)),
    ),
    agent.goals > 0 && segments("Show", SIDES, showsPlans, choosePlans),
  );
  return div(
    "view agents",
    div("side", h(AgentList, { agents: outline.agents, chosen: agent })),
    showsPlans
      ? div(
          "controller of-plans",
          section({ class: "panel sheet", "aria-label": "Character" }, head),
          h(PlanTables, { key: agent.name, studio, agent: id }),
        )
      : div(
          "controller",
          section(
            { class: "panel sheet", "aria-label": "State machine" },
            head,
            outline.trouble
              ? noTable(studio)
              : shown
                ? machine(agent.name, shown, pointed)
                : pending(asked, "Drawing the machine"),
            !outline.trouble &&
              div(
                "foot",
                legend([
                  ["line", "written"],
                  ["line evolved", "evolved"],
                  ["line forced", "by another step"],
                ]),
              ),
          ),
          panel(
            { title: "Table", tools: !outline.trouble && reach },
            outline.trouble?.code === "table-outdated" &&
              p(
                "none",
                "The table is outdated. These are its picks that still fit; the other open rows are not picked.",
              ),
            shown && div({ class: "scroll", tabIndex: 0 }, rows(shown.rows, point), habits(shown.habits)),
          ),
        ),
  );
}

/**
 * @param {string} name
 * @param {Controller} controller
 * @param {string} pointed the id of the arrow whose row is under the pointer
 */
function machine(name, { machine: chart }, pointed) {
  if (!chart || chart.nodes.length === 0) {
    return p("pending", chart ? "This agent has no states." : "This machine has too many arrows to draw.");
  }
  const edge = chart.edges.find(({ id }) => id === pointed);
  return picture(
    `The states of ${name}`,
    chart,
    edge && { nodes: [edge.from, edge.to], edges: [edge.id], numbers: {} },
  );
}

/**
 * The agent's events, routines and moves.
 * @param {Habit[]} all
 */
function habits(all) {
  const lines = all.map(({ head, condition, effects, place }) =>
    tr(
      "",
      td("", strong("", head)),
      td("", condition ? code("", condition) : span("faint", "at any time")),
      td("", code("", effects)),
      td("faint", place),
    ),
  );
  return (
    all.length > 0 &&
    paged(lines, 200, (shown) =>
      table("rows habits", thead("", headings("By itself", "When", "Then", "Origin")), tbody("", shown)),
    )
  );
}

/**
 * @param {Line[]} lines
 * @param {(edge: string) => void} point
 */
function rows(lines, point) {
  if (lines.length === 0) {
    return p("none", "No row to show: nothing that the player does gets a reaction.");
  }
  const all = lines.map(({ row, edge, concession }) =>
    tr(
      {
        class: row.choices.length > 0 ? "evolved" : "written",
        onPointerEnter: () => point(edge),
        onPointerLeave: () => point(""),
      },
      situation(row),
      reaction(row, [
        row.effects && span("faint", " then ", code("", row.effects)),
        concession && div("concession", concession),
      ]),
      origin(row),
    ),
  );
  return paged(all, 200, (shown) =>
    table("rows", thead("", headings("On", "From", "When", "Next", "Origin")), tbody("", shown)),
  );
}
