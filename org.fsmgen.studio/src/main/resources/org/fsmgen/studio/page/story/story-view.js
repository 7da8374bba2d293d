import { h } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useAnswer } from "../server/use-answer.js";
import { action, chip, seedField, segments } from "../ui/controls.js";
import { useKeys } from "../ui/keys.js";
import { blank, pending } from "../ui/panels.js";
import { classes, div, header, p, pre, section, span } from "../ui/tags.js";
import { number } from "../ui/words.js";
import { Inspector } from "./inspector.js";
import { moves } from "./moves.js";
import { PlanningGraph } from "./planning-graph.js";
import { playersOf } from "./players.js";
import { Stage } from "./stage.js";
import { StoryText } from "./story-text.js";
import { useShow } from "./use-show.js";

/** @import { Opening } from "../server/story-types.js" */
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

/** @type {Record<string, {tone: string, words: string}>} */
const ENDINGS = { finished: { tone: "good", words: "The end" }, loop: { tone: "warn", words: "A loop" } };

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
  const { outline, seed } = studio;
  const settings = useSettings(studio.subject);
  const asked = useAnswer(
    "story/start",
    outline.hasStory ? { edition: outline.edition, seed: seed.value, take: settings.take, news: studio.news } : null,
  );
  if (!outline.hasStory) {
    return blank(
      "story",
      "This game has no story yet",
      p("", "Give an item a deed and an agent a goal, and watch it find its own way."),
      pre("", SAMPLE),
    );
  }
  return asked.last ? h(Performance, { studio, settings, opening: asked.last }) : pending(asked, "Setting the stage");
}

/** @param {{studio: Studio, settings: ReturnType<typeof useSettings>, opening: Opening}} props */
function Performance({ studio, settings, opening }) {
  const { paused, setPaused, speed, large, setLarge } = settings;
  const show = useShow(opening, { paused, speed, pause: () => setPaused(true) });
  const isMapped = show.playbill.land !== null;
  const largeMap = isMapped && settings.largeMap;
  const players = useMemo(() => playersOf(show.playbill, show.frame), [show.frame]);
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
  const ending = ENDINGS[show.frame.status] ?? { tone: "gold", words: "Waiting for you" };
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
            !show.running && chip(ending.tone, ending.words),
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
        h(Stage, { key: show.number, show, players, selected: player.role.id, select, dark: studio.dark }),
        moves(show, players, player, !studio.outline.trouble),
      ),
      !largeMap && h(PlanningGraph, { key: player.role.id, show, player, large, setLarge }),
      div("side", h(Inspector, { show, players, player, select }), h(StoryText, { key: show.number, show, players })),
    )
  );
}
