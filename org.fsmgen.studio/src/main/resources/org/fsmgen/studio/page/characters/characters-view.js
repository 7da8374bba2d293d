import { h } from "preact";
import { useState } from "preact/hooks";
import { genesOf } from "../figure/genes.js";
import { portrait } from "../figure/portrait.js";
import { addressOf } from "../shell/use-place.js";
import { hasFigure, nameOf, phraseFor } from "../story/players.js";
import { action, chip, seedField } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { blank, gone, panel, pending } from "../ui/panels.js";
import { a, code, div, h2, header, p, pre, section } from "../ui/tags.js";
import { CastList } from "./cast-list.js";
import { useCast } from "./use-cast.js";
import { abilities, parents, parts } from "./workbench.js";

/** @import { Cast, Entry } from "../server/story-types.js" */
/** @import { Studio } from "../shell/views.js" */
/** @import { Change } from "./workbench.js" */

const SAMPLE = "appearance { Hair 50, Head 50,\n  Torso 50, Legs 50, Hat 50 }";

/** @param {Studio} studio */
export function CharactersView({ outline, subject, seed, news }) {
  const [generations, setGenerations] = useState(/** @type {string | null} */ (null));
  const [trial, setTrial] = useState(/** @type {{id: number, look: number[], over: Cast} | null} */ (null));
  const { cast, error, busy, change } = useCast(
    outline.hasCast ? { edition: outline.edition, seed: seed.value } : null,
    news,
    () => setTrial(null),
  );

  if (!outline.hasCast) {
    return blank(
      "characters",
      "This game has no characters to breed",
      p("", "Declare abilities, or the parts of an appearance with how many types each has."),
      pre("", SAMPLE),
    );
  }
  const entries = cast?.characters.filter(({ role }) => hasFigure(role, cast.wardrobe)) ?? [];
  const entry = subject ? entries.find(({ role }) => role.name === subject) : (entries[1] ?? entries[0]);
  if (cast && subject && !entry) {
    return gone("characters", "character", subject);
  } else if (!cast || !entry) {
    return pending({ error }, "Casting");
  }
  const { role } = entry;
  const { wardrobe } = cast;
  const look = trial?.id === role.id && (busy || trial.over === cast) ? trial.look : role.look;

  /** @type {Change} */
  const changeRole = (what, call) => {
    if (what !== "part") {
      setTrial(null);
    }
    change({ character: role.id, change: what, look, abilities: role.abilities, ...call });
  };
  const tryOn = (/** @type {number[]} */ other) => setTrial({ id: role.id, look: other, over: cast });
  const hasParts = wardrobe.parts.length > 0;
  return div(
    { class: "view characters", "aria-busy": busy },
    h(CastList, { entries, parts: wardrobe.parts, chosen: entry, tools: seedField(seed) }),
    section(
      { class: "panel sheet fitting", "aria-label": "Figure" },
      header(
        "",
        div(
          "heading",
          h2("", nameOf(role)),
          role.goals.length > 0 &&
            code("", role.goals.map(({ keyword, condition }) => `${keyword} ${condition}`).join(", ")),
        ),
        div("chips", chip(role.orientation, role.orientation), standing(entry)),
      ),
      entry.picked &&
        p(
          "stray",
          "Its abilities can matter to a quest, so the table picks them. If you finalise others, evolve again.",
        ),
      cast.strays.map((stray) =>
        p(
          { class: "stray", key: stray },
          `${stray} is finalised, but the game has nobody of that name.`,
          action(`Release ${stray}`, () => changeRole("release", { stray })),
        ),
      ),
      div(
        `pedestal ${role.orientation}`,
        portrait(genesOf(wardrobe.parts, look, role.name), 440, `The figure of ${phraseFor(role)}`),
      ),
      div(
        "foot",
        decisions(entry, cast, changeRole),
        outline.hasStory &&
          a({ class: "button", href: addressOf("story", role.name) }, icon("play"), "Simulate with this cast"),
      ),
    ),
    div(
      "side",
      hasParts
        ? parts(look, wardrobe, tryOn, changeRole)
        : panel(
            { title: "Appearance", class: "parts" },
            blank(
              "characters",
              "No parts declared",
              p("", "This figure comes from its name. To shape and breed it, add:"),
              pre("", SAMPLE),
            ),
          ),
      abilities(role, wardrobe, changeRole),
    ),
    hasParts && parents(cast, { generations: generations ?? String(cast.generations), setGenerations }, changeRole),
  );
}

/** @param {Entry} entry */
function standing({ changed, finalised, outdated }) {
  if (changed) {
    return chip("warn", icon("pen"), "Changed, not stored");
  }
  return (
    finalised &&
    chip(
      outdated ? "warn" : "good",
      icon("check"),
      outdated ? "Finalised; the game now sets its abilities" : "Finalised",
    )
  );
}

/**
 * @param {Entry} entry
 * @param {Cast} cast
 * @param {Change} change
 */
function decisions({ changed, finalised, outdated }, cast, change) {
  const { undo } = cast;
  const settled = finalised && !changed && !outdated;
  return div(
    "tools",
    settled
      ? action("Release", () => change("release"), { hint: "Breed it afresh from now on" })
      : action("Finalise", () => change("finalise"), {
          icon: "check",
          kind: "primary",
          hint: `Keep it in ${cast.historyFile}`,
        }),
    changed && action("Discard changes", () => change("discard"), { kind: "quiet" }),
    undo &&
      action(`Undo ${undo.words}`, () => change("undo", { number: undo.number }), { icon: "undo", kind: "quiet" }),
  );
}
