const LONGEST_NUMBER = 12;

/** @param {number} value */
export const number = (value) => value.toLocaleString("en");

/**
 * @param {number} amount
 * @param {string} noun
 */
export const count = (amount, noun) => `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/**
 * A count that may have hundreds of digits.
 * @param {string} digits
 * @param {string} noun
 */
export function hugeCount(digits, noun) {
  if (digits.length <= LONGEST_NUMBER) {
    return count(Number(digits), noun);
  }
  const power = String(digits.length - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `about ${digits.charAt(0)}.${digits.charAt(1)} × 10${power} ${noun}s`;
}

/**
 * Such as "1.2 s", "4 min" or "1 h 4 min".
 * @param {number} seconds
 */
export function duration(seconds) {
  /** @type {[number, string][]} */
  const parts = [
    [Math.floor(seconds / 3600), "h"],
    [Math.floor(seconds / 60) % 60, "min"],
    [seconds % 60, "s"],
  ];
  const told = parts.filter(([amount]) => amount > 0).map(([amount, unit]) => `${number(amount)} ${unit}`);
  return told.join(" ") || "0 s";
}

/** @param {string[]} names */
export const few = (names) =>
  names.length > 3 ? `${names.slice(0, 2).join(", ")} and ${number(names.length - 2)} more` : names.join(", ");

/**
 * A move of the world has a colon. So has a deed of the player's that would else read like an action.
 * @param {string} step
 */
export const isOfTheWorld = (step) => step.includes(":") && !/^player: \S+ \S/.test(step);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Whether any of the texts has what was searched for.
 * @param {string} search
 * @param {string[]} texts
 */
export function matches(search, ...texts) {
  const wanted = search.trim().normalize().toLowerCase();
  return texts.some((text) => text.toLowerCase().includes(wanted));
}

/**
 * A number from 0 to 1 that is always the same for a text.
 * @param {string} text
 */
export function shareOf(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0) / 2 ** 32;
}
