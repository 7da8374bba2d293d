// The story can be read and steered while it runs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { example, openStudio, sees } from "./studio.js";

/** Opens the story at its first tick, paused. */
async function pausedStory({ page, button, show }) {
  await page.setViewportSize({ width: 1280, height: 800 });
  await show("Story");
  await sees(page, /^Tick [1-9]/);
  await button("Pause").click();
  await button("Start again").click();
  await sees(page, /^Tick 0$/);
}

async function tickTo(page, tick) {
  await page.keyboard.press(".");
  await sees(page, new RegExp(`^Tick ${tick}$`));
}

/** Runs in the page: the name tags that lie over an item, a face or another tag. */
function coveringTags() {
  const all = (selector) => [...document.querySelectorAll(selector)].map((it) => [it, it.getBoundingClientRect()]);
  const tags = all(".tag:not(.quiet)");
  const faces = all(".character:not(.low) > button").map(([it, { x, y, width, height }]) => [
    it,
    { left: x, top: y, right: x + width, bottom: y + height * 0.45 },
  ]);
  const things = [...all(".item > button"), ...faces, ...tags];
  const meet = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  return {
    shown: tags.length,
    covering: tags
      .filter(([tag, box]) => things.some(([thing, other]) => thing !== tag && meet(box, other)))
      .map(([tag]) => tag.textContent),
  };
}

test("Red Riding Hood, tick by tick", async (t) => {
  const studio = await openStudio(t, await example("red-riding-hood"));
  const { page, button, panel, show } = studio;
  const places = () =>
    page
      .locator(".move")
      .evaluateAll((all) => all.map((it) => `${it.textContent} ${JSON.stringify(it.getBoundingClientRect())}`));
  await pausedStory(studio);

  await t.test("no move shifts, and no tag covers a face or an item", async () => {
    const first = await places();
    let before = first;
    for (let tick = 1; tick <= 30; tick++) {
      await tickTo(page, tick);
      const now = await places();
      assert.deepEqual(now.slice(0, before.length), before);
      before = now;
      const { shown, covering } = await page.evaluate(coveringTags);
      assert.deepEqual(covering, [], `at tick ${tick}`);
      assert.ok(shown >= 5, `${shown} tags at tick ${tick}`);
    }
    assert.ok(before.length > first.length, "new moves have come");
    assert.ok((await page.locator(".move[aria-disabled=true]").count()) > 0, "old moves have gone");
  });

  await t.test("a second click on warn does not shoot", async () => {
    const { x, y } = await button("warn Wolf").boundingBox();
    await page.mouse.click(x + 20, y + 10);
    await button("scare Wolf").waitFor();
    await page.mouse.click(x + 20, y + 10);
    await tickTo(page, 31);
    assert.equal(await page.getByText("shoots").count(), 0);
    await page.mouse.move(0, 0);
    await button("warn Wolf").waitFor({ state: "detached" });
  });

  await t.test("a parent from another tab lets the story go on, and other abilities do not", async () => {
    const other = await page.context().browser().newPage();
    await other.goto(page.url().replace(/#.*/, "#characters=Wolf"));
    await other.getByLabel("Seed", { exact: true }).fill("2");
    await other.keyboard.press("Enter");
    const face = () =>
      button("Inspect Red")
        .locator("*")
        .first()
        .evaluate((it) => it.toDataURL());
    const before = await face();
    await button("Add as a parent", other).click();
    while ((await face()) === before) {
      await page.waitForResponse("**/api/status");
    }
    await tickTo(page, 32);
    await button("Good", other).click();
    await sees(page, /^Tick 0$/);
    await other.close();
  });

  await t.test("the main character has one name", async () => {
    await button("The player", page.getByRole("group", { name: "Stage" })).click();
    await sees(panel("Character").getByRole("heading"), /^The player$/);
    await sees(page, "Planning graph of the player");
    await show("Characters");
    await page.getByRole("link", { name: "The player" }).click();
    await sees(panel("Figure").getByRole("heading"), /^The player$/);
    await button("Add as a parent").click();
    await sees(panel("Parents"), /^The player$/);
    await button("Remove the player").click();
    await button("Undo removing the player").waitFor();
  });

  await t.test("removing a parent redraws nobody", async () => {
    const look = () => page.locator(".part .type").allTextContents();
    const before = await look();
    await button("Remove Wolf").click();
    await button("Undo removing Wolf").waitFor();
    assert.deepEqual(await look(), before);
    await page.reload();
    await button("Undo removing Wolf").waitFor();
    assert.deepEqual(await look(), before);
  });
});

const BELLS = `game "The bells"
generate none
states Still, Rung
places Yard, Tower
player at Yard
road Yard <-> Tower if E is Still
action ring
ability wait
item Clock { flags struck, wound  to wait if wound then struck }
agent Sexton at Tower { can wait  wants Clock.struck }
${[..."ABCDE"].map((bell) => `fixed agent ${bell} at Yard { on ring from Still -> Rung }`).join("\n")}
${[..."ABCD"].map((bell) => `quest Ring${bell}: ${bell} is Rung { title "Bell ${bell}" }`).join("\n")}
victory E is Rung
`;

test("a crowded place", async (t) => {
  const studio = await openStudio(t, BELLS);
  const { page, button, panel } = studio;
  await pausedStory(studio);

  await t.test("names everybody in close-up, which follows the player", async () => {
    await button("Look at Yard").click();
    await button("Whole map").waitFor();
    assert.deepEqual(await page.evaluate(coveringTags), { shown: 6, covering: [] });
    await button("go Tower").click();
    await sees(page.locator(".tag"), "Sexton");
    await button("go Yard").click();
    await button("Whole map").click();
  });

  await t.test("shows every ended objective, and waits only for one who can act", async () => {
    await button("Run").click();
    await sees(page, "Waiting for you");
    for (const bell of "ABCDE") {
      await button(`ring ${bell}`).click();
    }
    await sees(panel("The story so far").locator("header"), "victory won");
    assert.equal(
      await page
        .getByRole("group", { name: "Ended quests" })
        .getByText(/^Bell . won$/)
        .count(),
      4,
    );
    await sees(page, "At a standstill");
    await sees(page, "There is nothing that you can do");
    assert.equal(await page.getByText("Waiting for you").count(), 0);
  });
});
