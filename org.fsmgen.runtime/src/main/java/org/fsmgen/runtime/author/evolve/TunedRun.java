package org.fsmgen.runtime.author.evolve;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.evolve.Verifier.Attempt;
import org.fsmgen.runtime.author.evolve.proof.Clash;
import org.fsmgen.runtime.author.evolve.proof.Exhaustion;
import org.fsmgen.runtime.author.evolve.region.Evaluator;
import org.fsmgen.runtime.author.evolve.region.Region;
import org.fsmgen.runtime.author.evolve.region.Regions;
import org.fsmgen.runtime.author.evolve.region.Trial;
import org.fsmgen.runtime.author.evolve.tuned.Draft;
import org.fsmgen.runtime.author.evolve.tuned.Polish;
import org.fsmgen.runtime.author.evolve.tuned.Repair;
import org.fsmgen.runtime.author.evolve.tuned.SharedDemands;
import org.fsmgen.runtime.table.Ranks;
import org.jspecify.annotations.Nullable;

/** One run of the tuned algorithm over all regions of a game. */
final class TunedRun {
  /** Regions are taken in batches that double, so that a hopeless game ends soon. */
  private static final int FIRST_BATCH = 16;

  /** With fewer worlds to search, a region is not hard because of its size. */
  private static final long LARGE = 50_000;

  private record Unsolved(int number, Trial best) {}

  private final Evaluator evaluator;
  private final Regions regions;
  private final SplittableRandom random;
  private final int[] kept;
  private final Draft draft;
  private @Nullable Clash clash;
  private Optional<String> knot = Optional.empty();

  /** It starts from one table, and changes as few of the kept rows as it can. */
  TunedRun(
      Evaluator evaluator,
      Regions regions,
      int[] kept,
      int[] start,
      SplittableRandom random,
      Progress progress) {
    this.evaluator = evaluator;
    this.regions = regions;
    this.random = random;
    this.kept = kept;
    this.draft =
        new Draft(
            evaluator,
            regions,
            kept,
            start,
            random,
            penalty -> progress.report(evaluator.evaluations(), penalty));
  }

  Attempt run() {
    boolean solved =
        solveRegions() && (SharedDemands.meet(draft, regions, random) || exhaustWhole());
    if (!regions.beyondAll().isEmpty()) {
      clash = new Clash(List.of(regions.beyondAll().get(0)), List.of(), true);
    }
    int[] next = draft.nextStates();
    Ranks ranks = new Ranks(evaluator.rows());
    IntPredicate isFree = row -> kept[row] != next[row] || ranks.line(row).isPresent();
    return new Attempt(
        next,
        solved,
        clash,
        knot,
        solved && clash == null
            ? new Polish(evaluator, regions, next, isFree, random.nextLong()).run()
            : List.of());
  }

  private boolean solveRegions() {
    for (int done = 0; done < draft.regionCount(); ) {
      int from = done;
      done = Math.min(draft.regionCount(), 2 * done + FIRST_BATCH);
      long[] seeds = random.longs(done - from).toArray();
      List<Unsolved> unsolved =
          IntStream.range(from, done)
              .parallel()
              .mapToObj(number -> solveBriefly(number, new SplittableRandom(seeds[number - from])))
              .flatMap(Optional::stream)
              .toList();
      if (!regions.beyondAll().isEmpty() || !unsolved.stream().allMatch(this::solveAtLength)) {
        sketchFrom(done);
        return false;
      }
    }
    return true;
  }

  /** The best table should not be mere chance in the regions that were never got to. */
  private void sketchFrom(int first) {
    long[] seeds = random.longs(draft.regionCount()).toArray();
    IntStream.range(first, seeds.length)
        .parallel()
        .filter(number -> !evaluator.limits().isOver())
        .forEach(
            number -> {
              Repair repair = draft.repair(number, new SplittableRandom(seeds[number]));
              draft.adopt(number, repair.sketch(draft.evaluate(draft.region(number))));
            });
  }

  private Optional<Unsolved> solveBriefly(int number, SplittableRandom dice) {
    Trial trial = draft.evaluate(draft.region(number));
    draft.note(number, trial);
    if (!trial.isSolution()) {
      trial = draft.repair(number, dice).briefly(trial);
    }
    return draft.adopt(number, trial) ? Optional.empty() : Optional.of(new Unsolved(number, trial));
  }

  private boolean solveAtLength(Unsolved unsolved) {
    int number = unsolved.number();
    Region region = draft.region(number);
    Trial trial = unsolved.best();
    if (!trial.isUndecided() && !evaluator.limits().isOver()) {
      trial = exhaust(region, trial);
      if (!trial.isSolution() && clash == null) {
        trial = draft.repair(number, random).atLength(trial);
      }
    }
    boolean large =
        evaluator.metUndecidable()
            || trial.report().objectives().stream().anyMatch(each -> each.worlds() > LARGE);
    if (!trial.isSolution() && large) {
      knot = region.knot();
    }
    return draft.adopt(number, trial);
  }

  private boolean exhaustWhole() {
    Region whole = regions.whole();
    return draft.adopt(whole, exhaust(whole, draft.evaluate(whole)));
  }

  /**
   * A solution by exhaustive search, or else the given trial. A proof that there is none is kept.
   */
  private Trial exhaust(Region region, Trial best) {
    Exhaustion exhaustion = new Exhaustion(region, best.genome());
    Exhaustion.Result result = exhaustion.search();
    if (result.isComplete()) {
      clash = exhaustion.clash();
    }
    return Objects.requireNonNullElse(result.solution(), best);
  }
}
