import * as path from "node:path";
import * as vscode from "vscode";
import { plain } from "./trouble";

export interface Format {
  name: string;
  description: string;
}

export interface ExportChoice {
  format: string;
  folder: vscode.Uri;
}

/** Asks what to export and where to. Undefined if the user backs out. */
export async function askExport(game: vscode.Uri, formats: Format[]): Promise<ExportChoice | undefined> {
  const items = formats.map(({ name, description }) => ({ label: name, description }));
  const picked = await vscode.window.showQuickPick(items, {
    placeHolder: "Export the game as",
    matchOnDescription: true,
  });
  if (picked === undefined) {
    return undefined;
  }
  const folder = await askFolder(vscode.Uri.joinPath(game, ".."), picked.label);
  return folder && { format: picked.label, folder };
}

/** The dialog of a remote window cannot make a folder. The export itself makes the new one. */
async function askFolder(home: vscode.Uri, format: string): Promise<vscode.Uri | undefined> {
  const title = `Folder for the ${format} files`;
  const existing = { label: "$(folder-opened) Choose a folder..." };
  const way = await vscode.window.showQuickPick([existing, { label: "$(new-folder) New folder..." }], {
    placeHolder: title,
  });
  if (way === existing) {
    const folders = await vscode.window.showOpenDialog({
      title,
      openLabel: "Export Here",
      defaultUri: home,
      canSelectFiles: false,
      canSelectFolders: true,
    });
    return folders?.[0];
  }
  const name =
    way &&
    (await vscode.window.showInputBox({
      title,
      prompt: plain(`A full path, or one from ${home.fsPath}`),
      value: path.join("export", format),
      validateInput: (typed) => (typed.trim() === "" ? "Give the folder a name." : undefined),
    }));
  return name ? vscode.Uri.file(path.resolve(home.fsPath, name.trim())) : undefined;
}
