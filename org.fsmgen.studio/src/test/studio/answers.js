// Quests opens on the answer, however wide the chart or long the play.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openStudio, sees } from "./studio.js";

const each = (most, text) => Array.from({ length: most }, (_, id) => text(id)).join("\n");

// Thirty gossips know the word, and each wants a rumour for it. The shaft caves in at the 90th dig.
const MINE = `game "The deep mine"
states Idle, Done
final states Caved
facts Word, ${each(30, (id) => `Rumour${id},`)} Vein
counter Ore 0..99
counter Loads 0..9
counter Coins 0..9
generate none
action ask { from Idle  success Done  yields facts }
action dig
action fill
action tip
agent Guard { on ask if knows Word -> Done }
${each(30, (id) => `agent Gossip${id} { knows Word  on ask if knows Rumour${id} -> Done }`)}
${each(30, (id) => `agent Drunk${id} { knows Rumour${id}  on ask -> Done }`)}
agent Miner { knows Vein  on ask -> Done }
agent Shaft {
  on ask if knows Vein -> Done
  on dig from Idle if Ore < 89 -> same then Ore += 1
  on dig from Idle -> Caved
}
agent Pedlar {
  on dig from Idle -> same then Coins += 1
  on fill from Idle -> same then Coins += 2
  on tip from Idle -> same then Coins += 3
}
agent Cart {
  on fill from Idle -> Done
  on tip from Done -> Idle then Loads += 1
}
${each(60, (id) => `quest Round${id}: Drunk${id % 30} is Done`)}
quest Gate: Guard is Done { title "Past the <guard>" }
quest Haul: Loads >= 5
quest Prop: Shaft is Done { title "Shore up the shaft" }
`;

/** Whether all of it is within the nearest part of the page that scrolls. */
const isInSight = (thing) =>
  thing.evaluate((it) => {
    const [own, frame] = [it, it.closest(".window, .scroll")].map((part) => part.getBoundingClientRect());
    return own.left >= frame.left && own.right <= frame.right && own.top >= frame.top && own.bottom <= frame.bottom;
  });

test("a wide and deep game", async (t) => {
  const { page, button, panel } = await openStudio(t, MINE);
  await page.setViewportSize({ width: 1280, height: 800 });
  const open = async (view, name) => {
    await page.evaluate((hash) => (document.location.hash = hash), `${view}=${name}`);
    await page.locator(`.picker [aria-current=true][href$="=${name}"]`).waitFor();
  };
  const node = (text) => page.locator(".node", { has: page.getByText(text, { exact: true }) });
  const boxOf = (text) => node(text).locator("> rect").boundingBox();
  const nodes = () => page.locator(".node").count();
  const told = (name) =>
    panel(name)
      .locator(".way .steps > li")
      .evaluateAll((all) => all.map((it) => `${it.dataset.number} ${it.innerText.replace(/\s+/g, " ")}`));
  const drawn = () => page.locator(".unfolding[aria-busy=false]").waitFor();
  await sees(page.getByRole("banner"), "Penalty 500");

  await t.test("opens on its broken quest: the trap, its reason and its repairs, and then the play", async () => {
    await page.getByRole("heading", { name: "Shore up the shaft" }).waitFor();
    await sees(panel("Objectives"), "1 broken");
    assert.match(await panel("Penalty").innerText(), /^Penalty\s+500\s+No softlocks\s+\+500\s+Prop can be softlocked/);
    const first = panel("Softlock").locator(".repair").first();
    await first.waitFor();
    const text = await panel("Softlock").innerText();
    assert.match(text, /^Softlock\s+1 trap, and no other\s+dig Shaft[^]*Shaft is now Caved[^]*Apply[^]*Dead end/);
    assert.ok(await isInSight(button("Apply", first)));
    assert.deepEqual(await told("Softlock"), ["1–90 dig Shaft 90 times"]);
    await sees(page.locator(".node.lost"), "Shaft is Done");
    assert.ok(await isInSight(node("ask Shaft")));
  });

  await t.test("folds the rounds of a way", async () => {
    await open("quests", "Haul");
    await sees(panel("Ways"), "5 rounds of");
    assert.deepEqual(await told("Ways"), ["1–10 5 rounds of fill Cart tip Cart"]);
  });

  await t.test("finds a quest by its title", async () => {
    await page.getByRole("searchbox").fill("past the <");
    await sees(panel("Objectives"), "Past the <guard>");
    await page.waitForFunction(() => document.querySelectorAll(".picker a").length === 1);
    await panel("Objectives").getByRole("link").click();
    await page.getByRole("heading", { name: "Past the <guard> Gate" }).waitFor();
    await page.getByRole("searchbox").fill("");
    await sees(panel("Objectives"), "Round0");
    assert.ok(await isInSight(page.locator(".picker [aria-current=true]")));
  });

  await t.test("opens a chart on the way and its near alternatives", async () => {
    await node("ask Guard").and(page.locator(".lit")).waitFor();
    const steps = await page.locator(".node.step").all();
    assert.equal(await page.locator(".node.step.lit").count(), 3);
    assert.equal(steps.length, 5);
    for (const step of steps) {
      assert.ok(await isInSight(step));
    }
    assert.equal(await button("Unfold knows Word").textContent(), "+27");
  });

  await t.test("unfolds a need, and then all, with the reader's place kept", async () => {
    const isWhere = (now, then) =>
      assert.ok(
        ["x", "y", "width"].every((side) => Math.abs(now[side] - then[side]) < 2),
        JSON.stringify([now, then]),
      );
    const [few, place] = [await nodes(), await boxOf("knows Word")];
    await button("Unfold knows Word").click();
    await sees(button("Unfold knows Word"), "+19");
    isWhere(await boxOf("knows Word"), place);
    assert.equal(await nodes(), few + 8);

    const middle = await page.locator(".window").boundingBox();
    const nearness = ({ x, y, width, height }) =>
      Math.hypot(2 * (x - middle.x) + width - middle.width, 2 * (y - middle.y) + height - middle.height);
    const places = await page
      .locator(".node")
      .evaluateAll((all) => all.map((it) => [it.dataset.node, it.firstChild.getBoundingClientRect().toJSON()]));
    await button("Unfold all").click();
    await node("ask Drunk29").waitFor();
    assert.equal(await page.locator(".unfolder").count(), 0);
    const [[id, before]] = places.sort(([, one], [, other]) => nearness(one) - nearness(other));
    const rect = page.locator(`[data-node=${id}] > rect`);
    isWhere(await rect.evaluate((it) => it.getBoundingClientRect().toJSON()), before);

    await button("Fold").click();
    await node("ask Drunk29").waitFor({ state: "detached" });
    await drawn();
    assert.equal(await nodes(), few);
    assert.ok(await isInSight(node("ask Guard")));
    await button("Unfold knows Word").press("Space");
    await sees(button("Unfold knows Word"), "+19");
  });

  await t.test("keeps the chosen agent in sight in a long list", async () => {
    await open("agents", "Cart");
    assert.ok(await isInSight(page.locator(".picker [aria-current=true]")));
  });

  await t.test("leaves to the table what an arrow has no room for", async () => {
    await open("agents", "Pedlar");
    await sees(page.locator(".edge"), "dig, fill, tip …");
    await sees(panel("Table"), "Coins += 3");
  });
});
