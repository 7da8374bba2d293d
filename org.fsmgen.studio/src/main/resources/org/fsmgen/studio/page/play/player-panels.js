import { addressOf } from "../shell/use-place.js";
import { chip } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { paged, panel } from "../ui/panels.js";
import { a, classes, code, div, h3, li, p, span, strong, ul } from "../ui/tags.js";
import { count, number } from "../ui/words.js";

/** @import { Gauge, Prospect, World } from "../server/quest-types.js" */

const LOOKS = /** @type {const} */ ({
  lost: { tone: "bad", sign: "lock", words: "out of reach" },
  won: { tone: "good", sign: "check", words: "won" },
  failed: { tone: "warn", sign: "cross", words: "failed" },
  late: { tone: "info", sign: "clock", words: "late" },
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
  const won = objectives.filter(({ status, timesWon }) => status === "won" || timesWon > 0).length;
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
function prospect({ name, title, stage, status, timesWon, reasons }, chosen) {
  const { tone, sign, words } = LOOKS[status];
  return li(
    { key: name, class: tone },
    a(
      { href: addressOf("play", name), "aria-current": chosen },
      span(`sign ${tone}`, icon(sign)),
      span({ class: "name", title: title ? name : undefined }, title || name),
      span("status", words),
    ),
    timesWon > 0 && p("wins", `Won ${timesWon === 1 ? "once" : count(timesWon, "time")}`),
    stage && p("stage-entry", strong("", stage.name), " ", stage.text),
    reasons.map((reason) => p("", reason)),
  );
}

/** @param {World} world */
export function belongings({ build, items, facts, gauges, goal, traits, flags }) {
  /**
   * @param {string} title
   * @param {Gauge["kind"][]} kinds
   */
  const group = (title, ...kinds) => {
    const found = gauges.filter(({ kind }) => kinds.includes(kind));
    return found.length > 0 && [h3("", title), paged(found.map(gauge), FEW, (shown) => shown)];
  };
  return panel(
    { title: "You", class: "belongings", tools: build && chip("accent", build) },
    div(
      "scroll body",
      goal && [h3("", "Goal"), code("", goal)],
      group("Clocks and cycles", "clock", "wraps"),
      group("Limits", "limit"),
      h3("", "Inventory"),
      things(items, "gold", "item", "Nothing yet"),
      h3("", "Facts"),
      things(facts, "info", "fact", "None yet"),
      traits.length > 0 && [h3("", "Traits"), things(traits, "good", "check", "")],
      group("Counters", "plain"),
      flags.length > 0 && [h3("", "Flags that are set"), things(flags, "good", "check", "")],
    ),
  );
}

/**
 * Where those are who can be at more than one place.
 * @param {World} world
 */
export function whereabouts({ agents, place: here }) {
  const roamers = agents.filter(({ roams }) => roams);
  const places = [...new Set(roamers.map(({ place }) => place))].toSorted();
  const rows = places.map((place) =>
    li(
      { key: place, "aria-current": place === here && "location" },
      strong("", place),
      " ",
      roamers
        .filter((agent) => agent.place === place)
        .map(({ name, state, isFinal }) => (isFinal ? `${name} (${state})` : name))
        .join(", "),
    ),
  );
  return (
    rows.length > 0 &&
    panel(
      { title: "Who is where", class: "whereabouts" },
      div(
        { class: "scroll body", tabIndex: 0 },
        paged(rows, FEW, (shown) => ul("", shown)),
      ),
    )
  );
}

/** @param {Gauge} gauge */
function gauge({ name, kind, value, min, max, note }) {
  const share = Math.max(0, Math.min(1, (value - min) / (max - min || 1)));
  return div(
    { class: classes("gauge", kind, kind === "limit" && value >= max && "full"), title: note || undefined },
    span("name", name),
    span("", strong("", number(value)), kind !== "plain" && span("faint", ` of ${number(max)}`)),
    div("track", div({ style: { width: `${100 * share}%` } })),
  );
}

/**
 * @param {string[]} names
 * @param {string} tone
 * @param {"item" | "fact" | "check"} sign
 * @param {string} none
 */
function things(names, tone, sign, none) {
  const chips = names.map((name) => span({ key: name, class: "arrives" }, chip(tone, icon(sign), name)));
  return names.length > 0 ? paged(chips, 2 * FEW, (shown) => div("chips", shown)) : span("faint", none);
}
