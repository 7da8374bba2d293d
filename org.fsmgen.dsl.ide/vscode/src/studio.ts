import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import * as path from "node:path";
import { createInterface } from "node:readline";
import * as vscode from "vscode";
import { fsmgen } from "./program";
import { reportingTrouble } from "./trouble";

const PANEL = "fsmgen.studio";
const PAGE_OPTIONS = { enableScripts: true, enableForms: true, localResourceRoots: [] };

/** Shows the studio's page beside the editor. Each game has one panel, whose server ends with it. */
export class Studios implements vscode.Disposable {
  private readonly panels = new Map<string, vscode.WebviewPanel>();
  private readonly leaving = new AbortController();

  /** A panel outlives a reload of the window, and then gets a new server. */
  private readonly registration = vscode.window.registerWebviewPanelSerializer(PANEL, {
    deserializeWebviewPanel: (panel, state?: { game: string }) => {
      const game = state && vscode.Uri.parse(state.game);
      if (game && !this.panels.has(game.fsPath)) {
        panel.webview.options = PAGE_OPTIONS;
        void reportingTrouble(() => this.fill(panel, game));
      } else {
        panel.dispose();
      }
      return Promise.resolve();
    },
  });

  constructor(private readonly icon: vscode.Uri) {}

  async open(game: vscode.Uri): Promise<void> {
    const shown = this.panels.get(game.fsPath);
    if (shown) {
      shown.reveal();
      return;
    }
    const panel = vscode.window.createWebviewPanel(
      PANEL,
      `Studio: ${path.basename(game.fsPath)}`,
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { ...PAGE_OPTIONS, retainContextWhenHidden: true },
    );
    await this.fill(panel, game);
  }

  /** Ends the servers, and leaves the panels for VS Code to bring back. */
  dispose(): void {
    this.registration.dispose();
    this.leaving.abort();
  }

  /** Lasts as long as the studio does. */
  private async fill(panel: vscode.WebviewPanel, game: vscode.Uri): Promise<void> {
    const closing = new AbortController();
    const signal = AbortSignal.any([closing.signal, this.leaving.signal]);
    this.panels.set(game.fsPath, panel);
    panel.onDidDispose(() => {
      this.panels.delete(game.fsPath);
      closing.abort();
    });
    panel.iconPath = this.icon;
    panel.webview.html = pageOf(game, "'none'", "<p>Starting the studio...</p>");
    try {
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
      await serve(spawn(command, args, { ...options, signal }), (pathname) => {
        if (!signal.aborted) {
          panel.webview.html = pageOf(game, origin, frameOf(root, pathname));
        }
      });
    } catch (error) {
      // A studio that was ended by closing its panel or the window is no failure.
      if (!signal.aborted) {
        panel.dispose();
        throw error;
      }
    }
  }
}

/** Shows the address that the studio prints first. Fails, with the studio's last words, when it ends. */
function serve(studio: ChildProcessWithoutNullStreams, show: (pathname: string) => void): Promise<never> {
  return new Promise((_, fail) => {
    let lastWords = "";
    createInterface(studio.stderr).on("line", (line) => (lastWords = line));
    createInterface(studio.stdout).once("line", (address) => {
      show(new URL(address).pathname);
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
  return `<iframe title="Studio" src="${page.href}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
}

/** Only a script in the page can tell VS Code what to remember of it. */
function pageOf(game: vscode.Uri, frames: string, body: string): string {
  const nonce = randomUUID();
  return `<!doctype html>
<html lang="en">
  <head>
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; frame-src ${frames}; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'">
  </head>
  <body data-game="${encodeURIComponent(game.toString())}">
    ${body}
    <script nonce="${nonce}">acquireVsCodeApi().setState({ game: decodeURIComponent(document.body.dataset.game) });</script>
  </body>
</html>`;
}
