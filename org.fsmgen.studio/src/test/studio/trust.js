// What the page shows is current, and no click loses work.
import assert from "node:assert/strict";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { byKeyboard, example, openStudio, sees } from "./studio.js";

const VAULT = `game "The vault"
generate none
states Shut, Open
items Key
counter Coins 0..9
player { holds Key }
action unlock { from Shut }
action dig
valid on dig -> same
group Doors : neutral { requires self is not hostile }
agent Mine { on dig -> any then Coins += 1 }
agent Gate : Doors { on unlock -> Shut | Open }
agent Crypt { on unlock -> Open then gives Key }
agent Pantry { on unlock -> Open then gives Key, Doors becomes hostile }
quest Rich: Coins >= 1
quest TheLongForgottenCryptOfKings: Crypt is Open
allow softlocks
`;

test("results follow the files", async (t) => {
  const { page, folder, save, button, panel, show } = await openStudio(t, VAULT);
  await page.setViewportSize({ width: 1280, height: 800 });
  const seed = page.getByLabel("Seed", { exact: true });

  await t.test("a wrong seed is refused, and settings outlast a reload", async () => {
    await show("Evolve");
    await seed.fill("abc");
    await button("Evolve").click();
    await button("Evolve").click();
    await sees(page, "seed must be a whole number");
    await seed.fill("7");
    await page.getByLabel("Start fresh").check();
    await page.reload();
    assert.equal(await seed.inputValue(), "7");
    assert.ok(await page.getByLabel("Start fresh").isChecked());
  });

  await t.test("Solved goes with its table, in every tab", async () => {
    const other = await page.context().browser().newPage();
    await other.goto(page.url());
    await button("Evolve").click();
    await sees(other, "Solved");
    await rm(join(folder, "a.table.json"));
    await sees(other, "has changed since the last evolution");
    assert.equal(await other.getByText("Solved").count(), 0);
    await other.close();
    await button("Evolve").click();
    await sees(page, "Solved");
  });

  await t.test("rows say where they come from, and only reachable relations", async () => {
    await show("Agents");
    await sees(panel("Table"), "only valid state");
    await page.getByRole("link", { name: "Gate" }).click();
    await sees(page.getByRole("row", { name: /^unlock Shut neutral/ }), "evolved");
    assert.equal(await panel("Table").getByText("hostile").count(), 0);
    await save(`${VAULT}agent Extra { on unlock -> Open | Shut }`);
    await sees(panel("Table"), "The table is outdated");
    assert.equal(await panel("Table").getByRole("row").getByText("not picked").count(), 0);
    await save(VAULT.replace("agent Gate", "agent Wicket"));
    await sees(page, "There is no agent Gate");
  });

  await t.test("the broken quest comes first, and its replay stops claiming after an edit", async () => {
    await save(VAULT.replace("allow softlocks", ""));
    await show("Quests");
    await sees(panel("Dependency chart").getByRole("heading"), "TheLongForgotten");
    await button("Replay: TheLongForgottenCryptOfKings can be softlocked").click();
    await sees(panel("Progress"), "On the way to TheLongForgotten");
    await sees(panel("Journal"), "can be softlocked");
    await save(VAULT);
    await sees(panel("Journal"), "Steps from before the last change");
  });

  await t.test("a step is taken once, warns in full and leaves the focus near", async () => {
    await button("Start over").click();
    const warning = button("unlock Pantry").getByText("loses TheLongForgottenCryptOfKings");
    assert.ok(await warning.evaluate((it) => it.scrollWidth <= it.clientWidth));
    await button("dig Mine").dblclick({ delay: 150 });
    await byKeyboard(page, button("unlock Crypt"));
    await sees(panel("Quests"), "2 of 2 won");
    assert.deepEqual(await page.locator(".taken strong").allTextContents(), ["dig Mine", "unlock Crypt"]);
    assert.equal(await page.locator(".cards :focus").count(), 1);
  });
});

test("characters are kept", async (t) => {
  const { page, folder, button, panel, show } = await openStudio(t, await example("troupe"));
  const history = join(folder, "a.history.json");
  const stored = async () => JSON.parse(await readFile(history, "utf8"));
  await show("Characters");

  await t.test("a double click counts once, and can be undone", async () => {
    await button("Finalise").dblclick({ delay: 300 });
    await button("Release").dblclick({ delay: 300 });
    await page.getByRole("button", { name: /^Undo releasing/ }).click();
    await sees(panel("Figure"), "Finalised");
    assert.equal((await stored()).finalised.length, 1);
  });

  await t.test("a refused slider springs back, and the page follows the history", async () => {
    const slider = page.getByRole("slider").first();
    const before = await slider.inputValue();
    await page.route("**/cast/change", (route) => route.fulfill({ status: 409, body: "refused" }), { times: 1 });
    await slider.fill(before === "1" ? "2" : "1");
    await sees(page, "Refused");
    assert.equal(await slider.inputValue(), before);
    await rm(history);
    await button("Finalise").waitFor();
  });
});

test("lists keep their rows", async (t) => {
  const { page, button, show } = await openStudio(
    t,
    `game "Gate"
traits inside
ability knock  ability pry  ability enter  ability read
item Gate { flags open  to knock if not open then open  to pry if not open then open }
item Sign { flags seen  to read then seen }
item Hall { to enter if Gate.open then self.inside }
agent Guard { wants Gate.open }
player { can knock, pry, read, enter  wants self.inside }`,
  );

  await t.test("in the moves of a story", async () => {
    await show("Story");
    await button("8×").click();
    await button("knock Gate").click();
    await button("enter Hall").waitFor();
    assert.deepEqual(await page.locator(".move[aria-disabled=false]").allTextContents(), ["read Sign", "enter Hall"]);
  });

  await t.test("from any list of up to four keys to any other", async () => {
    const wrong = await page.evaluate(async () => {
      const { h, render } = await import("preact");
      const grow = (list) => [
        list,
        ...(list.length < 4
          ? [..."abcde"].filter((key) => !list.includes(key)).flatMap((key) => grow([...list, key]))
          : []),
      ];
      const lists = grow([]);
      return lists.flatMap((before) =>
        lists.filter((after) => {
          const root = document.createElement("div");
          for (const list of [before, after]) {
            render(
              h(
                "p",
                null,
                list.map((key) => h("b", { key }, key)),
              ),
              root,
            );
          }
          return root.textContent !== after.join("");
        }),
      ).length;
    });
    assert.equal(wrong, 0);
  });

  await t.test("and data never passes for an element", async () => {
    const drawn = await page.evaluate(async () => {
      const { h, render } = await import("preact");
      const root = document.createElement("div");
      const data = JSON.parse('{ "type": "b", "props": {}, "constructor": null, "__v": 1 }');
      render(h("p", null, data), root);
      return root.innerHTML;
    });
    assert.equal(drawn, "<p></p>");
  });
});
