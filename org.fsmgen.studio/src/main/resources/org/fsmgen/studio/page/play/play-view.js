import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../server/use-answer.js";
import { noTable } from "../shell/no-table.js";

import { blank, pending } from "../ui/panels.js";
import { div, p } from "../ui/tags.js";
import { AgentCards } from "./agent-cards.js";
import { Journal } from "./journal.js";
import { belongings, whereabouts } from "./player-panels.js";
import { Progress } from "./progress.js";
import { questLog } from "./quest-log.js";
import { RoadMap } from "./road-map.js";

/** @import { Studio } from "../shell/views.js" */

const REPLAY_MS = 900;

/** The cards of so many agents leave room for the chart. */
const FEW = 6;

/** @param {Studio} studio */
export function PlayView(studio) {
  const { outline, playing } = studio;
  const { edition } = outline;
  // The cast gives bred characters the abilities that no table picks.
  const basis = { edition, seed: studio.seed.value, news: outline.hasCast ? studio.news : 0 };
  const [chart, setChart] = useState(outline.agents.length <= FEW && !outline.hasMoves);
  const { save, steps, about } = playing;
  const chosen = studio.subject || about || (outline.objectives[0]?.name ?? "");
  const asked = useAnswer("play", outline.trouble ? null : { ...basis, save, steps, explain: [about, chosen] });
  const settled = asked.value;
  useEffect(() => {
    if (settled?.refusal) {
      playing.setRolling(false);
    }
  }, [settled]);
  useEffect(() => {
    const timer =
      settled && playing.rolling ? setTimeout(() => playing.windTo(playing.steps.length + 1), REPLAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [settled, playing.rolling]);

  // A step offered by the world of another play would cut this one short.
  const answered = useRef(playing.changes);
  answered.current = settled ? playing.changes : answered.current;
  const world = answered.current === playing.changes ? asked.last : undefined;
  const objective = outline.objectives.findIndex(({ name }) => name === chosen);
  const aim = outline.objectives[objective];
  if (outline.trouble) {
    return noTable(studio);
  } else if (outline.rows === 0 && !outline.hasMoves) {
    return blank("play", "There is nothing to play", p("", "No agent of this game reacts to an action."));
  } else if (!world) {
    return pending(asked, "Setting up the world");
  }
  return div(
    "view play",
    div("side", questLog(world, aim?.name, about, !settled), belongings(world)),
    div(
      "board",
      world.place && h(RoadMap, { world, playing, edition }),
      h(AgentCards, { world, playing, basis, settled: settled !== undefined }),
      aim &&
        h(Progress, {
          key: `${edition} ${aim.name}`,
          basis,
          objective,
          name: world.objectives[objective]?.title || aim.name,
          save,
          steps,
          open: chart,
          setOpen: setChart,
        }),
    ),
    div("side", h(Journal, { world, playing, basis }), whereabouts(world)),
  );
}
