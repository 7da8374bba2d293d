package org.fsmgen.runtime.evolve.tuned;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fsmgen.runtime.analysis.slice.Mechanics;
import org.fsmgen.runtime.evolve.region.Controller;
import org.fsmgen.runtime.evolve.region.Region;
import org.fsmgen.runtime.evolve.region.Trial;
import org.fsmgen.runtime.evolve.region.Troupe;
import org.fsmgen.runtime.evolve.region.Workshop;
import org.fsmgen.runtime.score.Demand;
import org.fsmgen.runtime.score.Unmet;
import org.jspecify.annotations.Nullable;

/** Works one region towards a solution, by ever more costly means. */
public final class Repair {
  private static final Climb.Patience FOR_A_PIECE = new Climb.Patience(1500, 3_000_000);
  private static final Climb.Patience FOR_A_CHILD = new Climb.Patience(200, 300_000);
  private static final Climb.Patience SHORT = new Climb.Patience(400, 5_000_000);
  private static final Climb.Patience LONG = new Climb.Patience(5000, 20_000_000);

  /** A region this small is solved sooner than it is cut up, if luck does not take long. */
  private static final int FEW_AGENTS = 5;

  private static final Climb.Patience FOR_LUCK = new Climb.Patience(12, 10_000);

  private final Workshop workshop;
  private final Mechanics anyTable;
  private final Region region;
  private final IntPredicate isKept;
  private final SplittableRandom random;
  private final Consumer<Trial> onBetter;
  private @Nullable List<Region> pieces;

  /**
   * Prepares the repair.
   *
   * @param isKept which rows an earlier table picked, and should stay so if they can
   */
  public Repair(
      Workshop workshop,
      Mechanics anyTable,
      Region region,
      IntPredicate isKept,
      SplittableRandom random,
      Consumer<Trial> onBetter) {
    this.workshop = workshop;
    this.anyTable = anyTable;
    this.region = region;
    this.isKept = isKept;
    this.random = random;
    this.onBetter = onBetter;
  }

  /** Mends the new rows alone, then each piece, then the whole. This solves nearly every region. */
  public Trial briefly(Trial start) {
    Trial trial = start;
    if (region.possible().moves().stream().anyMatch(move -> isKept.test(move.row()))) {
      Trial untouched =
          climb(
              region,
              trial,
              new Mutator(workshop, region, isKept.negate(), false, random),
              SHORT,
              random);
      trial = untouched.isSolution() ? untouched : trial;
    } else if (region.agents().length <= FEW_AGENTS && !forbidsSoftlocks()) {
      trial = climb(region, trial, mutator(region, false, random), FOR_LUCK, random);
    }
    if (!trial.isSolution() && !pieces().isEmpty()) {
      trial = region.evaluate(workshop, withPiecesSolved(trial.troupe()));
      onBetter.accept(trial);
    }
    return climbWhole(trial, false, SHORT);
  }

  /** Goes on for longer, and lets an agent react differently in each relation. */
  public Trial atLength(Trial start) {
    return climbWhole(start, true, LONG);
  }

  private boolean forbidsSoftlocks() {
    return region.criteria().demands().stream()
        .anyMatch(demand -> demand.kind() == Demand.Kind.SOFTLOCKS);
  }

  private Troupe withPiecesSolved(Troupe troupe) {
    List<Region> all = pieces();
    long[] seeds = random.longs(all.size()).toArray();
    return troupe.with(
        IntStream.range(0, seeds.length)
            .parallel()
            .mapToObj(
                i -> solved(all.get(i), troupe::get, FOR_A_PIECE, new SplittableRandom(seeds[i])))
            .flatMap(piece -> piece.controllers().stream())
            .toList());
  }

  private Troupe solved(
      Region piece, IntFunction<Controller> from, Climb.Patience patience, SplittableRandom dice) {
    Troupe troupe = Troupe.of(piece.agents(), from);
    if (workshop.limits().isOver()) {
      return troupe;
    }
    Trial trial = piece.evaluate(workshop, troupe);
    return trial.isSolution()
        ? troupe
        : climb(piece, trial, mutator(piece, false, dice), patience, dice).troupe();
  }

  private Trial climbWhole(Trial start, boolean partsTwins, Climb.Patience patience) {
    if (start.isSolution()) {
      return start;
    }
    Mutator mutator = mutator(region, partsTwins, random);
    if (mutator.geneCount() == 0) {
      return start;
    }
    BiFunction<Trial, @Nullable Unmet, Troupe> breed =
        (trial, unmet) ->
            pieces().size() < 2 || random.nextBoolean()
                ? mutator.mutate(trial, unmet)
                : withPieceRedrawn(trial.troupe(), mutator.suspect(trial, unmet), unmet);
    return new Climb(workshop, region, random).run(start, breed, patience, onBetter);
  }

  /** A mutation that keeps the piece sound, which changing single rows rarely does. */
  private Troupe withPieceRedrawn(Troupe troupe, int agent, @Nullable Unmet unmet) {
    Region piece =
        pieces().stream()
            .filter(each -> Arrays.binarySearch(each.agents(), agent) >= 0)
            .findFirst()
            .orElseGet(() -> pieces().get(random.nextInt(pieces().size())));
    if (unmet != null && unmet.demand().kind() == Demand.Kind.ACTIONS) {
      piece = piece.demanding(List.of(unmet.demand()));
    }
    return troupe.with(
        solved(piece, id -> troupe.get(id).redrawn(random), FOR_A_CHILD, random).controllers());
  }

  private Trial climb(
      Region where, Trial start, Mutator mutator, Climb.Patience patience, SplittableRandom dice) {
    return mutator.geneCount() == 0
        ? start
        : new Climb(workshop, where, dice).run(start, mutator::mutate, patience, better -> {});
  }

  private Mutator mutator(Region where, boolean partsTwins, SplittableRandom dice) {
    return new Mutator(workshop, where, row -> true, partsTwins, dice);
  }

  private List<Region> pieces() {
    if (pieces == null) {
      pieces = Pieces.of(workshop, anyTable, region);
    }
    return pieces;
  }
}
