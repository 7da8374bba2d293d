package org.fsmgen.cli.frame;

import java.io.IOException;

/** A subcommand, whose fields picocli has filled from the command line. */
public interface Subcommand {
  Exit run(Terminal terminal) throws Failure, IOException;
}
