// From a trap to its repair, and the parts of play that only an RPG has.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { openStudio, sees } from "./studio.js";

const LAIR = `game "The lair"
states Idle, Curt, Helpful
final states Dead
facts Lair
places Camp, Hills
player at Camp
road Camp <-> Hills
generate none
action ask { from Idle  success Helpful  yields facts }
action attack
agent Scout at Camp {
  knows Lair
  on ask -> Helpful
  on attack -> Dead
}
agent Wolf at Hills {
  on attack if knows Lair chance 70 -> Dead then says yelp "It yelps."
  on attack -> same
}
victory Wolf is Dead
`;

test("a trap is repaired with a button", async (t) => {
  const { page, folder, button, panel, show } = await openStudio(t, LAIR);
  await show("Quests");
  await sees(panel("Softlock"), "Only Scout knows Lair.");
  await sees(panel("Softlock"), "1 trap, and no other");
  const first = page.getByRole("group", { name: "Let the player come by Lair once Scout is Dead" });
  await first.waitFor();
  await button("Apply", first).click();
  await panel("Softlock").waitFor({ state: "detached" });
  assert.match(await readFile(join(folder, "a.game"), "utf8"), /whenever Scout is Dead then learns Lair\n$/);
});

test("a softlock after a tolerated loss is not said to have no cause", async (t) => {
  const { panel, show } = await openStudio(t, `${LAIR}allow softlocks if Scout is Dead and at Camp\n`);
  await show("Quests");
  await sees(panel("Softlock"), "The step that loses it is tolerated");
});

test("a row that goes against its preference says why", async (t) => {
  const open = LAIR.replace("on ask -> Helpful\n  on attack -> Dead", "on ask -> any\n  prefer on ask -> Curt");
  const { page, button, panel, show } = await openStudio(t, open);
  await show("Evolve");
  await button("Evolve").click();
  await sees(page, "Solved");
  await show("Agents");
  await sees(panel("Table"), "not Curt, so that victory can be won");
});

test("an edit that brings a trap hides it in no view", async (t) => {
  const open = LAIR.replace("on ask -> Helpful", "on ask -> any");
  const { page, button, panel, save, show } = await openStudio(t, open.replace("attack -> Dead", "attack -> same"));
  await show("Evolve");
  await button("Evolve").click();
  await sees(page, "Solved");
  await save(open);
  await show("Quests");
  await sees(panel("Softlock"), "1 trap, and no other");
  await show("Evolve");
  await button("Evolve").click();
  await sees(panel("Outcome"), "No solution exists");
  await sees(panel("Best table"), "Only Scout knows Lair.");
  await sees(panel("Best table"), "Proved repairs");
});

test("a play takes roads, rolls dice and tells what is said", async (t) => {
  const { page, show } = await openStudio(t, LAIR);
  await show("Play");
  for (const name of [/^ask/, /^go Hills/, /^attack Wolf \(1\)/]) {
    await page.getByRole("button", { name }).first().click();
  }
  await sees(page, "It yelps.");
});
