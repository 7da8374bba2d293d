import { h } from "preact";
import { arrowHead, badge, centred, legend, roundedLine } from "../chart/shapes.js";
import { Viewport } from "../chart/viewport.js";
import { useAnswer } from "../server/use-answer.js";
import { action, once } from "../ui/controls.js";
import { panel, pending } from "../ui/panels.js";
import { classes, div, g, p, path, rect } from "../ui/tags.js";
import { useStored } from "../ui/use-stored.js";

/** @import { Arrow, Shape, World } from "../server/quest-types.js" */
/** @import { Playing } from "./use-playing.js" */

const LINE = 16;

/**
 * The places, with the player's lit. A click takes the road to one.
 * @param {{world: World, playing: Playing, edition: number}} props
 */
export function RoadMap({ world, playing, edition }) {
  const asked = useAnswer("map", { edition });
  const { picture, twoWay = [] } = asked.value ?? {};
  const here = picture?.nodes.find(({ lines }) => lines[0] === world.place)?.box;
  const [open, setOpen] = useStored("map", true);
  const flip = action(open ? "Hide the map" : "Show the map", () => setOpen(!open), {
    icon: open ? "shrink" : "grow",
    bare: true,
    kind: "quiet",
  });
  if (!open) {
    return panel({ title: "Map", class: "road-map shut", tools: flip });
  }
  const key = legend([
    ["lit", "the player"],
    ["step", "open"],
    ["line forced", "has a condition or a price"],
    ["crowd", "agents there"],
  ]);

  /** @param {Shape} node */
  const place = ({ id, lines, box }) => {
    const step = world.moves.find(({ text }) => text === `go ${lines.join("")}`)?.text;
    const agents = world.agents.filter((agent) => agent.place === lines[0]).map(({ name }) => name);
    return g(
      {
        key: id,
        class: classes("node", box === here && "lit step", step && "step road-open"),
        "aria-current": box === here && "location",
        onClick: step ? once(() => playing.take(step, world.turns.length)) : undefined,
      },
      rect({ ...box, rx: 14 }),
      centred(lines, box, LINE),
      agents.length > 0 && [badge(box, agents.length), h("title", null, agents.join(", "))],
    );
  };
  return panel(
    { title: "Map", class: "road-map", tools: div("tools", key, flip) },
    picture
      ? h(
          Viewport,
          { name: "The places", width: picture.width, height: picture.height, focus: here ?? { x: 0, y: 0 } },
          picture.edges.map((edge) => road(edge, twoWay.includes(edge.id))),
          picture.nodes.map(place),
        )
      : asked.value
        ? p("none", "There are too many roads to draw.")
        : pending(asked, "Drawing the map"),
  );
}

/**
 * Only a road that goes one way has a head.
 * @param {Arrow} edge
 * @param {boolean} twoWay
 */
function road({ id, stroke, points }, twoWay) {
  const [before, tip] = points.slice(-2);
  return g(
    { key: id, class: classes("edge", stroke) },
    path({ d: roundedLine(points) }),
    !twoWay && before && tip && arrowHead(before, tip),
  );
}
