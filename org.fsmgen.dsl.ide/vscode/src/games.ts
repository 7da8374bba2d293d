import * as path from "node:path";
import * as vscode from "vscode";

/** The file that a menu passes to its command, or else the one being edited. */
export function chosenFile(clicked: unknown): vscode.Uri {
  if (clicked instanceof vscode.Uri) {
    return clicked;
  }
  const document = vscode.window.activeTextEditor?.document;
  if (document?.languageId !== "game") {
    throw new Error("Open a .game file first.");
  }
  return document.uri;
}

/** The game that a file stands for. Asks if it is a part of several; undefined if the user backs out. */
export async function oneOf(games: vscode.Uri[], file: vscode.Uri): Promise<vscode.Uri | undefined> {
  if (games.length === 1) {
    return games[0];
  }
  const items = games
    .map((game) => ({ label: vscode.workspace.asRelativePath(game), game }))
    .sort((one, other) => one.label.localeCompare(other.label));
  const placeHolder = `${path.basename(file.fsPath)} is a part of several games. Which do you mean?`;
  return (await vscode.window.showQuickPick(items, { placeHolder }))?.game;
}
