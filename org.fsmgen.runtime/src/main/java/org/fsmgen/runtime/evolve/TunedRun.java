package org.fsmgen.runtime.evolve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fsmgen.runtime.analysis.Knot;
import org.fsmgen.runtime.analysis.slice.Question;
import org.fsmgen.runtime.evolve.proof.Clash;
import org.fsmgen.runtime.evolve.proof.Exhaustion;
import org.fsmgen.runtime.evolve.region.Controller;
import org.fsmgen.runtime.evolve.region.Region;
import org.fsmgen.runtime.evolve.region.Regions;
import org.fsmgen.runtime.evolve.region.Restore;
import org.fsmgen.runtime.evolve.region.Trial;
import org.fsmgen.runtime.evolve.region.Troupe;
import org.fsmgen.runtime.evolve.region.Workshop;
import org.fsmgen.runtime.evolve.tuned.Repair;
import org.fsmgen.runtime.play.Formula;
import org.fsmgen.runtime.score.Demand;
import org.fsmgen.runtime.score.Report;
import org.fsmgen.runtime.table.Table;
import org.jspecify.annotations.Nullable;

/** One run of the tuned algorithm over all regions of a game. */
final class TunedRun {
  /** Regions are taken in batches that double, so that a hopeless game ends soon. */
  private static final int FIRST_BATCH = 16;

  /** A demand that many regions could meet is tried on no more than this many. */
  private static final int MOST_HOSTS = 12;

  /** With fewer worlds to search, a region is not hard because of its size. */
  private static final long LARGE = 50_000;

  private record Unsolved(int number, Trial best) {}

  private final Workshop workshop;
  private final Regions regions;
  private final int[] kept;
  private final SplittableRandom random;
  private final Progress progress;
  private final Controller[] controllers;
  private final List<Region> all;
  private final long[] penalties;
  private final AtomicLong penalty = new AtomicLong();
  private @Nullable Clash clash;
  private Optional<String> knot = Optional.empty();

  TunedRun(
      Workshop workshop, Regions regions, int[] kept, SplittableRandom random, Progress progress) {
    this.workshop = workshop;
    this.regions = regions;
    this.kept = kept;
    this.random = random;
    this.progress = progress;
    this.all = new ArrayList<>(regions.all());
    this.penalties = new long[all.size()];
    this.controllers = new Controller[workshop.game().agents().size()];
    // Until a region is looked at, it counts as lost.
    Arrays.fill(penalties, Demand.UNWINNABLE_PENALTY);
    penalty.set((long) all.size() * Demand.UNWINNABLE_PENALTY);
    for (int agent = 0; agent < controllers.length; agent++) {
      controllers[agent] = Controller.of(workshop, agent, kept, random);
    }
  }

  Attempt run() {
    boolean solved = solveRegions() && meetSharedDemands();
    if (!regions.beyondAll().isEmpty()) {
      clash = new Clash(List.of(regions.beyondAll().get(0)), List.of(), true);
    }
    int[] next = new int[kept.length];
    Arrays.stream(controllers).forEach(controller -> controller.writeTo(next));
    return new Attempt(next, solved, clash, knot);
  }

