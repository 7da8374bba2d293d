import * as vscode from "vscode";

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
  const folders = await vscode.window.showOpenDialog({
    title: `Folder for the ${picked.label} files`,
    openLabel: "Export Here",
    defaultUri: vscode.Uri.joinPath(game, ".."),
    canSelectFiles: false,
    canSelectFolders: true,
  });
  const folder = folders?.[0];
  return folder && { format: picked.label, folder };
}
