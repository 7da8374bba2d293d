import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { GATE, MISSPELT, WORLD } from "./games.mjs";
import { eventually, VsCode } from "./vscode.mjs";

// A pair of its own, since the other games are left half-typed.
const RENAME = GATE.replace("world.game", "renamed.game");

let code;

before(async () => {
  code = await VsCode.open({
    files: {
      "world.game": WORLD,
      "typing.game": GATE,
      "misspelt.game": MISSPELT,
      "half-typed.game": GATE.replace("Helpful | Offended", ""),
      "untidy.game": GATE.replace("  holds Key", "holds    Key"),
      "unwinnable.game": GATE.replace("Helpful | Offended", "Offended"),
      "comments.game": GATE,
      "rename.game": RENAME,
      "renamed.game": WORLD,
      "new-game.game": "",
      "new-story.game": "",
      "new-world.game": "",
      "new-rival.game": "",
    },
  });
});
after(() => code?.close());

function scenario(name, steps) {
  test(name, () => code.attempt(name, steps));
}

scenario("a squiggle appears and goes", async () => {
  await code.edit("typing.game");
  await code.goTo(6, 12);

  await code.page.keyboard.type("sss");
  await code.errors.first().waitFor();

  await code.press("Backspace", "Backspace", "Backspace", "Control+s");
  await code.errors.first().waitFor({ state: "detached" });
});

scenario("an unwinnable quest is marked on its line", async () => {
  await code.edit("unwinnable.game");
  await code.errors.first().waitFor();

  await code.press("F8");

  await code.editor.locator(".marker-widget", { hasText: "unwinnable" }).waitFor();
  await code.page.locator(".statusbar-item", { hasText: "Ln 10," }).waitFor();
});

scenario("completion offers only the valid states", async () => {
  await code.edit("half-typed.game");
  await code.goTo(7, 13);

  await code.press("Control+Space");
  const labels = code.editor.locator(".suggest-widget .monaco-list-row .label-name");
  await labels.getByText("Offended").waitFor();
  assert.ok((await labels.allInnerTexts()).includes("Helpful"));
  assert.ok(!(await labels.allInnerTexts()).includes("Idle"));

  await labels.getByText("Offended").click();
  await code.line(/on\sask\s->\sOffended/).waitFor();
  await code.press("Control+s");
});

scenario("a quick fix mends a misspelt name", async () => {
  await code.edit("misspelt.game");
  await code.errors.first().waitFor();
  await code.goTo(6, 10);

  await code.editor.locator(".lightBulbWidget, [class*=gutter-lightbulb]").first().waitFor();
  await code.press("Control+.");
  await code.page.locator(".action-widget .monaco-list-row.focused", { hasText: "Key" }).waitFor();
  await code.press("Enter");
  await code.errors.first().waitFor({ state: "detached" });
  await code.press("Control+s");

  await eventually(() => assert.equal(code.read("misspelt.game"), GATE));
});

scenario("hovering shows the doc comment of an imported name", async () => {
  await code.edit("typing.game");

  await code.line("holds").getByText("Key").hover();

  await code.editor.locator(".monaco-hover", { hasText: "Opens the east gate." }).waitFor();
});

scenario("Format Document tidies", async () => {
  await code.edit("untidy.game");

  await code.run("Format Document");
  await code.line(/^\s\sholds\sKey$/).waitFor();
  await code.press("Control+s");

  await eventually(() => assert.equal(code.read("untidy.game"), GATE));
});

scenario("comments toggle and brackets close", async () => {
  await code.edit("comments.game");

  await code.goTo(4, 1);
  await code.press("Control+/");
  await code.line(/^She\shas/).waitFor();
  await code.press("Control+/", "Control+End");
  await code.page.keyboard.type("agent Guard ");
  // Brackets close only once the line is coloured.
  await code.line("Guard").getByText("agent", { exact: true }).waitFor();
  await code.page.keyboard.type("{\n", { delay: 200 });
  await code.press("Control+s");

  await eventually(() => assert.equal(code.read("comments.game"), `${GATE}agent Guard {\n  \n}`));
});

for (const [file, snippet, line] of [
  ["new-game.game", "new game", /victory\shas\sKey/],
  ["new-story.game", "new story", /wants\sself.fed/],
  ["new-world.game", "new world", /quest\sCure/],
  ["new-rival.game", "new rival", /to\swheedle\sDiver/],
]) {
  scenario(`the snippet '${snippet}' gives a game without errors`, async () => {
    await code.edit(file);

    await code.run("Snippets: Fill File with Snippet");
    await code.pick(snippet);
    await code.line(line).waitFor();
    await code.press("Escape");
    await code.run("fsmgen: Evolve");

    await eventually(() =>
      assert.match(code.read(file.replace(".game", ".table.json")) ?? "", /fsmgen-table/),
    );
    assert.equal(await code.errors.count(), 0);
  });
}

scenario("rename reaches every file", async () => {
  await code.edit("rename.game");
  await code.goTo(6, 10);

  await code.press("F2");
  await code.page.locator(".rename-box input:focus").fill("Token");
  await code.press("Enter");

  await eventually(() => assert.equal(code.read("renamed.game"), WORLD.replace("Key", "Token")));
  await eventually(() => assert.equal(code.read("rename.game"), RENAME.replaceAll("Key", "Token")));
});
