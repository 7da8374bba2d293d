import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import * as path from "node:path";
import { createInterface } from "node:readline";
import * as vscode from "vscode";
import { fsmgen } from "./program";

/** Shows the studio's page beside the editor. Each game has one panel, whose server ends with it. */
export class Studios implements vscode.Disposable {
  private readonly panels = new Map<string, vscode.WebviewPanel>();

  constructor(private readonly icon: vscode.Uri) {}

  async open(game: vscode.Uri): Promise<void> {
    const { command, args, options } = await fsmgen("studio", game.fsPath, "--port", "0", "--no-open");
    const shown = this.panels.get(game.fsPath);
    if (shown) {
      shown.reveal();
      return;
    }
    const panel = this.createPanel(game);
    const studio = spawn(command, args, options);
    panel.onDidDispose(() => studio.kill());
    try {
      await serve(panel, studio);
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
function serve(panel: vscode.WebviewPanel, studio: ChildProcessWithoutNullStreams): Promise<never> {
  return new Promise((_, fail) => {
    let lastWords = "";
    createInterface(studio.stderr).on("line", (line) => (lastWords = line));
    createInterface(studio.stdout).once("line", (address) => {
      frameOf(address)
        .then((html) => (panel.webview.html = html))
        .catch(fail);
    });
    studio.once("error", fail);
    studio.once("close", () => {
      fail(new Error(`The studio has ended. ${lastWords}`));
    });
  });
}

/** In a remote window, VS Code forwards the port and gives another address. */
async function frameOf(address: string): Promise<string> {
  const { origin, pathname } = new URL(address);
  const root = await vscode.env.asExternalUri(vscode.Uri.parse(origin));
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
