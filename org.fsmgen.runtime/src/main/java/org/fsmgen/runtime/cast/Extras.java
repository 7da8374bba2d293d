package org.fsmgen.runtime.cast;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.table.Table;

/**
 * The bred characters whose abilities no table picks, since they cannot bear on an objective. A
 * play takes theirs from a cast, which changes no verdict.
 */
public final class Extras {
  private Extras() {}

  /** Among the player and the characters of a table's game. */
  public static List<Integer> of(Game game) {
    return IntStream.concat(IntStream.of(Player.ID), game.characters())
        .filter(who -> game.personaOf(who).knownAbilities().isEmpty())
        .boxed()
        .toList();
  }

  /** The same table, for the game in which they have the abilities that are bred for them. */
  public static Table cast(Table table, Casting casting) {
    return cast(
        table,
        of(table.game()).stream()
            .collect(Collectors.toMap(who -> who, who -> casting.actor(who).abilities())));
  }

  public static Table cast(Table table, Map<Integer, List<Integer>> abilities) {
    return abilities.isEmpty() ? table : Table.of(table.rows().bred(abilities), table.nextStates());
  }
}
