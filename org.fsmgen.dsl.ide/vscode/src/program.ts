import * as path from "node:path";
import * as vscode from "vscode";
import { findJava } from "./java";

export interface Launch {
  command: string;
  args: string[];
  options: { cwd: string; env: NodeJS.ProcessEnv };
}

/**
 * How to run the fsmgen that is packed beside this script. Nothing here comes from the workspace:
 * both settings have the scope "machine", and the working folder is the extension's own.
 */
export async function fsmgen(...args: string[]): Promise<Launch> {
  const settings = vscode.workspace.getConfiguration("fsmgen.java");
  return {
    command: await findJava(settings.get("path", "").trim()),
    args: [
      // Java's own messages would otherwise go to standard output, into the protocol.
      "-Xlog:disable",
      "-XX:+DisplayVMOutputToStderr",
      "-Dfile.encoding=UTF-8",
      ...settings.get<string[]>("options", []),
      "-jar",
      path.join(__dirname, "fsmgen.jar"),
      ...args,
    ],
    options: {
      cwd: __dirname,
      // On Linux, Java reads the names of files by the locale, and VS Code always as UTF-8.
      env: process.platform === "linux" ? { ...process.env, LC_ALL: "C.UTF-8" } : process.env,
    },
  };
}
