import { chip } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { p, span } from "../ui/tags.js";
import { capital, count, number } from "../ui/words.js";

/** @import { Report } from "../server/quest-types.js" */
/** @import { Asked } from "../server/use-answer.js" */
/** @import { Project } from "./use-project.js" */

/** @type {Record<string, string>} */
const TABLES = {
  "table-missing": "Needs a table",
  "table-unreadable": "Table unusable",
  "table-foreign": "Table unusable",
};

/**
 * How the files on disk stand, for the top bar.
 * @param {Project} project
 * @param {Asked<Report>} report
 */
export function standing({ status, outline, connected, failure }, report) {
  if (!connected) {
    return chip("warn", icon("stop"), "Studio stopped");
  } else if (status && status.errors > 0 && !failure) {
    return chip("bad", icon("warning"), count(status.errors, "error"));
  } else if (failure || (report.error && outline?.edition === status?.edition)) {
    return chip("bad", icon("warning"), "Not proved");
  } else if (!outline || outline.edition !== status?.edition) {
    return chip("", span("spinner"), "Reading");
  } else if (outline.trouble) {
    return chip("warn", TABLES[outline.trouble.code] ?? "Table outdated");
  }
  return report.value ? verdict(report.value) : chip("", span("spinner"), "Proving");
}

/**
 * Why there is no verdict, where no view would say so.
 * @param {Project} project
 * @param {Asked<Report>} report
 */
export function hindrance({ status, outline, connected, failure }, report) {
  const isCurrent = status?.errors === 0 && outline?.edition === status.edition;
  const words = connected
    ? capital(failure) || (isCurrent && report.error && `Nothing is proved: ${report.error}`)
    : "The studio has stopped, so this page no longer follows the files. Start it again, and open the new address that it prints.";
  return words && p({ class: "hindrance", role: "alert" }, words);
}

/** @param {Report} report */
function verdict(report) {
  if (!report.done && report.penalty === 0) {
    // The proof's clock stands in its place.
    return null;
  }
  const covered = report.shipped > 0 && ` · ${count(report.shipped, "shipped version")}`;
  if (report.penalty > 0) {
    return chip("bad", `Penalty ${report.exact ? "" : "≥ "}${number(report.penalty)}`, covered);
  }
  return report.exact
    ? report.demands.length > 0 && chip("good", icon("check"), "Penalty 0", covered)
    : chip("warn", report.settled ? "Not all proved, allowed" : "Not all proved", covered);
}
