package org.fsmgen.runtime.author.analysis.certificate;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.certificate.Certificate.Advance;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.limit.Sat;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Shape;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.jspecify.annotations.Nullable;

/** Verifies a {@link Certificate} without searching. */
public final class Checker {
  private final Slice slice;
  private final Question question;

  private final Limits limits;
  private final IntObjectHashMap<Slice.Variable> variables;
  private final Set<Move> legal;
  private final Map<Move, List<Move>> agendas = new HashMap<>();

  /** What it has found true already. */
  private @Nullable Invariants verified;

  /** Each check throws a {@link LimitException} if it cannot tell. */
  public Checker(Slice slice, Question question, Limits limits) {
    this.slice = slice;
    this.question = question;
    this.limits = limits;
    this.variables = slice.byId();
    this.legal = new HashSet<>(slice.moves());
  }

  /** What is wrong with the certificate; nothing if it proves that there is no softlock. */
  public Optional<String> flawIn(Certificate certificate) {
    if (!certificate.levels().stream().allMatch(this::neverRises)) {
      return Optional.of("a level can rise");
    } else if (!certificate.invariants().equals(verified)
        && !hold(certificate.invariants(), rule -> true, move -> true)) {
      return Optional.of("an invariant can be broken");
    } else if (!certificate.advances().stream().allMatch(each -> advances(each, certificate))) {
      return Optional.of("the play of a box neither wins nor improves");
    }
    return covers(certificate) ? Optional.empty() : Optional.of("an open world lies in no box");
  }

  /**
   * Whether invariants hold that were verified for an earlier slice and question. Only what differs
   * is looked at.
   */
  public boolean stillHold(Invariants invariants, Slice earlier, Question asked) {
    IntObjectHashMap<Slice.Variable> old = earlier.byId();
    if (!earlier.variables().stream().allMatch(each -> variables.containsKey(each.id()))) {
      return false;
    }
    boolean hasNewValues =
        earlier.variables().stream()
            .anyMatch(each -> !each.values().equals(variables.get(each.id()).values()));
    Set<Shape> moves = hasNewValues ? Set.of() : Set.copyOf(shapes(earlier.moves(), old));
    List<Shape> events = shapes(earlier.events().all(), old);
    Set<Shape> rules = hasNewValues ? Set.of() : Set.copyOf(shapes(earlier.rules(), old));
    boolean stepsAlike =
        asked.ends().equals(question.ends()) && events.equals(shapes(slice.events().all(), old));
    return invariants.sums().stream()
            .flatMap(sum -> sum.terms().stream())
            .allMatch(term -> term.values().equals(variables.get(term.variable()).values()))
        && hold(
            invariants,
            rule -> !rules.contains(shape(rule, old)),
            move -> !stepsAlike || !moves.contains(shape(move, old)));
  }

  /** Whether the play wins, or improves by the certificate's ranks, from all of its box. */
  public boolean advances(Advance advance, Certificate ranks) {
    Formula unfailed = question.failure().negate();
    BoxPlay play = new BoxPlay(variables, advance.box());
    limits.check();
    for (Move move : advance.play()) {
      if (!legal.contains(move) || !play.isSure(move.guard())) {
        return false;
      }
      play.take(move, agendaOf(move));
      if (play.isSure(question.goal())) {
        return true;
      } else if (!play.isSure(unfailed)) {
        return false;
      }
    }
    int firstRise =
        ranks.distances().stream().mapToInt(play::rise).filter(it -> it != 0).findFirst().orElse(0);
    return play.isSure(question.tolerated().negate())
        && (firstRise < 0 || ranks.levels().stream().anyMatch(level -> play.rise(level) < 0));
  }

  private boolean neverRises(Weights level) {
    for (Move rule : slice.rules()) {
      Change change = rule.changeOf(level.variable()).orElse(null);
      if (change != null
          && rule.guard().narrow(level.variable(), level.values()).stream()
              .anyMatch(value -> level.of(change.apply(value)) > level.of(value))) {
        return false;
      }
    }
    return true;
  }

  private boolean hold(Invariants all, Predicate<Move> isNewRule, Predicate<Move> isNewStep) {
    int[] start = slice.start();
    boolean hold =
        all.sums().stream().allMatch(sum -> sum.holdsIn(start))
            && Formula.all(all.always()).holdsIn(start)
            && Formula.all(all.betweenSteps()).holdsIn(start)
            && areKeptByRules(all, slice.rules().stream().filter(isNewRule).toList())
            && areKeptBySteps(all, slice.moves().stream().filter(isNewStep).toList());
    verified = hold ? all : verified;
    return hold;
  }

