package org.fsmgen.cli.frame;

import org.fsmgen.dsl.Compilation;

/** Ends a command with the errors of its game. */
public final class MalformedGame extends Failure {
  private static final long serialVersionUID = 1L;

  private final transient Compilation compilation;

  public MalformedGame(Compilation compilation) {
    super(Exit.FAULT, "the game has errors");
    this.compilation = compilation;
  }

  public Compilation compilation() {
    return compilation;
  }
}
