// What the server says of quests, controllers and plays. Each type mirrors a record of org.fsmgen.studio.quests.

/** @import { Step } from "./project-types.js" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{id: string, role: string, lines: string[], box: Box}} Shape */
/** @typedef {{id: string, from: string, to: string, stroke: string, lines: string[], points: Point[], label: Box}} Arrow */
/** @typedef {{width: number, height: number, nodes: Shape[], edges: Arrow[]}} Picture */
/** @typedef {{picture: Picture, folded: Record<string, number>, isFull: boolean}} Excerpt */

/** @typedef {{first: number, length: number, times: number}} Stretch */
/** @typedef {{steps: string[], stretches: Stretch[]}} Steps */

/** @typedef {"yes" | "no" | "unknown" | "pending"} Answer */
/** @typedef {"unshipped" | "pending" | "unknown" | "stuck" | "allowed" | "harmed" | "sound"} Saves */
/** @typedef {{winnable: Answer, softlock: Answer, saves: Saves, wayCount: string | null}} Standing */
/** @typedef {{kind: string, met: Answer, text: string, penalty: number, play: string[], objective: string, place: string}} Demand */

/**
 * @typedef {object} Report
 * @property {number} edition
 * @property {boolean} done false while answers are still coming
 * @property {{seconds: number, limit: number, stopping: boolean} | null} clock null once it is done
 * @property {number} offer the seconds of a longer proof, or 0 where they would not help
 * @property {number} penalty
 * @property {boolean} exact
 * @property {boolean} settled whether all is decided but what may stay unknown
 * @property {Standing[]} objectives
 * @property {Demand[]} demands
 * @property {number} shipped how many versions the proof covers
 * @property {StuckSave[]} stuckSaves
 * @property {Loss[]} losses
 */

/** @typedef {{code: string, text: string, place: string, play: string[]}} Warning */
/** @typedef {Steps & {version: string}} Leg */
/** @typedef {{subjects: string[], breaksANever: boolean, legs: Leg[], save: string, refusal: string, after: Steps, wasStuck: boolean, lines: string[]}} StuckSave */
/** @typedef {{thing: string, version: string, lines: string[]}} Loss */

/** @typedef {{nodes: string[], edges: string[], numbers: Record<string, number>}} Trail */
/** @typedef {Steps & {trail: Trail}} Play */
/** @typedef {{steps: string[], place: string, reason: string, trail: Trail, lost: string[], spoiled: Steps, isUnhurried: boolean}} Trap */
/** @typedef {{traps: Trap[], areAll: boolean}} Traps */
/** @typedef {{title: string, lines: string[]}} Repair */
/** @typedef {{ways: Play[], isShortest: boolean, softlock: Play | null, lost: string[], reasons: string[], doubts: string[]}} Findings */

/**
 * @typedef {object} Row
 * @property {string} action
 * @property {string} state
 * @property {string[]} relations
 * @property {string} guard
 * @property {string} decider
 * @property {string | null} next
 * @property {string[]} choices
 * @property {boolean} onlyValid
 * @property {string} effects
 * @property {string} place
 */

/** @typedef {{row: Row, edge: string, concession: string}} Line */
/** @typedef {{head: string, condition: string, effects: string, place: string}} Habit */
/** @typedef {{holds: string[], knows: string[], requires: string, machine: Picture | null, rows: Line[], habits: Habit[]}} Controller */

/** @typedef {{order: number, when: string, willingTo: string, deed: string, cost: number}} PlanLine */
/** @typedef {{name: string, orientation: string, chance: number}} Skill */
/** @typedef {{abilities: Skill[], roams: boolean, source: "written" | "table" | "cast" | "unbred", trouble: string, goals: {text: string, rows: PlanLine[]}[]}} Plans */

/** @typedef {{name: string, text: string}} Said */
/** @typedef {{picture: Picture | null, twoWay: string[]}} RoadMap */
/** @typedef {{step: string, agent: string, changes: {kind: string, text: string, folded: string[]}[], said: Said[]}} Turn */
/** @typedef {{name: string, title: string, stage: Said | null, status: "open" | "late" | "won" | "failed" | "lost" | "unknown", timesWon: number, reasons: string[]}} Prospect */
/** @typedef {{name: string, state: string, isFinal: boolean, relation: string, place: string, roams: boolean, holds: string[], steps: Step[], barred: Barred[], traits: string[], intent: Intent | null}} Agent */
/** @typedef {{steps: number, status: "won" | "failed" | "late" | "lost", isExact: boolean, titles: string[]}} News */
/** @typedef {{deed: string, step: Step, draws: Step[]}} TurnOffer */
/** @typedef {{goal: string, idleness: string, turns: TurnOffer[]}} Intent */
/** @typedef {{step: string, limit: string}} Barred */
/** @typedef {{step: string, wins: string[], fails: string[], delays: string[], loses: string[], doubts: string[]}} Risk */
/** @typedef {{name: string, kind: "plain" | "wraps" | "clock" | "limit", value: number, min: number, max: number, note: string}} Gauge */

/**
 * @typedef {object} World
 * @property {Said[]} opening
 * @property {Turn | null} loading
 * @property {string} place
 * @property {string} build
 * @property {Step[]} moves
 * @property {Barred[]} barred
 * @property {Step[]} worldMoves
 * @property {Turn[]} turns
 * @property {Stretch[]} stretches
 * @property {News[]} news
 * @property {string | null} refusal
 * @property {Prospect[]} objectives
 * @property {string[]} items
 * @property {string[]} facts
 * @property {Gauge[]} gauges
 * @property {string} goal
 * @property {string[]} traits
 * @property {string[]} flags
 * @property {string[]} troubles
 * @property {Agent[]} agents
 */

/** @typedef {{evaluations: number, penalty: number}} Sample */
/** @typedef {{agent: string, row: Row, before: string | null}} Change */
/** @typedef {"solved" | "passed" | "impossible" | "gave-up" | "stopped" | "failed"} Ending */
/** @typedef {{ending: Ending, lines: string[], changed: number, changes: Change[], report: string}} Result */
/** @typedef {{edition: number, samples: Sample[], seconds: number, stopping: boolean, result: Result | null}} Run */

export {};
