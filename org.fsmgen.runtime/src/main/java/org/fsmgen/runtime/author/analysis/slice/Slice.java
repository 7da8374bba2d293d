package org.fsmgen.runtime.author.analysis.slice;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/**
 * A game of its own: some variables, the moves that the player can change them by, and the events
 * that those set off.
 */
public record Slice(List<Slice.Variable> variables, List<Move> moves, Events events) {
  /**
   * One variable of a slice.
   *
   * @param id its number among the game's variables, or a negative one that a search made up
   * @param values all that it can take; for a fact always 0 too, as if the player never knew it
   */
  public record Variable(int id, int start, Values values, boolean isFact) {}

  /** Sorts out the events among the rules. */
  public static Slice of(List<Variable> variables, List<Move> rules) {
    List<Move> events = rules.stream().filter(Move::isEvent).toList();
    if (events.isEmpty()) {
      return new Slice(variables, rules, Events.NONE);
    }
    IntObjectHashMap<Variable> byId = byId(variables);
    return new Slice(
        variables,
        rules.stream().filter(move -> !move.isEvent()).toList(),
        new Events(events, id -> byId.get(id).values()));
  }

  /** The moves, and then the events. */
  public List<Move> rules() {
    return events.isEmpty() ? moves : Stream.concat(moves.stream(), events.all().stream()).toList();
  }

  /** Where a sum has too many cases, if one has. No answer may rest on such a slice. */
  public Optional<Origin> unfollowed() {
    return rules().stream().flatMap(rule -> rule.unfollowed().stream()).findFirst();
  }

  /** The slice with only these moves for the player. */
  public Slice with(List<Move> others) {
    return new Slice(variables, others, events);
  }

  /**
   * Takes a move, and fires what it sets off, in a world that has each variable at its id. Says how
   * many events that had to ask.
   */
  public int play(Move move, int[] world) {
    return events.play(move, world, event -> {});
  }

  /** The world that the play leads to. */
  public int[] after(int[] from, List<Move> play) {
    int[] world = from.clone();
    play.forEach(move -> play(move, world));
    return world;
  }

  /** What the move or an event after it might do. */
  public Stream<Change> changesAfter(Move move) {
    return Stream.concat(Stream.of(move), events.after(move).stream())
        .flatMap(each -> each.changes().stream());
  }

  /**
   * A move for each thing that can come of each step, with all that its events do.
   *
   * @throws LimitException if they are too many for the limits
   */
  public List<Move> folded(Limits limits) {
    Cascades cascades = new Cascades(events, variable -> true);
    return moves.stream().flatMap(move -> cascades.of(move, limits).stream()).toList();
  }

  /** An upper bound on the number of worlds. */
  public double size() {
    double size = 1;
    for (Variable variable : variables) {
      size *= (double) variable.values().size();
    }
    return size;
  }

  /** Each variable's first value, at its id. */
  public int[] start() {
    int[] start = new int[variables.stream().mapToInt(Variable::id).max().orElse(0) + 1];
    variables.forEach(variable -> start[variable.id()] = variable.start());
    return start;
  }

  public IntObjectHashMap<Variable> byId() {
    return byId(variables);
  }

  private static IntObjectHashMap<Variable> byId(List<Variable> variables) {
    IntObjectHashMap<Variable> byId = new IntObjectHashMap<>(variables.size());
    variables.forEach(variable -> byId.put(variable.id(), variable));
    return byId;
  }

  /** The slice as it goes on from a world that one of its plays reaches. */
  public Slice from(int[] world) {
    List<Variable> later = new ArrayList<>(variables);
    later.replaceAll(
        each -> new Variable(each.id(), world[each.id()], each.values(), each.isFact()));
    return new Slice(later, moves, events);
  }

  /** The slice in which the player never knows the fact with this variable. */
  public Slice neverKnowing(int fact) {
    List<Variable> ignorant = new ArrayList<>(variables);
    ignorant.replaceAll(
        each ->
            each.id() == fact
                ? new Variable(fact, each.values().min(), each.values(), true)
                : each);
    List<Move> silent = new ArrayList<>(rules());
    silent.replaceAll(
        move ->
            move.with(
                move.guard(),
                move.changes().stream().filter(change -> change.variable() != fact).toList()));
    return of(ignorant, silent);
  }

  /** Holds in the slice that {@link #marking} gives, once the mark is set. */
  public Formula marked() {
    return Formula.is(start().length, 1);
  }

  /** The slice with a made-up step, which only notes that the condition holds. */
  public Slice marking(Label mark, Formula condition) {
    int passed = start().length;
    List<Variable> all = new ArrayList<>(variables);
    all.add(new Variable(passed, 0, Values.range(0, 1), false));
    List<Move> more = new ArrayList<>(moves);
    more.add(
        new Move(
            mark,
            Rows.NO_ROW,
            Formula.all(List.of(condition, Formula.is(passed, 0))),
            List.of(Change.set(passed, 1))));
    return new Slice(all, more, events);
  }

  /** The slice in which each step can be taken only as often as it is listed. */
  public Slice rationed(List<Label> steps) {
    Map<Label, Integer> rations = new LinkedHashMap<>();
    steps.forEach(step -> rations.merge(step.undrawn(), 1, Integer::sum));
    List<Variable> all = new ArrayList<>(variables);
    Map<Label, Variable> left = new HashMap<>();
    rations.forEach(
        (step, times) -> {
          Variable ration =
              new Variable(Integer.MIN_VALUE + left.size(), times, Values.range(0, times), false);
          left.put(step, ration);
          all.add(ration);
        });
    List<Move> allowed = new ArrayList<>();
    for (Move move : moves) {
      Variable ration = left.get(move.label().undrawn());
      if (ration != null) {
        Formula some = Formula.test(ration.id(), Values.range(1, ration.start()));
        List<Change> changes = new ArrayList<>(move.changes());
        changes.add(new Change(ration.id(), Values.ALL, -1, 0, ration.start()));
        allowed.add(move.with(Formula.all(List.of(move.guard(), some)), changes));
      }
    }
    return new Slice(all, allowed, events);
  }
}
