import { h } from "preact";
import { useState } from "preact/hooks";
import { legend } from "../chart/shapes.js";
import { chip, searchBox, toggle } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { panel, usePage } from "../ui/panels.js";
import { classes, code, div, h3, header, p, section, span } from "../ui/tags.js";
import { matches, shareOf } from "../ui/words.js";
import { stepButton } from "./step-button.js";
import { useRisks } from "./use-risks.js";
import { WorldMoves, worldMovesOf } from "./world-moves.js";

/** @import { Step } from "../server/project-types.js" */
/** @import { Agent, Barred, Intent, World } from "../server/quest-types.js" */
/** @import { Basis, Playing } from "./use-playing.js" */

const FEW = 8;
const PAGE = 24;

/** @type {[string, string]} */
const LATE = ["info", "makes you late"];

/**
 * Each agent, with the steps that are possible on it, and apart from them the moves of the world.
 * @param {{world: World, playing: Playing, basis: Basis, settled: boolean}} props
 */
export function AgentCards({ world, playing, basis, settled }) {
  const [search, setSearch] = useState("");
  const [ableOnly, setAbleOnly] = useState(world.agents.length > PAGE || world.place !== "");
  const actedOn = world.turns.at(-1)?.agent;
  const strivers = world.agents.filter(({ intent }) => intent).length;
  const found = world.agents.filter(
    ({ name, place, steps, holds, intent }) =>
      matches(search, name, ...holds, ...steps.map(({ text }) => text)) &&
      (!ableOnly ||
        (place ? place === world.place || search !== "" : steps.length > 0) ||
        name === actedOn ||
        (intent !== null && strivers <= FEW)),
  );
  const away = (/** @type {Agent} */ { place }) => Number(place !== world.place);
  const [page, more] = usePage(
    found.toSorted((one, other) => away(one) - away(other)),
    PAGE,
  );
  // A replay may reach far down the list, and its agent should be in sight.
  const shown = [...found.filter((agent) => agent.name === actedOn && !page.includes(agent)), ...page];
  const [worldMoves, moreMoves] = usePage(
    worldMovesOf(world).filter(({ step }) => matches(search, step.text)),
    FEW,
  );
  const offered = [
    ...world.moves,
    ...worldMoves.map(({ step }) => step),
    ...shown.flatMap(({ steps }) => steps),
    ...worldMoves.flatMap(({ draws }) => draws),
  ];
  const { risks, looking } = useRisks(
    basis,
    world.loading ? playing.save : "",
    settled ? world.turns.map(({ step }) => step) : null,
    offered,
  );
  const due = playing.script?.steps[world.turns.length];

  /** @param {Step} step */
  const offer = (step) =>
    stepButton(step, risks.get(step.text), step.text === due, () => playing.take(step.text, world.turns.length));
  const own = [...world.moves.map(offer), ...world.barred.map(refusal)];
  const tools =
    (world.agents.length > FEW || search || world.place) &&
    div(
      "tools",
      toggle(
        `${world.place ? "Only those here" : "Only with steps"}${strivers > 0 && strivers <= FEW ? " or with goals" : ""}`,
        ableOnly,
        setAbleOnly,
      ),
      searchBox("Search agents or steps", search, setSearch),
    );
  return panel(
    { title: "Take a step", class: "agent-cards", tools },
    div(
      { class: "scroll", "aria-busy": looking },
      div(
        "cards",
        own.length > 0 && ownCard(world.place, own),
        shown.map((agent) =>
          card(agent, agent.name === actedOn, [...agent.steps.map(offer), ...agent.barred.map(refusal)]),
        ),
      ),
      shown.length + own.length === 0 && p("none", search ? "No agent matches." : "No step is possible."),
      more,
    ),
    h(WorldMoves, { world, moves: worldMoves, more: moreMoves, playing, basis, risks, offer }),
    div(
      "foot",
      legend([
        ["good", "wins a quest"],
        ["warn", "fails one, as designed"],
        ...(world.gauges.some(({ kind }) => kind === "clock") ? [LATE] : []),
        ["bad", "loses one: it is then out of reach"],
      ]),
      looking && span("looking", span("spinner"), "Looking ahead"),
    ),
  );
}

/** @param {Intent} intent */
const intention = ({ goal, idleness, turns }) =>
  div(
    "intent",
    goal && code("", goal),
    idleness
      ? span("faint", idleness)
      : turns.length > 0 && span("", span("faint", "Next: "), turns.map(({ deed }) => deed).join(" or ")),
  );

/** @param {Barred} barred */
const refusal = ({ step, limit }) => span({ key: step, class: "faint" }, `${step} would exceed ${limit}`);

/**
 * @param {string} place
 * @param {import("preact").ComponentChildren[]} steps
 */
const ownCard = (place, steps) =>
  section(
    { key: "", class: "card", "aria-label": "The player" },
    header(
      "",
      span({ class: "monogram own", "aria-hidden": true }, icon("play")),
      div("", h3("", "The player"), place && span("relation", `at ${place}`)),
    ),
    div("offers", steps),
  );

/**
 * @param {Agent} agent
 * @param {boolean} actedOn
 * @param {import("preact").ComponentChildren[]} steps
 */
function card({ name, state, isFinal, relation, place, holds, traits, intent }, actedOn, steps) {
  return section(
    { key: name, class: classes("card", actedOn && "acted-on", isFinal && "final"), "aria-label": name },
    header(
      "",
      span({ class: "monogram", "aria-hidden": true, style: { "--hue": 360 * shareOf(name) } }, Array.from(name)[0]),
      div("", h3("", name), span("relation", span(`dot ${relation}`), relation, place && `, at ${place}`)),
      span({ key: state, class: "arrives" }, state && chip(actedOn ? "accent" : "", state)),
    ),
    holds.length + traits.length > 0 &&
      div(
        "chips",
        holds.map((item) => chip("gold", icon("item"), item)),
        traits.map((trait) => chip("good", trait)),
      ),
    intent && intention(intent),
    (steps.length > 0 || !intent) && div("offers", steps.length > 0 ? steps : span("faint", "No step is possible")),
  );
}
