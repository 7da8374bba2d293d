package org.fsmgen.runtime.model;

import java.util.List;
import java.util.Set;

/**
 * Something that the player can do to an agent.
 *
 * @param from the states that it can start from, ascending; never left to a default
 * @param success the states in which it yields, ascending; empty means any
 */
public record Action(
    String name,
    List<Integer> from,
    List<Integer> success,
    Set<Yield> yields,
    Condition requires,
    List<Effect> effects,
    Position position)
    implements Declared {
  public Action {
    from = List.copyOf(from);
    success = List.copyOf(success);
    yields = Set.copyOf(yields);
    effects = List.copyOf(effects);
  }

  public boolean succeedsIn(int state) {
    return success.isEmpty() || success.contains(state);
  }
}
