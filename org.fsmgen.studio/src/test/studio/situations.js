// Play keeps the author's own steps and the quest in question, and starts from a player's save.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { openStudio, sees } from "./studio.js";

const HUNTS = Array.from({ length: 14 }, (_, at) => `quest Hunt${at + 1}: Wolf is Dead { title "Hunt ${at + 1}" }`);
const LAIR = `game "The lair"
generate none
states Idle, Done
final states Dead
facts Lair
counter Hour 0..9
action ask
action attack
action rest
action wait
agent Scout { on ask from Idle -> same then learns Lair  on attack -> Dead }
agent Wolf { on attack if knows Lair -> Dead }
agent Bed { on rest from Idle -> Done  on rest from Done -> Idle  on wait -> same then Hour += 1 }
quest Nap: Bed is Done { title "A nap"  stage Tired "Go to bed." }
quest Watch: knows Lair unless Bed is Done { title "The watch" }
${HUNTS.join("\n")}
whenever Hour >= 1 then Nap becomes Tired
`;

test("Play keeps the author's work and point of view", async (t) => {
  const { page, button, panel, show } = await openStudio(t, LAIR);
  const journal = panel("Journal");
  const quests = panel("Quests");
  const entry = (step) => journal.locator(".taken", { hasText: step });
  const take = async (step) => {
    await page.locator(".agent-cards [aria-busy=false]").waitFor();
    const before = await journal.locator("ol").textContent();
    await button(step).click();
    await page.waitForFunction((old) => document.querySelector(".journal ol").textContent !== old, before);
  };
  const replay = async (quest) => {
    await page.evaluate((name) => (document.location.hash = `quests=${name}`), quest);
    await panel("Softlock").waitFor();
    await button("Replay softlock").click();
    await sees(journal, "Step 1 of 1");
  };
  const backTo = (gist) => button("Back to your play", page.getByRole("group", { name: gist })).click();

  await t.test("the journal folds repeats and tells what ends, and a won quest gives no order", async () => {
    await show("Play");
    for (let hour = 0; hour < 4; hour++) {
      await take("wait Bed");
    }
    await sees(quests, "Go to bed.");
    await take("rest Bed");
    await sees(entry("rest Bed"), "A nap is won");
    await sees(entry("rest Bed"), "The watch has failed");
    await sees(journal, "4 times, up to step 4");
    assert.equal(await quests.getByText("Go to bed.").count(), 0);
  });

  await t.test("a replay keeps its quest in view, and every lost quest gives its reason", async () => {
    await replay("Hunt14");
    await sees(entry("attack Scout"), "The watch, Hunt 1 and 13 more are lost");
    const first = quests.getByRole("listitem").first();
    await sees(first, "Hunt 14");
    await sees(first, "Scout is now Dead, which is final.");
    await quests.getByRole("link", { name: "Why is Hunt 7 out of reach?" }).click();
    await sees(quests.getByRole("listitem").filter({ hasText: "Hunt 7" }), "Every win needs 'knows Lair'");
    await sees(first, "Hunt 14");
  });

  await t.test("the author's plays outlast replays, a step off one, and a reload", async () => {
    await take("wait Bed");
    await replay("Hunt2");
    await page.reload();
    await backTo("5 steps, up to rest Bed");
    await sees(entry("rest Bed"), "A nap is won");
    await backTo("2 steps, up to wait Bed");
    await sees(entry("attack Scout"), "are lost");
    await backTo("5 steps, up to rest Bed");
    await entry("rest Bed").waitFor();
    assert.equal(await button("Back to your play").count(), 1);
  });

  await t.test("a play is saved, and a save tells what it can still win", async () => {
    await take("rest Bed");
    await take("attack Scout");
    await button("Saves").click();
    const line = await page.getByLabel("This play as a save").inputValue();
    const [download] = await Promise.all([page.waitForEvent("download"), button("Download").click()]);
    assert.equal(await readFile(await download.path(), "utf8"), `${line}\n`);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button("Copy").click();
    await sees(page, "Copied");
    assert.equal(await page.evaluate(() => globalThis.navigator.clipboard.readText()), line);

    await page.getByLabel("A player's save").pressSequentially("undo");
    await button("Load").click();
    await sees(page.getByRole("alert"), "this is not a save");
    await page.getByLabel("A player's save").fill(`\n ${line.replaceAll(" ", "\u00A0\n")} `);
    await button("Load").click();
    await sees(journal, "A nap is won already");
    await sees(journal, "The watch has failed already");
    await sees(quests, "14 out of reach");
    await sees(quests, "Scout is Dead, and no step brings that about.");
    await page.getByRole("group", { name: "7 steps, up to attack Scout" }).waitFor();

    await button("Saves").click();
    const buffer = Buffer.from(`\uFEFF${line.replace("Scout=Dead", "Scout=Idle")}\r\n`);
    await page.locator("input[type=file]").setInputFiles({ name: "a.save", mimeType: "text/plain", buffer });
    await sees(quests, "14 can be won");
  });
});
