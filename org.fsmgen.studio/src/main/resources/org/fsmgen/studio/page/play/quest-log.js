import { addressOf } from "../shell/use-place.js";
import { chip } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { paged, panel } from "../ui/panels.js";
import { a, classes, div, li, p, span, strong, ul } from "../ui/tags.js";
import { count, number } from "../ui/words.js";

/** @import { Prospect, World } from "../server/quest-types.js" */

export const LOOKS = /** @type {const} */ ({
  lost: { tone: "bad", sign: "lock", words: "out of reach" },
  won: { tone: "good", sign: "check", words: "won" },
  failed: { tone: "warn", sign: "cross", words: "failed" },
  late: { tone: "info", sign: "clock", words: "late" },
  unknown: { tone: "warn", sign: "unknown", words: "undecided" },
  open: { tone: "", sign: "quests", words: "open" },
});

const FEW = 12;

/** @type {Prospect["status"][]} */
const URGENCY = ["lost", "late", "unknown", "failed", "won", "open"];

/** @param {Prospect} objective */
const rank = ({ status, stage }) => URGENCY.indexOf(status) - (status === "open" && stage ? 1.5 : 0);

/**
 * Where each objective stands. In a long list, and for a save, those in trouble come first, and then those under way.
 * @param {World} world
 * @param {string | undefined} chosen the one whose chart is shown
 * @param {string} about the one that the play is about, which stays at the top
 * @param {boolean} isAsking whether the chosen one's reason may still come
 */
export function questLog({ objectives, loading }, chosen, about, isAsking) {
  const isSorted = objectives.length > FEW || loading !== null;
  const ordered = (isSorted ? objectives.toSorted((one, other) => rank(one) - rank(other)) : objectives).toSorted(
    (one, other) => Number(other.name === about) - Number(one.name === about),
  );
  const won = objectives.filter(({ status, timesWon }) => status === "won" || timesWon > 0).length;
  return panel(
    { title: "Quests", class: "quest-log", tools: span("faint", `${number(won)} of ${number(objectives.length)} won`) },
    isSorted && tally(objectives),
    div(
      { key: about, class: "scroll", "aria-live": "polite" },
      paged(
        ordered.map((each) => prospect(each, each.name === chosen, each.name === about, isAsking)),
        FEW,
        (shown) => ul("", shown),
      ),
    ),
  );
}

/** @param {Prospect[]} objectives */
const tally = (objectives) =>
  div(
    "chips tally",
    URGENCY.filter((status) => status !== "won").map((status) => {
      const many = objectives.filter((each) => each.status === status).length;
      const { tone, words } = LOOKS[status];
      return many > 0 && chip(tone, `${number(many)} ${status === "open" ? "can be won" : words}`);
    }),
  );

/**
 * @param {Prospect} objective
 * @param {boolean} chosen
 * @param {boolean} isPinned
 * @param {boolean} isAsking
 */
function prospect({ name, title, stage, status, timesWon, reasons }, chosen, isPinned, isAsking) {
  const { tone, sign, words } = LOOKS[status];
  const href = addressOf("play", name);
  const why = chosen
    ? isAsking && p("faint", "Looking for the reason")
    : p("", a({ href, class: "why", "aria-label": `Why is ${title || name} out of reach?` }, "Why?"));
  return li(
    { key: name, class: classes(tone, isPinned && "pinned") },
    a(
      { href, "aria-current": chosen },
      span(`sign ${tone}`, icon(sign)),
      span({ class: "name", title: title ? name : undefined }, title || name),
      span("status", words),
    ),
    timesWon > 0 && p("wins", `Won ${timesWon === 1 ? "once" : count(timesWon, "time")}`),
    reasons.map((reason) => p("", reason)),
    status === "lost" && reasons.length === 0 && why,
    stage && status !== "lost" && p("stage-entry", strong("", stage.name), " ", stage.text),
  );
}
