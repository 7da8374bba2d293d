// What the server says of the files. Each type mirrors a record of org.fsmgen.studio.project.

/**
 * @typedef {object} Problem
 * @property {"error" | "warning"} severity
 * @property {string} code
 * @property {string} message
 * @property {string} file
 * @property {number} line
 * @property {number} column
 * @property {number} endColumn
 * @property {string} source
 */

/** @typedef {{file: string, edition: number, news: number, seed: string, errors: number, warnings: number, problems: Problem[]}} Status */
/** @typedef {{name: string, title: string, condition: string, unless: string, isRepeatable: boolean, allowsSoftlocks: boolean, allowsUnknown: boolean}} Aim */
/** @typedef {{name: string, group: string, relation: string, rows: number, openRows: number, goals: number}} Member */
/** @typedef {{text: string, label: string, luck: string, isDecided: boolean, prices: string}} Step */

/**
 * @typedef {object} Outline
 * @property {number} edition
 * @property {string} title
 * @property {Aim[]} objectives
 * @property {Member[]} agents
 * @property {number} rows
 * @property {number} openRows
 * @property {string[]} picked the characters whose abilities a table picks
 * @property {boolean} hasMoves
 * @property {boolean} hasStory
 * @property {boolean} hasCast
 * @property {string} tableFile
 * @property {{code: string, message: string} | null} trouble
 */

export {};
