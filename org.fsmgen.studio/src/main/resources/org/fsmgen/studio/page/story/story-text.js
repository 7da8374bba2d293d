import { useLayoutEffect, useRef } from "preact/hooks";
import { chip } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { panel } from "../ui/panels.js";
import { classes, div, li, ol, p, section, span, strong, ul } from "../ui/tags.js";
import { CROWD, faceOf, MAIN } from "./players.js";

/** @import { Aim } from "../server/project-types.js" */
/** @import { Frame } from "../server/story-types.js" */
/** @import { Player } from "./players.js" */
/** @import { Show } from "./use-show.js" */

/** @typedef {Frame["objectives"][number]} Ended */

const isVictory = (/** @type {Ended} */ { name }) => name === "victory";

/**
 * The story as it is told. It follows the newest line, unless the reader has scrolled back.
 * @param {{show: Show, players: Player[], aims: Aim[]}} props
 */
export function StoryText({ show: { lines, told, frame, playbill }, players, aims }) {
  const page = useRef(/** @type {HTMLDivElement | null} */ (null));
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) {
      page.current?.scrollTo(0, page.current.scrollHeight);
    }
  });
  const sentences = lines.map(({ tick, character, kind, turning, text }, at) => {
    const player = kind === "happens" && character === MAIN ? undefined : players[character - MAIN];
    const before = lines[at - 1];
    return li(
      { key: told - lines.length + at, class: classes(kind, turning && "turning") },
      span("who", player && players.length <= CROWD && before?.character !== character && faceOf(player, 22)),
      p("", text),
      span("tick", before?.tick !== tick && tick),
    );
  });
  const loop = frame.loop.map(({ character, goal, deeds }) => {
    const texts = new Set(deeds.map((id) => playbill.deeds[id]?.text));
    return li("", `${players[character - MAIN]?.name ?? ""} ${goal}, by ${[...texts].join(", ")}`);
  });
  const ending = (/** @type {Ended} */ { name, status }) =>
    chip(
      status === "won" ? "good" : "warn",
      icon(status === "won" ? "star" : "cross"),
      `${aims.find((aim) => aim.name === name)?.title || name} ${status}`,
    );
  const quests = frame.objectives.filter((each) => !isVictory(each)).toReversed();
  return panel(
    { title: "The story so far", class: "story-text", tools: frame.objectives.filter(isVictory).map(ending) },
    quests.length > 0 &&
      div({ class: "chips ended", role: "group", "aria-label": "Ended quests", tabIndex: 0 }, quests.map(ending)),
    div(
      {
        class: "scroll",
        ref: page,
        tabIndex: 0,
        role: "log",
        onScroll: ({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < 40;
        },
      },
      ol("", sentences),
      loop.length > 0 &&
        section(
          { class: "loop", "aria-label": "A loop" },
          p("", strong("", "A loop. "), "Unless you act, this goes on for ever:"),
          ul("", loop),
        ),
    ),
  );
}
