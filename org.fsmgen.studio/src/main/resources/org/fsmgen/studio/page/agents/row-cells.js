import { chip } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { code, span, strong, td, th, tr } from "../ui/tags.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Row } from "../server/quest-types.js" */

const ALL_RELATIONS = 3;

/** @param {string[]} names */
export const headings = (...names) =>
  tr(
    "",
    names.map((name) => th({ scope: "col" }, name)),
  );

/**
 * When a row fires: its action, its state, and its relations and guard.
 * @param {Row} row
 */
export const situation = (row) => [
  td("", strong("", row.action)),
  td("", row.state),
  td(
    "",
    row.relations.length === ALL_RELATIONS ? span("faint", "any relation") : row.relations.join(", "),
    row.guard && [" ", code("", `if ${row.guard}`)],
    row.decider && [" ", code("", row.decider)],
  ),
];

/**
 * @param {Row} row
 * @param {ComponentChildren} remark
 */
export const reaction = (row, remark) =>
  td("", strong(row.next === null ? "faint" : "next", row.next ?? "not picked"), remark);

/** @param {Row} row */
export const origin = (row) =>
  row.choices.length > 0
    ? td(
        "",
        chip("accent", icon("spark"), row.next === null ? "open" : "evolved"),
        span("faint", ` ${row.choices.join(" | ")}`),
      )
    : td(
        "origin",
        row.onlyValid ? chip("", icon("lock"), "only valid state") : chip("", icon("pen"), "written"),
        span("faint", ` ${row.place}`),
      );
