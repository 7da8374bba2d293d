export const WORLD = `states Idle, Helpful, Offended

/** Opens the east gate. */
items Key

action ask { from Idle  success Helpful  yields items }

valid on ask -> Helpful | Offended
`;

export const GATE = `game "The locked gate"
import "world.game"

// She has the only one.
agent Keeper : friendly {
  holds Key
  on ask -> Helpful | Offended
}

victory has Key
`;

export const MISSPELT = GATE.replace("holds Key", "holds Kye");

/** Mab takes the compass, and could sell it by either of two actions. */
export const WRECK = `game "Wreck"
generate none
states Idle, Done
places Quay, Lane, Wreck
player at Quay
road Quay <-> Lane
road Lane <-> Wreck
items Compass
counter Coins 0..1 = 1
action search { yields items }
action give
action buy { yields exchange }
action barter { yields exchange }
ability salvage
to salvage Hulk if Hulk has Compass then self gains Compass
fixed agent Hulk at Wreck { holds Compass  on search -> same }
fixed agent Pilot at Quay { on give from Idle -> Done then gives Compass }
fixed agent Mab at Quay { roams  can salvage  wants self has Compass  wants self at Quay }
victory Pilot is Done
`;

/** Has too many worlds to search. */
export const SLOW = `game "Slow"
states Idle, Busy
counter A 0..99999
counter B 0..99999
counter C 0..99999
action work
agent One { on work -> Idle | Busy then A += 2, B += 2 }
agent Two { on work -> Idle | Busy then B += 2, C += 2 }
agent Three { on work -> Idle | Busy then C += 2, A += 2 }
victory A == 77777 and B == 55555 and C == 33333
`;
