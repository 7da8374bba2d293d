package org.fsmgen.runtime.will;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/**
 * The pairs of values that the flags and traits of one goal never have together, by h² (Haslum and
 * Geffner). Anybody may do any deed here, and all else may set a flag at any time.
 */
final class FlagMutexes {
  /** The work is cubic in them, so beyond this no condition is dropped. */
  private static final int MOST_FLAGS = 128;

  /** In atoms: twice a flag's place, and its value. */
  private record Action(BitSet needs, BitSet sets) {}

  private final Variables variables;
  private final int[] flags;
  private final BitSet[] together;
  private boolean hasRefused;

  FlagMutexes(Repertoire deeds, int who, Collection<Integer> read) {
    this.variables = deeds.variables();
    int[] all =
        read.stream()
            .mapToInt(id -> id)
            .filter(id -> variables.isOf(Sort.FLAG, id) || isOwnTrait(id, who))
            .sorted()
            .toArray();
    this.flags = all.length > MOST_FLAGS ? new int[0] : all;
    this.together = new BitSet[2 * flags.length];
    BitSet start = new BitSet();
    IntStream.range(0, flags.length).forEach(at -> start.set(2 * at + startOf(flags[at], who)));
    Arrays.setAll(together, atom -> start.get(atom) ? (BitSet) start.clone() : new BitSet());
    List<Action> actions = actions(deeds, who);
    for (boolean grows = true; grows; ) {
      grows = false;
      for (Action action : actions) {
        grows |= apply(action);
      }
    }
  }

  /** False only if no play meets the cube. */
  boolean allows(Cube cube) {
    int[] atoms =
        cube.variables().map(id -> atom(id, cube.get(id))).filter(atom -> atom >= 0).toArray();
    for (int one = 0; one < atoms.length; one++) {
      for (int other = one; other >= 0; other--) {
        if (!together[atoms[one]].get(atoms[other])) {
          hasRefused = true;
          return false;
        }
      }
    }
    return true;
  }

  /**
   * All that its refusals have rested on so far. One pair stays apart only while the others do, so
   * that is all of them or none.
   */
  List<Formula> used() {
    List<Formula> used = new ArrayList<>();
    for (int one = 0; hasRefused && one < together.length; one++) {
      if (!together[one].get(one)) {
        used.add(denial(one));
        continue;
      }
      for (int other = 0; other < one - one % 2; other++) {
        if (together[other].get(other) && !together[one].get(other)) {
          used.add(Formula.any(List.of(denial(other), denial(one))));
        }
      }
    }
    return used;
  }

  private boolean isOwnTrait(int variable, int who) {
    return variables.isOf(Sort.TRAIT, variable) && variables.asOwn(variable, who).isPresent();
  }

  private int startOf(int flag, int who) {
    Game game = variables.game();
    boolean isSet =
        variables.isOf(Sort.FLAG, flag)
            ? game.story().flags().get(variables.subjectOf(flag)).startsSet()
            : game.personaOf(who).traits().contains(flag - variables.trait(who, 0));
    return isSet ? 1 : 0;
  }

  private List<Action> actions(Repertoire deeds, int who) {
    Set<Action> actions = new LinkedHashSet<>();
    for (int flag : flags) {
      deeds.setOutsideDeeds(flag, who).stream()
          .forEach(
              value -> {
                Action setting = new Action(new BitSet(), new BitSet());
                setting.sets().set(atom(flag, Values.of(value)));
                actions.add(setting);
              });
    }
    IntStream.of(flags)
        .flatMap(flag -> deeds.writersOf(flag, who))
        .distinct()
        .forEach(
            deed -> {
              actions.add(action(deeds, deed, who));
              actions.add(action(deeds, deed, Variables.SELF));
            });
    return List.copyOf(actions);
  }

  /** The traits of an open {@code self} are a stranger's, and so none of these flags. */
  private Action action(Repertoire deeds, int deed, int doer) {
    Action action = new Action(new BitSet(), new BitSet());
    Condition condition = variables.game().story().deeds().get(deed).condition();
    for (Formula part : Formulas.of(condition, variables, doer).conjuncts()) {
      if (part instanceof Formula.Test test && atom(test.variable(), test.values()) >= 0) {
        action.needs().set(atom(test.variable(), test.values()));
      }
    }
    for (Instruction each : deeds.ruleOf(deed, doer).body()) {
      if (each instanceof Instruction.Assign it && it.value() instanceof Instruction.Constant to) {
        int atom = atom(variables.bound(it.variable(), doer), Values.of(to.value()));
        if (atom >= 0) {
          action.sets().set(atom);
          action.sets().clear(atom ^ 1);
        }
      }
    }
    return action;
  }

  private boolean apply(Action action) {
    BitSet beside = new BitSet();
    IntStream.range(0, together.length).filter(it -> together[it].get(it)).forEach(beside::set);
    action.needs().stream().forEach(need -> beside.and(together[need]));
    if (!action.needs().stream().allMatch(beside::get)) {
      return false;
    }
    action.sets().stream().forEach(atom -> beside.clear(atom ^ 1));
    beside.or(action.sets());
    boolean grows = false;
    for (int atom : action.sets().stream().toArray()) {
      for (int other : beside.stream().toArray()) {
        grows |= !together[atom].get(other);
        together[atom].set(other);
        together[other].set(atom);
      }
    }
    return grows;
  }

  /** Below 0 for another variable. */
  private int atom(int variable, Values values) {
    int at = Arrays.binarySearch(flags, variable);
    return at < 0 ? -1 : 2 * at + (values.contains(1) ? 1 : 0);
  }

  private Formula denial(int atom) {
    return Formula.is(flags[atom / 2], 1 - atom % 2);
  }
}
