package org.fsmgen.dsl.ide.proof;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.tablefile.StoredTable;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.model.ReactionRule;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/**
 * What a stored table has picked for the open rows and the bred characters, as far as it still fits
 * the game.
 */
public final class StoredPicks {
  public static final StoredPicks NONE = new StoredPicks(new int[0], Map.of());

  private final int[] next;
  private final Map<Integer, List<Integer>> abilities;
  private final Map<Position, List<Integer>> rowsByRule = new HashMap<>();

  private StoredPicks(int[] next, Map<Integer, List<Integer>> abilities) {
    this.next = next;
    this.abilities = abilities;
  }

  static StoredPicks of(Rows rows, StoredTable stored) {
    StoredPicks picks = new StoredPicks(stored.next(), stored.abilities());
    Game game = rows.game();
    Set<Relation> reachable = relationsThatEffectsGive(game);
    for (int number : rows.openRows()) {
      Row row = rows.get(number);
      Relation start =
          game.groups().get(game.agents().get(rows.agentOf(number)).group()).relation();
      Relation relation = row.cell().relation();
      if (row.rule() != null
          && picks.of(number).isPresent()
          && (relation == start || reachable.contains(relation))) {
        picks
            .rowsByRule
            .computeIfAbsent(row.rule().position(), key -> new ArrayList<>())
            .add(number);
      }
    }
    return picks;
  }

  /** The state that the row with this number leads to. */
  public OptionalInt of(int row) {
    return row < next.length && next[row] >= 0 ? OptionalInt.of(next[row]) : OptionalInt.empty();
  }

  /** Those of an agent, or of the player, if the table has bred them. */
  public Optional<List<Integer>> abilitiesOf(int who) {
    return Optional.ofNullable(abilities.get(who));
  }

  /** The picked rows of the rule at this place, without those for a relation that nobody gets. */
  List<Integer> rowsOfRule(Position rule) {
    return rowsByRule.getOrDefault(rule, List.of());
  }

  private static Set<Relation> relationsThatEffectsGive(Game game) {
    Variables variables = new Variables(game);
    return Stream.concat(game.everyRule().map(ReactionRule::effects), game.effectsOutsideRules())
        .flatMap(effects -> Move.ofEffects(effects, variables).stream())
        .flatMap(Move::writes)
        .map(Folded.Write::change)
        .filter(change -> variables.sortOf(change.variable()) == Sort.RELATION)
        .map(change -> Relation.values()[change.min()])
        .collect(Collectors.toSet());
  }
}