  private boolean solveRegions() {
    for (int done = 0; done < all.size(); ) {
      int from = done;
      done = Math.min(all.size(), 2 * done + FIRST_BATCH);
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
    long[] seeds = random.longs(all.size()).toArray();
    IntStream.range(first, all.size())
        .parallel()
        .filter(number -> !workshop.limits().isOver())
        .forEach(
            number -> {
              Region region = all.get(number);
              Repair repair = repair(number, region, new SplittableRandom(seeds[number]));
              adopt(number, region, repair.sketch(evaluate(region)));
            });
  }

  private Optional<Unsolved> solveBriefly(int number, SplittableRandom dice) {
    Region region = all.get(number);
    Trial trial = evaluate(region);
    note(number, trial);
    if (!trial.isSolution()) {
      trial = repair(number, region, dice).briefly(trial);
    }
    return adopt(number, region, trial)
        ? Optional.empty()
        : Optional.of(new Unsolved(number, trial));
  }

  private boolean solveAtLength(Unsolved unsolved) {
    int number = unsolved.number();
    Region region = all.get(number);
    Trial trial = unsolved.best();
    if (!trial.isUndecided() && !workshop.limits().isOver()) {
      trial = exhaust(region, trial);
      if (!trial.isSolution() && clash == null) {
        trial = repair(number, region, random).atLength(trial);
      }
    }
    boolean large =
        workshop.ranOutOfMemory()
            || trial.report().objectives().stream().anyMatch(each -> each.worlds() > LARGE);
    if (!trial.isSolution() && large) {
      knot =
          Knot.in(
              region.possible(),
              Question.reaching("", Formula.constant(true)),
              workshop.variables());
    }
    return adopt(number, region, trial);
  }

  /**
   * A solution by exhaustive search, or else the given trial; a proof that there is none is kept.
   */
  private Trial exhaust(Region region, Trial best) {
    Exhaustion exhaustion = new Exhaustion(workshop, region, best.troupe());
    Exhaustion.Result result = exhaustion.search();
    if (result.isComplete()) {
      clash = exhaustion.clash();
    }
    return Objects.requireNonNullElse(result.solution(), best);
  }

  /** Each shared demand becomes the demand of a region that meets it, or can be made to. */
  private boolean meetSharedDemands() {
    Map<Demand, List<Integer>> open = new LinkedHashMap<>(regions.shared());
    Map<Integer, List<Demand>> candidates = new TreeMap<>();
    open.forEach(
        (demand, hosts) ->
            hosts.forEach(
                host -> candidates.computeIfAbsent(host, key -> new ArrayList<>()).add(demand)));
    candidates.forEach(
        (host, demands) -> {
          demands.removeIf(demand -> !open.containsKey(demand));
          Report report =
              demands.isEmpty() ? null : evaluate(all.get(host).demanding(demands)).report();
          if (report != null && report.isExact()) {
            report.unmet().forEach(unmet -> demands.remove(unmet.demand()));
            demands.forEach(open::remove);
            all.set(host, all.get(host).demanding(demands));
          }
        });
    for (Map.Entry<Demand, List<Integer>> entry : open.entrySet()) {
      if (entry.getValue().stream()
          .limit(MOST_HOSTS)
          .noneMatch(host -> take(host, entry.getKey()))) {
        Region whole = regions.whole();
        Trial trial = exhaust(whole, evaluate(whole));
        keep(
            trial.isSolution()
                ? Restore.towards(kept, workshop, whole, trial.troupe())
                : trial.troupe());
        return trial.isSolution();
      }
    }
    return true;
  }

  private boolean take(int host, Demand demand) {
    Region region = all.get(host).demanding(List.of(demand));
    Trial trial = repair(host, region, random).briefly(evaluate(region));
    if (!trial.isSolution()) {
      note(host, evaluate(all.get(host)));
      return false;
    }
    all.set(host, region);
    return adopt(host, region, trial);
  }

  private Repair repair(int number, Region region, SplittableRandom dice) {
    IntPredicate isKept = row -> kept[row] != Table.UNPICKED && workshop.rows().get(row).isOpen();
    return new Repair(
        workshop, regions.anyTable(), region, isKept, dice, trial -> note(number, trial));
  }

  private Trial evaluate(Region region) {
    return region.evaluate(workshop, Troupe.of(region.agents(), agent -> controllers[agent]));
  }

  private boolean adopt(int number, Region region, Trial trial) {
    note(number, trial);
    keep(
        trial.isSolution()
            ? Restore.towards(kept, workshop, region, trial.troupe())
            : trial.troupe());
    return trial.isSolution();
  }

  /** Regions share only agents without open rows, which never get another controller. */
  private void keep(Troupe troupe) {
    troupe.controllers().forEach(controller -> controllers[controller.agent()] = controller);
  }

  private void note(int number, Trial trial) {
    long now = trial.report().penalty();
    progress.report(workshop.evaluations(), penalty.addAndGet(now - penalties[number]));
    penalties[number] = now;
  }
}
