import { AgentsView } from "../agents/agents-view.js";
import { CharactersView } from "../characters/characters-view.js";
import { EvolveView } from "../evolve/evolve-view.js";
import { PlayView } from "../play/play-view.js";
import { QuestsView } from "../quests/quests-view.js";
import { StoryView } from "../story/story-view.js";

/** @import { FunctionComponent } from "preact" */
/** @import { Outline } from "../server/project-types.js" */
/** @import { Evolution } from "../evolve/use-evolution.js" */
/** @import { Playing } from "../play/use-playing.js" */
/** @import { Proving } from "./use-report.js" */
/** @import { Seed } from "./use-seed.js" */
/** @import { IconName } from "../ui/icons.js" */

/**
 * What every view is given: the game, and what must outlast a change of view.
 * @typedef {object} Studio
 * @property {Outline} outline
 * @property {Proving} report
 * @property {string} subject the name of what is selected
 * @property {Seed} seed
 * @property {number} news goes up when the evolution or the cast has changed
 * @property {number | null} current the edition that the files on disk are, if any is
 * @property {boolean} connected false once the studio has stopped
 * @property {boolean} dark
 * @property {Playing} playing
 * @property {Evolution} evolution
 */

/** @type {{name: IconName, title: string, show: FunctionComponent<Studio>}[]} */
export const VIEWS = [
  { name: "quests", title: "Quests", show: QuestsView },
  { name: "agents", title: "Agents", show: AgentsView },
  { name: "play", title: "Play", show: PlayView },
  { name: "evolve", title: "Evolve", show: EvolveView },
  { name: "story", title: "Story", show: StoryView },
  { name: "characters", title: "Characters", show: CharactersView },
];
