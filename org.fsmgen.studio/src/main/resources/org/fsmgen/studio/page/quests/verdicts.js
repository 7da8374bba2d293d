import { chip } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

/** @import { Aim } from "../server/project-types.js" */
/** @import { Standing } from "../server/quest-types.js" */
/** @import { IconName } from "../ui/icons.js" */

/** @typedef {{tone: string, sign: IconName, words: string}} Verdict */

/**
 * Whether it can be won, and then whether it can be softlocked.
 * @param {Standing} standing
 * @param {Aim} aim
 * @returns {Verdict[]}
 */
export function verdictsOf({ winnable, softlock }, aim) {
  if (winnable === "no") {
    return [{ tone: "bad", sign: "cross", words: "Cannot be won" }];
  } else if (winnable === "unknown") {
    return [{ tone: "warn", sign: "unknown", words: "Undecided" }];
  } else if (winnable === "pending") {
    return [{ tone: "", sign: "unknown", words: "Looking for a win…" }];
  }
  /** @type {Record<Standing["softlock"], Verdict>} */
  const locks = {
    yes: aim.allowsSoftlocks
      ? { tone: "warn", sign: "lock", words: "Softlock, allowed" }
      : { tone: "bad", sign: "lock", words: "Can be softlocked" },
    no: { tone: "good", sign: "check", words: "No softlock" },
    unknown: { tone: "warn", sign: "unknown", words: "Softlocks undecided" },
    pending: { tone: "", sign: "unknown", words: "Looking for softlocks…" },
  };
  return [{ tone: "good", sign: "check", words: "Can be won" }, locks[softlock]];
}

/**
 * @param {Standing} standing
 * @param {Aim} aim
 */
export const verdicts = (standing, aim) =>
  verdictsOf(standing, aim).map(({ tone, sign, words }) => chip(tone, icon(sign), words));
