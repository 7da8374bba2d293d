package org.fsmgen.runtime.rule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.variable.Valuation;
import org.jspecify.annotations.Nullable;

/**
 * Runs rules: says what can come of one or what hinders it, and takes it with the events that it
 * sets off. It keeps no world of its own, so threads may share it.
 */
public final class Machine {
  private static final Self PLAYER = Self.plain(Player.ID);

  private final List<Rule> events;
  private final int firstReview;
  private final IntBinaryOperator picks;
  private final Map<Integer, List<Integer>> readers = new HashMap<>();

  /** For rules that have no outcomes for a table to pick. */
  public Machine(List<Rule> events, List<Rule> reviews) {
    this(
        events,
        reviews,
        (self, place) -> {
          throw new IllegalStateException("this machine has no table");
        });
  }

  /**
   * Makes a machine.
   *
   * @param events fire by themselves, in this order, when their guard becomes true
   * @param reviews fire after those, whenever their guard holds, and are not told
   * @param picks the table, by the id of {@code self} and the place of an outcome
   */
  public Machine(List<Rule> events, List<Rule> reviews, IntBinaryOperator picks) {
    this.events = Stream.concat(events.stream(), reviews.stream()).toList();
    this.firstReview = events.size();
    this.picks = picks;
    for (int id = 0; id < this.events.size(); id++) {
      Set<Guard> seen = Collections.newSetFromMap(new IdentityHashMap<>());
      for (Instruction instruction : this.events.get(id).guard()) {
        if (instruction instanceof Instruction.Require require) {
          watch(require.guard(), id, seen);
        }
      }
    }
  }

  public static boolean holds(Guard guard, int self, Valuation world) {
    return new Frame(world, Self.plain(self), null).holds(guard);
  }

  public static long valueOf(Quantity quantity, int self, Valuation world) {
    return new Frame(world, Self.plain(self), null).valueOf(quantity);
  }

  /** The events whose guard reads the variable, ascending. Only they are asked when it changes. */
  public List<Integer> readersOf(int variable) {
    return readers.getOrDefault(variable, List.of());
  }

  /**
   * The places of the outcomes that the rule could have now; none if it is not possible. A rule
   * without a choice has one, at 0.
   */
  public List<Integer> outcomes(Rule rule, Self self, Valuation world) {
    return attempt(rule, self, world, null);
  }

  /** What stands in its way. That is nothing, too, where no change of the world could be named. */
  public List<Obstacle> obstacles(Rule rule, Self self, Valuation world) {
    List<Obstacle> found = new ArrayList<>();
    attempt(rule, self, world, found);
    return found;
  }

  /** Takes one of the rule's {@link #outcomes}, and fires what that sets off. */
  public Trace take(Rule rule, Self self, int place, Valuation world) {
    Frame frame = new Frame(world, self, null);
    if (!frame.run(rule, place, picks)) {
      throw new IllegalArgumentException("a price cannot be paid");
    }
    return settle(frame, world, events.size());
  }

  /**
   * Runs each of the player's rules whose guard is met in its turn, and then fires events. The
   * world may come from elsewhere, so every goal is reviewed.
   */
  public Trace takeEach(List<Rule> rules, Valuation world) {
    Frame frame = new Frame(world, PLAYER, null);
    for (Rule rule : rules) {
      if (frame.admits(rule)) {
        frame.run(rule.body());
      }
    }
    return settle(frame, world, firstReview);
  }

  /** Fires the events at the start of a game, when all are armed. */
  public Trace open(Valuation world) {
    return settle(new Frame(world, PLAYER, null), world, 0);
  }

  private List<Integer> attempt(
      Rule rule, Self self, Valuation world, @Nullable List<Obstacle> obstacles) {
    Frame frame = new Frame(world, self, obstacles);
    if (!frame.admits(rule)) {
      return List.of();
    }
    List<Integer> places =
        rule.choice().map(choice -> choose(choice, self, frame)).orElse(List.of(0));
    for (int place : places) {
      if (!new Frame(world, self, obstacles).run(rule, place, picks)) {
        return List.of();
      }
    }
    return places;
  }

  /** The outcomes of the cell, as {@link Rule} has them; none if one refuses. */
  private static List<Integer> choose(Rule.Choice choice, Self self, Frame frame) {
    List<Integer> cell = new ArrayList<>(List.of(choice.topic()));
    choice.selectors().forEach(variable -> cell.add(frame.get(variable)));
    List<Integer> places = new ArrayList<>();
    List<Outcome> passed = new ArrayList<>();
    List<OptionalInt> names = new ArrayList<>();
    boolean refused = false;
    boolean isComplete = false;
    for (int place : self.placesOf(cell).toArray()) {
      Outcome outcome = self.outcomes().get(place);
      if (outcome.isSure() && !names.isEmpty()) {
        if (frame.holds(outcome.guard())) {
          break;
        }
      } else if (!names.contains(outcome.name())) {
        passed.add(outcome);
        if (frame.holds(outcome.guard())) {
          places.add(place);
          refused |= outcome.refuses();
          isComplete |= outcome.chance().isEmpty();
          if (outcome.isSure()) {
            break;
          } else if (outcome.name().isPresent()) {
            names.add(outcome.name());
          }
        }
      }
    }
    if (isComplete && !refused) {
      return places;
    }
    // One more outcome would not help, unless it could stand alone.
    passed.stream()
        .filter(
            outcome ->
                outcome.refuses()
                    || outcome.isSure()
                    || (outcome.name().isPresent() && names.isEmpty()))
        .forEach(outcome -> frame.blame(outcome.guard(), !outcome.refuses(), outcome.origin()));
    return List.of();
  }

  /**
   * Fires the first armed event that holds, until none is left. Armed is what did not hold before,
   * and all from {@code firstArmed} on.
   */
  private Trace settle(Frame frame, Valuation world, int firstArmed) {
    Set<Integer> fired = new LinkedHashSet<>();
    TreeSet<Integer> pending = new TreeSet<>();
    IntStream.range(firstArmed, events.size()).forEach(pending::add);
    frame.become(PLAYER);
    int own = frame.entries.size();
    for (int read = 0; read < frame.entries.size() || !pending.isEmpty(); ) {
      if (read < frame.entries.size()) {
        if (frame.entries.get(read++) instanceof Trace.Changed change) {
          pending.addAll(readersOf(change.variable()));
        }
        continue;
      }
      int id = pending.first();
      pending.remove(id);
      Rule event = events.get(id);
      if (frame.admits(event)
          && (id >= Math.min(firstArmed, firstReview)
              || !new Frame(world, PLAYER, null).admits(event))
          && fired.add(id)) {
        frame.run(event.body());
      }
    }
    return frame.commit(own, fired.stream().filter(id -> id < firstReview).toList());
  }

  private void watch(Guard guard, int event, Set<Guard> seen) {
    if (seen.add(guard)) {
      guard.parts().forEach(part -> watch(part, event, seen));
      for (int variable : guard.variables().toArray()) {
        List<Integer> known = readers.computeIfAbsent(variable, key -> new ArrayList<>());
        if (known.isEmpty() || known.get(known.size() - 1) != event) {
          known.add(event);
        }
      }
    }
  }
}
