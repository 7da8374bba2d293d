package org.fsmgen.runtime.playtest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.play.Variables;
import org.fsmgen.runtime.play.World;

/**
 * One thing that a step changed.
 *
 * @param text such as {@code gains Gold}, {@code learns Password} or {@code Merchant becomes Dead}
 */
public record Consequence(Kind kind, String text, int variable, int before, int after) {
  /** How it bears on the player, in the order in which it is told. */
  public enum Kind {
    GAIN,
    LOSS,
    CHANGE
  }

  /** All that differs in the quest half of two worlds: gains first, then losses, then the rest. */
  public static List<Consequence> between(World before, World after) {
    Variables variables = before.variables();
    List<Consequence> found = new ArrayList<>();
    int storyHalf = variables.flag(0);
    for (int variable = 0; variable < storyHalf; variable++) {
      if (before.get(variable) != after.get(variable)) {
        found.add(of(variables, variable, before.get(variable), after.get(variable)));
      }
    }
    found.sort(Comparator.comparing(Consequence::kind));
    return found;
  }

  private static Consequence of(Variables variables, int variable, int before, int after) {
    Game game = variables.game();
    int id = variables.subjectOf(variable);
    Variables.Kind what = variables.kindOf(variable);
    String text =
        switch (what) {
          case STATE ->
              game.agents().get(id).name() + " becomes " + game.states().get(after).name();
          case RELATION ->
              game.groups().get(id).name() + " becomes " + Relation.values()[after].keyword();
          case PLACE -> moved(game, game.items().get(id).name(), before, after);
          case FACT -> (after == 1 ? "learns " : "forgets ") + game.facts().get(id).name();
          default -> counted(game.counters().get(id).name(), before, after);
        };
    return new Consequence(kind(what, before, after), text, variable, before, after);
  }

  private static Kind kind(Variables.Kind what, int before, int after) {
    return switch (what) {
      case PLACE -> after == Player.ID ? Kind.GAIN : before == Player.ID ? Kind.LOSS : Kind.CHANGE;
      case FACT -> after == 1 ? Kind.GAIN : Kind.LOSS;
      default -> Kind.CHANGE;
    };
  }

  private static String moved(Game game, String item, int from, int to) {
    if (to == Player.ID) {
      return "gains " + item;
    }
    if (to == Variables.NOWHERE) {
      return from == Player.ID ? "loses " + item : item + " is gone";
    }
    String holder = game.agents().get(to).name();
    return from == Player.ID ? "gives " + item + " to " + holder : item + " goes to " + holder;
  }

  private static String counted(String counter, int before, int after) {
    return counter + (after > before ? " rises to " : " falls to ") + after;
  }
}
