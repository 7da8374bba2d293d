package org.fsmgen.dsl.prospects;

import com.google.common.base.Suppliers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.Repertoire;

/**
 * The moves of deeds, as if each character could do all that it is able to at any time. Which deed
 * it would choose takes its tables, and those are too costly for a keystroke.
 */
public final class DeedMoves {
  private final Game game;
  private final Variables variables;
  private final Supplier<Repertoire> repertoire;
  private final Map<Integer, Set<Integer>> serving = new HashMap<>();

  public DeedMoves(Variables variables) {
    this.game = variables.game();
    this.variables = variables;
    this.repertoire = Suppliers.memoize(() -> new Repertoire(variables));
  }

  /** An agent acts only for a goal, but a person may have the player do anything. */
  static IntStream doers(Game game) {
    return IntStream.concat(IntStream.of(Player.ID), game.characters());
  }

  List<Move> of(int who) {
    Persona persona = game.personaOf(who);
    List<Deed> deeds = game.story().deeds();
    return IntStream.range(0, deeds.size())
        .filter(id -> persona.mayDo(deeds.get(id)))
        .boxed()
        .flatMap(id -> Move.ofDeed(id, repertoire.get(), who).stream())
        .map(it -> new Move(it.label(), Rows.NO_ROW, it.guard(), it.changes(), it.parts()))
        .toList();
  }

  /** Whether it is an agent's deed that no plan for any of its goals can hold. */
  public boolean isPointless(Move move) {
    return move.label() instanceof Label.Doing doing
        && doing.self() != Player.ID
        && !serving
            .computeIfAbsent(doing.self(), who -> repertoire.get().reachOf(who).deeds())
            .contains(doing.deed());
  }

  /** Whether the goal, or a deed of its own that can serve it, asks where this one is. */
  public boolean dependsOnPlace(Goal goal, int who) {
    Persona persona = game.personaOf(who);
    Repertoire deeds = repertoire.get();
    return !game.places().isEmpty()
        && deeds
            .reach(
                deeds.readsOf(goal.condition(), who),
                who,
                id -> persona.mayDo(game.story().deeds().get(id)))
            .variables()
            .contains(variables.place(who));
  }

  /**
   * The deeds that would make the test pass, whether or not this one can do them.
   *
   * @param who {@link Variables#SELF} for those that would, whoever did them
   */
  public List<Deed> providing(Formula.Test test, int who) {
    if (game.story().deeds().isEmpty()) {
      return List.of();
    }
    Values possible = variables.get(test.variable()).values();
    return repertoire
        .get()
        .writersOf(test.variable(), who)
        .distinct()
        .sorted()
        .filter(
            id ->
                Move.ofDeed(id, repertoire.get(), who).stream()
                    .anyMatch(move -> move.provides(test, possible)))
        .mapToObj(game.story().deeds()::get)
        .filter(deed -> !(deed.isWalk() && who == Player.ID))
        .toList();
  }
}
