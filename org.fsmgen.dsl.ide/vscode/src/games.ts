import * as vscode from "vscode";

/** The file that a menu passes to its command, or else the one being edited. */
export function chosenGame(clicked: unknown): vscode.Uri {
  if (clicked instanceof vscode.Uri) {
    return clicked;
  }
  const document = vscode.window.activeTextEditor?.document;
  if (document?.languageId !== "game") {
    throw new Error("Open a .game file first.");
  }
  return document.uri;
}

/** A table, an export and the studio must fit the files on disk. Any open game file may be a part of this game. */
export async function saveGames(game: vscode.Uri): Promise<void> {
  if (game.scheme !== "file") {
    throw new Error("Save the game as a .game file first.");
  }
  for (const document of vscode.workspace.textDocuments) {
    const needsSaving = document.languageId === "game" && document.uri.scheme === "file" && document.isDirty;
    if (needsSaving && !(await document.save())) {
      throw new Error(`${document.fileName} could not be saved.`);
    }
  }
}
