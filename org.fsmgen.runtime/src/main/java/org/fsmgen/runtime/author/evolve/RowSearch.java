package org.fsmgen.runtime.author.evolve;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.evolve.Verifier.Attempt;
import org.fsmgen.runtime.author.evolve.proof.Exhaustion;
import org.fsmgen.runtime.author.evolve.region.Evaluator;
import org.fsmgen.runtime.author.evolve.region.Region;
import org.fsmgen.runtime.author.evolve.region.Regions;
import org.fsmgen.runtime.author.evolve.region.Trial;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Shipped;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.jspecify.annotations.Nullable;

/** The search for the rows of a game whose characters have their abilities. */
final class RowSearch {
  /**
   * What the searches of one evolution share, whatever their cast.
   *
   * @param limits the whole of them, with the verifier's share
   * @param began by {@link System#nanoTime}
   */
  record Terms(
      Settings settings,
      Limits limits,
      List<Shipped> shipped,
      SplittableRandom random,
      LongAdder evaluations,
      long began) {
    Limits searching() {
      return limits.saving(Verifier.SHARE);
    }
  }

  private final Terms terms;
  private final Evaluator evaluator;
  private final Progress progress;
  private @Nullable Regions regions;

  RowSearch(Rows rows, Terms terms, Progress progress) {
    this.terms = terms;
    this.evaluator = new Evaluator(rows, terms.searching(), terms.evaluations());
    this.progress = progress;
  }

  Evaluator evaluator() {
    return evaluator;
  }

  /** By the algorithm that was asked for. */
  Evolution evolve(int[] kept, Detail detail) {
    return terms.settings().algorithm() == Settings.Algorithm.TUNED
        ? tuned(kept, kept, detail, detail)
        : finished(
            () ->
                new PaperRun(evaluator, kept)
                    .run(terms.settings().paper(), this::regions, terms.random(), progress),
            detail,
            detail);
  }

  /** With less to say, perhaps, of a table that is no solution. */
  Evolution tuned(int[] kept, int[] start, Detail detail, Detail ifUnsolved) {
    return finished(
        () -> new TunedRun(evaluator, regions(), kept, start, terms.random(), progress).run(),
        detail,
        ifUnsolved);
  }

  private Evolution finished(Supplier<Attempt> algorithm, Detail detail, Detail ifUnsolved) {
    Attempt attempt = algorithm.get();
    Attempt whole =
        terms.shipped().isEmpty() || !attempt.seemsSolved() || attempt.clash() != null
            ? attempt
            : new SaveRepair(evaluator, regions(), terms.shipped(), attempt.next()).run(attempt);
    Detail said = whole.seemsSolved() ? detail : ifUnsolved;
    Evolution evolution = verified(whole, said);
    if (evolution.isSolved()) {
      return said == detail ? evolution : verified(whole, detail);
    }
    // The verifier looks longer than the search did at what may stay unknown.
    boolean missedAFault = whole.seemsSolved() && !evolution.report().unmet().isEmpty();
    return missedAFault && !evaluator.limits().isOver() && evaluator.becomeThorough()
        ? finished(algorithm, detail, ifUnsolved)
        : evolution;
  }

  /**
   * Tells solutions with other ways, one by one, for as long as more are wanted.
   *
   * @return whether it is proved that no more exist
   */
  boolean findTheRest(Table first, Detail detail, Predicate<Evolution> wantsMore) {
    int[] next = first.nextStates();
    Region whole = regions().whole();
    Exhaustion exhaustion = new Exhaustion(whole, whole.genomeOf(next, terms.random()));
    boolean toldApart = true;
    while (true) {
      Exhaustion.Result result = exhaustion.search();
      Trial solution = result.solution();
      if (solution == null) {
        return toldApart && result.isComplete();
      }
      solution.genome().writeTo(next);
      Evolution evolution = verified(new Attempt(next, true, null), detail);
      if (!wantsMore.test(evolution)) {
        return false;
      }
      toldApart &= evolution.isSolved() && DistinctWays.canTellApart(evolution);
      exhaustion.ruleOutWaysOf(solution.genome());
    }
  }

  Evolution verified(Attempt attempt, Detail detail) {
    Evolution evolution =
        new Verifier(evaluator, terms.shipped(), terms.limits(), terms.began())
            .verify(attempt, detail);
    progress.report(evolution.evaluations(), evolution.report().penalty());
    return evolution;
  }

  private Regions regions() {
    if (regions == null) {
      regions = new Regions(evaluator);
    }
    return regions;
  }
}
