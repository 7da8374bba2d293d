package org.fsmgen.runtime.story;

/** What a character is doing. */
public enum Activity {
  /** It has no open goal; the main character, no deed to walk to. */
  RESTING,
  /** It decides at its next turn, once a build is chosen. */
  DECIDING,
  WALKING,
  /** It did a deed in this tick. */
  ACTING,
  /** Only a plan that it refused would do, so it draws again soon. */
  UNWILLING,
  /** It has no plan even if willing. */
  BLOCKED,
  /** Its search gave up. */
  UNSURE,
  /** It is in a final state. */
  STOPPED
}
