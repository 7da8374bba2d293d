import { h } from "preact";
import { useRef } from "preact/hooks";
import { ask } from "../server/ask.js";
import { action } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { notify, notifyFailure } from "../ui/notices.js";
import { Fold, paged } from "../ui/panels.js";
import { classes, div, h3, p, section, span } from "../ui/tags.js";
import { count } from "../ui/words.js";
import { outcomes } from "./step-button.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Step } from "../server/project-types.js" */
/** @import { Risk, TurnOffer, World } from "../server/quest-types.js" */
/** @import { Basis, Playing } from "./use-playing.js" */

/**
 * A `may`, or a character's deed. The last deed of one whose draw makes a difference has its id as `drawer`.
 * @typedef {Omit<TurnOffer, "deed"> & {drawer?: number}} WorldMove
 */

const FEW_DRAWS = 8;

/**
 * @param {World} world
 * @returns {WorldMove[]}
 */
export const worldMovesOf = ({ agents, worldMoves }) => [
  ...agents.flatMap(({ intent }, agent) =>
    (intent?.turns ?? []).map(({ step, draws }, at, all) => ({
      step,
      draws,
      drawer: at === all.length - 1 && at + draws.length > 0 ? agent : undefined,
    })),
  ),
  ...worldMoves.map((step) => ({ step, draws: [] })),
];

/**
 * What can happen without the player: the turns of characters, and every `may`.
 * @param {{world: World, moves: WorldMove[], more: ComponentChildren, playing: Playing, basis: Basis,
 *   risks: Map<string, Risk>, offer: (step: Step) => ComponentChildren}} props
 */
export function WorldMoves({ world, moves, more, playing, basis, risks, offer }) {
  const idleTurns = useRef(0);
  const steps = world.turns.map(({ step }) => step);
  const due = playing.script?.steps[steps.length];

  /** @param {number} agent */
  const dice = (agent) => {
    const name = world.agents[agent]?.name ?? "";
    const draw = () => {
      const save = world.loading ? playing.save : "";
      ask("turn", { ...basis, save, steps, agent, tries: idleTurns.current }).then(({ step }) => {
        idleTurns.current = step ? 0 : idleTurns.current + 1;
        if (step) {
          playing.take(step, steps.length);
        } else {
          notify(`${name} waits: this draw of willingness gives no plan`);
        }
      }, notifyFailure);
    };
    return action(`Let ${name} draw`, draw, { icon: "dice", hint: "Takes its turn, with a draw by the seed" });
  };

  /** @param {WorldMove} move */
  const otherDraws = ({ step, draws }) => {
    const words = outcomes(risks.get(step.text)).map((end) => end.words);
    // A trap must not hide in the fold.
    const hidden = draws.flatMap(({ text }) => outcomes(risks.get(text))).filter((end) => !words.includes(end.words));
    const worst = hidden.find(({ tone }) => tone === "bad") ?? hidden[0];
    return h(Fold, {
      open: draws.some(({ text }) => text === due),
      title: span(classes("outcome", worst?.tone), count(draws.length, "other draw"), worst && `: ${worst.words}`),
      content: () => paged(draws.map(offer), FEW_DRAWS, (shown) => div("draws", shown)),
    });
  };

  const offers = moves.map((move) => [
    move.draws.length > 0
      ? div({ key: move.step.text, class: "turn" }, offer(move.step), otherDraws(move))
      : offer(move.step),
    move.drawer !== undefined && dice(move.drawer),
  ]);
  return (
    moves.length + world.troubles.length > 0 &&
    section(
      { class: "world-moves", "aria-label": "Moves of the world" },
      h3("", icon("world"), "The world may"),
      div(
        "offers",
        offers,
        more,
        world.troubles.map((trouble) => p("trouble", trouble)),
      ),
    )
  );
}
