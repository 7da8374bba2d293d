package org.fsmgen.studio.story;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.Set;
import java.util.TreeSet;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variable;
import org.fsmgen.runtime.variable.Variable.Term;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.Repertoire;

/**
 * Which items a goal is about: those that it names, and those with a deed that changes what it
 * reads.
 */
final class GoalItems {
  private final Variables variables;
  private final SetMultimap<Term, Integer> items = HashMultimap.create();

  GoalItems(Game game) {
    this.variables = new Variables(game);
    for (int item = 0; item < game.items().size(); item++) {
      items.put(topic(variables.holder(item)), item);
    }
    Repertoire deeds = new Repertoire(variables);
    for (int id = 0; id < game.story().deeds().size(); id++) {
      Deed.Target target = game.story().deeds().get(id).target();
      if (target.kind() == Deed.Target.Kind.ITEM) {
        deeds
            .writesOf(id, Player.ID)
            .filter(variable -> !variables.isOf(Sort.FLAG, variable))
            .forEach(variable -> items.put(topic(variable), target.id()));
      }
    }
  }

  Set<Integer> itemsOf(Condition goal, int character) {
    Set<Integer> found = new TreeSet<>();
    Formulas.of(goal, variables, character)
        .forEachTest(test -> found.addAll(items.get(topic(test.variable()))));
    return found;
  }

  /** A flag is about its item, and a trait is the same whoever has it. */
  private Term topic(int id) {
    Variable variable = variables.get(id);
    return variable.subject().get(variable.sort() == Sort.TRAIT ? 1 : 0);
  }
}
