import { useEffect, useRef, useState } from "preact/hooks";
import { freshPen } from "../figure/portrait.js";
import { action } from "../ui/controls.js";
import { button, canvas, classes, div, span } from "../ui/tags.js";
import { useSize } from "../ui/use-size.js";
import { itemCard } from "./item-card.js";
import { signsOf } from "./land.js";
import { MAIN } from "./players.js";
import { featuredOf, paint, projection } from "./scene.js";
import { labelRoom, tagOf } from "./name-tags.js";
import { useCloseUp } from "./use-close-up.js";

/** @import { Point } from "../server/quest-types.js" */
/** @import { Player } from "./players.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Show } from "./use-show.js" */

/** @type {Record<string, string>} */
const MOODS = { unwilling: "will not", blocked: "waits", unsure: "unsure" };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The canvas, with a button over each item and character, so that keys reach them.
 * @param {{show: Show, players: Player[], selected: number, select: (id: number) => void, dark: boolean}} props
 */
export function Stage({ show, players, selected, select, dark }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const size = useSize(frame);
  const [pointed, point] = useState(-1);
  const { playbill } = show;
  const [closeUp, setCloseUp] = useCloseUp(players[0]?.pose.place ?? null);
  const scene = {
    playbill,
    players,
    featured: featuredOf(players, selected, closeUp),
    closeUp,
    flags: show.frame.flags,
    selected,
    size,
    dark,
  };
  const surface = useAnimation(scene, show);
  const { tall, place } = projection(scene);

  /** @param {MouseEvent} event */
  const selectNearest = ({ offsetX, offsetY }) => {
    const near = players.find(({ at }) => Math.hypot(place(at).x - offsetX, place(at).y - offsetY) < 7);
    select(near?.role.id ?? selected);
  };

  const items = playbill.items.map((item, at) => {
    const { x, y } = place(item.at);
    if (x < 0 || y < 0 || x > size.width || y > size.height) {
      return null;
    }
    const [enter, leave] = [() => point(at), () => point(-1)];
    return div(
      {
        key: at,
        class: classes("spot item", x > size.width / 2 && "right", at === pointed && "pointed"),
        style: { left: x, top: y, "--share": y / size.height },
        onPointerEnter: enter,
        onPointerLeave: leave,
        onFocusIn: enter,
        onFocusOut: leave,
        onKeyDown: ({ key }) => key === "Escape" && leave(),
      },
      button({ type: "button", "aria-label": item.name, "aria-expanded": at === pointed, onClick: enter }),
      at === pointed && itemCard(item, show, players),
    );
  });

  const room = labelRoom(scene);
  const rank = (/** @type {Player} */ { role }) =>
    role.id === selected ? 0 : role.id === MAIN ? 1 : role.goals.length > 0 ? 2 : 3;
  const tags = new Map(
    [...scene.featured].sort((one, other) => rank(one) - rank(other)).map((player) => [player, room.tag(player)]),
  );
  const characters = [...scene.featured].map((player) => {
    const { role, pose, name, genes, at } = player;
    const { x, y } = place(at);
    const tag = tags.get(player);
    const done = show.frame.news.find((line) => line.character === role.id && line.kind === "does");
    const says = done ? playbill.deeds[done.deeds[0] ?? 0]?.text : MOODS[pose.activity];
    const bubble = says && room.bubble(player, says);
    return div(
      {
        key: `character ${role.id}`,
        class: classes("spot character", (pose.stopped || !genes) && "low"),
        style: { left: x, top: y },
      },
      button({
        type: "button",
        "aria-label": name,
        "aria-pressed": role.id === selected,
        onClick: () => select(role.id),
      }),
      span(
        {
          class: classes("tag", role.id === MAIN && "you", role.id === selected && "selected", !tag && "quiet"),
          style: tag && { left: tag.x, top: tag.y },
        },
        tagOf(player),
      ),
      bubble &&
        span(
          {
            key: says,
            class: classes("bubble", !done && "warn", bubble.x < 0 && "left"),
            style: { left: bubble.x, top: bubble.y },
          },
          says,
        ),
    );
  });

  return div(
    {
      class: "stage",
      ref: frame,
      role: "group",
      "aria-label": "Stage",
      style: { "--tall": `${tall}px`, "--tick": `${show.tickMs}ms` },
    },
    canvas({ ref: surface, onClick: selectNearest }),
    size.width > 0 && [characters, items, places(scene, setCloseUp)],
  );
}

/**
 * A button over the sign of each place, which shows it close up, or else the way back.
 * @param {Scene} scene
 * @param {(place: number | null) => void} show
 */
const places = (scene, show) =>
  scene.closeUp === null
    ? signsOf(scene.playbill.land, projection(scene).place).map(({ name, x, y }, id) =>
        button({
          type: "button",
          class: "signpost",
          style: { left: x, top: y },
          "aria-label": `Look at ${name}`,
          title: `Look at ${name}`,
          onClick: () => show(id),
        }),
      )
    : div(
        "way-back",
        action("Whole map", () => show(null), { icon: "shrink" }),
      );

/**
 * Paints the scene, gliding each character from where it was last painted.
 * @param {Scene} scene
 * @param {Show} show
 */
function useAnimation(scene, { frame, tickMs }) {
  const surface = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const painted = useRef(/** @type {Map<number, Point>} */ (new Map()));
  const glide = useRef({ tick: -1, began: 0, from: painted.current });
  useEffect(() => {
    if (glide.current.tick !== frame.tick) {
      glide.current = { tick: frame.tick, began: performance.now(), from: painted.current };
    }
    const pen = freshPen(surface.current, scene.size.width, scene.size.height);
    let request = 0;
    const draw = () => {
      const progress = calm.matches ? 1 : Math.min(1, (performance.now() - glide.current.began) / tickMs);
      if (pen) {
        painted.current = paint(pen, scene, glide.current.from, progress);
      }
      request = progress < 1 ? requestAnimationFrame(draw) : 0;
    };
    draw();
    return () => cancelAnimationFrame(request);
  }, [frame, scene.playbill, scene.size, scene.selected, scene.closeUp, scene.dark]);
  return surface;
}
