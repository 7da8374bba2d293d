/* global fetch */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, before, test } from "node:test";
import { GATE, MISSPELT, SLOW, WORLD } from "./games.mjs";

import { eventually, VsCode } from "./vscode.mjs";

let code;

before(async () => {
  code = await VsCode.open({
    files: {
      "world.game": WORLD,
      "open.game": GATE,
      "unsaved.game": GATE,
      "misspelt.game": MISSPELT,
      "written.game": GATE.replace("Helpful | Offended", "Helpful"),
      "slow.game": SLOW,
      "engine/main.lua": "",
      "[x](command:undo).game": MISSPELT,
    },
  });
});
after(() => code?.close());

function scenario(name, steps) {
  test(name, () => code.attempt(name, steps));
}

scenario("the Evolve lens writes a table, and the proof appears", async () => {
  await code.edit("open.game");

  await code.lens("Evolve").click();

  await code.notification("open.table.json").waitFor();
  assert.equal(JSON.parse(code.read("open.table.json")).agents.Keeper[0].next, "Helpful");
  await code.lens(/1\sway.*shortest\s1.*no\ssoftlock/).waitFor();
  await code.line(/Offended.+Helpful/).waitFor();
});

scenario("Evolve saves the game first", async () => {
  await code.edit("unsaved.game");
  await code.goTo(5, 7);
  await code.page.keyboard.type("Gate");

  await code.run("fsmgen: Evolve");

  await code.notification("unsaved.table.json").waitFor();
  assert.match(code.read("unsaved.table.json"), /GateKeeper/);
  assert.match(code.read("unsaved.game"), /GateKeeper/);
});

scenario("Evolve refuses a game with errors", async () => {
  await code.edit("misspelt.game");

  await code.run("fsmgen: Evolve");

  await code.notification(/misspelt\.game.*error/).waitFor();
  assert.equal(code.read("misspelt.table.json"), undefined);
});

scenario("a long Evolve shows its progress and can be cancelled", async () => {
  await code.edit("slow.game");

  await code.run("fsmgen: Evolve");
  await code
    .notification(/Evolving/)
    .getByRole("button", { name: "Cancel" })
    .click();

  await code.notification("stopped").waitFor();
  assert.equal(code.read("slow.table.json"), undefined);
});

scenario("Export asks for a format and a folder", async () => {
  await code.edit("written.game");

  await code.run("fsmgen: Export");
  await code.pick("lua");
  await code.pick("Choose a folder");
  await code.page.locator(".quick-input-title", { hasText: "Folder" }).waitFor();
  await code.page.locator(".quick-input-list .monaco-list-row", { hasText: "engine" }).click();
  await code.page
    .locator(".quick-input-list .monaco-list-row", { hasText: "engine" })
    .waitFor({ state: "detached" });
  await code.page.getByRole("button", { name: "Export Here" }).click();

  await eventually(() => {
    const [exported] = readdirSync(`${code.folder}/engine`).filter((name) => /(?<!^main)\.lua$/.test(name));
    assert.match(code.read(`engine/${exported}`) ?? "", /Keeper/);
  });
});

scenario("the commands still work after a restart of the server", async () => {
  await code.edit("written.game");

  await code.run("fsmgen: Restart Language Server");
  await code.run("fsmgen: Analyse");

  const report = code.page.locator('.monaco-editor[data-uri^="fsmgen-report:"]');
  await report.locator(".view-line", { hasText: /ask\sKeeper/ }).waitFor();
  await code.page.keyboard.type(" ");
  await report.locator(".view-line", { hasText: "OUTDATED" }).waitFor();
});

scenario("a file's name does not become a link in a message", async () => {
  await code.edit("[x](command:undo).game");

  await code.run("fsmgen: Evolve");

  const message = code.notification("has errors").locator(".notification-list-item-message");
  assert.match(await message.innerText(), /command:undo/);
  assert.equal(await message.locator("a").count(), 0);
});

scenario("the studio opens beside the editor, and its server ends with its panel", async () => {
  await code.edit("written.game");

  await code.run("fsmgen: Open Studio to the Side");

  const webview = code.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  const address = await webview.locator("iframe").getAttribute("src");
  const [, port, path] = /^http:\/\/code\.localhost:\d+\/proxy\/(\d+)(.*)/.exec(address);
  const direct = `http://127.0.0.1:${port}${path}`;
  await webview.frameLocator("iframe").locator("h1", { hasText: "The locked gate" }).waitFor();
  assert.ok((await fetch(direct)).ok);

  await code.page.locator(".tab", { hasText: "Studio: written.game" }).click({ button: "middle" });
  await eventually(() => assert.rejects(fetch(direct)));
});
