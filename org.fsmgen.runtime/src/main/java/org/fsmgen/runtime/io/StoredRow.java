package org.fsmgen.runtime.io;

import org.jspecify.annotations.Nullable;

/**
 * A row as a table file spells it.
 *
 * @param guard the {@code if}, or {@link GuardTexts#NONE}
 * @param next null for {@code none}
 */
record StoredRow(
    String state, String action, String relation, String guard, @Nullable String next) {
  /** The row as a rule would pick it out: {@code 'on ask from Idle when neutral'}. */
  String label() {
    String condition = guard.isEmpty() ? "" : " if " + guard;
    return "'on " + action + " from " + state + " when " + relation + condition + "'";
  }
}
