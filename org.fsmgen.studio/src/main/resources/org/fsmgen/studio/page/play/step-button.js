import { once } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { button, classes, span } from "../ui/tags.js";
import { few } from "../ui/words.js";

/** @import { Step } from "../server/project-types.js" */
/** @import { Risk } from "../server/quest-types.js" */
/** @import { IconName } from "../ui/icons.js" */

/**
 * @param {Risk | undefined} risk
 * @returns {{tone: string, sign: IconName, words: string}[]}
 */
export function outcomes(risk) {
  const { wins: allWins = [], fails = [], delays = [], loses: allLosses = [], doubts = [] } = risk ?? {};
  // A repeatable quest can be won and lost by one step.
  const last = allWins.filter((name) => allLosses.includes(name));
  const wins = allWins.filter((name) => !last.includes(name));
  const loses = allLosses.filter((name) => !last.includes(name));
  return /** @type {const} */ ([
    { names: loses, tone: "bad", sign: "lock", words: `loses ${few(loses)}` },
    { names: last, tone: "bad", sign: "lock", words: `wins ${few(last)}, but never again` },
    { names: wins, tone: "good", sign: "star", words: `wins ${few(wins)}` },
    { names: fails, tone: "warn", sign: "cross", words: `fails ${few(fails)}` },
    { names: delays, tone: "info", sign: "clock", words: `too late for ${few(delays)}` },
    { names: doubts, tone: "", sign: "unknown", words: `unknown for ${few(doubts)}` },
  ]).filter(({ names }) => names.length > 0);
}

/**
 * @param {Step} step
 * @param {Risk | undefined} risk
 * @param {boolean} due whether the replay takes it next
 * @param {() => void} take
 */
export function stepButton({ text, label, luck, isDecided, prices }, risk, due, take) {
  const ends = outcomes(risk);
  const words = ends.map((each) => each.words).join("; ");
  const description = [luck, prices, words].filter(Boolean).join("; ");
  return button(
    {
      key: text,
      type: "button",
      class: classes("offer", ends[0]?.tone, due && "due"),
      "aria-label": text,
      "aria-description": description || undefined,
      title: words || undefined,
      onClick: once(take),
    },
    span("", label),
    ends[0] && span("outcome", span("", words), icon(ends[0].sign)),
    luck && span("outcome luck", icon(isDecided ? "fork" : "dice"), span("", luck)),
    prices && !luck && span("outcome luck", span("", `now ${prices}`)),
  );
}
