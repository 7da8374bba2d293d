package org.fsmgen.runtime.author.score;

import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.LimitException;

/**
 * Something that a limit kept from being found out.
 *
 * @param reason completes "it is unknown, because ..."
 * @param settled what was found out all the same, or empty
 * @param help what might decide it, or empty
 * @param isAllowed whether an {@code allow unknown} lets the game pass all the same
 */
public record Undecided(
    Demand.Kind kind,
    String subject,
    String reason,
    String settled,
    String help,
    LimitException.Kind limit,
    boolean isAllowed) {
  public static Undecided of(
      Demand.Kind kind, String subject, Verdict.Unknown why, String settled) {
    String more = why.limit() == LimitException.Kind.MEMORY ? "more memory" : "more time";
    String help =
        switch (kind) {
          case WINNABLE, NEVER -> more + ", or fewer counters and items that it depends on";
          case SOFTLOCKS, SAVES ->
              more
                  + ", a way to earn back what can be spent, or an 'unless' or 'tolerating' for the losses that you mean";
          default -> more + ", or doing without the desire that rests on it";
        };
    if (why.limit() == LimitException.Kind.CHARACTER) {
      help = "fewer abilities for that character, or several small goals in place of a large one";
    } else if (why.limit() == LimitException.Kind.SIZE) {
      help =
          kind.isFault()
              ? "narrower ranges for the counters of that sum"
              : "doing without the desire that rests on it";
    }
    boolean stopped = why.limit() == LimitException.Kind.CANCELLED;
    return new Undecided(
        kind, subject, why.reason(), settled, stopped ? "" : help, why.limit(), false);
  }

  /** Whether its subject is an objective, or else a {@code never} whose saves are in doubt. */
  public boolean namesAnObjective() {
    return switch (kind) {
      case WINNABLE, SOFTLOCKS, SAVES, WAYS, STEPS, WITHOUT -> true;
      default -> false;
    };
  }

  /** A proof that was stopped has not looked for faults, so it passes nothing. */
  Undecided allowed() {
    return new Undecided(
        kind, subject, reason, settled, help, limit, limit != LimitException.Kind.CANCELLED);
  }

  /** With the line that would allow it, after all other help. */
  Undecided advising(String line) {
    String more =
        help.isEmpty() ? "" : help + "; '" + line + "' lets work go on without this proof";
    return new Undecided(kind, subject, reason, settled, more, limit, isAllowed);
  }
}
