import assert from "node:assert/strict";
import { test } from "node:test";
import { openStudio, sees } from "./studio.js";

const GAME = `game "The cellar"
states Shut
final states Open
items Key
player { holds Key }
action unlock { then gives Key }
agent Crypt { on unlock -> Open }
victory Crypt is Open
`;

test("the page follows the file", async (t) => {
  const { page, save, stop, button, panel, show } = await openStudio(t, GAME);

  await t.test("into a softlock", async () => {
    await sees(page, "No softlock");
    await save(`${GAME}agent Pantry { on unlock -> Open }`);
    await sees(page, "Penalty 500");
    await sees(panel("Penalty"), "victory can be softlocked");
    await sees(panel("Softlock"), "unlock Pantry");
  });

  await t.test("with errors over the last good game, which can still be played", async () => {
    await save(`${GAME}agent Pantry { on unlock -> Opne }`);
    await sees(page.getByRole("alert"), "a.game:9:29");
    assert.equal(await page.locator(".standing .chip").textContent(), "1 error");
    assert.equal(await page.getByRole("alert").locator("mark").textContent(), "Opne");
    await show("Play");
    await button("unlock Pantry").click();
    await sees(panel("Quests"), "out of reach");
  });

  await t.test("and stops at the steps that are no longer possible", async () => {
    await save(GAME);
    await sees(page.getByRole("status"), "The play stops short");
    await button("unlock Crypt").waitFor();
    assert.equal(await page.getByRole("alert").count(), 0);
  });

  await t.test("but has them back after a reload, once the edit is undone", async () => {
    await page.reload();
    await save(`${GAME}agent Pantry { on unlock -> Open }`);
    await sees(panel("Quests"), "out of reach");
    await button("Start over").click();
  });

  await t.test("and keeps its text as text", async () => {
    const title = "<i>Zoë</i> & 商人";
    await save(GAME.replace("The cellar", title).replaceAll("Crypt", "商人"));
    await page.getByRole("heading", { name: title }).waitFor();
    await button("unlock 商人").waitFor();
    assert.equal(await page.locator("i").count(), 0);
  });

  await t.test("until the studio stops", async () => {
    await stop();
    await sees(page, "The studio has stopped");
  });
});
