package org.fsmgen.dsl.prospects;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.Trait;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.Formula;
import org.fsmgen.runtime.play.Values;
import org.fsmgen.runtime.play.Variables;

/** Puts a test of the world into an author's words. */
public final class Needs {
  private final Prospects prospects;
  private final Game game;

  public Needs(Prospects prospects) {
    this.prospects = prospects;
    this.game = prospects.game();
  }

  /** An item or a fact for the player goes by its name; anything else is a quoted condition. */
  public String name(Formula.Test test) {
    int subject = prospects.variables().subjectOf(test.variable());
    Values wanted = wanted(test);
    boolean set = wanted.contains(1);
    return switch (prospects.variables().kindOf(test.variable())) {
      case PLACE -> place(game.items().get(subject).name(), test.values());
      case FACT ->
          set
              ? game.facts().get(subject).name()
              : "'not knows " + game.facts().get(subject).name() + "'";
      case STATE -> is(game.agents().get(subject).name(), test, id -> game.states().get(id).name());
      case RELATION ->
          is(game.groups().get(subject).name(), test, id -> Relation.values()[id].keyword());
      case COUNTER ->
          "'" + game.counters().get(subject).name() + " " + comparison(test.values()) + "'";
      case FLAG -> flag(set, new Wording(game).of(new Condition.FlagSet(subject)));
      case TRAIT -> {
        List<Trait> traits = game.story().traits();
        yield flag(
            set,
            holder(subject / traits.size() + Player.ID)
                + "."
                + traits.get(subject % traits.size()).name());
      }
    };
  }

  /** Says that nothing makes the test pass, and what would. */
  public String nothingProvides(Formula.Test test) {
    Variables.Kind kind = prospects.variables().kindOf(test.variable());
    int subject = prospects.variables().subjectOf(test.variable());
    if (kind == Variables.Kind.PLACE && test.values().min() == Player.ID) {
      int holder = prospects.start().get(test.variable());
      return "nothing provides "
          + name(test)
          + "; "
          + (holder == Variables.NOWHERE
              ? "let an agent hold it, or a rule give it with 'gains'"
              : "give "
                  + holder(holder)
                  + ", who holds it, a rule that succeeds with 'yields items'");
    }
    if (kind == Variables.Kind.FACT && test.values().contains(1)) {
      return "nothing provides "
          + name(test)
          + "; "
          + game.agents().stream()
              .filter(agent -> agent.knows().contains(subject))
              .findFirst()
              .map(
                  agent ->
                      "give "
                          + agent.name()
                          + ", who knows it, a rule that succeeds with 'yields facts'")
              .orElse("let an agent know it, or a rule teach it with 'learns'");
    }
    if (kind == Variables.Kind.COUNTER && wanted(test).isEmpty()) {
      Counter counter = game.counters().get(subject);
      return name(test)
          + " lies outside "
          + counter.min()
          + ".."
          + counter.max()
          + "; change the number or the range";
    }
    boolean ofStory = kind == Variables.Kind.FLAG || kind == Variables.Kind.TRAIT;
    return "nothing brings about "
        + name(test)
        + "; add "
        + (ofStory ? "a deed" : "a rule or an effect")
        + " that does";
  }

  private Values wanted(Formula.Test test) {
    return test.values().intersect(prospects.domain(test.variable()));
  }

  private String place(String item, Values places) {
    boolean held = !places.contains(Integer.MIN_VALUE);
    int holder = (held ? places : places.complement()).min();
    if (held && holder == Player.ID) {
      return item;
    }
    return flag(held, (holder == Player.ID ? "" : holder(holder) + " ") + "has " + item);
  }

  private String holder(int id) {
    return id == Player.ID
        ? "player"
        : id == Variables.NOWHERE ? "nobody" : game.agents().get(id).name();
  }

  private String is(String subject, Formula.Test test, IntFunction<String> names) {
    boolean negated = test.values().min() == Integer.MIN_VALUE;
    Values listed = negated ? test.values().complement() : test.values();
    List<String> words =
        IntStream.range(0, (int) listed.size())
            .mapToObj(rank -> names.apply(listed.at(rank)))
            .toList();
    return "'" + subject + (negated ? " is not " : " is ") + Prose.either(words) + "'";
  }

  private static String flag(boolean set, String text) {
    return "'" + (set ? "" : "not ") + text + "'";
  }

  private static String comparison(Values values) {
    if (values.isSingle()) {
      return "== " + values.min();
    }
    if (values.complement().isSingle()) {
      return "!= " + values.complement().min();
    }
    return values.max() == Integer.MAX_VALUE ? ">= " + values.min() : "<= " + values.max();
  }
}
