package org.fsmgen.runtime.plan;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Machine;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.rule.compile.Rules;

/** The reference: uniform-cost search over whole worlds, with every deed and no cleverness. */
final class BlindSearch {
  private static final Machine WITHOUT_EVENTS = new Machine(List.of(), List.of());

  /** A way to a world. The empty one has a first deed of -1. */
  record Way(long cost, int length, int firstDeed) {
    static final Comparator<Way> BEST_FIRST =
        Comparator.comparingLong(Way::cost)
            .thenComparingInt(Way::length)
            .thenComparingInt(Way::firstDeed);
  }

  private record Entry(World world, Way way) {}

  private BlindSearch() {}

  /** The least cost of each world that can be reached; a negative price bars a deed. */
  static Map<World, Long> costs(Game game, int self, IntToLongFunction price) {
    Map<World, Long> costs = new LinkedHashMap<>();
    ways(World.start(game), self, price).forEach((world, way) -> costs.put(world, way.cost()));
    return costs;
  }

  /** The best way to each world, the best first. */
  static Map<World, Way> ways(World start, int self, IntToLongFunction price) {
    Rules rules = new Rules(start.variables());
    List<Rule> deeds =
        IntStream.range(0, start.variables().game().story().deeds().size())
            .mapToObj(rules::deed)
            .toList();
    Map<World, Way> settled = new LinkedHashMap<>();
    PriorityQueue<Entry> queue =
        new PriorityQueue<>(Comparator.comparing(Entry::way, Way.BEST_FIRST));
    queue.add(new Entry(start, new Way(0, 0, -1)));
    while (!queue.isEmpty()) {
      Entry entry = queue.remove();
      Way way = entry.way();
      if (settled.putIfAbsent(entry.world(), way) != null) {
        continue;
      }
      for (int id = 0; id < deeds.size(); id++) {
        long cost = price.applyAsLong(id);
        if (cost >= 0
            && !WITHOUT_EVENTS.outcomes(deeds.get(id), Self.plain(self), entry.world()).isEmpty()) {
          World next = entry.world().copy();
          WITHOUT_EVENTS.take(deeds.get(id), Self.plain(self), 0, next);
          if (!settled.containsKey(next)) {
            queue.add(
                new Entry(
                    next,
                    new Way(
                        way.cost() + cost,
                        way.length() + 1,
                        way.length() == 0 ? id : way.firstDeed())));
          }
        }
      }
    }
    return settled;
  }

  static OptionalLong cheapest(Actor actor, IntToLongFunction price) {
    Condition goal = actor.goals().get(0).condition();
    return costs(actor.game(), actor.id(), price).entrySet().stream()
        .filter(entry -> entry.getKey().holds(goal, actor.id()))
        .mapToLong(Map.Entry::getValue)
        .findFirst();
  }
}
