package org.fsmgen.export.pddl;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fsmgen.export.naming.Words;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Flag;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.play.Variables;

/** Names the atoms of one task. PDDL ignores case and takes only ASCII. */
final class Atoms {
  private final Variables variables;
  private final Game game;
  private final Map<List<String>, String> given = new HashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();
  private final Set<String> constants = new LinkedHashSet<>();

  Atoms(Variables variables) {
    this.variables = variables;
    this.game = variables.game();
  }

  /** What a variable with many values is about, for a message. */
  static String subjectName(Variables variables, int variable) {
    Game game = variables.game();
    List<? extends Declared> things =
        switch (variables.kindOf(variable)) {
          case COUNTER -> game.counters();
          case PLACE -> game.items();
          default -> game.agents();
        };
    return things.get(variables.subjectOf(variable)).name();
  }

  /** Whether one atom stands for the variable, which is 1 where that holds and else 0. */
  boolean isYesOrNo(int variable) {
    return switch (variables.kindOf(variable)) {
      case FACT, FLAG, TRAIT -> true;
      default -> false;
    };
  }

  /** The atom that holds while the variable has the value. */
  String of(int variable, int value) {
    int id = variables.subjectOf(variable);
    return switch (variables.kindOf(variable)) {
      case STATE -> atom("in-state", person(id), constant("state", game.states().get(value)));
      case RELATION ->
          atom(
              "stands",
              constant("group", game.groups().get(id)),
              Relation.values()[value].keyword());
      case PLACE ->
          atom("placed", item(id), value == Variables.NOWHERE ? "nowhere" : person(value));
      case FACT -> atom("knows", constant("fact", game.facts().get(id)));
      case COUNTER -> atom("counts", constant("counter", game.counters().get(id)), "n" + value);
      case FLAG -> flag(game.story().flags().get(id));
      case TRAIT -> trait(id);
    };
  }

  List<String> constants() {
    return List.copyOf(constants);
  }

  /** A name that no earlier one has. Words are joined by hyphens, so a number cannot clash. */
  String fresh(String text) {
    String name = Words.ascii(text).lower("-");
    int use = uses.merge(name, 1, Integer::sum);
    return use == 1 ? name : name + "_" + use;
  }

  private String flag(Flag flag) {
    return atom("is-set", item(flag.item()), constant("flag", flag));
  }

  private String trait(int copy) {
    int traits = game.story().traits().size();
    Declared trait = game.story().traits().get(copy % traits);
    return atom("is-set", person(copy / traits + Player.ID), constant("trait", trait));
  }

  private String item(int id) {
    return constant("item", game.items().get(id));
  }

  private String person(int id) {
    return id == Player.ID ? "player" : constant("agent", game.agents().get(id));
  }

  private String constant(String kind, Declared thing) {
    return given.computeIfAbsent(List.of(kind, thing.name()), key -> fresh(String.join(" ", key)));
  }

  private String atom(String predicate, String... arguments) {
    constants.addAll(List.of(arguments));
    return "(" + predicate + " " + String.join(" ", arguments) + ")";
  }
}
