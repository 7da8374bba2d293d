import { useRef, useState } from "preact/hooks";
import { once } from "../ui/controls.js";
import { button, classes, div, span, strong } from "../ui/tags.js";
import { phraseFor } from "./players.js";

/** @import { Outline, Step } from "../server/project-types.js" */
/** @import { Frame } from "../server/story-types.js" */
/** @import { Player } from "./players.js" */
/** @import { Show } from "./use-show.js" */

/** @typedef {{key: string, text: string, hint?: string, deed?: number, isOfTheWorld?: boolean}} Move */

const MOST_MOVES = 12;

/**
 * Whether the person has any move, be it one of the world's.
 * @param {Frame} frame
 */
export const canAct = ({ deeds, worldMoves, characters }) =>
  deeds.length + worldMoves.length > 0 || characters.some(({ steps }) => steps.length > 0);

/**
 * What the main character can do: its deeds and its quest steps. The world's moves stand apart.
 * A button keeps its place while the story runs: it is greyed while it is not possible, and new ones come last.
 * Only the person's own acts clear the grey ones away: once the pointer has left, or on coming to another place.
 * @param {{show: Show, selected: Player, outline: Outline}} props
 */
export function Moves({ show, selected, outline }) {
  const { frame } = show;
  const { possible, offered } = movesOf(show, selected);
  const [isPointed, setPointed] = useState(false);
  const kept = useRef({ scene: "", acts: 0, moves: /** @type {Map<string, Move>} */ (new Map()) });
  const acts = isPointed ? kept.current.acts : show.acts;
  const scene = [show.number, selected.role.id, show.journeys, acts].join();
  if (kept.current.scene !== scene) {
    kept.current = { scene, acts, moves: new Map() };
  }
  const { moves } = kept.current;
  for (const move of offered) {
    moves.set(move.key, move);
  }

  const errand = frame.characters[0]?.plan[0];
  /** @param {Move} move */
  const slot = ({ key, text, hint, deed }) => {
    const make = () => {
      if (deed === undefined) {
        show.take(text);
      } else {
        show.setOut(deed);
      }
    };
    return button(
      {
        key,
        type: "button",
        class: classes("move", deed === undefined && "step"),
        title: possible.has(key) ? hint : "Not possible now",
        "aria-disabled": !possible.has(key),
        "aria-pressed": deed === undefined ? undefined : deed === errand,
        onClick: possible.has(key) ? once(make) : undefined,
      },
      text,
    );
  };
  const hints = [
    frame.deeds.length > MOST_MOVES && "Point at an item for more deeds.",
    [...possible.values()].some(({ key, deed }) => deed === undefined && !moves.has(key)) &&
      (selected.pose.steps.length > 0
        ? "Select another agent for the steps on it."
        : `No step on ${phraseFor(selected.role)} is possible now. Select another agent.`),
    outline.trouble
      ? "Quest steps need a table: evolve one."
      : !canAct(frame) && "There is nothing that you can do now.",
  ];
  const all = [...moves.values()];
  return div(
    {
      class: "foot moves",
      role: "group",
      "aria-label": "Your move",
      onPointerEnter: () => setPointed(true),
      onPointerLeave: () => setPointed(false),
    },
    div(
      { class: "slots", key: `own ${scene}` },
      strong("", "Your move"),
      all.filter((move) => !move.isOfTheWorld).map(slot),
      span("hint", hints.filter(Boolean).join(" ")),
    ),
    show.playbill.hasWorldMoves &&
      div(
        { class: "slots apart", key: `world ${scene}` },
        strong("", "The world may"),
        all.filter((move) => move.isOfTheWorld).map(slot),
      ),
  );
}

/**
 * All that is possible now, and the part of it that gets a button: of many, those on the selected character.
 * @param {Show} show
 * @param {Player} selected
 */
function movesOf({ frame, playbill }, selected) {
  /** @type {(step: Step) => Move} */
  const moveOf = ({ text, luck, prices }) => ({ key: text, text, hint: luck || prices || undefined });
  /** @type {Move[]} */
  const deeds = frame.deeds.map((deed) => ({ key: String(deed), text: playbill.deeds[deed]?.text ?? "", deed }));
  const steps = frame.characters.flatMap((pose) => pose.steps).map(moveOf);
  const world = frame.worldMoves.map((step) => ({ ...moveOf(step), isOfTheWorld: true }));
  const near = [...(frame.characters[0]?.steps ?? []), ...selected.pose.steps].map(moveOf);
  const isNear = (/** @type {Move} */ { text }) => ["world", selected.role.name].includes(text.replace(/^\^|:.*/g, ""));
  return {
    possible: new Map([...deeds, ...steps, ...world].map((move) => [move.key, move])),
    offered: [
      ...deeds.slice(0, MOST_MOVES),
      ...(steps.length > MOST_MOVES ? near : steps),
      ...(world.length > MOST_MOVES ? world.filter(isNear) : world),
    ],
  };
}
