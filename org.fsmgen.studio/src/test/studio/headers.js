// The top bar and the headers of the views are true when something fails.
import assert from "node:assert/strict";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { openStudio, sees } from "./studio.js";

const GATE = `game "The gate"
states Shut, Open
action push
ability oil
item Hinge { flags oiled  to oil then oiled }
agent Porter { can oil  wants Hinge.oiled }
fixed agent Wall
agent Gate { on push -> Shut | Open }
victory Gate is Open
`;

test("headers tell the truth", async (t) => {
  const { page, folder, save, start, stop, button, show } = await openStudio(t, GATE);
  const bar = page.locator(".standing");
  const alert = page.locator(".hindrance");

  await t.test("about the table", async () => {
    await sees(bar, "Needs a table");
    await writeFile(join(folder, "a.table.json"), "{");
    await sees(bar, "Table unusable");
    await rm(join(folder, "a.table.json"));
    await sees(bar, "Needs a table");
    await button("Evolve a table").click();
    await sees(bar, "Penalty 0");
    await save(`${GATE}agent Door { on push -> Shut | Open }`);
    await sees(bar, "Table outdated");
    await save(GATE);
    await sees(bar, "Penalty 0");
  });

  await t.test("about an unreadable shipped version", async () => {
    const shipped = join(folder, "a.shipped");
    await mkdir(shipped);
    await writeFile(join(shipped, "1.json"), "{");
    await sees(bar, "Not proved");
    await sees(alert, /cannot read the shipped version .*1\.json/);
    assert.equal(await bar.locator(".spinner").count(), 0);
    await rm(shipped, { recursive: true });
    await sees(bar, "Penalty 0");
    assert.equal(await alert.count(), 0);
  });

  await t.test("about a studio that breaks down, or is out of reach for a while", async () => {
    await page.route("**/api/status", (route) => route.fulfill({ status: 500, body: "it could not answer" }));
    await sees(alert, "It could not answer");
    await page.unroute("**/api/status");
    await sees(bar, "Penalty 0");
    await page.route("**/api/report", (route) => route.abort());
    await save(`${GATE}\n`);
    await sees(bar, "Not proved");
    await page.unroute("**/api/report");
    await sees(bar, "Penalty 0");
  });

  await t.test("about a studio that has stopped, in every view", async () => {
    await save(GATE + Array.from({ length: 21 }, (_, at) => `agent Door${at} { on push -> Shut | Open }\n`).join(""));
    await sees(bar, "Table outdated");
    await button("Evolve").click();
    await sees(page, "Solved");
    await page.getByLabel("Search agents and actions").fill("door20");
    await page.getByRole("link", { name: "Door0" }).first().waitFor({ state: "detached" });
    await page.getByRole("link", { name: "Door20" }).first().waitFor();
    await sees(bar, "Penalty 0");
    await stop();
    await sees(page.getByRole("main"), "The studio has stopped");
    for (const view of ["Evolve", "Quests", "Agents", "Play", "Story", "Characters"]) {
      await show(view);
      await sees(bar, "Studio stopped");
      await sees(page.getByRole("main"), "The studio has stopped");
      await page.waitForFunction(() => !document.querySelector(".spinner"));
      assert.equal(await page.getByText(/has changed|Solved|Penalty 0/).count(), 0, view);
    }
  });

  await t.test("about the table, once the studio has stopped", async () => {
    await rm(join(folder, "a.table.json"));
    await start();
    await sees(page.getByRole("main"), "This game has no table yet");
    await stop();
    await sees(page.getByRole("main"), "The studio has stopped");
    assert.equal(await button("Evolve a table").count(), 0);
  });
});
