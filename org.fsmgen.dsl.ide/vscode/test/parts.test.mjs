/* global fetch */
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { GATE, WORLD } from "./games.mjs";
import { eventually, VsCode } from "./vscode.mjs";

let code;

before(async () => {
  code = await VsCode.open({
    files: {
      "acts/gate.game": GATE.replace("world.game", "../world.game"),
      "world.game": WORLD,
      "shared.game": WORLD,
      "east.game": GATE.replace("world.game", "shared.game").replace("locked", "east"),
      "west.game": GATE.replace("world.game", "shared.game").replace("locked", "west"),
      "stray.game": WORLD,
    },
  });
});
after(() => code?.close());

function scenario(name, steps) {
  test(name, () => code.attempt(name, steps));
}

/** Waits for the studio of the game with this title, and gives its address behind the proxy. */
async function studioOf(title) {
  const webview = code.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  await webview.frameLocator("iframe").locator("h1", { hasText: title }).waitFor();
  const address = await webview.locator("iframe").getAttribute("src");
  return address.replace(/^.*\/proxy\//, "http://127.0.0.1:");
}

async function closeTab(name) {
  const tab = code.page.locator(".tab", { hasText: name });
  await tab.click({ button: "middle" });
  await tab.waitFor({ state: "detached" });
}

scenario("Evolve and Analyse in a part act on its game", async () => {
  await code.edit("world.game");

  await code.run("fsmgen: Evolve");
  await code.notification("gate.table.json").waitFor();
  await code.run("fsmgen: Analyse");

  const report = code.page.locator('.monaco-editor[data-uri^="fsmgen-report:"]');
  await report.locator(".view-line", { hasText: /ask\sKeeper/ }).waitFor();
  await closeTab("gate.game analysis");
});

scenario("Export in a part makes a new folder beside its game", async () => {
  await code.edit("world.game");

  await code.run("fsmgen: Export");
  await code.pick("lua");
  await code.pick("New folder");
  await code.page.locator(".quick-input-message", { hasText: "A full path" }).waitFor();
  await code.page.locator(".quick-input-box input").fill("my engine/quests");
  await code.press("Enter");

  await code.notification("exported").waitFor();
  assert.match(code.read("acts/my engine/quests/gate_world.lua"), /Keeper/);
});

scenario("a part that no game imports says so", async () => {
  await code.edit("stray.game");

  await code.run("fsmgen: Open Studio to the Side");

  await code.notification("no game imports it").waitFor();
});

scenario("a part of several games asks which is meant", async () => {
  await code.edit("shared.game");

  await code.run("fsmgen: Open Studio to the Side");
  await code.page.getByPlaceholder("shared.game is a part of several games").waitFor();
  await code.pick("west.game");

  await studioOf("The west gate");
  await closeTab("Studio: west.game");
});

scenario("the studio opens from a part, and is back after a reload", async () => {
  await code.edit("world.game");
  await code.run("fsmgen: Open Studio to the Side");
  const first = await studioOf("The locked gate");

  await Promise.all([code.page.waitForEvent("load"), code.run("Developer: Reload Window")]);

  const second = await studioOf("The locked gate");
  await eventually(() => assert.rejects(fetch(first)));
  assert.ok((await fetch(second)).ok);
  await closeTab("Studio: gate.game");
  await eventually(() => assert.rejects(fetch(second)));
});
