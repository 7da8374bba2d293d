import { action } from "../ui/controls.js";
import { blank } from "../ui/panels.js";
import { p } from "../ui/tags.js";
import { capital, count, few } from "../ui/words.js";
import { goTo } from "./use-place.js";

/** @import { Studio } from "./views.js" */

/**
 * Stands in for a view that needs a table.
 * @param {Studio} studio
 */
export function noTable({ outline, evolution, connected }) {
  const { code, message } = outline.trouble ?? { code: "", message: "" };
  if (!connected) {
    // It may have written a table just before.
    return blank("stop", "The studio has stopped", p("", "Start it again to see how the table stands."));
  } else if (code === "table-unreadable" || code === "table-foreign") {
    return blank("warning", "The table cannot be used", p("", capital(message)));
  }
  const missing = code === "table-missing";
  const open = [
    outline.openRows > 0 && count(outline.openRows, "row"),
    outline.picked.length > 0 && `the abilities of ${few(outline.picked)}`,
  ];
  const evolve = () => {
    evolution.start({ fresh: false, paper: false });
    goTo("evolve");
  };
  return blank(
    "evolve",
    missing ? "This game has no table yet" : "The table no longer fits the game",
    p(
      "",
      missing
        ? `It leaves ${open.filter(Boolean).join(" and ")} open. Evolving picks them, so that every quest can be won.`
        : "Evolving keeps the rows that still fit, and changes only those that it must.",
    ),
    !missing && p("", capital(message.replace(/; run .*/, "."))),
    action(missing ? "Evolve a table" : "Update the table", evolve, { icon: "spark", kind: "primary" }),
  );
}
