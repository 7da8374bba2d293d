package org.fsmgen.runtime.story;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.play.Turns;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;

/**
 * The worlds that a story can come to by every draw, and every order of turns and moves. Worlds
 * that differ only outside a cone of influence count as one. The present world is number 0.
 */
final class Futures {
  private static final int MOST_WORLDS = 1_000;
  private static final int MOST_STEPS = 20_000;

  /** A step between two worlds. Only a deed has an attempt. */
  private record Edge(int from, int to, Optional<Attempt> attempt) {}

  private final Scene scene;
  private final Influences.Cone cone;
  private final Turns turns;
  private final Map<IntArrayList, Integer> numbers = new HashMap<>();
  private final List<World> worlds = new ArrayList<>();
  private final List<Edge> edges = new ArrayList<>();

  Futures(Scene scene, Influences.Cone cone, Turns turns) {
    this.scene = scene;
    this.cone = cone;
    this.turns = turns;
    numberOf(scene.world.copy());
  }

  /** True only if it has seen them all, and none is like that. */
  boolean neverHave(Predicate<World> sought) {
    for (int at = 0; at < worlds.size(); at++) {
      if (sought.test(worlds.get(at)) || !expand(at)) {
        return false;
      }
    }
    return true;
  }

  int size() {
    return worlds.size();
  }

  /**
   * Once all are seen: the deeds that go round without any move of the world. There are none while
   * the story may still leave the present world behind for good.
   */
  List<Attempt> circling() {
    if (!alwaysReturns()) {
      return List.of();
    }
    List<Edge> left = edges.stream().filter(edge -> edge.attempt().isPresent()).toList();
    for (int before = -1; before != left.size(); ) {
      before = left.size();
      BitSet entered = new BitSet();
      BitSet exited = new BitSet();
      for (Edge edge : left) {
        entered.set(edge.to());
        exited.set(edge.from());
      }
      left =
          left.stream().filter(edge -> entered.get(edge.from()) && exited.get(edge.to())).toList();
    }
    return left.stream().flatMap(edge -> edge.attempt().stream()).toList();
  }

  private boolean alwaysReturns() {
    Map<Integer, List<Edge>> into = edges.stream().collect(Collectors.groupingBy(Edge::to));
    Set<Integer> returning = new HashSet<>(Set.of(0));
    for (Deque<Integer> open = new ArrayDeque<>(returning); !open.isEmpty(); ) {
      for (Edge edge : into.getOrDefault(open.remove(), List.of())) {
        if (returning.add(edge.from())) {
          open.add(edge.from());
        }
      }
    }
    return returning.size() == worlds.size();
  }

  /** False past a limit, or where a character may act whose choice no table tells. */
  private boolean expand(int at) {
    World world = worlds.get(at);
    for (Rule move : cone.moves()) {
      if (!scene.machine.outcomes(move, WorldMoves.NOBODY, world).isEmpty()
          && !take(at, move, Player.ID, Optional.empty())) {
        return false;
      }
    }
    return cone.minds().stream().allMatch(mind -> takeTurns(at, mind));
  }

  private boolean takeTurns(int at, Mind mind) {
    Actor actor = mind.performer.actor();
    int id = actor.id();
    if (mind.performer.activity == Activity.UNSURE) {
      // Its search would only give up again, and nothing is concluded while one has.
      return true;
    } else if (turns
        .wills()
        .of(id)
        .filter(it -> it.nature().abilities().equals(actor.abilities()))
        .isEmpty()) {
      return !mind.mayActIn(worlds.get(at));
    }
    return turns.possible(worlds.get(at), id).stream()
        .allMatch(
            turn ->
                take(
                    at,
                    turn.rule(),
                    id,
                    turn.row().map(row -> new Attempt(id, turn.goal(), row.deed()))));
  }

  private boolean take(int from, Rule rule, int self, Optional<Attempt> attempt) {
    World next = worlds.get(from).copy();
    scene.machine.take(rule, Self.plain(self), 0, next);
    edges.add(new Edge(from, numberOf(next), attempt));
    return worlds.size() <= MOST_WORLDS && edges.size() <= MOST_STEPS;
  }

  private int numberOf(World world) {
    IntArrayList values = new IntArrayList(cone.variables().length);
    Arrays.stream(cone.variables()).forEach(variable -> values.add(world.get(variable)));
    int number = numbers.computeIfAbsent(values, key -> worlds.size());
    if (number == worlds.size()) {
      worlds.add(world);
    }
    return number;
  }
}
