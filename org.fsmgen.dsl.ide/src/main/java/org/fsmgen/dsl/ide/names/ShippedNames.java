package org.fsmgen.dsl.ide.names;

import java.util.Set;
import java.util.function.UnaryOperator;
import org.fsmgen.runtime.author.score.Shipped;
import org.fsmgen.runtime.model.DeclaredNames;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Renamed;

/** The names that a shipped version has, as a {@code renamed} line spells them. */
final class ShippedNames {
  private ShippedNames() {}

  /** A stage or a flag is spelt with the name that its owner has today. */
  static Set<String> of(Shipped version, Renamed.Kind kind, UnaryOperator<String> presentOwner) {
    Game game = version.table().game();
    return kind == Renamed.Kind.CONDITION
        ? DeclaredNames.usedConditions(game)
        : Set.copyOf(DeclaredNames.of(game, kind, presentOwner));
  }
}
