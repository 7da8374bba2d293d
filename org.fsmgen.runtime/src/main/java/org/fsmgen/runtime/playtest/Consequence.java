package org.fsmgen.runtime.playtest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.fsmgen.runtime.play.Sort;
import org.fsmgen.runtime.play.Variable;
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

    for (int variable = 0; variable < variables.questCount(); variable++) {
      if (before.get(variable) != after.get(variable)) {
        found.add(of(variables, variable, before.get(variable), after.get(variable)));
      }
    }
    found.sort(Comparator.comparing(Consequence::kind));
    return found;
  }

  private static Consequence of(Variables variables, int id, int before, int after) {
    Variable variable = variables.get(id);
    Kind kind =
        variable.isOwnedAt(after)
            ? Kind.GAIN
            : variable.isOwnedAt(before) ? Kind.LOSS : Kind.CHANGE;
    String verb =
        !variable.sort().isNumber() ? " becomes " : after > before ? " rises to " : " falls to ";
    String text =
        variable
            .sort()
            .owning()
            .map(owning -> moved(variable, owning, kind, after))
            .orElseGet(() -> variable.name() + verb + variable.label(after));
    return new Consequence(kind, text, id, before, after);
  }

  private static String moved(Variable thing, Sort.Owning owning, Kind kind, int to) {
    String name = thing.name();
    boolean isGone = thing.sort().isYesOrNo() || to == Variables.NOWHERE;
    return switch (kind) {
      case GAIN -> owning.gains() + " " + name;
      case LOSS ->
          isGone ? owning.loses() + " " + name : "gives " + name + " to " + thing.label(to);
      case CHANGE -> name + (isGone ? " is gone" : " goes to " + thing.label(to));
    };
  }
}
