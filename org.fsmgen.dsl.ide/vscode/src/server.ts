import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import {
  ExecuteCommandRequest,
  LanguageClient,
  MessageType,
  ShowMessageNotification,
  WorkDoneProgress,
} from "vscode-languageclient/node";
import { fsmgen } from "./program";
import { plain } from "./trouble";

/** The language server: started when it is first needed, and again when its Java changes. */
export class Server implements vscode.Disposable {
  private readonly output = vscode.window.createOutputChannel("fsmgen");
  private client: Promise<LanguageClient | undefined> = Promise.resolve(undefined);

  /** @param onLens takes the commands that code lenses and quick fixes would send straight to the server. */
  constructor(private readonly onLens: (command: string, args: string[]) => Promise<void>) {}

  /** A start that failed is tried again. */
  ready(): Promise<LanguageClient> {
    return this.inTurn(async (client) => (client?.isRunning() ? client : this.start(client)));
  }

  restart(): Promise<LanguageClient> {
    return this.inTurn((client) => this.start(client));
  }

  stop(): Promise<undefined> {
    return this.inTurn(end);
  }

  async ask(command: string, ...args: string[]): Promise<unknown> {
    const client = await this.ready();
    return client.sendRequest(ExecuteCommandRequest.type, { command, arguments: args });
  }

  /** Runs a command that may take long, with its progress and a button to cancel it. */
  async run(command: string, args: string[]): Promise<unknown> {
    const client = await this.ready();
    const workDoneToken = randomUUID();
    const options = { location: vscode.ProgressLocation.Notification, cancellable: true };
    return vscode.window.withProgress(options, async (bar, cancel) => {
      let title = "";
      const news = client.onProgress(WorkDoneProgress.type, workDoneToken, (step) => {
        title = step.kind === "begin" ? step.title : title;
        bar.report({ message: plain(step.message ? `${title}: ${step.message}` : title) });
      });
      try {
        const request = { command, arguments: args, workDoneToken };
        return (await client.sendRequest(ExecuteCommandRequest.type, request, cancel)) as unknown;
      } catch (error) {
        throw cancel.isCancellationRequested ? new vscode.CancellationError() : error;
      } finally {
        news.dispose();
      }
    });
  }

  dispose(): void {
    this.output.dispose();
  }

  /** Starts and stops follow one another, so that two servers never run at once. */
  private inTurn<T extends LanguageClient | undefined>(
    change: (client?: LanguageClient) => Promise<T>,
  ): Promise<T> {
    const changed = this.client.then(change);
    this.client = changed.catch(() => undefined);
    return changed;
  }

  private async start(previous?: LanguageClient): Promise<LanguageClient> {
    await end(previous);
    const client = new LanguageClient("fsmgen", "fsmgen", await fsmgen("lsp"), {
      documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "game" })),
      outputChannel: this.output,
      middleware: { executeCommand: (command, args) => this.onLens(command, args as string[]) },
    });
    client.onNotification(ShowMessageNotification.type, ({ type, message }) => {
      void (type === MessageType.Info
        ? vscode.window.showInformationMessage(plain(message))
        : vscode.window.showWarningMessage(plain(message)));
    });
    await client.start();
    return client;
  }
}

/** The client kills a server that does not stop in time, so that failure needs no handling. */
async function end(client?: LanguageClient): Promise<undefined> {
  await client?.dispose().catch(() => undefined);
}
