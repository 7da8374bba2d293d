// A world that moves by itself, against the clock.
import { test } from "node:test";
import { openStudio, sees } from "./studio.js";

const FERRY = `game "The last ferry"
states Idle
final states Dead
places Quay, Isle
items Pass
player at Quay { holds Pass }
clock Hour 0..2
counter Shells 0..9
limit Pouch: 2 * Shells <= 4
road Quay <-> Isle then Hour += 1
action fight
action comb
action burn
fixed agent Beach at Quay {
  on comb -> same then Shells += 1
  on burn if Hour == 1 -> same then loses Pass
}
fixed agent Crab at Isle {
  routine Quay if Hour == 2
  on fight if has Pass and Hour < 2 outcome won -> Dead
  on fight outcome fled -> same
}
may hour_passes if Hour == 0 then Hour += 1
quest Hunt: Crab is Dead unless Hour == 2
`;

test("a player is late by a move of the world, and can then still lose", async (t) => {
  const { button, panel, show } = await openStudio(t, FERRY);
  await show("Play");
  await button("comb Beach").click();
  await sees(panel("The player"), "2 of 4");
  await sees(panel("Who is where"), "Isle Crab");
  const hour = button("world: hour_passes", panel("Moves of the world"));
  await sees(hour, "too late for Hunt");
  await hour.click();
  await sees(panel("Quests"), "That is no softlock.");
  await sees(button("burn Beach"), "loses Hunt");
  await button("Start over").click();
  await sees(panel("The player"), "0 of 4");
  await button("go Isle").click();
  await sees(button("fight Crab (fled)"), "nothing changes");
  await button("fight Crab (won)").click();
  await sees(panel("Quests"), "1 of 1 won");

  await show("Quests");
  await sees(panel("Softlock"), "unhurried");
});

const ERRAND = `game "The errand"
states Idle
action ask
action report
fixed agent Clerk {
  on ask -> same then Errand becomes Asked
  on report if Errand is Asked -> same then Errand becomes Told
  on report if Errand is Told -> same then Errand becomes Done
}
quest Errand: Errand is Done { stage Asked  stage Told  stage Done }
`;

test("a warning from whole plays replays, and goes with its cause", async (t) => {
  const { button, panel, save, show } = await openStudio(t, ERRAND);
  await show("Quests");
  await sees(panel("Warnings"), "moves Errand back from Told to Asked");
  await button("Replay: stage-goes-back at a.game:6").click();
  await sees(panel("Journal"), "A play for stage-goes-back");
  await show("Quests");
  await panel("Warnings").waitFor();
  await save(ERRAND.replace("on ask ->", "on ask if Errand is none ->"));
  await panel("Warnings").waitFor({ state: "detached" });
});
