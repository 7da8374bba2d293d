// What the server says of the cast and the story. Each type mirrors a record of org.fsmgen.studio.story.

/** @import { Step } from "./project-types.js" */
/** @import { Point } from "./quest-types.js" */

/** @typedef {"good" | "bad" | "neutral"} Orientation */
/** @typedef {{name: string, types: number}} Part */
/** @typedef {{parts: Part[], abilities: {name: string, orientation: Orientation}[]}} Wardrobe */

/**
 * @typedef {object} Role
 * @property {number} id
 * @property {string} name
 * @property {Orientation} orientation
 * @property {number[]} abilities
 * @property {number} sum
 * @property {{keyword: "wants" | "keeps", condition: string}[]} goals
 * @property {number[]} look
 */

/** @typedef {{role: Role, finalised: boolean, changed: boolean, outdated: boolean, picked: boolean}} Entry */
/** @typedef {{key: string, name: string, look: number[]}} Parent */

/**
 * @typedef {object} Cast
 * @property {Wardrobe} wardrobe
 * @property {Entry[]} characters
 * @property {Parent[]} parents
 * @property {string[]} strays finalised names that match nobody
 * @property {{number: number, words: string} | null} undo
 * @property {string} historyFile
 * @property {number} generations
 * @property {number} mostGenerations
 */

/** @typedef {{character: number, goal: number}} Wish */
/** @typedef {{name: string, at: Point, flags: {id: number, name: string}[], goals: Wish[], deeds: number[]}} Prop */
/** @typedef {{text: string, ability: number, kind: "item" | "agent" | "place", target: number, cost: number, condition: string, effects: string}} Deed */
/** @typedef {{from: number, to: number, isOpen: boolean, isTwoWay: boolean}} Road */
/** @typedef {{places: {name: string, at: Point}[], radius: number, shelf: number, roads: Road[]}} Land */
/** @typedef {{width: number, height: number, land: Land | null, hasWorldMoves: boolean, wardrobe: Wardrobe, items: Prop[], deeds: Deed[], characters: Role[]}} Playbill */
/** @typedef {{tick: number, character: number, kind: string, turning: boolean, deeds: number[], text: string}} News */

/**
 * @typedef {object} Pose
 * @property {Point} at
 * @property {number | null} place
 * @property {string} activity
 * @property {string} state
 * @property {boolean} stopped
 * @property {number} goalsDone the place of the goal that it pursues
 * @property {boolean[]} open for each goal
 * @property {number[]} plan
 * @property {string[]} traits
 * @property {Step[]} steps
 */

/**
 * @typedef {object} Frame
 * @property {number} tick
 * @property {string} status
 * @property {News[]} news
 * @property {Pose[]} characters
 * @property {number[]} flags
 * @property {number[]} deeds
 * @property {Step[]} worldMoves
 * @property {{name: string, status: string}[]} objectives
 * @property {{character: number, goal: string, deeds: number[]}[]} loop
 */

/** @typedef {{show: number, playbill: Playbill, frame: Frame}} Opening */
/** @typedef {{id: number, text: string, level: number | null, wanted: boolean}} Fact */

/**
 * @typedef {object} Choice
 * @property {number} deed
 * @property {string} text
 * @property {number | null} level
 * @property {number[]} needs
 * @property {number[]} brings
 * @property {number} cost
 * @property {boolean} unavailable
 * @property {boolean} dearer
 * @property {boolean} refused
 * @property {boolean} chosen
 */

/**
 * @typedef {object} Graph
 * @property {string} goal
 * @property {"planned" | "no-plan" | "gave-up"} outcome
 * @property {number} cost
 * @property {number[]} plan
 * @property {Fact[]} conditions
 * @property {Choice[]} deeds
 * @property {number} omitted
 * @property {{deeds: number[], cost: number, loss: string}[]} rivals
 * @property {string[]} obstacles
 */

export {};
