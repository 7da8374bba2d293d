package org.fsmgen.export.statechart;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Linear;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variable;
import org.fsmgen.runtime.variable.Variables;

/** Formulas as ECMAScript over an event's data. A name holds nothing that a string must escape. */
final class Scripts {
  private static final String DATA = "_event.data.";

  private final Variables variables;
  private final Game game;

  Scripts(Variables variables) {
    this.variables = variables;
    this.game = variables.game();
  }

  /**
   * The condition of a transition; empty if it always holds.
   *
   * @param asksTheHost whether the guard lacks the step's prices and limits
   */
  String of(Step step, Formula guard, boolean asksTheHost) {
    List<String> parts = new ArrayList<>();
    step.get(Step.Part.EXCHANGE)
        .ifPresent(
            id -> parts.add(DATA + "exchange === '" + game.exchanges().get(id).text(game) + "'"));
    step.outcome().ifPresent(number -> parts.add(DATA + "outcome === " + number));
    step.outcomeName()
        .ifPresent(id -> parts.add(DATA + "outcome === '" + game.outcomes().get(id).name() + "'"));
    if (asksTheHost) {
      parts.add(DATA + "possible === true");
    }
    guard.conjuncts().stream().distinct().forEach(part -> parts.add(of(part)));
    return String.join(" && ", parts);
  }

  private String of(Formula formula) {
    if (formula instanceof Formula.Test test) {
      return of(test.variable(), test.values());
    } else if (formula.isTrue() || formula.isFalse()) {
      return Boolean.toString(formula.isTrue());
    }
    return formula instanceof Formula.Any any
        ? any.parts().stream().map(this::of).collect(joining(" || ", "(", ")"))
        : formula.conjuncts().stream().map(this::of).collect(joining(" && "));
  }

  private String of(int id, Values values) {
    Variable variable = variables.get(id);
    if (values.isNegation()) {
      return "!(" + of(id, values.complement()) + ")";
    } else if (variable.sort().isNumber()) {
      String number =
          variable.sort() == Sort.TALLY ? sum(id) : field(variable.sort().plural(), variable);
      List<String> ranges = new ArrayList<>();
      values.forEachRange((low, high) -> ranges.add(between(number, Values.range(low, high))));
      return ranges.size() == 1 ? ranges.get(0) : "(" + String.join(" || ", ranges) + ")";
    }
    String any = values.stream().mapToObj(value -> is(variable, value)).collect(joining(" || "));
    return values.isSingle() ? any : "(" + any + ")";
  }

  /** No host has a tally, so it is worked out in place. */
  private String sum(int tally) {
    Linear sum = game.tallies().all().get(variables.subjectOf(tally)).linear();
    List<String> terms = new ArrayList<>();
    sum.factors().forEach((part, factor) -> terms.add(term(part, factor)));
    if (sum.constant() != 0) {
      terms.add(Long.toString(sum.constant()));
    }
    return "(" + String.join(" + ", terms) + ")";
  }

  private String term(Linear.Part part, long factor) {
    String amount = Long.toString(factor);
    if (part.counter().isPresent()) {
      Variable counter = variables.get(variables.counter(part.counter().getAsInt()));
      amount = (factor == 1 ? "" : factor + " * ") + field(Sort.COUNTER.plural(), counter);
    }
    return part.isConditional()
        ? "(" + of(Formulas.of(part.when(), variables, Player.ID)) + " ? " + amount + " : 0)"
        : amount;
  }

  private static String is(Variable variable, int value) {
    Sort sort = variable.sort();
    if (variable.isOwnedAt(value)) {
      return field(sort.owning().orElseThrow().has(), variable) + " === true";
    } else if (sort.isYesOrNo()) {
      return field(sort.plural(), variable) + (value == 1 ? " === true" : " !== true");
    }
    // An agent may be named player, and a place following, so neither word stands in a map.
    boolean ofPlayer = variable.subject().get(0).kind().isEmpty();
    String field = ofPlayer ? DATA + Keywords.of(sort) : field(sort.plural(), variable);
    return field
        + (value < 0 && sort != Sort.HOLDER ? " == null" : " === '" + variable.label(value) + "'");
  }

  private static String between(String counter, Values range) {
    if (range.isSingle()) {
      return counter + " === " + range.min();
    }
    List<String> ends = new ArrayList<>();
    if (range.min() > Integer.MIN_VALUE) {
      ends.add(counter + " >= " + range.min());
    }
    if (range.max() < Integer.MAX_VALUE) {
      ends.add(counter + " <= " + range.max());
    }
    return String.join(" && ", ends);
  }

  private static String field(String map, Variable key) {
    return DATA + map + "['" + key.name() + "']";
  }
}
