package org.fsmgen.runtime.author.warning;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Cascades;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.author.warning.PlayWarning.MoneyFromNothing;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;

/**
 * Finds money from nothing. It first looks for rounds of deals that would pay, a deal being a step
 * that pays or gives something, and then for a play to a world in which one does.
 */
final class Windfalls {
  /** Each stage before the search for plays gets one of so many. */
  private static final int SHARES = 6;

  private static final int WORK_OF_A_DEALS_EVENTS = 20_000;

  /** A world may suit a first round and no second. So many others are then tried. */
  private static final int MOST_WORLDS = 16;

  /** A site that raises the counter of this variable. */
  private record Source(int counter, Position position) {}

  private final RealPlays plays;
  private final Set<Integer> money;

  /** For each source, its rounds by the worlds in which they would pay. */
  private final Map<Source, Map<Formula, Round>> rounds = new LinkedHashMap<>();

  private final Set<Source> told = new HashSet<>();
  private final List<MoneyFromNothing> found = new ArrayList<>();

  Windfalls(RealPlays plays) {
    this.plays = plays;
    this.money =
        plays
            .variables
            .all(Sort.COUNTER)
            .filter(id -> isMoney(counterOf(id)))
            .boxed()
            .collect(Collectors.toSet());
  }

  /** That trading takes time is no gain. */
  static boolean isMoney(Counter counter) {
    return counter.kind() == Counter.Kind.PLAIN;
  }

  List<MoneyFromNothing> find(Limits limits) {
    long share = limits.work() / SHARES;
    List<Move> deals = new ArrayList<>();
    untilSpent(() -> addDeals(deals, limits.withWork(share)));
    Rounds maker = new Rounds(deals, plays.mechanics, this::note);
    untilSpent(() -> maker.balancing(money, limits.withWork(share)));
    untilSpent(() -> maker.ofAnyDeals(limits.withWork(share)));
    Lead.followAll(
        rounds.entrySet().stream()
            .<Lead>map(
                it ->
                    effort ->
                        told.contains(it.getKey()) || follow(it.getKey(), it.getValue(), effort))
            .toList(),
        limits);
    return found;
  }

  private static void untilSpent(Runnable search) {
    try {
      search.run();
    } catch (LimitException spent) {
      // What it has found by then is still worth following.
    }
  }

  /** With their events folded in. A deal is left out if those have too many cases. */
  private void addDeals(List<Move> deals, Limits limits) {
    Slice whole =
        plays.mechanics.slice(
            IntStream.range(0, plays.variables.count()).mapToObj(id -> Formula.is(id, 0)).toList());
    Cascades cascades = new Cascades(whole.events(), variable -> true);
    for (Move move : whole.moves()) {
      if (isDeal(move)) {
        untilSpent(() -> deals.addAll(cascades.of(move, limits.withWork(WORK_OF_A_DEALS_EVENTS))));
      }
    }
  }

  static boolean isDeal(Move move) {
    return priceOf(move).isPresent();
  }

  /** A price is an effect that has a need, and then takes something. */
  private static Optional<Folded.Write> priceOf(Move move) {
    return move.writes()
        .filter(write -> write.origin() instanceof Origin.OfEffect)
        .filter(write -> write.change().add() < 0 || write.change().isConstant())
        .filter(
            write ->
                move.parts().stream()
                    .anyMatch(
                        part ->
                            part instanceof Folded.Need && part.origin().equals(write.origin())))
        .findFirst();
  }

  private void note(Round round) {
    for (int counter : round.changed()) {
      Formula pays = money.contains(counter) ? round.pays(counter) : Formula.constant(false);
      if (!pays.isFalse()) {
        Move best =
            round.moves.stream()
                .max(Comparator.comparingLong(it -> gain(it, counter)))
                .orElseThrow();
        rounds
            .computeIfAbsent(sourceOf(best, counter), key -> new LinkedHashMap<>())
            .putIfAbsent(pays, round);
      }
    }
  }

  private static long gain(Move deal, int counter) {
    return deal.changeOf(counter).map(Change::add).orElse(0L);
  }

  /** Where an event brings the gain, the deal's price stands for it. */
  private Source sourceOf(Move deal, int counter) {
    Stream<Folded.Write> gains =
        deal.writes().filter(it -> it.change().variable() == counter && it.change().add() > 0);
    return new Source(
        counter,
        Stream.concat(gains, priceOf(deal).stream())
            .flatMap(write -> plays.positionOf(write, deal).stream())
            .findFirst()
            .orElseThrow());
  }

  private boolean follow(Source source, Map<Formula, Round> candidates, Lead.Effort effort) {
    candidates.values().removeIf(this::restsOnOneThatIsTold);
    if (candidates.isEmpty()) {
      return true;
    }
    Formula goal = Formula.any(List.copyOf(candidates.keySet()));
    Slice cone = plays.mechanics.slice(List.of(goal, Formula.is(source.counter(), 0)));
    for (int tries = 0; tries < MOST_WORLDS; tries++) {
      Verdict verdict = effort.reaches(goal, cone, plays.mechanics);
      if (!(verdict instanceof Verdict.Shown shown)) {
        return verdict.isRuledOut();
      }
      World world = plays.start();
      shown.play().forEach(step -> plays.replay(world, step));
      for (Map.Entry<Formula, Round> each : candidates.entrySet()) {
        if (world.holds(each.getKey()) && tell(source, shown.play(), world, each.getValue())) {
          return true;
        }
      }
      Stream<Formula> differences =
          goal.tests().stream()
              .map(Formula.Test::variable)
              .distinct()
              .map(id -> Formula.is(id, world.get(id)).negate());
      goal =
          plays.mechanics.simplify(Formula.all(List.of(goal, Formula.any(differences.toList()))));
    }
    return true;
  }

  /** What one round gains can be spent on anything, and that is no second fault. */
  private boolean restsOnOneThatIsTold(Round round) {
    return found.stream()
        .map(MoneyFromNothing::round)
        .anyMatch(Move.steps(round.moves)::containsAll);
  }

  /** Warns if the interpreter bears the round out, twice in a row. */
  private boolean tell(Source source, List<Step> play, World world, Round round) {
    List<Step> steps = Move.steps(round.moves);
    int counter = source.counter();
    Optional<World> once = raised(counter, world, steps);
    if (once.flatMap(richer -> raised(counter, richer, steps)).isEmpty()) {
      return false;
    }
    told.add(source);
    round.moves.stream()
        .filter(deal -> gain(deal, counter) > 0)
        .forEach(deal -> told.add(sourceOf(deal, counter)));
    found.add(
        new MoneyFromNothing(
            counterOf(counter),
            world.get(counter),
            once.get().get(counter),
            play,
            steps,
            source.position()));
    return true;
  }

  /** The world after the steps, if each is a deal and together they do nothing but raise that. */
  private Optional<World> raised(int counter, World before, List<Step> steps) {
    World after = before.copy();
    for (Step step : steps) {
      boolean isDeal = plays.moveFor(step, after).filter(Windfalls::isDeal).isPresent();
      if (!isDeal || !plays.interpreter.take(after, step)) {
        return Optional.empty();
      }
    }
    World expected = before.copy();
    expected.set(counter, after.get(counter));
    return Optional.of(after)
        .filter(it -> it.get(counter) > before.get(counter) && it.equals(expected));
  }

  private Counter counterOf(int variable) {
    return plays.game.counters().get(plays.variables.subjectOf(variable));
  }
}
