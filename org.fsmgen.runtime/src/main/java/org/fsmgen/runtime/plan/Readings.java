package org.fsmgen.runtime.plan;

import org.fsmgen.runtime.model.Comparison;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.Who;
import org.fsmgen.runtime.play.Formula;
import org.fsmgen.runtime.play.Values;
import org.fsmgen.runtime.play.Variables;

/** Turns what a formula reads back into the author's conditions. */
public final class Readings {
  private Readings() {}

  /** The condition that says that the variable has this value. */
  public static Condition of(Variables variables, int variable, int value) {
    int subject = variables.subjectOf(variable);
    return switch (variables.kindOf(variable)) {
      case STATE -> new Condition.InState(Who.agent(subject), value);
      case RELATION -> new Condition.Related(Who.group(subject), Relation.values()[value]);
      case PLACE -> new Condition.Has(who(value), subject);
      case COUNTER -> new Condition.Compare(subject, Comparison.EQUAL, value);
      case FACT -> signed(new Condition.Knows(subject), value);
      case FLAG -> signed(new Condition.FlagSet(subject), value);
      case TRAIT -> {
        int traits = variables.game().story().traits().size();
        yield signed(
            new Condition.TraitSet(who(subject / traits + Player.ID), subject % traits), value);
      }
    };
  }

  /** A single condition tests one value, all but one, or all on one side of a bound. */
  public static Condition of(Variables variables, Formula.Test test) {
    Values values = test.values();
    Values others = values.complement();
    if (values.isSingle()) {
      return of(variables, test.variable(), values.min());
    }
    if (variables.kindOf(test.variable()) != Variables.Kind.COUNTER) {
      return new Condition.Not(of(variables, test.variable(), others.min()));
    }
    int counter = variables.subjectOf(test.variable());
    if (others.isSingle()) {
      return new Condition.Compare(counter, Comparison.UNEQUAL, others.min());
    }
    return values.min() == Integer.MIN_VALUE
        ? new Condition.Compare(counter, Comparison.AT_MOST, values.max())
        : new Condition.Compare(counter, Comparison.AT_LEAST, values.min());
  }

  private static Condition signed(Condition condition, int value) {
    return value == 1 ? condition : new Condition.Not(condition);
  }

  private static Who who(int id) {
    return id == Player.ID ? Who.PLAYER : Who.agent(id);
  }
}
