import * as vscode from "vscode";

const SCHEME = "fsmgen-report";

/** Shows each game's latest analysis beside it, as a document that cannot be edited and needs no saving. */
export class Reports implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private readonly texts = new Map<string, string>();
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changes.event;
  private readonly registration = vscode.workspace.registerTextDocumentContentProvider(SCHEME, this);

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
    this.registration.dispose();
    this.changes.dispose();
  }
}
