package org.fsmgen.dsl.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fsmgen.runtime.model.Comparison;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Effect;

/**
 * Turns each {@code pays} of a deed into a condition and a {@code -=}, so that planners meet no
 * price.
 */
final class DeedPrices {
  private DeedPrices() {}

  static Deed fold(Deed deed, List<Counter> counters) {
    if (deed.effects().stream().noneMatch(Effect.Pays.class::isInstance)) {
      return deed;
    }
    // Right to left: the least that each counter must hold for the prices still to come.
    Map<Integer, Long> least = new TreeMap<>();
    List<Condition> needs = new ArrayList<>(List.of(deed.condition()));
    List<Effect> effects = new ArrayList<>(deed.effects());
    for (int at = effects.size() - 1; at >= 0; at--) {
      Effect effect = effects.get(at);
      if (effect instanceof Effect.Pays pays) {
        long after = least.getOrDefault(pays.counter(), (long) counters.get(pays.counter()).min());
        least.put(pays.counter(), after + pays.amount());
        effects.set(at, new Effect.AddToCounter(pays.counter(), -(long) pays.amount()));
      } else if (effect instanceof Effect.AddToCounter add) {
        Counter counter = counters.get(add.counter());
        least.computeIfPresent(add.counter(), (id, after) -> before(after, add.amount(), counter));
      } else if (effect instanceof Effect.SetCounter set) {
        Long after = least.remove(set.counter());
        if (after != null && counters.get(set.counter()).clamp(set.value()) < after) {
          needs.add(Condition.NEVER);
        }
      }
    }
    least.forEach((id, value) -> needs.add(atLeast(id, value)));
    needs.removeIf(Condition.ALWAYS::equals);
    Condition condition = needs.size() == 1 ? needs.get(0) : new Condition.And(needs);
    return new Deed(deed.item(), deed.ability(), deed.cost(), condition, effects, deed.position());
  }

  /** The least value from which a clamped sum reaches {@code after}. */
  private static long before(long after, long amount, Counter counter) {
    if (after > counter.max()) {
      return after;
    }
    return after <= counter.min() ? counter.min() : Math.max(counter.min(), after - amount);
  }

  private static Condition atLeast(int counter, long value) {
    return value > Integer.MAX_VALUE
        ? Condition.NEVER
        : new Condition.Compare(counter, Comparison.AT_LEAST, (int) value);
  }
}
