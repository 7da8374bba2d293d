import { useState } from "preact/hooks";
import { chip, searchBox } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { paged } from "../ui/panels.js";
import { button, code, div, h2, h3, header, li, ol, section, span, ul } from "../ui/tags.js";
import { matches } from "../ui/words.js";
import { deedLine } from "./item-card.js";
import { faceOf, goalStanding, MAIN } from "./players.js";

/** @import { Player } from "./players.js" */
/** @import { Show } from "./use-show.js" */

const MOST_FACES = 8;

/** @type {Record<string, string>} */
const ACTIVITIES = {
  resting: "at rest",
  deciding: "making up its mind",
  walking: "on the way",
  acting: "doing a deed",
  unwilling: "unwilling, for now",
  blocked: "has no plan",
  unsure: "gave up searching",
  stopped: "has stopped",
};

/**
 * Picks a character, and shows its abilities, orientation, goals and plan.
 * @param {{show: Show, players: Player[], player: Player, select: (id: number) => void}} props
 */
export function Inspector({ show, players, player, select }) {
  const [search, setSearch] = useState("");
  const { role, pose, name } = player;
  const { deeds, wardrobe, land } = show.playbill;
  const faces = players
    .filter((each) => matches(search, each.name))
    .sort((one, other) => Number(one.genes === null) - Number(other.genes === null))
    .slice(0, MOST_FACES)
    .map((each) =>
      button(
        {
          key: each.role.id,
          type: "button",
          title: each.name,
          "aria-label": `Inspect ${each.name}`,
          "aria-pressed": each === player,
          onClick: () => select(each.role.id),
        },
        faceOf(each, 32),
      ),
    );
  const goals = role.goals.map(({ keyword, condition }, at) => {
    const { isMet, isPursued, words } = goalStanding(player, at);
    return li(
      isMet ? "good" : isPursued ? "gold" : "",
      span({ class: "sign", title: words }, icon(isMet ? "check" : "quests")),
      code("", keyword === "keeps" && "keeps ", condition),
    );
  });
  const deedsOnIt = deeds.flatMap(({ kind, target }, id) => (kind === "agent" && target === role.id ? [id] : []));
  const place = pose.place !== null && `at ${land?.places[pose.place]?.name ?? ""}`;
  const abilities = role.abilities.map((id) =>
    chip(wardrobe.abilities[id]?.orientation ?? "", wardrobe.abilities[id]?.name),
  );
  return section(
    { class: "panel inspector", "aria-label": "Character" },
    div("faces", players.length > MOST_FACES && searchBox("Search characters", search, setSearch), faces),
    header(
      "",
      div(
        "heading",
        h2("", name),
        span("faint", [pose.state, place, ACTIVITIES[pose.activity], ...pose.traits].filter(Boolean).join(" · ")),
      ),
      chip(role.orientation, role.orientation),
    ),
    div(
      { class: "scroll body", tabIndex: 0 },
      goals.length > 0 && [h3("", "Goals"), ul("goals", goals)],
      pose.plan.length > 0 && [
        h3("", role.id === MAIN ? "On the way to" : "Plan"),
        ol(
          "plan",
          pose.plan.map((deed) => li("", deeds[deed]?.text)),
        ),
      ],
      deedsOnIt.length > 0 && [
        h3("", "Deeds on it"),
        paged(
          deedsOnIt.map((id) => deedLine(id, show)),
          20,
          (shown) => ul("deeds", shown),
        ),
      ],
      h3("", "Abilities"),
      abilities.length > 0 ? paged(abilities, 40, (shown) => div("chips", shown)) : span("faint", "None"),
    ),
  );
}
