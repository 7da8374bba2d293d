import { useState } from "preact/hooks";
import { genesOf } from "../figure/genes.js";
import { avatar } from "../figure/portrait.js";
import { addressOf } from "../shell/use-place.js";
import { nameOf } from "../story/players.js";
import { searchBox } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { paged, panel } from "../ui/panels.js";
import { a, div, li, p, span, ul } from "../ui/tags.js";
import { matches } from "../ui/words.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Entry, Part } from "../server/story-types.js" */

const FEW = 8;

/** @param {{entries: Entry[], parts: Part[], chosen: Entry, tools: ComponentChildren}} props */
export function CastList({ entries, parts, chosen, tools }) {
  const [search, setSearch] = useState("");
  const rows = entries
    .filter(({ role }) => matches(search, role.name, nameOf(role)))
    .map(({ role, finalised, changed }) =>
      li(
        { key: role.id },
        a(
          { href: addressOf("characters", role.name), "aria-current": role === chosen.role },
          avatar(genesOf(parts, role.look, role.name), 36),
          span("name", nameOf(role), span("relation", span(`dot ${role.orientation}`), role.orientation)),
          changed
            ? span({ class: "sign warn", title: "Changed" }, icon("pen"))
            : finalised && span({ class: "sign good", title: "Finalised" }, icon("check")),
        ),
      ),
    );
  return panel(
    { title: "Cast", class: "picker", tools },
    (entries.length > FEW || search) && searchBox("Search characters", search, setSearch),
    div("scroll", rows.length > 0 ? paged(rows, 30, (shown) => ul("list", shown)) : p("none", "No character matches.")),
  );
}
