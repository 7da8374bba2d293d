import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import * as path from "node:path";
import { createInterface } from "node:readline";
import * as vscode from "vscode";
import { fsmgen } from "./program";

/** Shows the studio's page beside the editor. Each game has one panel, whose server ends with it. */
export class Studios implements vscode.Disposable {
  private readonly panels = new Map<string, vscode.WebviewPanel>();

  constructor(private readonly icon: vscode.Uri) {}

  async open(game: vscode.Uri): Promise<void> {
    // In a remote window, VS Code forwards the port and gives another address, which the studio must be told.
    const port = String(await freePort());
    const root = await vscode.env.asExternalUri(vscode.Uri.parse(`http://127.0.0.1:${port}`));
    const { origin } = new URL(root.toString(true));
    const { command, args, options } = await fsmgen(
      "studio",
      game.fsPath,
      "--port",
      port,
      "--origin",
      origin,
      "--no-open",
    );
    const shown = this.panels.get(game.fsPath);
    if (shown) {
      shown.reveal();
      return;
    }
    const panel = this.createPanel(game);
    const studio = spawn(command, args, options);
    panel.onDidDispose(() => studio.kill());
    try {
      await serve(panel, studio, root);
    } catch (error) {
      // A studio that was ended by closing its panel is no failure.
      if (!studio.killed) {
        throw error;
      }
    } finally {
      panel.dispose();
    }
  }

  dispose(): void {
    this.panels.forEach((panel) => void panel.dispose());
  }

  private createPanel(game: vscode.Uri): vscode.WebviewPanel {
    const panel = vscode.window.createWebviewPanel(
      "fsmgen.studio",
      `Studio: ${path.basename(game.fsPath)}`,
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, enableForms: true, localResourceRoots: [], retainContextWhenHidden: true },
    );
    panel.iconPath = this.icon;
    this.panels.set(game.fsPath, panel);
    panel.onDidDispose(() => this.panels.delete(game.fsPath));
    return panel;
  }
}

/** Shows the address that the studio prints first. Fails, with the studio's last words, when it ends. */
function serve(
  panel: vscode.WebviewPanel,
  studio: ChildProcessWithoutNullStreams,
  root: vscode.Uri,
): Promise<never> {
  return new Promise((_, fail) => {
    let lastWords = "";
    createInterface(studio.stderr).on("line", (line) => (lastWords = line));
    createInterface(studio.stdout).once("line", (address) => {
      panel.webview.html = frameOf(root, new URL(address).pathname);
    });
    studio.once("error", fail);
    studio.once("close", () => {
      fail(new Error(`The studio has ended. ${lastWords}`));
    });
  });
}

async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

function frameOf(root: vscode.Uri, pathname: string): string {
  const page = new URL(vscode.Uri.joinPath(root, pathname).toString(true));
  const { kind } = vscode.window.activeColorTheme;
  const isLight = kind === vscode.ColorThemeKind.Light || kind === vscode.ColorThemeKind.HighContrastLight;
  page.searchParams.set("theme", isLight ? "light" : "dark");
  return `<!doctype html>
<html lang="en">
  <head>
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; frame-src ${page.origin}; style-src 'unsafe-inline'">
  </head>
  <body>
    <iframe title="Studio" src="${page.href}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>
  </body>
</html>`;
}
