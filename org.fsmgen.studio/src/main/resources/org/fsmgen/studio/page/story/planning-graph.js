import { h } from "preact";
import { useMemo, useState } from "preact/hooks";
import { badge, legend } from "../chart/shapes.js";
import { Viewport } from "../chart/viewport.js";
import { action } from "../ui/controls.js";
import { panel, pending } from "../ui/panels.js";
import { classes, code, div, g, p, path, rect, span, text } from "../ui/tags.js";
import { count } from "../ui/words.js";
import { layOut, marksOf, remarkOf } from "./graph-layout.js";
import { phraseFor } from "./players.js";
import { useGraph } from "./use-show.js";

/** @import { Graph } from "../server/story-types.js" */
/** @import { Knot, Link } from "./graph-layout.js" */
/** @import { Player } from "./players.js" */
/** @import { Show } from "./use-show.js" */

/**
 * Why the selected character decided as it did.
 * @param {{show: Show, player: Player, large: boolean, setLarge: (large: boolean) => void}} props
 */
export function PlanningGraph({ show, player, large, setLarge }) {
  const asked = useGraph(show, player.role.id);
  const graph = asked.last?.graph;
  const tools = div(
    "tools",
    legend([
      ["lit", "chosen"],
      ["dearer", "dearer"],
      ["refused", "refused"],
      ["unavailable", "unavailable"],
      ["given", "holds already"],
    ]),
    action(large ? "Shrink the graph" : "Enlarge the graph", () => setLarge(!large), {
      icon: large ? "shrink" : "grow",
      bare: true,
      kind: "quiet",
    }),
  );
  const idle =
    player.role.goals.length > 0 ? "No goal is open, so there is nothing to plan." : "This character has no goals.";
  return panel(
    { title: `Planning graph of ${phraseFor(player.role)}`, name: "Planning graph", class: "graph", tools },
    graph
      ? [h(Drawing, { graph }), div("foot", verdict(graph))]
      : asked.last
        ? p("pending", idle)
        : pending(asked, "Planning"),
  );
}

/** @param {Graph} graph */
function verdict({ goal, outcome, cost, plan, obstacles, omitted }) {
  const answers = {
    planned: `The cheapest plan has ${count(plan.length, "deed")} and costs ${cost}.`,
    "no-plan": `There is no plan${obstacles.length > 0 ? ": " : ""}${obstacles.join("; ")}.`,
    "gave-up": "The search gave up, so there may or may not be a plan.",
  };
  return span(
    "",
    "Goal: ",
    code("", goal),
    ". ",
    answers[outcome],
    omitted > 0 && ` The graph leaves out ${count(omitted, "deed")}.`,
  );
}

/** @param {{graph: Graph}} props */
function Drawing({ graph }) {
  const { knots, links, levels, width, height } = useMemo(() => layOut(graph), [graph]);
  const [pointed, point] = useState(/** @type {Knot | null} */ (null));
  const headings = levels
    .filter(({ column }) => column % 2 !== 1)
    .map(({ x, column }) =>
      text({ class: "level", x, y: 16 }, { Infinity: "never holds" }[column] ?? `level ${column / 2}`),
    );
  return h(
    Viewport,
    { name: "Conditions and deeds, level by level", width, height, focus: { x: 0, y: 0 } },
    headings,
    links
      .toSorted((one, other) => Number(one.lit) - Number(other.lit))
      .map((link) => curve(link, link.from === pointed || link.to === pointed)),
    knots.map((knot) =>
      g({ onPointerEnter: () => point(knot), onPointerLeave: () => point(null) }, node(knot, graph.plan)),
    ),
  );
}

/**
 * @param {Link} link
 * @param {boolean} pointed
 */
function curve({ from: { box: from }, to: { box: to }, lit, noOp }, pointed) {
  const [x, y, endX, endY] = [from.x + from.width, from.y + from.height / 2, to.x, to.y + to.height / 2];
  const middle = (x + endX) / 2;
  return g(
    classes("edge", lit && "lit", noOp && "no-op", pointed && "pointed"),
    path({ d: `M${x} ${y}C${middle} ${y} ${middle} ${endY} ${endX} ${endY}` }),
  );
}

/**
 * @param {Knot} knot
 * @param {number[]} plan
 */
function node({ box, column, text: words, lit, fact, choice }, plan) {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (!choice && !fact) {
    return g("edge lit no-op", path({ d: `M${box.x} ${y}h${box.width}` }));
  } else if (!choice) {
    const role =
      fact?.level === null ? "missing" : fact?.wanted && (lit || column === 2 * fact.level) ? "goal" : "need";
    return g(
      classes("node", role === "need" && fact?.level === 0 ? "given" : role, lit && "lit"),
      rect({ ...box, rx: 12 }),
      text({ x, y }, words),
    );
  }
  return g(
    classes("node step", ...marksOf(choice), lit && "lit"),
    rect({ ...box, rx: 7 }),
    text({ x, y: y - 6 }, words),
    text({ class: "remark", x, y: y + 9 }, remarkOf(choice)),
    lit && badge(box, plan.indexOf(choice.deed) + 1),
  );
}
