package org.fsmgen.runtime.plan;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.fsmgen.runtime.fold.Case;
import org.fsmgen.runtime.plan.packed.Operator;
import org.fsmgen.runtime.plan.packed.PackedFormula;
import org.fsmgen.runtime.plan.packed.PackedTask;
import org.fsmgen.runtime.will.PlanTable;
import org.jspecify.annotations.Nullable;

/**
 * One goal of one character, with the deeds that can serve it, ready to be planned in any world.
 * Made by {@link Planner#task}; it never changes, so threads may share it.
 */
public final class Task {
  private final Actor actor;
  private final PackedTask packed;

  private final List<Integer> unfollowed;
  private final @Nullable TablePlans plans;

  /** For each operator, and then for each deed that is not followed. */
  private final long[] costs;

  private final int[] abilities;
  private final double[] chances;

  Task(Actor actor, PackedTask packed, List<Integer> unfollowed, @Nullable TablePlans plans) {
    this.actor = actor;
    this.packed = packed;
    this.unfollowed = unfollowed;
    this.plans = plans;
    int[] deeds = Arrays.copyOf(packed.deeds(), packed.deeds().length + unfollowed.size());
    for (int i = 0; i < unfollowed.size(); i++) {
      deeds[packed.deeds().length + i] = unfollowed.get(i);
    }
    int count = deeds.length;
    costs = new long[count];
    abilities = new int[count];
    chances = new double[count];
    for (int i = 0; i < count; i++) {

      costs[i] = actor.costOf(deeds[i]);
      abilities[i] = actor.game().story().deeds().get(deeds[i]).ability();
      chances[i] = actor.chanceOf(abilities[i]);
    }
  }

  public Actor actor() {
    return actor;
  }

  /** Empty where each decision is a search. */
  public Optional<PlanTable> table() {
    return Optional.ofNullable(plans).map(TablePlans::table);
  }

  /** The abilities, ascending, whose draw can make a difference. */
  public List<Integer> doubts() {
    return plans != null
        ? plans.table().doubts()
        : Arrays.stream(abilities).filter(actor::doubts).distinct().sorted().boxed().toList();
  }

  /** Why a search may give up whatever its effort, as a clause. */
  public Optional<String> trouble() {
    return unfollowed.stream()
        .findFirst()
        .map(
            deed ->
                String.format(
                    Locale.ROOT,
                    "'%s' has more than %,d cases of its amounts, which no plan follows",
                    Deeds.text(actor.game(), deed),
                    Case.MOST));
  }

  /** The variables of the world that a decision depends on. */
  public int[] variablesRead() {
    return packed.variables().clone();
  }

  /**
   * For each of {@link #variablesRead}, the last place in the plan whose deed reads it, or -1. The
   * goal is read after the last deed.
   */
  public int[] lastReads(Decision plan) {
    int[] last = new int[packed.variables().length];
    Arrays.fill(last, -1);
    for (int place = 0; place <= plan.length(); place++) {
      List<PackedFormula> guards =
          place == plan.length()
              ? List.of(packed.goal())
              : packed.operatorsOf(plan.deed(place)).stream().map(Operator::guard).toList();
      for (PackedFormula guard : guards) {
        for (int literal : guard.mentioned()) {
          last[packed.literals().placeOfVariable(literal)] = place;
        }
      }
    }
    return last;
  }

  /** Which of its deeds the draw refuses, by their order. Equal sets lead to equal decisions. */
  public BitSet refusedBy(Willingness willingness) {
    BitSet refused = new BitSet();
    for (int i = 0; i < costs.length; i++) {
      refused.set(i, !willingness.allows(abilities[i], chances[i]));
    }
    return refused;
  }

  @Nullable TablePlans plans() {
    return plans;
  }

  /** The deeds that might serve, but that the search knows nothing of. */
  List<Integer> unfollowed() {
    return unfollowed;
  }

  /** Whether one of those could be in a plan that costs less than this. */
  boolean mayHaveMissed(long cost, Willingness willingness) {
    for (int i = packed.operators().length; i < costs.length; i++) {
      if (costs[i] < cost && willingness.allows(abilities[i], chances[i])) {
        return true;
      }
    }
    return false;
  }

  PackedTask packed() {
    return packed;
  }

  /** Writes each operator's cost with reluctance, or {@link PackedTask#BARRED} if it is refused. */
  void price(Willingness willingness, long[] into) {
    for (int i = 0; i < packed.operators().length; i++) {
      into[i] = willingness.allows(abilities[i], chances[i]) ? costs[i] : PackedTask.BARRED;
    }
  }
}
