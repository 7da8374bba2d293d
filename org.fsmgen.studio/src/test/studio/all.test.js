// One process, so that all share one browser.
import "./quests.js";
import "./following.js";
import "./saves.js";
import "./situations.js";
import "./story.js";
import "./stage.js";
import "./headers.js";
import "./time.js";
import "./trust.js";
import "./traps.js";
import "./answers.js";
import "./living.js";
import "./characters.js";
