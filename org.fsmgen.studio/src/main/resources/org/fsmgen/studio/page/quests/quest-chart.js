import { useState } from "preact/hooks";
import { picture } from "../chart/picture.js";
import { legend } from "../chart/shapes.js";
import { placeOf } from "../chart/viewport.js";
import { useAnswer } from "../server/use-answer.js";
import { action } from "../ui/controls.js";
import { pending } from "../ui/panels.js";
import { div, span } from "../ui/tags.js";

/** @import { Hold } from "../chart/viewport.js" */
/** @import { Trail } from "../server/quest-types.js" */

/** @type {[string, string][]} */
const ROLES = [
  ["step", "step"],
  ["need", "need"],
  ["given", "holds at the start"],
  ["missing", "never holds"],
  ["cut", "left out"],
];

/**
 * An objective's chart, which opens on a play and unfolds from there. Each play needs its own key.
 * @param {object} props
 * @param {{edition: number, objective: number}} props.call
 * @param {string} props.name
 * @param {string[]} props.way the arrows of a win
 * @param {string[] | undefined} props.lost the needs that are lost, if the play is a softlock
 * @param {Trail | undefined} props.trail what is lit
 */
export function QuestChart({ call, name, way, lost, trail }) {
  const [unfolded, setUnfolded] = useState(/** @type {string[]} */ ([]));
  const [hold, setHold] = useState(/** @type {Hold | undefined} */ (undefined));
  const asked = useAnswer("excerpt", { ...call, way, lost: lost ?? [], unfolded });
  if (!asked.last) {
    return pending(asked, "Drawing the chart");
  }
  const { picture: chart, folded, isFull } = asked.last;
  /** @param {string} part a node, "way" or "all" */
  const unfold = (part) => {
    setHold(placeOf(part));
    setUnfolded([...unfolded, part]);
  };
  const fold = () => {
    setHold(undefined);
    setUnfolded([]);
  };
  const drawn = new Set(chart.edges.map(({ id }) => id));
  const roles = ROLES.filter(([role]) => chart.nodes.some((node) => node.role === role));
  if (chart.nodes.some(({ id }) => lost?.includes(id))) {
    roles.push(["lost", "out of reach"]);
  }
  const isAll = unfolded.includes("all");
  const hasMore = Object.keys(folded).length > 0;
  return [
    picture(`What ${name} needs`, chart, trail, true, {
      folded,
      unfold: isFull ? undefined : unfold,
      hold,
      lost: lost ?? [],
    }),
    div(
      "foot",
      legend(trail ? [...roles, ["lit", lost ? "the softlock" : "the chosen way"]] : roles),
      div(
        { class: "unfolding", "aria-busy": !asked.value },
        !asked.value && span("spinner"),
        isFull && "No more can be drawn at once.",
        !lost &&
          action("Whole way", () => unfold("way"), {
            kind: "quiet",
            off: unfolded.includes("way") || way.every((id) => drawn.has(id)),
          }),
        action("Unfold all", () => unfold("all"), { kind: "quiet", off: isAll || isFull || !hasMore }),
        action("Fold", fold, { kind: "quiet", off: unfolded.length === 0 }),
      ),
    ),
  ];
}
