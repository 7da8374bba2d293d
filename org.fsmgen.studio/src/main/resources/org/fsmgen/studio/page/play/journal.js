import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { legsOf } from "../quests/saves.js";
import { action } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { useKeys } from "../ui/keys.js";
import { Fold, panel } from "../ui/panels.js";
import { classes, div, li, ol, p, span, strong } from "../ui/tags.js";
import { few, isOfTheWorld, number } from "../ui/words.js";
import { keptPlays } from "./kept-plays.js";
import { LOOKS } from "./quest-log.js";
import { SaveDesk } from "./save-desk.js";

/** @import { News, Said, Turn, World } from "../server/quest-types.js" */
/** @import { Basis, Playing, Script } from "./use-playing.js" */

const MOST_AHEAD = 12;

/**
 * The steps so far with what each changed, and those that a replay has still to take.
 * @param {{world: World, playing: Playing, basis: Basis}} props
 */
export function Journal({ world, playing, basis }) {
  const { steps, script, origin } = playing;
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [atDesk, setAtDesk] = useState(false);
  useEffect(() => {
    const last = [...(list.current?.querySelectorAll("li.taken") ?? [])].at(-1);
    list.current?.scrollTo(0, last instanceof HTMLElement ? last.offsetTop - list.current.clientHeight / 2 : 0);
  }, [world]);

  /** @param {number} length */
  const windTo = (length) => () => {
    playing.setRolling(false);
    playing.windTo(length);
  };
  const undo = windTo((world.refusal ? world.turns : steps).length - 1);
  useKeys({ u: undo });
  const ahead = (script?.steps ?? (world.refusal ? steps : [])).slice(
    world.turns.length,
    world.turns.length + MOST_AHEAD,
  );
  const opening = [...world.opening.map(quote), ...newsAfter(0, world)];
  const off = steps.length === 0;
  const tools = div(
    "tools",
    action("Undo", undo, { icon: "undo", off, repeats: true, hint: "Undo (U)" }),
    action("Start over", () => playing.startOver(), { icon: "restart", bare: true, off: off && !script && !origin }),
    action("Saves", () => setAtDesk(true), { hint: "Load a player's save, or save this play" }),
  );
  return panel(
    { title: "Journal", class: "journal", tools },
    atDesk && h(SaveDesk, { world, playing, basis, close: () => setAtDesk(false) }),
    keptPlays(playing),
    script && replayBar(script, playing, windTo),
    world.refusal &&
      p(
        { class: "cut-short", role: "status" },
        `The play stops short: ${world.refusal}. The rest is kept until you play on.`,
      ),
    div(
      { class: "scroll", ref: list, tabIndex: 0 },
      origin && div("save", legsOf(origin.legs), world.loading && div("loading", told(world.loading))),
      opening.length > 0 && div("opening", opening),
      ol(
        { "aria-live": "polite" },
        world.stretches.map((stretch) => entry(stretch, world)),
        ahead.map((step) => li("ahead", step)),
      ),
      off && !script && p("none", "Take a step, and what it changes is told here."),
    ),
  );
}

/**
 * @param {Script} script
 * @param {Playing} playing
 * @param {(length: number) => () => void} windTo
 */
function replayBar(script, { steps, rolling, setRolling }, windTo) {
  const off = steps.length === script.steps.length;
  return div(
    "replay",
    div("", strong("", script.title), span("faint", `Step ${number(steps.length)} of ${number(script.steps.length)}`)),
    action(rolling ? "Pause the replay" : "Go on", () => setRolling(!rolling), {
      icon: rolling ? "pause" : "play",
      bare: true,
      off,
    }),
    action("Next step", windTo(steps.length + 1), { icon: "step", bare: true, off, repeats: true }),
    action("To the end", windTo(script.steps.length), { icon: "end", bare: true, off }),
  );
}

/**
 * One step, or a fold of those that repeat.
 * @param {World["stretches"][number]} stretch
 * @param {World} world
 */
function entry({ first, length, times }, world) {
  const end = first + length * times;
  const turns = world.turns.slice(first, end);
  const ofTheWorld = turns.every(({ step }) => isOfTheWorld(step)) && "of-the-world";
  const style = { counterSet: `step ${first + 1}` };
  if (times === 1) {
    return li({ key: first, class: classes("taken", ofTheWorld), style }, turns.map(told), newsAfter(end, world));
  }
  const round = turns.slice(0, length).map(({ step }) => step);
  return li(
    { key: first, class: classes("repeats", ofTheWorld), style },
    h(Fold, {
      open: false,
      title: div("", strong("", round.join(", ")), span("", `${number(times)} times, up to step ${number(end)}`)),
      content: () => turns.map((turn) => div("again", told(turn))),
    }),
  );
}

/**
 * What became of the quests with that many steps.
 * @param {number} steps
 * @param {World} world
 */
const newsAfter = (steps, { news }) => news.filter((each) => each.steps === steps).map(headline);

/** @param {News} news */
function headline({ steps, status, isExact, titles }) {
  const [is, has] = titles.length === 1 ? ["is", "has"] : ["are", "have"];
  const when = steps === 0 ? " already" : isExact ? "" : " by now";
  const { tone, sign } = LOOKS[status];
  return div(
    { class: `news ${tone}`, title: titles.join(", ") },
    icon(sign),
    `${few(titles)} ${status === "failed" ? has : is} ${status}${when}`,
  );
}

/** @param {Said} line */
const quote = ({ name, text }) => span({ class: "said", title: `says ${name}` }, text ? `“${text}”` : `says ${name}`);

/** @param {Turn} turn */
const told = ({ step, changes, said }) => [
  strong("", step),
  said.map(quote),
  changes.map(({ kind, text, folded }) => span({ class: kind, title: folded.join(", ") || undefined }, text)),
  changes.length + said.length === 0 && span("change", "nothing changes"),
];
