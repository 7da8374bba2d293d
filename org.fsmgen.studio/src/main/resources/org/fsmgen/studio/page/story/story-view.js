import { h } from "preact";
import { useMemo, useState } from "preact/hooks";
import { action, chip, seedField, segments } from "../ui/controls.js";
import { useKeys } from "../ui/keys.js";
import { blank, pending } from "../ui/panels.js";
import { classes, div, header, p, pre, section, span } from "../ui/tags.js";
import { capital, number } from "../ui/words.js";
import { Inspector } from "./inspector.js";
import { canAct, Moves } from "./moves.js";
import { PlanningGraph } from "./planning-graph.js";
import { playersOf } from "./players.js";
import { Stage } from "./stage.js";
import { StoryText } from "./story-text.js";
import { useOpening } from "./use-opening.js";
import { useShow } from "./use-show.js";

/** @import { Frame, Opening } from "../server/story-types.js" */
/** @import { Studio } from "../shell/views.js" */

const SAMPLE = `ability bake

item Bread {
  flags baked
  to bake then baked
}

agent Baker { can bake  wants Bread.baked }`;

/** @type {[string, number][]} */
const SPEEDS = [
  ["½×", 0.5],
  ["1×", 1],
  ["2×", 2],
  ["8×", 8],
];

/**
 * Why a story that does not run is at rest.
 * @param {Frame} frame
 * @param {Studio} studio
 */
function restOf(frame, { outline }) {
  if (frame.status === "loop") {
    return chip("warn", "A loop");
  } else if (frame.status === "finished") {
    return chip("good", canAct(frame) || outline.trouble ? "No goal is open" : "The end");
  }
  return canAct(frame)
    ? chip("gold", "Waiting for you")
    : chip("warn", outline.trouble ? "Needs a table" : "At a standstill");
}

/** What the person has set, which outlasts a new start of the story. */
function useSettings(/** @type {string} */ subject) {
  const [paused, setPaused] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [take, setTake] = useState(0);
  const [selected, select] = useState(subject);
  const [large, setLarge] = useState(false);
  const [largeMap, setLargeMap] = useState(false);
  return {
    paused,
    setPaused,
    speed,
    setSpeed,
    take,
    setTake,
    selected,
    select,
    large,
    setLarge,
    largeMap,
    setLargeMap,
  };
}

/** @param {Studio} studio */
export function StoryView(studio) {
  const { outline } = studio;
  const settings = useSettings(studio.subject);
  const { opening, error } = useOpening(studio, settings.take);
  if (!outline.hasStory) {
    return blank(
      "story",
      "This game has no story yet",
      p("", "Give an item a deed and an agent a goal, and watch it find its own way."),
      pre("", SAMPLE),
    );
  }
  return opening ? h(Performance, { studio, settings, opening, error }) : pending({ error }, "Setting the stage");
}

/** @param {{studio: Studio, settings: ReturnType<typeof useSettings>, opening: Opening, error: string}} props */
function Performance({ studio, settings, opening, error }) {
  const { paused, setPaused, speed, large, setLarge } = settings;
  const show = useShow(opening, { paused: paused || !studio.connected, speed, pause: () => setPaused(true) });
  const isMapped = show.playbill.land !== null;
  const largeMap = isMapped && settings.largeMap;
  const players = useMemo(() => playersOf(show.playbill, show.frame), [show.frame, show.playbill]);
  const stepOnce = () => {
    setPaused(true);
    if (show.running) {
      show.tick();
    }
  };
  useKeys({ " ": () => setPaused(!paused), ".": stepOnce });

  const player =
    players.find(({ role }) => role.name === settings.selected) ??
    players.slice(1).find(({ role }) => role.goals.length > 0) ??
    players[0];
  const select = (/** @type {number} */ id) =>
    settings.select(players.find(({ role }) => role.id === id)?.role.name ?? "");
  return (
    player &&
    div(
      classes("view story", isMapped && "mapped", large && "large-graph", largeMap && "large-map"),
      section(
        { class: "panel theatre", "aria-label": "Story" },
        header(
          "",
          div(
            "tools",
            action(paused ? "Run" : "Pause", () => setPaused(!paused), {
              icon: paused ? "play" : "pause",
              kind: "primary",
              hint: "Space",
            }),
            action("One tick", stepOnce, {
              icon: "step",
              bare: true,
              off: !show.running,
              repeats: true,
              hint: "One tick (.)",
            }),
            action("Start again", () => settings.setTake(settings.take + 1), { icon: "restart", bare: true }),
            segments("Speed", SPEEDS, speed, settings.setSpeed),
          ),
          div(
            "tools",
            studio.connected ? !show.running && restOf(show.frame, studio) : chip("warn", "Studio stopped"),
            span("faint clock", `Tick ${number(show.frame.tick)}`),
            seedField(studio.seed),
            isMapped &&
              action(largeMap ? "Shrink the map" : "Enlarge the map", () => settings.setLargeMap(!largeMap), {
                icon: largeMap ? "shrink" : "grow",
                bare: true,
                kind: "quiet",
              }),
          ),
        ),
        error && studio.connected && p({ class: "hindrance", role: "alert" }, capital(error)),
        h(Stage, { key: show.number, show, players, selected: player.role.id, select, dark: studio.dark }),
        h(Moves, { show, selected: player, outline: studio.outline }),
      ),
      !largeMap && h(PlanningGraph, { key: player.role.id, show, player, large, setLarge }),
      div(
        "side",
        h(Inspector, { show, players, player, select }),
        h(StoryText, { key: show.number, show, players, aims: studio.outline.objectives }),
      ),
    )
  );
}
