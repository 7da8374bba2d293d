package org.fsmgen.runtime.plan;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.function.IntToLongFunction;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.World;

/** The reference: uniform-cost search over whole worlds, with every deed and no cleverness. */
final class BlindSearch {
  private record Entry(World world, long cost) {}

  private BlindSearch() {}

  /** The least cost of each world that can be reached; a negative price bars a deed. */
  static Map<World, Long> costs(Game game, int self, IntToLongFunction price) {
    List<Deed> deeds = game.story().deeds();
    Map<World, Long> settled = new LinkedHashMap<>();
    PriorityQueue<Entry> queue = new PriorityQueue<>(Comparator.comparingLong(Entry::cost));
    queue.add(new Entry(World.start(game), 0));
    while (!queue.isEmpty()) {
      Entry entry = queue.remove();
      if (settled.putIfAbsent(entry.world(), entry.cost()) != null) {
        continue;
      }
      for (int id = 0; id < deeds.size(); id++) {
        if (price.applyAsLong(id) >= 0 && entry.world().holds(deeds.get(id).condition(), self)) {
          World next = entry.world().copy();
          next.run(deeds.get(id).effects(), self);
          if (!settled.containsKey(next)) {
            queue.add(new Entry(next, entry.cost() + price.applyAsLong(id)));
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
