package org.fsmgen.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fsmgen.cli.frame.Terminal;
import picocli.AutoComplete;

/** Run by the build: writes the completion script for bash and zsh to the named file. */
public final class Completion {
  private Completion() {}

  public static void main(String[] args) throws IOException {
    String script = AutoComplete.bash("fsmgen", Fsmgen.commandLine(Terminal.silent()));
    Files.writeString(Path.of(args[0]), script);
  }
}
