import assert from "node:assert/strict";
import { test } from "node:test";
import { byKeyboard, example, openStudio, sees } from "./studio.js";

test("Red Riding Hood", async (t) => {
  const { page, start, stop, button, panel, show } = await openStudio(t, await example("red-riding-hood"));
  const story = page.getByRole("log");
  const stage = page.getByRole("group", { name: "Stage" });
  const moves = page.getByRole("group", { name: "Your move" });
  const look = () => page.locator(".part .type").allTextContents();
  const settled = () => page.locator(".characters[aria-busy=false]").waitFor();

  await t.test("pauses with Space, and then goes tick by tick", async () => {
    await show("Story");
    await sees(story, "Mother plans to");
    await page.keyboard.press("Space");
    await button("Run").waitFor();
    await page.clock.install();
    const ticks = [];
    page.on("request", (request) => request.url().endsWith("story/tick") && ticks.push(request));
    await button("Start again").click();
    await sees(page, "Tick 0");
    await page.clock.runFor(5000);
    assert.equal(await page.locator(".clock").textContent(), "Tick 0");
    await page.keyboard.press(".");
    await sees(page, "Tick 1");
    assert.equal(ticks.length, 1);
  });

  await t.test("shows a character's mind and an item's deeds", async () => {
    await byKeyboard(page, button("Wolf", stage));
    await sees(panel("Character"), "go_through Door");
    await sees(panel("Character").locator(".goals"), "self.inside");
    await sees(panel("Character").locator("header"), "bad");
    await sees(panel("Planning graph").locator(".node.step.lit"), "go_through Door");
    await sees(panel("Planning graph").locator(".node.dearer"), "knock_on Door");
    await button("Red", stage).click();
    await sees(panel("Planning graph").locator(".node.unavailable"), "rob Market");

    await button("Basket", stage).hover();
    const card = page.getByRole("group", { name: "About Basket" });
    await sees(card, "not packed");
    await sees(card, "Mother Basket.packed");
    await sees(card, "gobble");
    await sees(card, "Wolf self.fed");
  });

  await t.test("answers the main character", async () => {
    await button("shoot Wolf", moves).click();
    await sees(story, "Wolf is dead, and stops.");
    await sees(panel("The story so far"), "victory won");
    await button("chop Woodpile", moves).click();
    await button("8×").click();
    await button("Run").click();
    await sees(story, "The player chops the woodpile.");
    await sees(page, "Waiting for you");
    const lines = await story.locator("p").allTextContents();
    assert.match(
      lines.findLast((line) => line.startsWith("Wolf ")),
      /stops/,
    );
  });

  await t.test("breeds a character from its parents", async () => {
    await show("Characters");
    await page.getByRole("link", { name: "Woodcutter" }).click();
    await button("Bad").click();
    await sees(panel("Figure").locator("header"), /^bad$/);
    const hat = page.getByRole("slider", { name: "Hat" });
    for (const type of ["10", "20"]) {
      await hat.fill(type);
      await button("Add as a parent").click();
    }
    await sees(panel("Parents"), "2 parents");
    await button("Surprise me").click();
    await settled();
    const surprise = await look();
    await page.getByLabel("Generations").fill("5000");
    await button("Breed").click();
    await sees(page, "generations must be from 1 to 1000");
    await page.getByLabel("Generations").fill("12");
    await button("Breed").click();
    await settled();
    assert.notDeepEqual(await look(), surprise);

    await button("Reuse Woodcutter").last().click();
    await settled();
    await byKeyboard(page, hat, "ArrowRight");
    await settled();
    assert.equal(await hat.inputValue(), "11");
  });

  await t.test("keeps it over a restart, and simulates with it", async () => {
    await button("Finalise").click();
    await sees(panel("Figure"), "Finalised");
    const kept = await look();
    await stop();
    await start();
    await show("Characters");
    await page.getByRole("link", { name: "Woodcutter" }).click();
    await sees(panel("Figure"), "Finalised");
    assert.deepEqual(await look(), kept);
    await page.getByRole("link", { name: "Simulate with this cast" }).click();
    await sees(panel("Character"), "Woodcutter");
    await sees(panel("Character").locator("header"), /^bad$/);
  });

  await t.test("draws every type of every part differently, and near types alike", async () => {
    await show("Quests");
    for (const { name, distinct, near, far } of await page.evaluate(compareTypes)) {
      assert.equal(distinct, 50, name);
      assert.ok(2 * near < far, `${name}: neighbours differ by ${near}, far types by ${far}`);
    }
  });
});

/** Runs in the page. The last parts have names that the figure does not know. */
async function compareTypes() {
  const { figure } = await import(new URL("figure/figure.js", document.URL).href);
  const { genesOf } = await import(new URL("figure/genes.js", document.URL).href);
  const names = "Hair Head Eyes Nose Mouth Torso Arms Hands Legs Feet Hat Cape Beard Shield Weapon Tail 帯 Aura".split(
    " ",
  );
  const pen = new OffscreenCanvas(132, 190).getContext("2d", { willReadFrequently: true });
  const difference = (one, other) => {
    let sum = 0;
    for (let at = 0; at < one.length; at++) {
      sum += (one[at] - other[at]) ** 2;
    }
    return sum;
  };
  const digest = async (pixels) => String(new Uint32Array(await crypto.subtle.digest("SHA-1", pixels)));
  return Promise.all(
    names.map(async (name, part) => {
      const parts = names.slice(0, Math.max(11, part + 1)).map((each) => ({ name: each, types: 50 }));
      const pictures = Array.from({ length: 50 }, (_, type) => {
        pen.reset();
        pen.translate(66, 180);
        figure(
          pen,
          genesOf(
            parts,
            parts.map((_, at) => (at === part ? type + 1 : 25)),
            "Model",
          ),
        );
        return pen.getImageData(0, 0, 132, 190).data;
      });
      const apart = (gap) =>
        [0, 7, 14, 21].reduce((sum, type) => sum + difference(pictures[type], pictures[type + gap]), 0);
      return { name, distinct: new Set(await Promise.all(pictures.map(digest))).size, near: apart(1), far: apart(23) };
    }),
  );
}
