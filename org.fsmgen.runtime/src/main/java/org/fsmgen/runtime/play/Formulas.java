package org.fsmgen.runtime.play;

import java.util.List;
import org.fsmgen.runtime.model.Comparison;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Who;

/** Says what each condition means, as a formula. */
public final class Formulas implements Condition.Visitor<Formula> {
  private final Variables variables;
  private final int self;

  private Formulas(Variables variables, int self) {
    this.variables = variables;
    this.self = self;
  }

  /**
   * Resolves a condition.
   *
   * @param self the agent that {@code self} stands for, {@link Player#ID} or {@link Variables#SELF}
   */
  public static Formula of(Condition condition, Variables variables, int self) {
    return condition.accept(new Formulas(variables, self));
  }

  @Override
  public Formula visit(Condition.And it) {
    return it.parts().isEmpty() ? Formula.constant(true) : Formula.all(each(it.parts()));
  }

  @Override
  public Formula visit(Condition.Or it) {
    return Formula.any(each(it.parts()));
  }

  @Override
  public Formula visit(Condition.Not it) {
    return it.part().accept(this).negate();
  }

  @Override
  public Formula visit(Condition.Named it) {
    return it.body().accept(this);
  }

  @Override
  public Formula visit(Condition.Has it) {
    return Formula.is(variables.place(it.item()), it.who().agentId(self));
  }

  @Override
  public Formula visit(Condition.Knows it) {
    return Formula.is(variables.fact(it.fact()), 1);
  }

  @Override
  public Formula visit(Condition.InState it) {
    return isPlayer(it.who())
        ? Formula.constant(false)
        : Formula.is(variables.state(it.who(), self), it.state());
  }

  @Override
  public Formula visit(Condition.Related it) {
    return isPlayer(it.who())
        ? Formula.constant(false)
        : Formula.is(variables.relation(it.who(), self), it.relation().ordinal());
  }

  @Override
  public Formula visit(Condition.Compare it) {
    return Formula.test(variables.counter(it.counter()), values(it.comparison(), it.value()));
  }

  @Override
  public Formula visit(Condition.FlagSet it) {
    return Formula.is(variables.flag(it.flag()), 1);
  }

  @Override
  public Formula visit(Condition.TraitSet it) {
    return Formula.is(variables.trait(it.who().agentId(self), it.trait()), 1);
  }

  private List<Formula> each(List<Condition> conditions) {
    return conditions.stream().map(condition -> condition.accept(this)).toList();
  }

  private boolean isPlayer(Who who) {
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
