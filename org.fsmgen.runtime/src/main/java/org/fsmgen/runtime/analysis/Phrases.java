package org.fsmgen.runtime.analysis;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.play.Formula;
import org.fsmgen.runtime.play.Values;
import org.fsmgen.runtime.play.Variables;

/** Formulas in the words of the language. */
public final class Phrases {
  private static final List<Relation> RELATIONS = List.of(Relation.values());

  private final Variables variables;
  private final Game game;

  public Phrases(Variables variables) {
    this.variables = variables;
    this.game = variables.game();
  }

  public String of(Formula formula) {
    if (formula instanceof Formula.Test test) {
      return of(test);
    }
    if (formula instanceof Formula.Any any) {
      return any.parts().stream().map(this::of).collect(Collectors.joining(" or "));
    }
    return formula.conjuncts().stream()
        .map(part -> part instanceof Formula.Any ? "(" + of(part) + ")" : of(part))
        .collect(Collectors.joining(" and "));
  }

  private String of(Formula.Test test) {
    int id = variables.subjectOf(test.variable());
    Values values = test.values();
    boolean negated = values.min() == Integer.MIN_VALUE && values.max() == Integer.MAX_VALUE;
    Values named = negated ? values.complement() : values;
    String not = negated ? "not " : "";
    return switch (variables.kindOf(test.variable())) {
      case STATE ->
          game.agents().get(id).name()
              + " is "
              + not
              + list(named, s -> game.states().get(s).name());
      case RELATION ->
          game.groups().get(id).name()
              + " is "
              + not
              + list(named, r -> RELATIONS.get(r).keyword());
      case PLACE -> not + holder(named.min()) + "has " + game.items().get(id).name();
      case FACT -> not + "knows " + game.facts().get(id).name();
      case COUNTER -> game.counters().get(id).name() + comparison(values, negated);
      case FLAG, TRAIT -> throw new IllegalArgumentException("no quest reads a flag: " + test);
    };
  }

  private String holder(int place) {
    return place == Player.ID ? "" : game.agents().get(place).name() + " ";
  }

  private static String comparison(Values values, boolean negated) {
    if (negated) {
      return " != " + values.complement().min();
    }
    if (values.isSingle()) {
      return " == " + values.min();
    }
    if (values.min() == Integer.MIN_VALUE) {
      return " <= " + values.max();
    }
    return values.max() == Integer.MAX_VALUE
        ? " >= " + values.min()
        : " from " + values.min() + " to " + values.max();
  }

  private static String list(Values values, IntFunction<String> name) {
    return LongStream.range(0, values.size())
        .mapToObj(rank -> name.apply(values.at(rank)))
        .collect(Collectors.joining(" or "));
  }
}
