import { execFile } from "node:child_process";
import { stat } from "node:fs/promises";
import * as path from "node:path";
import { promisify } from "node:util";

const OLDEST = 17;
const PROGRAM = process.platform === "win32" ? "java.exe" : "java";
const NEEDED = `fsmgen needs Java ${String(OLDEST)} or later`;

/** There is no Java to run. The message is for the user. */
export class NoJava extends Error {}

/**
 * The Java that the setting names, or else the first that is new enough in JAVA_HOME or on the PATH.
 * Only full paths count: a relative one could lead to a program that came with a workspace.
 */
export async function findJava(setting: string): Promise<string> {
  if (setting === "") {
    const { JAVA_HOME: home = "", PATH: folders = "" } = process.env;
    const candidates = [path.join(home, "bin"), ...folders.split(path.delimiter)]
      .filter((folder) => path.isAbsolute(folder))
      .map((folder) => path.join(folder, PROGRAM));
    return firstUsable(candidates, "none was found in JAVA_HOME or on the PATH");
  }
  if (!path.isAbsolute(setting)) {
    throw new NoJava(`${NEEDED}, but the setting fsmgen.java.path is not a full path: ${setting}.`);
  }
  const candidates = [setting, path.join(setting, "bin", PROGRAM), path.join(setting, PROGRAM)];
  return firstUsable(candidates, `there is none at ${setting}, which the setting fsmgen.java.path names`);
}

async function firstUsable(candidates: string[], ifNone: string): Promise<string> {
  let trouble: string | undefined;
  for (const java of candidates) {
    if (await isFile(java)) {
      const version = await versionOf(java);
      if (version !== undefined && version >= OLDEST) {
        return java;
      }
      trouble ??= `${java} ${version === undefined ? "does not run as Java" : `is Java ${String(version)}`}`;
    }
  }
  throw new NoJava(`${NEEDED}, but ${trouble ?? ifNone}.`);
}

function isFile(file: string): Promise<boolean> {
  return stat(file).then(
    (found) => found.isFile(),
    () => false,
  );
}

/** Java 8 and older call themselves 1.8 and so on. */
async function versionOf(java: string): Promise<number | undefined> {
  try {
    const { stderr } = await promisify(execFile)(java, ["-version"], { timeout: 30_000 });
    const number = /version "(?:1\.)?(\d+)/.exec(stderr)?.[1];
    return number === undefined ? undefined : Number(number);
  } catch {
    return undefined;
  }
}
