import { genesOf } from "../figure/genes.js";
import { portrait } from "../figure/portrait.js";
import { action, chip } from "../ui/controls.js";
import { paged, panel } from "../ui/panels.js";
import { button, div, input, label, li, p, span, ul } from "../ui/tags.js";
import { capital, count } from "../ui/words.js";

/** @import { Call } from "../server/ask.js" */
/** @import { Cast, Role, Wardrobe } from "../server/story-types.js" */

/** @typedef {(change: string, call?: Call) => void} Change */

const MOST_LACKING = 24;

/**
 * @param {Role} role
 * @param {Wardrobe} wardrobe
 * @param {Change} change
 */
export function abilities(role, wardrobe, change) {
  const canBreed = wardrobe.abilities.some(({ orientation }) => orientation !== "neutral");
  const tools =
    canBreed &&
    div(
      "tools",
      span("faint", "Breed as"),
      ["good", "bad", "random"].map((orientation) =>
        action(capital(orientation), () => change("abilities", { orientation })),
      ),
    );
  const rows = ["good", "bad", "neutral"].map((kind) => {
    const all = wardrobe.abilities
      .map((ability, id) => ({ ...ability, has: role.abilities.includes(id) }))
      .filter(({ orientation }) => orientation === kind);
    const own = all.filter(({ has }) => has);
    const shown = all.length > MOST_LACKING ? own : all;
    return (
      all.length > 0 &&
      div(
        "ability-row",
        span("faint", `${kind === "neutral" ? "Plain" : capital(kind)} ${own.length}/${all.length}`),
        div(
          "chips",
          shown.map(({ name, has }) =>
            has ? chip(kind, name) : span({ class: "chip lacking", "aria-hidden": true }, name),
          ),
        ),
      )
    );
  });
  return panel(
    { title: "Abilities", class: "abilities", tools },
    div("scroll body", rows, wardrobe.abilities.length === 0 && span("faint", "The game declares none.")),
  );
}

/**
 * A slider for each part. The figure follows as it moves, and the server hears where it came to rest.
 * @param {number[]} look
 * @param {Wardrobe} wardrobe
 * @param {(look: number[]) => void} tryOn
 * @param {Change} change
 */
export function parts(look, wardrobe, tryOn, change) {
  const sliders = wardrobe.parts.map(({ name, types }, part) =>
    label(
      "part",
      span("name", name),
      input({
        type: "range",
        min: 1,
        max: types,
        value: look[part],
        "aria-label": name,
        onInput: (event) => tryOn(look.with(part, event.currentTarget.valueAsNumber)),
        onChange: (event) => change("part", { part, type: event.currentTarget.valueAsNumber }),
      }),
      span("type", look[part]),
    ),
  );
  const tools = action("Surprise me", () => change("surprise"), { icon: "dice", repeats: true });
  return panel({ title: "Appearance", class: "parts", tools }, div("scroll body", sliders));
}

/**
 * The figures that new ones are bred from.
 * @param {Cast} cast
 * @param {{generations: string, setGenerations: (generations: string) => void}} breeding
 * @param {Change} change
 */
export function parents(cast, { generations, setGenerations }, change) {
  const tools = div(
    "tools",
    action("Add as a parent", () => change("add-parent"), { icon: "plus" }),
    label(
      "field",
      span("", "Generations"),
      input({
        type: "number",
        min: 1,
        max: cast.mostGenerations,
        value: generations,
        onInput: (event) => setGenerations(event.currentTarget.value),
      }),
    ),
    action("Breed", () => change("breed", { generations }), { icon: "spark", repeats: true }),
  );
  const figures = cast.parents.map(({ key, name, look }) =>
    li(
      { key },
      button(
        {
          type: "button",
          class: "parent",
          "aria-label": `Reuse ${name}`,
          title: "Reuse this look",
          onClick: () => change("reuse", { parent: key }),
        },
        portrait(genesOf(cast.wardrobe.parts, look, name), 96),
        span("name", name === "the player" ? capital(name) : name),
      ),
      action(`Remove ${name}`, () => change("remove-parent", { parent: key }), {
        icon: "cross",
        bare: true,
        kind: "quiet",
      }),
    ),
  );
  const advice = figures.length === 0 && "Add figures that you like. New ones are then bred to resemble them.";
  return panel(
    {
      title: figures.length > 0 ? count(figures.length, "parent") : "Parents",
      name: "Parents",
      class: "parents",
      tools,
    },
    div(
      "scroll",
      paged(figures.toReversed(), 30, (shown) => ul("", shown, advice && li("advice", p("", advice)))),
    ),
  );
}
