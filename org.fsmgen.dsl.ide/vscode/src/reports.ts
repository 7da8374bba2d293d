import * as vscode from "vscode";

const SCHEME = "fsmgen-report";
const OUTDATED = "OUTDATED: a game or a table has changed since this report. Run fsmgen: Analyse again.\n\n";

/** Shows each game's latest analysis beside it, as a document that cannot be edited and needs no saving. */
export class Reports implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private readonly texts = new Map<string, string>();
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changes.event;
  private readonly registration = vscode.workspace.registerTextDocumentContentProvider(SCHEME, this);

  /** Which parts a game has is the server's to know, so any edit may have outdated any report. */
  private readonly watcher = vscode.workspace.createFileSystemWatcher("**/*.{game,table.json}");
  private readonly watches = [
    this.watcher,
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (document.languageId === "game" && contentChanges.length > 0) {
        this.outdate();
      }
    }),
    this.watcher.onDidChange(() => {
      this.outdate();
    }),
    this.watcher.onDidDelete(() => {
      this.outdate();
    }),
  ];

  private outdate(): void {
    for (const [report, text] of this.texts) {
      if (!text.startsWith(OUTDATED)) {
        this.texts.set(report, OUTDATED + text);
        this.changes.fire(vscode.Uri.parse(report));
      }
    }
  }

  async show(game: vscode.Uri, text: string): Promise<void> {
    const report = game.with({ scheme: SCHEME, path: `${game.path} analysis` });
    this.texts.set(report.toString(), text);
    this.changes.fire(report);
    await vscode.window.showTextDocument(report, {
      viewColumn: vscode.ViewColumn.Beside,
      preserveFocus: true,
    });
  }

  provideTextDocumentContent(report: vscode.Uri): string {
    return this.texts.get(report.toString()) ?? "Run fsmgen: Analyse on the game to see this report again.";
  }

  dispose(): void {
    vscode.Disposable.from(this.registration, ...this.watches).dispose();
    this.changes.dispose();
  }
}
