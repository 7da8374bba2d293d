package org.fsmgen.dsl.ide.commands;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a command.
 *
 * @param files the URIs of the files that it wrote
 * @param report the text that {@code fsmgen analyze} prints, where there is one
 */
record Outcome(boolean ok, String message, List<String> files, @Nullable String report) {
  static final Outcome STOPPED = failed("stopped");

  static Outcome failed(String message) {
    return new Outcome(false, message, List.of(), null);
  }

  static Outcome wrote(String message, List<Path> files) {
    return new Outcome(
        true, message, files.stream().map(file -> file.toUri().toString()).toList(), null);
  }

  /** The same, for a game that was edited while the command ran. */
  Outcome overtaken() {
    return equals(STOPPED)
        ? this
        : new Outcome(
            false,
            "the game was edited meanwhile; before that: " + message,
            files,
            report == null ? null : "The game has been edited since this report.\n\n" + report);
  }
}
