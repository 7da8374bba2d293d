package org.fsmgen.runtime.author.evolve.breed;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.Request;
import org.fsmgen.runtime.author.analysis.Scheduler;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.evolve.proof.Clash;
import org.fsmgen.runtime.author.evolve.proof.Lesson;
import org.fsmgen.runtime.author.evolve.proof.Miscast;
import org.fsmgen.runtime.author.evolve.region.Evaluator;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Undecided;
import org.fsmgen.runtime.author.score.Unmet;
import org.fsmgen.runtime.collect.Sieve;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.variable.Formula;

/**
 * Finds the few characters of one cast whose abilities alone make demands clash. Under any cast,
 * another character can do at least nothing, and at most each of its deeds at any time; so a fault
 * whose play needs no turn of it, and which those deeds could not mend, is not its doing.
 */
public final class CastBlame {
  private static final long BYTES = 8L << 20;
  private static final int ROUNDS = 2;

  /** Checking a longer proof for each character takes longer than finding it did. */
  private static final int MOST_LESSONS = 64;

  private final Evaluator evaluator;
  private final Moves moves;
  private final Map<Integer, List<Integer>> cast;
  private final Moves anyCast;
  private final Map<Integer, List<Move>> unbound = new HashMap<>();
  private final Map<Set<String>, Set<Integer>> bearers = new HashMap<>();

  /** The evaluator is that of the game with this cast, and {@code anyCast} of the game without. */
  public CastBlame(Evaluator evaluator, Map<Integer, List<Integer>> cast, Moves anyCast) {
    this.anyCast = anyCast;
    this.evaluator = evaluator;
    this.moves = evaluator.moves();
    this.cast = cast;
  }

  /** Widens a clash that was proved for this cast. */
  public Miscast of(Clash clash) {
    Set<Integer> all = bearersOn(clash);
    Set<Integer> blamed = new TreeSet<>(all);
    if (restsOnPlays(clash)) {
      List<Integer> picked =
          all.stream()
              .filter(who -> anyCast.rows().game().personaOf(who).knownAbilities().isEmpty())
              .toList();
      Sieve.shrink(blamed, picked, () -> holds(clash, blamed));
    }
    return new Miscast(
        abilitiesOf(blamed), blamed.equals(all) ? clash : withPremises(clash, blamed));
  }

  /** The same for what was proved of another cast, if that proof goes through here too. */
  public Optional<Miscast> again(Miscast other) {
    Clash clash = other.clash();
    if (!restsOnPlays(clash)) {
      return Optional.empty();
    }
    Set<Integer> blamed = new TreeSet<>(bearersOn(clash));
    blamed.removeIf(who -> cast.containsKey(who) && !other.abilities().containsKey(who));
    return holds(clash, blamed)
        ? Optional.of(new Miscast(abilitiesOf(blamed), withPremises(clash, blamed)))
        : Optional.empty();
  }

  /** The abilities of those who can bear on something that is unknown. */
  public Map<Integer, List<Integer>> behind(Undecided unknown) {
    return unknown.namesAnObjective() || unknown.kind() == Demand.Kind.NEVER
        ? abilitiesOf(bearersOn(Set.of(unknown.subject())))
        : cast;
  }

  private Map<Integer, List<Integer>> abilitiesOf(Set<Integer> some) {
    Map<Integer, List<Integer>> abilities = new TreeMap<>(cast);
    abilities.keySet().retainAll(some);
    return abilities;
  }

  private Set<Integer> bearersOn(Clash clash) {
    if (clash.demands().stream().anyMatch(demand -> demand.use().isPresent())) {
      return moves.bearers();
    }
    return bearersOn(
        clash.demands().stream()
            .filter(
                demand -> demand.kind() != Demand.Kind.SPREAD && demand.kind() != Demand.Kind.LOST)
            .map(Demand::subject)
            .collect(Collectors.toSet()));
  }

  /** Everybody, unless each name is that of an objective or a {@code never}. */
  private Set<Integer> bearersOn(Set<String> names) {
    return bearers.computeIfAbsent(names, this::findBearersOn);
  }

  private Set<Integer> findBearersOn(Set<String> names) {
    List<Question> asked =
        evaluator.criteria().questions().stream().filter(it -> names.contains(it.name())).toList();
    IntStream read =
        asked.stream()
            .flatMap(question -> question.formulas().stream())
            .flatMap(formula -> formula.tests().stream())
            .mapToInt(Formula.Test::variable);
    return asked.stream().map(Question::name).distinct().count() == names.size()
        ? moves.bearersOn(read, List.of())
        : moves.bearers();
  }

