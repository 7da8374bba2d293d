package org.fsmgen.runtime.author.evolve.proof;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.evolve.region.Genome;
import org.fsmgen.runtime.author.evolve.region.Region;
import org.fsmgen.runtime.author.evolve.region.Trial;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Unmet;
import org.fsmgen.runtime.play.Step;
import org.jspecify.annotations.Nullable;

/**
 * Goes through all tables of a region without trying each. It tries one, blames its failure on a
 * few rows, rules out every table that picks those alike, and asks for one that is left. When none
 * is left, that is a proof.
 */
public final class Exhaustion {
  /** Some seconds' worth. */
  private static final long WORK = 15_000_000;

  /** A lesson about more rows than this rules out too few tables for a proof to be in reach. */
  private static final int MOST_ROWS = 300;

  /** What a round costs apart from its searches, mostly in the solver. */
  private static final long WORK_OF_A_ROUND = 3_000;

  /** How a search ended. With neither a solution nor {@code isComplete}, it gave up. */
  public record Result(@Nullable Trial solution, boolean isComplete) {}

  private final Region region;
  private final Genome base;
  private final Budget budget;
  private final Blame blame;
  private final Lessons lessons;

  /** Rows that no lesson speaks of stay as they are in {@code base}. */
  public Exhaustion(Region region, Genome base) {

    this.region = region;
    this.base = base;
    this.budget = new Budget(WORK, region.evaluator().limits());
    this.blame = new Blame(region, base, budget);
    this.lessons = new Lessons(region.evaluator().rows());
  }

  public Result search() {
    return search(region.criteria().demands());
  }

  /** Makes later searches pass over the tables with this solution's ways, or at least over it. */
  public void ruleOutWaysOf(Genome solution) {
    Set<Integer> rows = blame.ofWays(solution, region.criteria().objectives());
    lessons.learn(new Lesson(picks(solution, rows), List.of(), Optional.empty(), List.of()));
  }

  /** After a complete search without a solution: as few demands as can be shown to clash. */
  public Clash clash() {
    List<Demand> demands = region.criteria().demands();
    List<Lesson> proof = lessons.proof(Set.copyOf(demands));
    boolean smallest = true;
    for (Demand spare : demandsOf(proof)) {
      List<Demand> others = new ArrayList<>(demandsOf(proof));
      if (!others.remove(spare) || others.isEmpty()) {
        continue;
      }

      Result without = search(others);
      if (without.isComplete()) {
        proof = lessons.proof(Set.copyOf(others));
      }
      Trial other = without.solution();
      smallest &= without.isComplete() || (other != null && other.report().isExact());
    }
    List<Integer> rows =
        proof.stream()
            .flatMap(lesson -> lesson.picks().keySet().stream())
            .distinct()
            .sorted()
            .toList();
    return new Clash(demandsOf(proof), rows, smallest, proof, List.of());
  }

  private Result search(List<Demand> demands) {
    Region asked = region.demandingOnly(demands);
    Set<Demand> asSet = Set.copyOf(demands);
    try {
      while (true) {
        Map<Integer, Integer> picks = lessons.untried(asSet).orElse(null);
        if (picks == null || budget.isSpent()) {
          return new Result(null, picks == null);
        }
        Genome genome = base.with(picks.keySet(), row -> Objects.requireNonNull(picks.get(row)));
        Trial trial = asked.evaluate(genome);
        budget.spend(trial.work() + WORK_OF_A_ROUND);
        if (trial.report().unmet().isEmpty()) {
          return new Result(trial.isSolution() ? trial : null, false);
        }
        learnFrom(trial, asSet);
      }
    } catch (Lessons.TooHardException tooHard) {
      return new Result(null, false);
    }
  }

  private void learnFrom(Trial trial, Set<Demand> asked) {
    Unmet unmet = blame.plainest(trial.genome(), trial.report().unmet());
    Set<Integer> rows = blame.of(trial.genome(), unmet);
    if (rows.size() > MOST_ROWS) {
      budget.spend(WORK);
    }
    List<Demand> demands = withPremise(unmet.demand());
    List<Step> win = List.of();
    if (!asked.containsAll(demands)) {
      // Nobody asks for a win now, so the lesson must also hold the rows that make one sure.
      int objective =
          region.criteria().objectives().indexOf(unmet.demand().question().orElseThrow());
      win = ((Verdict.Shown) trial.report().objectives().get(objective).win()).play();
      rows.addAll(blame.ofPlay(trial.genome(), win));
      demands = List.of(unmet.demand());
    }
    lessons.learn(new Lesson(picks(trial.genome(), rows), demands, Optional.of(unmet), win));
  }

  /** No softlock, and a length for the shortest way, are asked only of what can be won. */
  private List<Demand> withPremise(Demand demand) {
    if (demand.kind() != Demand.Kind.SOFTLOCKS && demand.kind() != Demand.Kind.STEPS) {
      return List.of(demand);
    }
    return region.criteria().demands().stream()
        .filter(
            each ->
                each.equals(demand)
                    || (each.kind() == Demand.Kind.WINNABLE
                        && each.question().equals(demand.question())))
        .toList();
  }

  private static Map<Integer, Integer> picks(Genome genome, Set<Integer> rows) {
    Map<Integer, Integer> picks = new LinkedHashMap<>();
    rows.forEach(row -> picks.put(row, genome.next(row)));
    return picks;
  }

  private List<Demand> demandsOf(List<Lesson> proof) {
    Set<Demand> named = new HashSet<>();
    proof.forEach(lesson -> named.addAll(lesson.demands()));
    return region.criteria().demands().stream().filter(named::contains).toList();
  }
}
