import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";
import { byKeyboard, example, openStudio, sees } from "./studio.js";

test("the magic sword", async (t) => {
  const { page, folder, button, panel, show } = await openStudio(t, await example("magic-sword"));
  const steps = (name) => panel(name).locator(".steps li").allTextContents();

  await t.test("evolves, with a plot and the rows that changed", async () => {
    await byKeyboard(page, button("Evolve a table"));
    await sees(panel("Outcome"), "96 rows changed");
    await page.locator(".plot .solved").waitFor();
    await sees(page, "Penalty 0");
    assert.deepEqual((await readdir(folder)).sort(), ["a.game", "a.table.json"]);
  });

  await t.test("tells written rows from evolved ones", async () => {
    await show("Agents");
    await page.getByRole("link", { name: "Merchant" }).click();
    await sees(page.getByRole("row", { name: /^pickUp Idle/ }), "written");
    await sees(page.getByRole("row", { name: /^attack Idle/ }), "evolved");
  });

  await t.test("replays a softlock with one click", async () => {
    await show("Quests");
    await page.getByRole("button", { name: /^Dead end/ }).click();
    await panel("Softlock").locator(".steps").waitFor();
    const softlock = await steps("Softlock");
    await button("Replay softlock").click();
    await sees(panel("Quests"), "out of reach");
    assert.deepEqual(await page.locator(".taken strong").allTextContents(), softlock);

    await page.keyboard.press("u");
    await button(softlock.at(-1)).and(page.locator(".bad")).getByText("loses victory").waitFor();
    await button("Start over").click();
  });

  await t.test("is won by clicking along the way that is lit", async () => {
    await show("Quests");
    await panel("Ways").locator("[aria-pressed]").first().click();
    await page.locator(".sheet:not(.doomed) .node.goal.lit").waitFor();
    const way = await steps("Ways");
    assert.equal(await page.locator(".node.step.lit").count(), way.length);

    await show("Play");
    for (const [at, step] of way.entries()) {
      await button(step).click();
      await page.locator(".taken").nth(at).waitFor();
    }
    await sees(panel("Quests"), "1 of 1 won");
    await sees(panel("The player"), "MagicSword");
    await byKeyboard(page, button("Undo"));
    await sees(button("attack Wizard"), "wins victory");
  });

  await t.test("fits beside an editor in every view", async () => {
    await page.setViewportSize({ width: 700, height: 800 });
    for (const [view, first] of Object.entries({
      Quests: "Ways",
      Agents: "Table",
      Play: "Journal",
      Evolve: "Outcome",
    })) {
      await show(view);
      await panel(first).waitFor();
      assert.equal(await page.locator("main").evaluate((main) => main.scrollWidth), 700, view);
    }
  });
});

test("a crowd of 1,000 agents", async (t) => {
  const ids = Array.from({ length: 1000 }, (_, id) => id);
  const game = `game "Crowd"  states Idle, Rude, Kind  action greet { from Idle }
    ${ids.map((id) => `agent Guest${id}  quest Visit${id} : Guest${id} is Kind`).join("\n")}`;
  const { page, folder, button, panel, show } = await openStudio(t, game);

  await t.test("has an evolution that can be stopped, and then writes nothing", async () => {
    await show("Evolve");
    await button("Paper").click();
    await button("Evolve").click();
    await button("Stop").click();
    await sees(panel("Outcome"), "No table was written");
    assert.deepEqual(await readdir(folder), ["a.game"]);
  });

  await t.test("is searched, and never drawn whole", async () => {
    await button("Tuned").click();
    await button("Evolve").click();
    await sees(panel("Outcome"), "Solved");
    await show("Play");
    await button("greet Guest0").waitFor();
    assert.ok((await page.locator(".card").count()) < 50);
    await page.getByRole("searchbox").fill("guest987");
    await button("greet Guest987").click();
    await sees(panel("Quests"), "1 of 1,000 won");
  });
});
