package org.fsmgen.export.statechart;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.play.Formula;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.Values;
import org.fsmgen.runtime.play.Variables;

/** Formulas as ECMAScript over an event's data. A name holds nothing that a string must escape. */
final class Scripts {
  private static final String DATA = "_event.data.";

  private final Variables variables;
  private final Game game;

  Scripts(Variables variables) {
    this.variables = variables;
    this.game = variables.game();
  }

  /** The condition of a transition; empty if it always holds. */
  String of(Step step, Formula guard) {
    List<String> parts = new ArrayList<>();
    if (step.exchange() != Step.NO_EXCHANGE) {
      String bare = new Step(step.action(), step.agent(), Step.NO_EXCHANGE).text(game);
      parts.add(DATA + "exchange === '" + step.text(game).substring(bare.length() + 1) + "'");
    }
    guard.conjuncts().stream().distinct().forEach(part -> parts.add(of(part)));
    return String.join(" && ", parts);
  }

  private String of(Formula formula) {
    if (formula instanceof Formula.Test test) {
      return of(test.variable(), test.values());
    }
    return formula instanceof Formula.Any any
        ? any.parts().stream().map(this::of).collect(joining(" || ", "(", ")"))
        : formula.conjuncts().stream().map(this::of).collect(joining(" && "));
  }

  private String of(int variable, Values values) {
    if (values.min() == Integer.MIN_VALUE && values.max() == Integer.MAX_VALUE) {
      return "!(" + of(variable, values.complement()) + ")";
    }
    int id = variables.subjectOf(variable);
    return switch (variables.kindOf(variable)) {
      case STATE ->
          oneOf(values, it -> is("states", game.agents().get(id), game.states().get(it).name()));
      case RELATION ->
          oneOf(
              values,
              it -> is("relations", game.groups().get(id), Relation.values()[it].keyword()));
      case PLACE -> oneOf(values, it -> place(game.items().get(id), it));
      case FACT -> field("knows", game.facts().get(id)) + " === true";
      case COUNTER -> between(field("counters", game.counters().get(id)), values);
      case FLAG, TRAIT -> throw new IllegalArgumentException("the quest half reads no flag");
    };
  }

  private String place(Declared item, int place) {
    return place == Player.ID
        ? field("has", item) + " === true"
        : is("holders", item, game.agents().get(place).name());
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

  private static String oneOf(Values values, IntFunction<String> test) {
    return values.isSingle()
        ? test.apply(values.min())
        : LongStream.range(0, values.size())
            .mapToObj(rank -> test.apply(values.at(rank)))
            .collect(joining(" || ", "(", ")"));
  }

  private static String is(String map, Declared key, String value) {
    return field(map, key) + " === '" + value + "'";
  }

  private static String field(String map, Declared key) {
    return DATA + map + "['" + key.name() + "']";
  }
}
