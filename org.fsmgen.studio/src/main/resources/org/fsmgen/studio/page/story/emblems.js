/** Words that items are often named by, after the picture for each. */
const EMBLEMS = {
  "🚪": "door gate portal hatch entrance",
  "🌲": "forest wood woods tree grove",
  "🌼": "meadow flower flowers garden",
  "🌾": "field farm grain wheat crop mill",
  "🌿": "herb herbs plant bush",
  "⛰️": "mountain hill cave mine rock stone",
  "🌊": "river sea lake water well",
  "🏠": "house home hut cottage inn tavern",
  "🏰": "castle tower keep fort wall",
  "⚖️": "market shop stall store",
  "⛵": "boat ship ferry raft",
  "🔥": "fire stove oven hearth forge torch",
  "🪵": "log logs woodpile firewood timber",
  "🛏️": "bed",
  "🍞": "bread loaf",
  "🍰": "cake pie",
  "🍲": "supper dinner meal soup stew pot food",
  "🍖": "meat roast",
  "🍎": "apple fruit",
  "🐟": "fish net nets",
  "🍺": "ale beer drink mug",
  "🍷": "wine",
  "🧪": "potion remedy poison medicine",
  "🧺": "basket",
  "🏺": "vase jar urn jug",
  "🎁": "gift present",
  "🗑️": "garbage rubbish trash bin",
  "🗝️": "key lock",
  "💰": "gold coin coins money purse treasure",
  "💎": "gem jewel crystal ring",
  "👑": "crown throne",
  "🎲": "dice cards",
  "📜": "scroll letter map note",
  "📕": "book ledger tome",
  "🔔": "bell alarm",
  "🕯️": "candle lamp lantern altar shrine",
  "🗡️": "sword blade dagger knife weapon",
  "🏹": "bow crossbow arrow",
  "🛡️": "shield armour armor",
  "💣": "bomb",
  "🎯": "target enemy",
  "🔨": "hammer anvil tool tools",
  "🐴": "horse",
};

const BY_WORD = new Map(
  Object.entries(EMBLEMS).flatMap(([emblem, words]) => words.split(" ").map((word) => [word, emblem])),
);

/**
 * The picture for an item, by the last word of its name that has one: an IronGate is a gate.
 * @param {string} name
 */
export function emblemOf(name) {
  const words = name.split(/_|\d+|(?=\p{Lu})/u).map((word) => BY_WORD.get(word.toLowerCase()));
  return words.findLast(Boolean) ?? "📦";
}
