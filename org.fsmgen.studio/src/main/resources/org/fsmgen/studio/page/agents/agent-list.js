import { h } from "preact";
import { useState } from "preact/hooks";
import { addressOf } from "../shell/use-place.js";
import { searchBox } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { Fold, paged, panel } from "../ui/panels.js";
import { a, div, li, p, span, ul } from "../ui/tags.js";
import { useInSight } from "../ui/use-in-sight.js";
import { count, matches, number } from "../ui/words.js";

/** @import { Member } from "../server/project-types.js" */

const FEW = 8;
const MOST_UNFOLDED = 40;

/**
 * The agents, by group.
 * @param {{agents: Member[], chosen: Member}} props
 */
export function AgentList({ agents, chosen }) {
  const [search, setSearch] = useState("");
  const found = agents.filter(({ name, group }) => matches(search, name, group));
  /** @type {Map<string, Member[]>} */
  const groups = new Map();
  for (const agent of found) {
    const members = groups.get(agent.group) ?? [];
    members.push(agent);
    groups.set(agent.group, members);
  }
  const folds = [...groups].map(([group, members]) =>
    h(Fold, {
      key: group,
      open: found.length <= MOST_UNFOLDED || group === chosen.group,
      title: [span("name", group || "On their own"), span("faint", number(members.length))],
      content: () => list(members, chosen),
    }),
  );
  const place = [...groups.keys()].indexOf(chosen.group);
  const scroller = useInSight([chosen.name, search === ""]);
  const grouped = found.some(({ group }) => group);
  return panel(
    { title: "Agents", class: "picker", tools: span("faint", number(agents.length)) },
    (agents.length > FEW || search) && searchBox("Search agents", search, setSearch),
    div(
      { class: "scroll", ref: scroller },
      grouped ? paged(folds, 50, (shown) => shown, place) : list(found, chosen),
      found.length === 0 && p("none", "No agent matches."),
    ),
  );
}

/**
 * @param {Member[]} members
 * @param {Member} chosen
 */
function list(members, chosen) {
  const rows = members.map((agent) =>
    li(
      { key: agent.name },
      a(
        { href: addressOf("agents", agent.name), "aria-current": agent === chosen },
        span({ class: `dot ${agent.relation}`, title: agent.relation }),
        span("name", agent.name),
        agent.goals > 0 && span({ class: "open-rows goals", title: count(agent.goals, "goal") }, icon("quests")),
        agent.openRows > 0 &&
          span(
            { class: "open-rows", title: count(agent.openRows, "evolved row") },
            icon("spark"),
            number(agent.openRows),
          ),
      ),
    ),
  );
  return paged(rows, 50, (shown) => ul("list", shown), members.indexOf(chosen));
}
