import { useState } from "preact/hooks";
import { useAnswer } from "../server/use-answer.js";
import { chip, searchBox } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { paged, panel, pending } from "../ui/panels.js";
import { code, div, h3, p, span, strong, table, tbody, td, thead, tr } from "../ui/tags.js";
import { capital, count, matches, number } from "../ui/words.js";
import { headings } from "./row-cells.js";

/** @import { PlanLine, Plans, Skill } from "../server/quest-types.js" */
/** @import { Studio } from "../shell/views.js" */

const PAGE = 100;
const FEW = 12;

/**
 * A character's abilities, and the table of each of its goals.
 * @param {{studio: Studio, agent: number}} props
 */
export function PlanTables({ studio: { outline, seed, news }, agent }) {
  const [search, setSearch] = useState("");
  const asked = useAnswer("plans", { edition: outline.edition, agent, seed: seed.value, news });
  const plans = asked.last;
  const isLong = plans?.goals.some(({ rows }) => rows.length > FEW);
  const sources = {
    written: "",
    table: "bred, and picked by the table",
    cast: `bred, as cast with seed ${seed.value}`,
    unbred: "",
  };
  return panel(
    { title: "Plans", class: "plans", tools: (isLong || search) && searchBox("Search rows", search, setSearch) },
    plans
      ? [
          div(
            "chips skills",
            plans.abilities.map(ability),
            plans.roams && chip("", "roams"),
            sources[plans.source] && span("source", icon("spark"), sources[plans.source]),
          ),
          plans.trouble && p({ class: "cut-short", role: "status" }, `${capital(plans.trouble)}. ${remedy(plans)}`),
          div(
            { class: "scroll", tabIndex: 0 },
            plans.goals.map(({ text, rows }, at) =>
              div(
                { key: at, class: "goal" },
                h3("", code("", text), !plans.trouble && span("faint", count(rows.length, "row"))),
                !plans.trouble && rowsOf(rows, search),
              ),
            ),
          ),
          !plans.trouble &&
            div(
              "foot",
              "The first open goal counts, and in its table the first row that fits. The cost is that of the whole plan.",
            ),
        ]
      : pending(asked, "Compiling the plans"),
  );
}

/** @param {Plans} plans */
const remedy = ({ source }) =>
  source === "unbred" ? "Evolving picks them." : "It still plans in the story, but takes no turns in Play.";

/** @param {Skill} skill */
const ability = ({ name, orientation, chance }) =>
  chip(orientation, name, chance < 1 && `, willing ${Math.round(100 * chance)}%`);

/**
 * @param {PlanLine[]} rows
 * @param {string} search
 */
function rowsOf(rows, search) {
  const lines = rows
    .filter(({ when, willingTo, deed }) => matches(search, when, willingTo, deed))
    .map(({ order, when, willingTo, deed, cost }) =>
      tr(
        { key: order },
        td("faint", number(order)),
        td("", when ? code("", when) : span("faint", "always")),
        td("", willingTo),
        td("", strong("", deed)),
        td("faint", number(cost)),
      ),
    );
  if (lines.length === 0) {
    return p("none", rows.length > 0 ? "No row matches." : "No deed that it can do leads to this goal.");
  }
  return paged(lines, PAGE, (shown) =>
    table("rows", thead("", headings("Row", "If", "And willing to", "Do", "Cost")), tbody("", shown)),
  );
}
