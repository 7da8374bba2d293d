import * as vscode from "vscode";
import { NoJava } from "./java";

/** Does the work, and tells the user if it fails. */
export async function reportingTrouble(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof NoJava) {
      void offerJavaSetting(error.message);
    } else if (!(error instanceof vscode.CancellationError)) {
      void vscode.window.showErrorMessage(plain(error instanceof Error ? error.message : String(error)));
    }
  }
}

/** A notification turns `[label](target)` into a link, which text from a game must not become. */
export function plain(message: string): string {
  return message.replaceAll("](", "] (");
}

async function offerJavaSetting(problem: string): Promise<void> {
  const message = plain(`${problem} Install it, or say where it is.`);
  if (await vscode.window.showErrorMessage(message, "Set Java Path")) {
    // In a remote window, a setting of the machine is only among the remote settings.
    const page = vscode.env.remoteName === undefined ? "openSettings" : "openRemoteSettings";
    await vscode.commands.executeCommand(`workbench.action.${page}`, { query: "fsmgen.java.path" });
  }
}
