package org.fsmgen.studio.project;

import org.fsmgen.runtime.model.Position;

/** Places in the source, as the page names them. */
public final class Places {
  private Places() {}

  /** Such as {@code story.game:12}. */
  public static String of(Position position) {
    String file = position.file();
    return file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1)
        + ":"
        + position.line();
  }
}