  private boolean areKeptByRules(Invariants all, List<Move> rules) {
    if (rules.isEmpty() || (all.always().isEmpty() && all.sums().isEmpty())) {
      return true;
    }
    Propositions world = worlds(all);
    Breaches breaches = new Breaches(all.always());
    IntArrayList ways = new IntArrayList();
    for (Move rule : rules) {
      Aftermath after = new Aftermath(world, rule, List.of());
      IntStream broken =
          IntStream.concat(
              breaches.by(List.of(rule)).mapToInt(after::of),
              all.sums().stream().mapToInt(sum -> world.of(fallOf(sum, rule))));
      ways.add(world.all(world.of(rule.guard()), world.any(broken.toArray())));
    }
    return !world.isPossible(world.any(ways.toArray()));
  }

  private boolean areKeptBySteps(Invariants all, List<Move> moves) {
    if (moves.isEmpty() || all.betweenSteps().isEmpty()) {
      return true;
    }
    Propositions world = openWorlds(all);
    Breaches breaches = new Breaches(all.betweenSteps());
    IntArrayList ways = new IntArrayList();
    for (Move move : moves) {
      Aftermath after = new Aftermath(world, move, agendaOf(move));
      List<Move> rules = Stream.concat(Stream.of(move), agendaOf(move).stream()).toList();
      int broken = world.any(breaches.by(rules).mapToInt(after::of).toArray());
      if (broken != -Sat.TRUE) {
        ways.add(world.all(world.of(move.guard()), broken, after.of(question.ends().negate())));
      }
    }
    return !world.isPossible(world.any(ways.toArray()));
  }

  private boolean covers(Certificate certificate) {
    Propositions world = openWorlds(certificate.invariants());
    certificate.advances().forEach(each -> world.assume(world.of(each.box().formula().negate())));
    return !world.isPossible(world.of(question.tolerated().negate()));
  }

  private Propositions worlds(Invariants all) {
    Propositions world = new Propositions(slice, limits);
    all.always().forEach(invariant -> world.assume(world.of(invariant)));
    all.sums().forEach(sum -> world.assume(world.of(sum)));
    return world;
  }

  private Propositions openWorlds(Invariants all) {
    Propositions world = worlds(all);
    all.betweenSteps().forEach(invariant -> world.assume(world.of(invariant)));
    world.assume(world.of(question.ends().negate()));
    return world;
  }

  private List<Move> agendaOf(Move move) {
    return agendas.computeIfAbsent(move, key -> slice.events().agenda(move, limits));
  }

  private static List<Shape> shapes(List<Move> rules, IntObjectHashMap<Slice.Variable> known) {
    return rules.stream().map(rule -> shape(rule, known)).toList();
  }

  /** What it does to a new variable cannot break an old invariant. */
  private static Shape shape(Move rule, IntObjectHashMap<Slice.Variable> known) {
    return new Shape(
        rule.guard(),
        rule.changes().stream().filter(it -> known.containsKey(it.variable())).toList());
  }

  /** That the rule lowers the total of the sum. */
  private static Sum fallOf(Sum sum, Move rule) {
    List<Weights> losses = new ArrayList<>();
    for (Weights term : sum.terms()) {
      Values values = term.values();
      rule.changeOf(term.variable())
          .map(
              change ->
                  new Weights(
                      term.variable(),
                      values,
                      value ->
                          values.contains(change.apply(value))
                              ? term.of(value) - term.of(change.apply(value))
                              : 0))
          .ifPresent(losses::add);
    }
    return new Sum(losses, 1);
  }

  /** What breaks some invariants. None held before, so a rule must make one of its tests pass. */
  private final class Breaches {
    private final List<Formula> all;
    private final Map<Integer, Map<Formula.Test, BitSet>> byTest = new HashMap<>();

    Breaches(List<Formula> invariants) {
      all = invariants.stream().map(Formula::negate).toList();
      for (int at = 0; at < all.size(); at++) {
        for (Formula.Test test : all.get(at).tests()) {
          byTest
              .computeIfAbsent(test.variable(), key -> new HashMap<>())
              .computeIfAbsent(test, key -> new BitSet())
              .set(at);
        }
      }
    }

    Stream<Formula> by(List<Move> rules) {
      BitSet some = new BitSet();
      for (Move rule : rules) {
        for (Change change : rule.changes()) {
          Values values = variables.get(change.variable()).values();
          byTest.getOrDefault(change.variable(), Map.of()).entrySet().stream()
              .filter(test -> rule.provides(test.getKey(), values))
              .forEach(test -> some.or(test.getValue()));
        }
      }
      return some.stream().mapToObj(all::get);
    }
  }
}
