import * as vscode from "vscode";

/** What a rename or a repair edits beside a game. The server reads it from disk. */
const STORED = /\.(table|history)\.json$/;

/** A table, an export and the studio must fit the files on disk. Any open game file may be a part of this game. */
export async function saveGames(game: vscode.Uri): Promise<void> {
  if (game.scheme !== "file") {
    throw new Error("Save the game as a .game file first.");
  }
  for (const document of vscode.workspace.textDocuments) {
    const isOurs = document.languageId === "game" || STORED.test(document.fileName);
    // Not by isDirty, which misses what was typed while the file was last being saved.
    if (isOurs && document.uri.scheme === "file") {
      await save(document);
    }
  }
}

/** VS Code saves the files that a rename or a repair edits, but not when that is undone or redone. */
export async function saveUndone({ document, reason }: vscode.TextDocumentChangeEvent): Promise<void> {
  if (
    reason !== undefined &&
    document.uri.scheme === "file" &&
    STORED.test(document.fileName) &&
    document !== vscode.window.activeTextEditor?.document &&
    vscode.workspace.getConfiguration("files.refactoring").get<boolean>("autoSave", true)
  ) {
    await save(document);
    await saveGames(document.uri);
  }
}

async function save(document: vscode.TextDocument): Promise<void> {
  if (!(await document.save()) && document.isDirty) {
    throw new Error(`${document.fileName} could not be saved.`);
  }
}
