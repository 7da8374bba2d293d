import { addressOf } from "../shell/use-place.js";
import { chip } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { paged, panel } from "../ui/panels.js";
import { a, div, h3, li, p, span, strong, ul } from "../ui/tags.js";
import { number } from "../ui/words.js";

/** @import { Prospect, World } from "../server/quest-types.js" */

const LOOKS = /** @type {const} */ ({
  lost: { tone: "bad", sign: "lock", words: "out of reach" },
  won: { tone: "good", sign: "check", words: "won" },
  failed: { tone: "warn", sign: "cross", words: "failed" },
  unknown: { tone: "warn", sign: "unknown", words: "undecided" },
  open: { tone: "", sign: "quests", words: "open" },
});

const FEW = 12;

/** @param {Prospect} objective */
const rank = ({ status, stage }) => (status !== "open" ? 0 : stage ? 1 : 2);

/**
 * Where each objective stands. In a long list, those that have ended come first, and then those under way.
 * @param {World} world
 * @param {string | undefined} chosen the one whose chart is shown
 */
export function questLog({ objectives }, chosen) {
  const ordered = objectives.length > FEW ? objectives.toSorted((one, other) => rank(one) - rank(other)) : objectives;
  const won = objectives.filter(({ status }) => status === "won").length;
  return panel(
    { title: "Quests", class: "quest-log", tools: span("faint", `${number(won)} of ${number(objectives.length)} won`) },
    div(
      { class: "scroll", "aria-live": "polite" },
      paged(
        ordered.map((each) => prospect(each, each.name === chosen)),
        FEW,
        (shown) => ul("", shown),
      ),
    ),
  );
}

/**
 * @param {Prospect} objective
 * @param {boolean} chosen
 */
function prospect({ name, title, stage, status, reasons }, chosen) {
  const { tone, sign, words } = LOOKS[status];
  return li(
    { key: name, class: tone },
    a(
      { href: addressOf("play", name), "aria-current": chosen },
      span(`sign ${tone}`, icon(sign)),
      span({ class: "name", title: title ? name : undefined }, title || name),
      span("status", words),
    ),
    stage && p("stage-entry", strong("", stage.name), " ", stage.text),
    reasons.map((reason) => p("", reason)),
  );
}

/** @param {World} world */
export function belongings({ build, items, facts, counters }) {
  return panel(
    { title: "You", class: "belongings", tools: build && chip("accent", build) },
    div(
      "scroll body",
      h3("", "Inventory"),
      things(items, "gold", "item", "Nothing yet"),
      h3("", "Facts"),
      things(facts, "info", "fact", "None yet"),
      counters.length > 0 && [h3("", "Counters"), paged(counters.map(gauge), FEW, (shown) => shown)],
    ),
  );
}

/** @param {World["counters"][number]} counter */
function gauge({ name, value, min, max }) {
  const share = (value - min) / (max - min || 1);
  return div(
    "gauge",
    span("name", name),
    strong("", number(value)),
    div("track", div({ style: { width: `${100 * share}%` } })),
  );
}

/**
 * @param {string[]} names
 * @param {string} tone
 * @param {"item" | "fact"} sign
 * @param {string} none
 */
function things(names, tone, sign, none) {
  const chips = names.map((name) => span({ key: name, class: "arrives" }, chip(tone, icon(sign), name)));
  return names.length > 0 ? paged(chips, 2 * FEW, (shown) => div("chips", shown)) : span("faint", none);
}
