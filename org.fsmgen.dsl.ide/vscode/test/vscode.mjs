import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const PATIENCE = 60_000;
const QUIET = {
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.enableExperiments": false,
  "telemetry.telemetryLevel": "off",
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "json.schemaDownload.enable": false,
  "remote.autoForwardPorts": false,
  "git.enabled": false,
  "chat.commandCenter.enabled": false,
  "files.autoSave": "off",
  "editor.minimap.enabled": false,
  "security.workspace.trust.startupPrompt": "never",
  "security.workspace.trust.banner": "never",
};

/** Real VS Code (code-server, in Chromium) with the built .vsix installed, on a folder of its own. */
export class VsCode {
  static async open({ files, settings = {}, trusted = true, env = {}, folder = "Zoë's games", screen = {} }) {
    const code = new VsCode();
    code.home = mkdtempSync(path.join(tmpdir(), "fsmgen-vscode-"));
    code.folder = path.join(code.home, folder);
    try {
      for (const [name, text] of Object.entries(files)) {
        code.write(name, text);
      }
      code.write("../data/User/settings.json", JSON.stringify({ ...QUIET, ...settings }));
      code.setMachineSettings({});
      const address = await code.#serve(trusted, env);
      // Under another name than localhost, as behind a real proxy.
      await code.#browse(
        `${address.replace("127.0.0.1", "code.localhost")}?folder=${encodeURIComponent(code.folder)}`,
        screen,
      );
      return code;
    } catch (error) {
      await code.close();
      throw error;
    }
  }

  async #serve(trusted, env) {
    const program = [
      path.join(process.env.CODE_SERVER_HOME, "node_modules/code-server/out/node/entry.js"),
      `--config=${this.home}/config.yaml`,
      `--user-data-dir=${this.home}/data`,
      `--extensions-dir=${this.home}/extensions`,
    ];
    // Without VSCODE_CLI, the environment is taken from a login shell.
    const options = {
      env: {
        ...process.env,
        VSCODE_CLI: "1",
        EXTENSIONS_GALLERY: "{}",
        XDG_DATA_HOME: this.home,
        ...env,
      },
    };
    execFileSync(process.execPath, [...program, "--install-extension", "target/fsmgen.vsix"], options);
    const flags = [
      "--bind-addr=127.0.0.1:0",
      "--auth=none",
      "--disable-telemetry",
      "--disable-update-check",

      ...(trusted ? ["--disable-workspace-trust"] : []),
    ];
    // In a process group of its own, so that closing also ends what it started.
    this.server = spawn(process.execPath, [...program, ...flags], {
      ...options,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    for await (const line of createInterface(this.server.stdout)) {
      const address = /listening on (http:\S+)/.exec(line)?.[1];
      if (address) {
        this.server.stdout.resume();
        return address;
      }
    }
    throw new Error("code-server did not start");
  }

  async #browse(address, screen) {
    this.browser = await chromium.launch({
      executablePath: process.env.CHROMIUM,
      args: [
        "--disable-gpu",
        "--host-resolver-rules=MAP code.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    });
    this.page = await this.browser.newPage({ viewport: { width: 1400, height: 900 }, ...screen });
    this.page.setDefaultTimeout(PATIENCE);
    await this.page.goto(address);
    await this.page.locator(".explorer-item").first().waitFor();
  }

  async close() {
    await this.browser?.close();
    if (this.server?.exitCode === null) {
      process.kill(-this.server.pid, "SIGKILL");
      await once(this.server, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  write(name, text, options) {
    mkdirSync(path.dirname(path.join(this.folder, name)), { recursive: true });
    writeFileSync(path.join(this.folder, name), text, options);
  }

  setMachineSettings(settings) {
    this.write("../data/Machine/settings.json", JSON.stringify(settings));
  }

  read(name) {
    const file = path.join(this.folder, name);
    return existsSync(file) ? readFileSync(file, "utf8") : undefined;
  }

  get editor() {
    return this.page.locator(".editor-group-container.active .editor-instance > .monaco-editor");
  }

  get errors() {
    return this.editor.locator(".squiggly-error");
  }

  notification(text) {
    return this.page.locator(".notification-list-item", { hasText: text }).first();
  }

  lens(text) {
    return this.editor.locator(".codelens-decoration > *", { hasText: text }).first();
  }

  line(text) {
    return this.editor.locator(".view-line", { hasText: text }).first();
  }

  async edit(name) {
    await this.page.locator(".explorer-item").getByText(name, { exact: true }).dblclick();
    await this.page.locator(".editor-group-container.active .tab.active", { hasText: name }).waitFor();
    await this.editor.and(this.page.locator(".focused")).waitFor();
  }

  async run(command) {
    await this.page.keyboard.press("F1");
    await this.pick(command, `>${command}`);
  }

  async pick(label, typed = label) {
    await this.page.locator(".quick-input-box input").fill(typed);
    await this.page.locator(".quick-input-list .monaco-list-row", { hasText: label }).first().click();
  }

  async goTo(line, column) {
    await this.page.keyboard.press("F1");
    await this.pick(`Go to line ${line}`, `:${line}:${column}`);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /** Runs a test on a clean desk, and leaves a screenshot in target/ if it fails. */
  async attempt(name, steps) {
    try {
      await steps();
    } catch (error) {
      await this.page.screenshot({ path: `target/failed/${name}.png` });
      throw error;
    } finally {
      await this.press("Escape");
      await this.run("Notifications: Clear All Notifications");
    }
  }
}

/** Tries the check until it stops throwing. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
      await sleep(200);
    }
  }
}
