package org.fsmgen.runtime.evolve;

import java.util.Optional;
import org.fsmgen.runtime.analysis.limit.LimitException;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.evolve.proof.Clash;
import org.fsmgen.runtime.evolve.region.Evaluator;
import org.fsmgen.runtime.score.Detail;
import org.fsmgen.runtime.score.Examination;
import org.fsmgen.runtime.score.Report;
import org.fsmgen.runtime.table.Table;
import org.jspecify.annotations.Nullable;

/** Judges the table that an algorithm came up with afresh and whole, and says how things stand. */
final class Verifier {
  /**
   * What an algorithm came up with, before it is verified.
   *
   * @param next each row's next state
   * @param knot what ties the part of the game together that it gave up on, if one thing does
   */
  record Attempt(int[] next, boolean seemsSolved, @Nullable Clash clash, Optional<String> knot) {}

  /**
   * The time for the report on a table that is no solution, even after the search has used up its
   * own.
   */
  private static final double GRACE_SECONDS = 3;

  private static final double LEAST_FOR_WAYS = 10;

  private final Evaluator evaluator;
  private final long began;

  Verifier(Evaluator evaluator, long began) {
    this.evaluator = evaluator;
    this.began = began;
  }

  Evolution verify(Attempt attempt, Detail detail) {
    Limits limits = evaluator.limits();
    String stopped = limits.whyOver().map(LimitException::reason).orElse("");
    Table table = Table.of(evaluator.rows(), attempt.next());

    // Ways that no demand asks about may be endless, and must not hold up a solution for long.
    Limits brief =
        limits.isOver() || !attempt.seemsSolved()
            ? limits.renewed(Math.ceil(GRACE_SECONDS + seconds() / 10))
            : detail == Detail.WAYS ? limits : limits.within(LEAST_FOR_WAYS + 3 * seconds());
    Report report = score(table, detail, brief);
    boolean solved =
        report.isSolution()
            || (attempt.seemsSolved()
                && report.unmet().isEmpty()
                && score(table, Detail.FITNESS, limits).isSolution());
    Clash clash = solved ? null : attempt.clash();
    Evolution.Ending ending = Evolution.Ending.GAVE_UP;
    if (solved || clash != null) {
      ending = solved ? Evolution.Ending.SOLVED : Evolution.Ending.IMPOSSIBLE;
    }
    String reason = ending == Evolution.Ending.GAVE_UP ? reason(stopped, attempt, report) : "";
    return new Evolution(ending, table, report, evaluator.evaluations(), seconds(), clash, reason);
  }

  private Report score(Table table, Detail detail, Limits limits) {
    return Examination.of(table, evaluator.criteria(), detail, limits).run();
  }

  private String reason(String stopped, Attempt attempt, Report report) {
    if (stopped.isEmpty() && attempt.seemsSolved() && report.unmet().isEmpty()) {
      return "the best table could not be verified: " + report.unknown().get(0).reason();
    }
    String stalled =
        evaluator.metUndecidable()
            ? "some tables are too large to prove"
            : "the search stopped finding better tables";
    String why = stopped.isEmpty() ? stalled : stopped;
    return why + attempt.knot().map(knot -> "; " + knot).orElse("");
  }

  private double seconds() {
    return (System.nanoTime() - began) / 1e9;
  }
}
