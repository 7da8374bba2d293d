import { chip } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { paged, panel } from "../ui/panels.js";
import { classes, code, div, h3, li, span, strong, ul } from "../ui/tags.js";
import { number } from "../ui/words.js";

/** @import { Gauge, World } from "../server/quest-types.js" */

const FEW = 12;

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
    { title: "The player", class: "belongings", tools: build && chip("accent", build) },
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
