package org.fsmgen.dsl.diagnostics;

import java.util.Arrays;
import java.util.Optional;
import org.fsmgen.jobs.report.Severity;
import org.fsmgen.runtime.model.Keywords;
import org.jspecify.annotations.Nullable;

/** Every error and warning. {@code docs/diagnostics.md} has an example of each. */
public enum Code {
  SYNTAX(Severity.ERROR),
  TRAILING_COMMA(Severity.ERROR),
  UNREADABLE_FILE(Severity.ERROR),
  IMPORT_NOT_FOUND(Severity.ERROR),
  TOO_LARGE(Severity.ERROR),
  TOO_DEEP(Severity.ERROR),
  TOO_MANY_TERMS(Severity.ERROR),
  TOO_MANY_ROWS(Severity.ERROR),
  UNKNOWN_NAME(Severity.ERROR),
  DUPLICATE_NAME(Severity.ERROR),
  DUPLICATE_DECLARATION(Severity.ERROR),
  NO_START(Severity.ERROR),
  NO_START_PLACE(Severity.ERROR),
  NO_PLACES(Severity.ERROR),
  CONFLICTING_TEXT(Severity.ERROR),
  TWO_HOLDERS(Severity.ERROR),
  START_OUT_OF_RANGE(Severity.ERROR),
  EMPTY_RANGE(Severity.ERROR),
  NEGATIVE_NUMBER(Severity.ERROR),
  INVALID_TRANSITION(Severity.ERROR),
  NO_VALID_STATE(Severity.ERROR),
  OPEN_RULE_IN_FIXED_AGENT(Severity.ERROR),
  CONFLICTING_GENERATE(Severity.ERROR),
  MISPLACED_SELF(Severity.ERROR),
  MISPLACED_EFFECT(Severity.ERROR),
  MISPLACED_AMOUNT(Severity.ERROR),
  MISPLACED_STAGE(Severity.ERROR),
  INVALID_RENAME(Severity.ERROR),
  GROUP_AS_AGENT(Severity.ERROR),
  CHANCE_OUT_OF_RANGE(Severity.ERROR),
  CHANCE_WITHOUT_FALLBACK(Severity.ERROR),
  TOO_MANY_CHANCES(Severity.ERROR),
  CIRCULAR_CONDITION(Severity.ERROR),
  CAN_WITH_ORIENTATION(Severity.ERROR),
  NUMBER_AS_CONDITION(Severity.ERROR),
  CONDITION_AS_NUMBER(Severity.ERROR),
  CIRCULAR_NUMBER(Severity.ERROR),
  NUMBER_TOO_LARGE(Severity.ERROR),
  TOO_MANY_CASES(Severity.ERROR),
  INVALID_LIMIT(Severity.ERROR),
  INVALID_WRAP(Severity.ERROR),
  CLOCK_GOES_BACK(Severity.ERROR),
  CHANCE_WITH_OUTCOME(Severity.ERROR),
  REPEATABLE_VICTORY(Severity.ERROR),
  UNWINNABLE(Severity.ERROR),

  EMPTY_FILE(Severity.WARNING),
  IGNORED_CLAUSE(Severity.WARNING),
  RULE_MATCHES_NOTHING(Severity.WARNING),
  HIDDEN_RULE(Severity.WARNING),
  UNUSED(Severity.WARNING),
  NEVER_PROVIDED(Severity.WARNING),
  UNREACHABLE_SUCCESS(Severity.WARNING),
  WON_AT_START(Severity.WARNING),
  TAKES_BACK(Severity.WARNING),
  LEAVES_FINAL_STATE(Severity.WARNING),
  UNCHECKED_SPENDING(Severity.WARNING),
  IDLE_ROUTINE(Severity.WARNING),
  UNREACHABLE_PLACE(Severity.WARNING),
  CONSTANT_COUNTER(Severity.WARNING),
  REPEATABLE_REWARD(Severity.WARNING),
  UNREACHABLE_GOAL(Severity.WARNING),

  // These come after a proof, from whole plays.
  STAGE_GOES_BACK(Severity.WARNING),
  MONEY_FROM_NOTHING(Severity.WARNING),
  NEVER_SAID(Severity.WARNING);

  private final Severity severity;

  Code(Severity severity) {
    this.severity = severity;
  }

  /** The code as users see it, such as {@code unknown-name}. */
  public String id() {
    return Keywords.of(this);
  }

  public Severity severity() {
    return severity;
  }

  public static Optional<Code> withId(@Nullable String id) {
    return Arrays.stream(values()).filter(code -> code.id().equals(id)).findFirst();
  }
}
