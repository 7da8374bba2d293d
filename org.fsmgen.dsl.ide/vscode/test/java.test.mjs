import assert from "node:assert/strict";
import path from "node:path";
import process from "node:process";
import { test } from "node:test";
import { MISSPELT, WORLD } from "./games.mjs";
import { VsCode } from "./vscode.mjs";

const files = { "world.game": WORLD, "gate.game": MISSPELT };

test("a missing or old Java is explained, and the setting mends it", async (t) => {
  const code = await VsCode.open({ files, env: { PATH: "/nowhere", JAVA_HOME: "" } });
  t.after(() => code.close());

  await code.attempt(t.name, async () => {
    await code.edit("gate.game");
    const missing = code.notification("fsmgen needs Java 17 or later, but none was found");
    await missing.getByRole("button", { name: "Set Java Path" }).click();
    await code.page.locator('.setting-item-contents[data-key="fsmgen.java.path"]').waitFor();

    code.write("../jdk8/bin/java", `#!/bin/sh\necho 'openjdk version "1.8.0_402"' >&2\n`, { mode: 0o755 });
    code.setMachineSettings({ "fsmgen.java.path": path.join(code.home, "jdk8") });
    await code.notification("jdk8/bin/java is Java 8").waitFor();

    code.setMachineSettings({ "fsmgen.java.path": "bin/java" });
    await code.notification("is not a full path").waitFor();

    code.setMachineSettings({ "fsmgen.java.path": process.env.JAVA });
    await code.edit("gate.game");
    await code.errors.first().waitFor();
  });
});

test("an untrusted workspace is checked, but cannot choose the program", async (t) => {
  const code = await VsCode.open({
    files,
    trusted: false,
    env: { PATH: `.:bin:${process.env.PATH}`, JAVA_HOME: "" },
  });
  t.after(() => code.close());
  for (const name of ["java", "bin/java"]) {
    code.write(name, `#!/bin/sh\necho ran >"${code.folder}/ran"\n`, { mode: 0o755 });
  }
  const settings = {
    "fsmgen.java.path": path.join(code.folder, "java"),
    "fsmgen.java.options": [`-Xlog:gc:file=${code.folder}/ran`],
    "editor.lineNumbers": "off",
  };
  code.write(".vscode/settings.json", JSON.stringify(settings));

  await code.attempt(t.name, async () => {
    await code.page.reload();
    await code.edit("gate.game");
    await code.errors.first().waitFor();

    await code.page.locator(".statusbar-item", { hasText: "Restricted Mode" }).waitFor();
    assert.equal(await code.editor.locator(".line-numbers").count(), 0, "the workspace's settings were read");
    assert.equal(code.read("ran"), undefined);
  });
});