  private static boolean restsOnPlays(Clash clash) {
    Set<Demand.Kind> kinds =
        EnumSet.of(
            Demand.Kind.WINNABLE, Demand.Kind.SOFTLOCKS, Demand.Kind.NEVER, Demand.Kind.WITHOUT);
    return !clash.lessons().isEmpty()
        && clash.lessons().size() <= MOST_LESSONS
        && clash.lessons().stream().allMatch(it -> kinds.contains(missOf(it).demand().kind()));
  }

  /**
   * Whether every lesson is true where these act as they do here, whatever the other bearers do.
   */
  private boolean holds(Clash clash, Set<Integer> bound) {
    return clash.lessons().stream()
        .allMatch(
            lesson -> {
              Demand demand = missOf(lesson).demand();
              Question question = demand.onward();
              World world = evaluator.start().copy();
              if (evaluator.limits().isOver()
                  || !follows(lesson, missOf(lesson).play(), world, bound)) {
                return false;
              } else if (demand.kind() == Demand.Kind.NEVER) {
                return world.holds(question.goal());
              }
              boolean isExcused =
                  demand.kind() == Demand.Kind.SOFTLOCKS
                      && world.holds(Formula.any(question.formulas()));
              return !isExcused
                  && noneWins(question, mostOf(lesson, bearersOn(clash), bound, world));
            });
  }

  /** A softlock counts only in what can be won, which the other characters may have a say in. */
  private Clash withPremises(Clash clash, Set<Integer> bound) {
    Set<String> unsure = new HashSet<>();
    for (Lesson lesson : clash.lessons()) {
      Demand demand = missOf(lesson).demand();
      World world = evaluator.start().copy();
      Formula won = demand.onward().firstWinFrom(world).goal();
      if (demand.kind() == Demand.Kind.SOFTLOCKS
          && !(follows(lesson, lesson.win(), world, bound) && world.holds(won))) {
        unsure.add(demand.subject());
      }
    }
    clash.demands().stream()
        .filter(it -> it.kind() == Demand.Kind.WINNABLE)
        .forEach(it -> unsure.remove(it.subject()));
    Stream<Demand> premises =
        evaluator.criteria().demands().stream()
            .filter(it -> it.kind() == Demand.Kind.WINNABLE && unsure.contains(it.subject()));
    return new Clash(
        Stream.concat(premises, clash.demands().stream()).toList(),
        clash.rows(),
        false,
        clash.lessons(),
        List.of());
  }

  /** Whether each step can be taken by the lesson's picks and the bound characters alone. */
  private boolean follows(Lesson lesson, List<Step> play, World world, Set<Integer> bound) {
    Formula ends = missOf(lesson).demand().onward().ends();
    Picks sure = picksOf(lesson, row -> List.of());
    for (Step step : play) {
      boolean isADeed = step instanceof Step.Turn || step instanceof Step.Do;
      if (world.holds(ends)
          || (isADeed && !bound.contains(step.get(Step.Part.ACTOR).orElse(Player.ID)))
          || moves
              .take(step, world, agent -> moves.rowByRow(agent, sure))
              .filter(it -> it.unfollowed().isEmpty())
              .isEmpty()) {
        return false;
      }
    }
    return true;
  }

  private Mechanics mostOf(Lesson lesson, Set<Integer> all, Set<Integer> bound, World from) {
    List<Move> most = new ArrayList<>();
    for (int agent = 0; agent < evaluator.game().agents().size(); agent++) {
      most.addAll(moves.of(agent, picksOf(lesson, Row::choices)));
    }
    most.addAll(moves.agentless(bound));
    all.stream()
        .filter(who -> !bound.contains(who))
        .forEach(who -> most.addAll(unbound.computeIfAbsent(who, anyCast::boundsOf)));
    return new Mechanics(most, from);
  }

  private boolean noneWins(Question question, Mechanics most) {
    return most.simplify(question.goal()).isFalse()
        || new Scheduler(most, evaluator.limits().withBytes(BYTES))
            .forRounds(ROUNDS)
            .run(Request.win(question, Request.Need.NONE))
            .win()
            .isRuledOut();
  }

  private static Picks picksOf(Lesson lesson, Function<Row, List<Integer>> otherwise) {
    return (number, row) -> {
      Integer pick = lesson.picks().get(number);
      return !row.isOpen() ? row.choices() : pick == null ? otherwise.apply(row) : List.of(pick);
    };
  }

  private static Unmet missOf(Lesson lesson) {
    return lesson.miss().orElseThrow();
  }
}
