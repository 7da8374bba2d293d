/** @import { Outline, Status } from "./project-types.js" */
/** @import { Controller, Excerpt, Findings, Picture, Plans, Repair, Report, Risk, RoadMap, Run, Trail, Traps, Warning, World } from "./quest-types.js" */
/** @import { Cast, Frame, Graph, Opening } from "./story-types.js" */

/**
 * @typedef {{
 *   status: Status, outline: Outline,
 *   report: Report, "report/more": object, "report/stop": object, warnings: Warning[],
 *   chart: Picture, excerpt: Excerpt, objective: Findings, agent: Controller, play: World, map: RoadMap, progress: Trail, risks: Risk[],
 *   plans: Plans, turn: {step: string | null}, save: {save: string},
 *   evolution: {run: Run | null}, "evolution/start": {run: Run | null}, "evolution/stop": {run: Run | null},
 *   traps: Traps, repairs: Repair[], mend: string[], patch: string[],
 *   cast: Cast, "cast/change": Cast,
 *   "story/start": Opening, "story/tick": Frame, "story/deed": Frame, "story/step": Frame,
 *   "story/graph": {graph: Graph | null},
 * }} Answers
 */

/** @typedef {Record<string, string | number | boolean | string[] | number[]>} Call */

const GONE = 410;
const CRASHED = 500;

/** The call was about a game that has since been saved again. The page is about to follow. */
class Outdated extends Error {}

/** The studio runs, but broke down over this call. */
export class Crash extends Error {}

/**
 * Asks the server. The address is relative, so it carries the token.
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {Call} call
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Name]>}
 */
export async function ask(name, call = {}, signal) {
  const response = await fetch(`api/${name}`, { method: "POST", body: JSON.stringify(call), signal });
  if (response.status === CRASHED) {
    throw new Crash(await response.text());
  } else if (!response.ok) {
    throw response.status === GONE ? new Outdated() : new Error(await response.text());
  }
  /** @type {unknown} */
  const answer = await response.json();
  return /** @type {Answers[Name]} */ (answer);
}

/**
 * What to tell the person about a failed call, which may be nothing.
 * @param {unknown} failure
 */
export function complaint(failure) {
  if (failure instanceof Outdated) {
    return "";
  }
  return failure instanceof Error && !(failure instanceof TypeError) ? failure.message : "the studio has stopped";
}
