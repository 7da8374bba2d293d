import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, before, test } from "node:test";
import { GATE, WRECK, WORLD } from "./games.mjs";
import { eventually, VsCode } from "./vscode.mjs";

let code;

before(async () => {
  code = await VsCode.open({
    files: {
      "world.game": WORLD,
      "gate.game": GATE,
      "twice.game": GATE.replace("Offended", "Helpfull"),
      "wreck.game": WRECK,
      "empty.game": "",
      "rule.game": GATE.replace("Helpful | Offended", ""),
    },
    settings: {
      "editor.codeActionsOnSave": { "source.fixAll": "explicit" },
      "fsmgen.trace.server": "verbose",
    },
  });
});
after(() => code?.close());

function scenario(name, steps) {
  test(name, () => code.attempt(name, steps));
}

/** Opens the menu of fixes until it has this one, since repairs follow the problem that they mend. */
function fixesWith(title) {
  const rows = code.page.locator(".action-widget .monaco-list-row.action .title");
  return eventually(async () => {
    await code.press("Escape", "Control+.");
    await rows.filter({ hasText: title }).first().waitFor({ timeout: 20_000 });
    return rows.allInnerTexts();
  });
}

function unsavedMark() {
  return code.page.locator('.activitybar [aria-label*="unsaved"]').first();
}

function protocolLog() {
  const logs = readdirSync(`${code.home}/data/logs`, { recursive: true });
  return code.read(`../data/logs/${logs.find((name) => name.endsWith("-fsmgen.log"))}`);
}

scenario("saving asks the server for no actions", async () => {
  await code.edit("wreck.game");
  await code.errors.first().waitFor();

  await code.press("Control+End");
  await code.page.keyboard.type("// Saved.");
  await unsavedMark().waitFor();
  await code.press("Control+s");
  await eventually(() => assert.match(code.read("wreck.game"), /Saved/));
  await unsavedMark().waitFor({ state: "detached" });
  await code.page.keyboard.insertText("§");

  await eventually(() => assert.ok(protocolLog().includes("§")));
  assert.equal(/"only": \[\s*"source/.exec(protocolLog())?.[0], undefined);
  await code.press("Control+s");
});

scenario("no two repairs share a title", async () => {
  await code.edit("wreck.game");
  await code.errors.first().waitFor();
  await code.goTo(WRECK.split("\n").findIndex((line) => line.startsWith("victory")) + 1, 2);

  const titles = await fixesWith("sell Compass");

  assert.equal(titles.filter((title) => title.includes("sell Compass")).length, 2);
  assert.deepEqual(titles, [...new Set(titles)]);
});

scenario("a fix does not write a state twice", async () => {
  await code.edit("twice.game");
  await code.errors.first().waitFor();
  await code.goTo(7, 25);

  const titles = await fixesWith("Remove 'Helpfull'");
  assert.ok(!titles.includes("Change to 'Helpful'"));
  await code.press("Enter");
  await code.errors.first().waitFor({ state: "detached" });
  await code.press("Control+s");

  await eventually(() => assert.equal(code.read("twice.game"), GATE.replace(" | Offended", "")));
});

scenario("whole games are offered in an empty file, and not inside a rule", async () => {
  const labels = code.editor.locator(".suggest-widget .monaco-list-row .label-name");
  await code.edit("rule.game");
  await code.goTo(7, 13);
  await code.press("Control+Space");
  await labels.getByText("Offended").waitFor();
  assert.deepEqual(
    (await labels.allInnerTexts()).filter((label) => label.startsWith("new ")),
    [],
  );
  await code.press("Escape");

  await code.edit("empty.game");
  await code.press("Control+Space");
  await labels.getByText("new story").click();

  await code.line(/wants\sself.fed/).waitFor();
  await code.press("Escape", "Control+s");
});

scenario("undoing a rename leaves the game and its table saved as they were", async () => {
  await code.edit("gate.game");
  await code.lens("Evolve").click();
  await code.lens(/no\ssoftlock/).waitFor();
  const table = code.read("gate.table.json");
  await code.goTo(5, 8);
  await code.press("F2");
  await code.page.locator(".rename-box input:focus").fill("Warden");
  await code.press("Enter");
  await eventually(() => assert.match(code.read("gate.table.json"), /Warden/));
  await eventually(() => assert.match(code.read("gate.game"), /Warden/));
  // VS Code loses track of an undo that comes while it is still saving.
  await unsavedMark().waitFor({ state: "detached" });

  await code.press("Control+z");

  await eventually(() => assert.equal(code.read("gate.table.json"), table));
  await eventually(() => assert.equal(code.read("gate.game"), GATE));
  await code.lens(/no\ssoftlock/).waitFor();
  await unsavedMark().waitFor({ state: "detached" });
});
