package org.fsmgen.runtime.play;

import java.util.List;
import org.fsmgen.runtime.model.Comparison;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Who;

/** Says what each condition means, as a formula. */
public final class Formulas {
  private Formulas() {}

  /**
   * Resolves a condition.
   *
   * @param self the agent that {@code self} stands for, or {@link Player#ID}
   */
  public static Formula of(Condition condition, Variables variables, int self) {
    if (condition instanceof Condition.And and) {
      return and.parts().isEmpty()
          ? Formula.constant(true)
          : Formula.all(of(and.parts(), variables, self));
    } else if (condition instanceof Condition.Or or) {
      return Formula.any(of(or.parts(), variables, self));
    } else if (condition instanceof Condition.Not not) {
      return of(not.part(), variables, self).negate();
    } else if (condition instanceof Condition.Named named) {
      return of(named.body(), variables, self);
    } else if (condition instanceof Condition.Has has) {
      return Formula.is(variables.place(has.item()), has.who().agentId(self));
    } else if (condition instanceof Condition.Knows knows) {
      return Formula.is(variables.fact(knows.fact()), 1);
    } else if (condition instanceof Condition.InState in) {
      return isPlayer(in.who(), self)
          ? Formula.constant(false)
          : Formula.is(variables.state(in.who().agentId(self)), in.state());
    } else if (condition instanceof Condition.Related related) {
      return isPlayer(related.who(), self)
          ? Formula.constant(false)
          : Formula.is(
              variables.relation(related.who().groupId(variables.game(), self)),
              related.relation().ordinal());
    } else if (condition instanceof Condition.Compare compare) {
      return Formula.test(
          variables.counter(compare.counter()), values(compare.comparison(), compare.value()));
    } else if (condition instanceof Condition.FlagSet set) {
      return Formula.is(variables.flag(set.flag()), 1);
    }
    Condition.TraitSet set = (Condition.TraitSet) condition;
    return Formula.is(variables.trait(set.who().agentId(self), set.trait()), 1);
  }

  private static List<Formula> of(List<Condition> conditions, Variables variables, int self) {
    return conditions.stream().map(condition -> of(condition, variables, self)).toList();
  }

  private static boolean isPlayer(Who who, int self) {
    return who.kind() != Who.Kind.GROUP && who.agentId(self) == Player.ID;
  }

  private static Values values(Comparison comparison, int value) {
    return switch (comparison) {
      case LESS -> Values.range(Integer.MIN_VALUE, value - 1L);
      case AT_MOST -> Values.range(Integer.MIN_VALUE, value);
      case EQUAL -> Values.of(value);
      case UNEQUAL -> Values.of(value).complement();
      case AT_LEAST -> Values.range(value, Integer.MAX_VALUE);
      case GREATER -> Values.range(value + 1L, Integer.MAX_VALUE);
    };
  }
}
