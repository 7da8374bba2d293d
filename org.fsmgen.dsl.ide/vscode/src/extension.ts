import * as vscode from "vscode";
import { askExport, type Format } from "./export";
import { chosenFile, oneOf } from "./games";
import { Reports } from "./reports";
import { saveGames, saveUndone } from "./saving";
import { Server } from "./server";
import { offerStarters } from "./starters";
import { Studios } from "./studio";
import { reportingTrouble } from "./trouble";

const EVOLVE = "fsmgen.evolve";
const ANALYZE = "fsmgen.analyze";
const EXPORT = "fsmgen.export";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const reports = new Reports();
  const studios = new Studios(vscode.Uri.joinPath(context.extensionUri, "images", "icon.svg"));
  const server = new Server((command, [game = "", ...more]) =>
    reportingTrouble(() => run(command, vscode.Uri.parse(game), ...more)),
  );
  running = server;

  /** The server itself tells the user how a command ended. */
  async function run(command: string, game: vscode.Uri, ...more: string[]): Promise<void> {
    if (command !== ANALYZE) {
      await saveGames(game);
    }
    const { report } = (await server.run(command, [game.toString(), ...more])) as { report?: string };
    if (report) {
      await reports.show(game, report);
    }
  }

  async function exportGame(game: vscode.Uri): Promise<void> {
    const choice = await askExport(game, (await server.ask("fsmgen.exportFormats")) as Format[]);
    if (choice) {
      await run(EXPORT, game, choice.format, choice.folder.toString());
    }
  }

  /** In a part, it acts on the game that imports it. */
  function gameCommand(name: string, act: (game: vscode.Uri) => Promise<void>): vscode.Disposable {
    return vscode.commands.registerCommand(`fsmgen.editor.${name}`, (clicked: unknown) =>
      reportingTrouble(async () => {
        const file = chosenFile(clicked);
        const games = (await server.ask("fsmgen.games", file.toString())) as string[];
        const game = await oneOf(
          games.map((each) => vscode.Uri.parse(each)),
          file,
        );
        if (game) {
          await act(game);
        }
      }),
    );
  }

  const restart = () => reportingTrouble(() => server.restart());

  context.subscriptions.push(
    reports,
    studios,
    server,
    gameCommand("evolve", (game) => run(EVOLVE, game)),
    gameCommand("analyze", (game) => run(ANALYZE, game)),
    gameCommand("export", exportGame),
    gameCommand("studio", async (game) => {
      await saveGames(game);
      await studios.open(game);
    }),
    offerStarters(),
    vscode.workspace.onDidChangeTextDocument((change) => reportingTrouble(() => saveUndone(change))),
    vscode.commands.registerCommand("fsmgen.editor.restart", restart),
    vscode.workspace.onDidChangeConfiguration(
      (change) => change.affectsConfiguration("fsmgen.java") && restart(),
    ),
  );
  void reportingTrouble(() => server.ready());
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
