package org.fsmgen.studio.web;

import org.fsmgen.runtime.model.ExplainedException;

/** Why a request gets no answer, in one line that the page may show. */
public final class Rejection extends ExplainedException {
  private static final long serialVersionUID = 1L;

  private final int status;

  Rejection(int status, String message) {
    super(message);
    this.status = status;
  }

  /** The request makes no sense. */
  public static Rejection malformed(String message) {
    return new Rejection(400, message);
  }

  /** It cannot be done as things stand. */
  public static Rejection impossible(String message) {
    return new Rejection(409, message);
  }

  /** It is about a version of the game that has since been replaced. */
  public static Rejection outdated() {
    return new Rejection(410, "the game has changed");
  }

  int status() {
    return status;
  }
}
