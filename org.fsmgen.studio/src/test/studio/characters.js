// Characters who plan, in the world of the quests.
import { test } from "node:test";
import { openStudio, sees } from "./studio.js";

const ORCHARD = `game "The orchard"
states Idle, Done
places Gate, Garden
player at Gate
road Gate <-> Garden
items Pear
traits fed
action pick { yields items }
action bake
ability dig : good
ability steal : bad cost 2
item Bed { to dig if self at Garden then self.fed }
to steal Tree if Tree has Pear then self gains Pear, self.fed
fixed agent Tree at Garden { holds Pear  on pick -> same }
fixed agent Stove at Gate { on bake from Idle -> Done then gives Pear }
fixed agent Tramp at Gate { roams  can dig, steal  wants self.fed }
quest Pie: Stove is Done
`;

test("a character's turn is a trap, and its plan is a table and a walk", async (t) => {
  const { button, panel, show } = await openStudio(t, ORCHARD);
  await show("Play");
  await sees(panel("Tramp"), "Next: go Garden");
  await panel("Moves of the world").getByText("2 other draws").click();
  await button("Tramp: go Garden (refusing dig)").click();
  await sees(button("Tramp: steal Tree"), "loses Pie");
  await button("Tramp: steal Tree").click();
  await sees(panel("Journal"), "Tramp achieves 'self.fed'");
  await sees(panel("Tramp"), "Tramp has no open goal");

  await show("Agents");
  await panel("Agents").getByRole("link", { name: "Tramp" }).click();
  await sees(panel("Plans"), "steal, willing 50%");
  await sees(panel("Plans").getByRole("row").filter({ hasText: "Tree has Pear" }), "steal Tree");

  await show("Story");
  await button("8×").click();
  await sees(panel("Character"), "at Garden");
  await button("Inspect Tree").click();
  await sees(panel("Character"), "if Tree has Pear");
});

const WINDOW = `game "The window"
ability air
ability shut
ability nail
item Window {
  flags ajar, nailed
  to air if not ajar and not nailed then ajar
  to shut if ajar then not ajar
  to nail then nailed
}
player { can nail }
agent Ann { can air  keeps Window.ajar }
agent Bob { can shut  keeps not Window.ajar }
`;

test("a loop is named, and lasts until the person breaks it", async (t) => {
  const { page, button, panel, show } = await openStudio(t, WINDOW);
  await show("Story");
  await button("8×").click();
  await sees(panel("A loop"), "Bob keeps not Window.ajar, by shut Window");
  await button("nail Window").click();
  await sees(page, "Waiting for you");
  await panel("A loop").waitFor({ state: "detached" });
});
