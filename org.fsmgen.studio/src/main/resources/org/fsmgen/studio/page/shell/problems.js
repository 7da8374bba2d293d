import { icon } from "../ui/icons.js";
import { classes, code, header, li, mark, p, pre, section, span, strong, ul } from "../ui/tags.js";
import { count } from "../ui/words.js";

/** @import { Problem, Status } from "../server/project-types.js" */

/**
 * The errors of the files as they are now, or else their warnings.
 * @param {Status} status
 */
export function problems(status) {
  const aside = status.edition
    ? "Below is the last good version of the game."
    : "The studio starts once you mend them.";
  const total = status.errors || status.warnings;
  return section(
    { class: classes("problems", status.errors ? "bad" : "warn"), role: "alert" },
    header(
      "",
      icon("warning"),
      strong("", count(total, status.errors ? "error" : "warning")),
      status.errors > 0 && span("", aside),
      total > status.problems.length && span("", `These are the first ${status.problems.length}.`),
    ),
    ul({ tabIndex: 0 }, status.problems.map(entry)),
  );
}

/** @param {Problem} problem */
function entry({ file, line, column, endColumn, source, message, code: id }) {
  const marked = source.slice(column - 1, endColumn - 1) || " ";
  return li(
    "",
    p("", line > 0 && code("", [file, line, column].join(":")), span("", message), id && code("faint", id)),
    source && pre("", source.slice(0, column - 1), mark("", marked), source.slice(Math.max(column, endColumn) - 1)),
  );
}
