package org.fsmgen.cli.editor;

import java.util.logging.LogManager;
import org.fsmgen.cli.frame.Exit;
import org.fsmgen.cli.frame.Subcommand;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.dsl.ide.GameServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code fsmgen lsp}. */
@Command(name = "lsp", description = "Run the language server on standard input and output.")
public final class LspCommand implements Subcommand {
  /** Editors' client libraries pass these unasked. */
  @Option(names = "--stdio", hidden = true)
  boolean stdio;

  @Option(names = "--clientProcessId", hidden = true)
  long clientProcessId;

  @Override
  public Exit run(Terminal terminal) {
    // LSP4J logs a stack trace for each message that it cannot read or send.
    LogManager.getLogManager().reset();
    return GameServer.serve(terminal.in(), terminal.rawOut()) ? Exit.OK : Exit.FAULT;
  }
}
