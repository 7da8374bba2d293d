package org.fsmgen.runtime.author.analysis.certificate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.analysis.certificate.Certificate.Advance;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Box;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.junit.jupiter.api.Test;

/** A key in a chest, a door that opens only at hour 0, and a clock that an event turns back. */
class CheckerTest {
  private static final int CHEST = 0;
  private static final int KEYS = 1;
  private static final int DOOR = 2;
  private static final int HOUR = 3;

  private static final Move TAKE =
      move(
          0,
          Formula.all(List.of(Formula.is(CHEST, 0), Formula.is(KEYS, 0))),
          Change.set(CHEST, 1),
          add(KEYS, 1, 1));
  private static final Move OPEN =
      move(
          1,
          Formula.all(List.of(Formula.is(DOOR, 0), Formula.is(KEYS, 1), Formula.is(HOUR, 0))),
          Change.set(DOOR, 1),
          add(KEYS, -1, 1));
  private static final Move WAIT = move(2, Formula.constant(true), add(HOUR, 1, 3));
  private static final Move DAWN =
      new Move(new Label.Event(0), Rows.NO_ROW, Formula.is(HOUR, 3), List.of(Change.set(HOUR, 0)));

  private final List<Move> rules = new ArrayList<>(List.of(TAKE, OPEN, WAIT, DAWN));
  private Formula failure = Formula.constant(false);
  private Formula tolerated = Formula.constant(false);
  private final List<Weights> levels = new ArrayList<>(List.of(bit(CHEST, -1)));
  private final List<Weights> distances =
      new ArrayList<>(
          List.of(new Weights(HOUR, Values.range(0, 3), hour -> hour == 0 ? 0 : 3 - hour)));
  private final List<Formula> always = new ArrayList<>();
  private final List<Sum> sums =
      new ArrayList<>(List.of(new Sum(List.of(bit(KEYS, 1), bit(CHEST, -1), bit(DOOR, 1)), 0)));
  private final List<Formula> betweenSteps = new ArrayList<>(List.of(Formula.is(HOUR, 3).negate()));
  private final List<Advance> advances =
      new ArrayList<>(
          List.of(
              advance(TAKE, Map.of(CHEST, 0, KEYS, 0)),
              advance(WAIT, Map.of(HOUR, 1)),
              advance(WAIT, Map.of(HOUR, 2)),
              advance(OPEN, Map.of(DOOR, 0, KEYS, 1, HOUR, 0))));

  @Test
  void acceptsASoundProof() {
    assertThat(flaw()).isEmpty();
  }

  @Test
  void missesNoBoxAndNoInvariant() {
    for (List<?> parts : List.of(advances, sums, betweenSteps)) {
      for (int at = 0; at < parts.size(); at++) {
        assertThat(flawWithout(parts, at)).hasValue("an open world lies in no box");
      }
    }
  }

  @Test
  void refusesASumThatARuleLowers() {
    rules.add(move(3, Formula.is(KEYS, 1), add(KEYS, -1, 1)));
    assertThat(flaw()).hasValue("an invariant can be broken");
  }

  @Test
  void refusesWhatHoldsOnlyBetweenStepsAsHoldingAlways() {
    always.addAll(betweenSteps);
    assertThat(flaw()).hasValue("an invariant can be broken");
  }

  @Test
  void refusesAnInvariantThatAnotherEventBreaks() {
    rules.add(
        new Move(
            new Label.Event(1), Rows.NO_ROW, Formula.is(HOUR, 0), List.of(Change.set(HOUR, 3))));
    assertThat(flaw()).hasValue("an invariant can be broken");
  }

  @Test
  void refusesAnInvariantThatIsFalseAtTheStart() {
    always.add(Formula.is(DOOR, 1));
    assertThat(flaw()).hasValue("an invariant can be broken");
  }

  @Test
  void refusesALevelThatRises() {
    levels.add(distances.get(0));
    assertThat(flaw()).hasValue("a level can rise");
  }

  @Test
  void refusesABoxThatIsTooWide() {
    for (Advance wide : List.of(advance(WAIT, Map.of()), advance(OPEN, Map.of(DOOR, 0, KEYS, 1)))) {
      advances.add(wide);
      assertThat(flaw()).hasValue("the play of a box neither wins nor improves");
      advances.remove(wide);
    }
  }

  @Test
  void refusesAMoveThatTheGameLacks() {
    rules.remove(TAKE);
    assertThat(flaw()).hasValue("the play of a box neither wins nor improves");
  }

  @Test
  void refusesAPlayThatEndsFailedOrTolerated() {
    tolerated = Formula.is(CHEST, 1);
    assertThat(flaw()).hasValue("the play of a box neither wins nor improves");
    failure = tolerated;
    tolerated = Formula.constant(false);
    assertThat(flaw()).hasValue("the play of a box neither wins nor improves");
  }

  private <T> Optional<String> flawWithout(List<T> parts, int at) {
    T gone = parts.remove(at);
    Optional<String> flaw = flaw();
    parts.add(at, gone);
    return flaw;
  }

  private Optional<String> flaw() {
    List<Slice.Variable> variables =
        IntStream.of(CHEST, KEYS, DOOR, HOUR)
            .mapToObj(id -> new Slice.Variable(id, 0, Values.range(0, id == HOUR ? 3 : 1), false))
            .toList();
    Question question = new Question("door", Formula.is(DOOR, 1), failure, tolerated);
    return new Checker(Slice.of(variables, rules), question, Limits.none())
        .flawIn(
            new Certificate(
                levels, distances, new Invariants(always, sums, betweenSteps), advances));
  }

  private static Advance advance(Move move, Map<Integer, Integer> where) {
    Box box = new Box();
    where.forEach((variable, value) -> box.set(variable, Values.of(value)));
    return new Advance(box, List.of(move));
  }

  private static Weights bit(int variable, int weight) {
    return new Weights(variable, Values.range(0, 1), value -> weight * value);
  }

  private static Change add(int variable, int amount, int most) {
    return new Change(variable, Values.ALL, amount, 0, most);
  }

  private static Move move(int number, Formula guard, Change... changes) {
    return new Move(new Label.Assumption(number), Rows.NO_ROW, guard, List.of(changes));
  }
}
