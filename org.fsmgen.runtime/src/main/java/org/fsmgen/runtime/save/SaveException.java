package org.fsmgen.runtime.save;

import org.fsmgen.runtime.model.ExplainedException;

/** Why a save does not load, in one line. */
public final class SaveException extends ExplainedException {
  private static final long serialVersionUID = 1L;

  SaveException(String message) {
    super(message);
  }

  static SaveException damaged() {
    return new SaveException("the save is cut off or damaged");
  }
}
