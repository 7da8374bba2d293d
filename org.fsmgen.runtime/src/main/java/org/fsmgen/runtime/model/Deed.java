package org.fsmgen.runtime.model;

import java.util.List;

/**
 * Something that a character can do to an item.
 *
 * @param cost its own, else its ability's, else 1
 * @param condition the {@code if}, or {@link Condition#ALWAYS}
 */
public record Deed(
    int item, int ability, int cost, Condition condition, List<Effect> effects, Position position) {
  public Deed {
    effects = List.copyOf(effects);
  }
}
