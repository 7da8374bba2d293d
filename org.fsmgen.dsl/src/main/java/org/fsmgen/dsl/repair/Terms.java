package org.fsmgen.dsl.repair;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.trap.Plays;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Phrases;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/** The condition under which a bar stands, as a formula and in words. */
final class Terms {
  /** The word is reserved, so a name that is spelt so has its mark. */
  private static final Pattern SELF =
      Pattern.compile("(?<![\\w^])self\\b", Pattern.UNICODE_CHARACTER_CLASS);

  /** One conjunct, and its denial. Each can stand beside an {@code and}. */
  private record Clause(Formula formula, String said, String denied) {}

  private final Game game;
  private final Plays plays;
  private final Variables variables;
  private final Phrases phrases;
  private final Objective objective;
  private final List<Clause> clauses = new ArrayList<>();
  private final Formula when;

  /**
   * All the parts hold. One that belongs to a sum among the author's conditions brings in the whole
   * of that, in the author's words, since a proof spells a sum out case by case.
   *
   * @param authored conditions that hold where the parts do, for that {@code self}
   */
  Terms(
      Revision revision,
      Objective objective,
      List<Formula> parts,
      List<Condition> authored,
      int self) {
    this.game = revision.game();
    this.plays = revision.plays();
    this.variables = revision.variables();
    this.phrases = new Phrases(variables);
    this.objective = objective;
    List<Formula> rest = new ArrayList<>(parts);
    List<Clause> sums =
        sumsAmong(authored.stream(), self)
            .filter(sum -> rest.removeAll(sum.formula().conjuncts()))
            .toList();
    plays.plain(Formula.all(rest)).conjuncts().stream().map(this::clause).forEach(clauses::add);
    clauses.addAll(sums);
    this.when = Formula.all(clauses.stream().map(Clause::formula).toList());
  }

  /**
   * Where a bar stands. It is lifted once the objective is won, unless that repeats, and a quest's
   * once that has failed, since the game goes on.
   */
  static Formula open(Revision revision, Objective objective) {
    Question question = revision.plays().questionOf(objective);
    return (objective.isRepeatable()
            ? question.failure()
            : objective.name().equals(Objective.VICTORY) ? question.goal() : question.ends())
        .negate();
  }

  /** It leaves out that the objective is {@link #open}, which the words say. */
  Formula when() {
    return when;
  }

  /** Without the tests that go unsaid. Empty if nothing would ever lift the bar. */
  Optional<String> text(Predicate<Formula.Test> isUnsaid) {
    Set<String> said =
        all(isUnsaid).stream()
            .map(Clause::said)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    return said.isEmpty() ? Optional.empty() : Optional.of(String.join(" and ", said));
  }

  /** That they do not hold. */
  Optional<String> denial(Predicate<Formula.Test> isUnsaid) {
    List<Clause> all = all(isUnsaid);
    return all.size() == 1
        ? Optional.of(all.get(0).denied())
        : text(isUnsaid).map(text -> "not (" + text + ")");
  }

  private List<Clause> all(Predicate<Formula.Test> isUnsaid) {
    List<Clause> all = new ArrayList<>(clauses);
    all.removeIf(it -> it.formula() instanceof Formula.Test test && isUnsaid.test(test));
    Question question = plays.questionOf(objective);
    boolean isVictory = objective.name().equals(Objective.VICTORY);
    if (!objective.isRepeatable() && (all.isEmpty() || !excludes(question.goal()))) {
      Condition won =
          isVictory
              ? objective.condition()
              : new Condition.Named(objective.name(), objective.condition());
      all.add(clause(new Condition.Not(won), Player.ID));
    }
    if (!isVictory && !excludes(question.failure())) {
      // Spelt out, so that a later repair of the quest's `unless` changes no step.
      if (isComputed(objective.unless()) && !objective.isRepeatable()) {
        all.add(clause(new Condition.Not(objective.unless()), Player.ID));
      } else {
        Formula alive = question.failure().negate().replace(this::given);
        plays.plain(alive).conjuncts().stream().map(this::clause).forEach(all::add);
      }
    }
    return all;
  }

  private Clause clause(Formula part) {
    return new Clause(part, phrases.conjunct(part), phrases.conjunct(part.negate()));
  }

  private Clause clause(Condition condition, int self) {
    Condition denied =
        condition instanceof Condition.Not not ? not.part() : new Condition.Not(condition);
    return new Clause(
        Formulas.of(condition, variables, self), words(condition, self), words(denied, self));
  }

  private String words(Condition condition, int self) {
    String text = new Wording(game).of(new Condition.And(List.of(condition)));
    return SELF.matcher(text)
        .replaceAll(word -> Wording.escapeAnyKeyword(game.agents().get(self).name()));
  }

  private Stream<Clause> sumsAmong(Stream<Condition> conditions, int self) {
    return conditions.flatMap(
        it ->
            it instanceof Condition.And and
                ? sumsAmong(and.parts().stream(), self)
                : Stream.of(it)
                    .filter(Terms::isComputed)
                    .filter(
                        sum -> self != Player.ID || !SELF.matcher(new Wording(game).of(sum)).find())
                    .map(sum -> clause(sum, self)));
  }

  /** Whether it sets variables against each other, which no single test can. */
  private static boolean isComputed(Condition condition) {
    if (condition instanceof Condition.And and) {
      return and.parts().stream().anyMatch(Terms::isComputed);
    } else if (condition instanceof Condition.Or or) {
      return or.parts().stream().anyMatch(Terms::isComputed);
    } else if (condition instanceof Condition.Not not) {
      return isComputed(not.part());
    } else if (condition instanceof Condition.Named named) {
      return isComputed(named.body());
    }
    return condition instanceof Condition.CompareAmounts || condition instanceof Condition.Together;
  }

  private Formula given(Formula.Test test) {
    if (excludes(test.negate())) {
      return Formula.constant(true);
    }
    return excludes(test) ? Formula.constant(false) : test;
  }

  private boolean excludes(Formula other) {
    return other.within(id -> when.narrow(id, Values.ALL)).isFalse();
  }
}
