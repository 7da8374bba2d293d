import { action, chip } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { code, div, h2, h3, li, span, strong, ul } from "../ui/tags.js";
import { goalStanding } from "./players.js";

/** @import { Prop } from "../server/story-types.js" */
/** @import { Player } from "./players.js" */
/** @import { Show } from "./use-show.js" */

const MOST_GOALS = 6;

/**
 * An item's flags, the goals on it, and its deeds.
 * @param {Prop} item
 * @param {Show} show
 * @param {Player[]} players
 */
export function itemCard({ name, flags, goals, deeds }, show, players) {
  const flagChips = flags.map((flag) =>
    show.frame.flags.includes(flag.id) ? chip("good", icon("check"), flag.name) : chip("", `not ${flag.name}`),
  );
  const wishes = goals.slice(0, MOST_GOALS).map(({ character, goal }) => {
    const player = players.find(({ role }) => role.id === character);
    return li(
      "",
      div("", strong("", player?.name), " ", code("", player?.role.goals[goal]?.condition)),
      player && goalStanding(player, goal).isMet && chip("good", goalStanding(player, goal).words),
    );
  });
  return div(
    { class: "item-card body", role: "group", "aria-label": `About ${name}` },
    h2("", name),
    flags.length > 0 && [h3("", "Flags"), div("chips", flagChips)],
    goals.length > 0 && [
      h3("", "Goals on it"),
      ul("", wishes),
      goals.length > MOST_GOALS && span("faint", `and ${goals.length - MOST_GOALS} more`),
    ],
    deeds.length > 0 && [
      h3("", "Deeds"),
      ul(
        "",
        deeds.map((id) => deedLine(id, show)),
      ),
    ],
  );
}

/**
 * @param {number} id
 * @param {Show} show
 */
export function deedLine(id, show) {
  const deed = show.playbill.deeds[id];
  const ability = deed && show.playbill.wardrobe.abilities[deed.ability];
  return (
    ability &&
    li(
      "",
      div(
        "",
        span({ class: `dot ${ability.orientation}`, title: ability.orientation }),
        strong("", ` ${ability.name}`),
        span("faint", ` costs ${deed.cost}`),
        code("rule", deed.condition && `if ${deed.condition} `, `then ${deed.effects}`),
      ),
      show.frame.deeds.includes(id) && action("Do it", () => show.setOut(id)),
    )
  );
}
