package org.fsmgen.runtime.model;

import java.util.Collections;
import java.util.List;

/** How a character comes by its abilities. */
public sealed interface Abilities {
  /** Whether the character has the ability, or could be bred to. */
  default boolean mayInclude(int ability) {
    return !(this instanceof Listed listed) || Collections.binarySearch(listed.ids(), ability) >= 0;
  }

  /** {@code can}: these, ascending; {@code can any} lists all. */
  record Listed(List<Integer> ids) implements Abilities {
    public Listed {
      ids = List.copyOf(ids);
    }
  }

  /** {@code orientation N}: bred so that their numbers add up as nearly as possible to the sum. */
  record BredToSum(int sum) implements Abilities {}

  /** {@code orientation good} or {@code bad}: bred so that most have that orientation. */
  record BredMostly(Orientation orientation) implements Abilities {}

  /** {@code orientation random}. */
  record BredAtRandom() implements Abilities {}
}
