import { useState } from "preact/hooks";
import { addressOf } from "../shell/use-place.js";
import { searchBox } from "../ui/controls.js";
import { paged, panel } from "../ui/panels.js";
import { a, div, li, p, span, ul } from "../ui/tags.js";
import { useInSight } from "../ui/use-in-sight.js";
import { hugeCount, matches, number } from "../ui/words.js";
import { signOf, worstOf } from "./verdicts.js";

/** @import { Outline } from "../server/project-types.js" */
/** @import { Report } from "../server/quest-types.js" */

const FEW = 8;

/**
 * Those that are still being proved keep their place, so that the list stays still meanwhile.
 * @param {{tone: string} | undefined} verdict
 */
const rankOf = (verdict) => (verdict?.tone === "bad" ? 0 : verdict?.tone === "warn" ? 1 : 2);

/**
 * The objectives, broken ones first and then the undecided.
 * @param {{outline: Outline, report: Report | undefined, chosen: number}} props
 */
export function ObjectiveList({ outline, report, chosen }) {
  const [search, setSearch] = useState("");
  const found = outline.objectives
    .map((aim, id) => {
      const standing = report?.objectives[id];
      return {
        aim,
        id,
        ways: standing?.wayCount,
        verdict: standing && worstOf(standing, aim),
      };
    })
    .filter(({ aim }) => matches(search, aim.name, aim.title, aim.condition))
    .sort((one, other) => rankOf(one.verdict) - rankOf(other.verdict));
  const place = found.findIndex(({ id }) => id === chosen);
  const list = useInSight([place]);
  const broken = found.filter(({ verdict }) => verdict?.tone === "bad").length;
  const rows = found.map(({ aim, id, ways, verdict }) =>
    li(
      { key: id },
      a(
        { href: addressOf("quests", aim.name), "aria-current": id === chosen },
        span({ class: `sign ${verdict?.tone ?? ""}`, title: verdict?.words }, verdict && signOf(verdict)),
        span("name", aim.title || aim.name, aim.title && aim.title !== aim.name && span("faint place", aim.name)),
        span("faint", ways && (ways.length > 6 ? "many ways" : hugeCount(ways, "way"))),
      ),
    ),
  );
  return panel(
    {
      title: "Objectives",
      class: "picker",
      tools: span("faint", broken > 0 && [span("cost", `${number(broken)} broken`), " of "], number(found.length)),
    },
    (outline.objectives.length > FEW || search) && searchBox("Search objectives", search, setSearch),
    div(
      { class: "scroll", ref: list },
      rows.length > 0 ? paged(rows, 50, (shown) => ul("list", shown), place) : p("none", "No objective matches."),
    ),
  );
}
