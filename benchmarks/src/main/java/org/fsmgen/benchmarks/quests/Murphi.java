package org.fsmgen.benchmarks.quests;

import static org.fsmgen.benchmarks.Targets.format;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.analysis.slice.Reach;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/** A game and one objective as a Murphi model whose liveness property fails just at a softlock. */
final class Murphi {
  private final World start;
  private final Reach reach;
  private final Set<Integer> changing = new TreeSet<>();
  private final List<Move> moves;

  /** They follow each step, in this order, in which none enables an earlier one. */
  private final List<Move> reviews;

  /**
   * Leaves out only moves that cannot happen and variables that cannot change, as a modeller would.
   */
  Murphi(Table table) {
    start = World.start(table.game());
    if (!table.game().whenevers().isEmpty()) {
      throw new IllegalArgumentException("the Murphi model has no events");
    }
    if (table.game().hasClocks()
        || table.game().objectives().stream().anyMatch(Objective::isRepeatable)) {
      throw new IllegalArgumentException(
          "the Murphi model has no unhurried plays or repeated wins");
    }
    List<Move> all = new Moves(table.rows()).ofAll(Picks.of(table));
    Optional<Origin> unfollowed =
        all.stream().flatMap(move -> move.unfollowed().stream()).findFirst();
    if (unfollowed.isPresent()) {
      Folded.Unfollowed what = new Folded.Unfollowed(unfollowed.get());
      throw new IllegalArgumentException(
          "the Murphi model cannot follow " + what.text(table.game()) + ": " + what.why());
    }
    reach = Reach.of(all, variable -> Values.of(start.get(variable)));
    moves = all.stream().filter(move -> !move.isEvent() && reach.allows(move.guard())).toList();
    reviews = all.stream().filter(move -> move.isEvent() && reach.allows(move.guard())).toList();
    IntStream.range(0, start.variables().count())
        .filter(variable -> !reach.valuesOf(variable).isSingle())
        .forEach(changing::add);
  }

  /**
   * Failed and tolerated worlds need not be able to win. No win leads through a failed one, so
   * those are assumed away. Where any are tolerated, liveness is asked only after a rule has picked
   * a world that is not.
   */
  String model(Question question) {
    boolean excuses = !question.tolerated().isFalse();
    String alive =
        question.failure().isFalse()
            ? ""
            : format(" assume %s | !%s;", of(question.goal()), of(question.failure()));
    StringBuilder text = new StringBuilder("var picked: boolean;\n");
    for (int id : changing) {
      text.append(
          format("var v%d: %d..%d;\n", id, reach.valuesOf(id).min(), reach.valuesOf(id).max()));
    }
    text.append(format("startstate begin picked := %s;\n", !excuses));
    changing.forEach(id -> text.append(format("  v%d := %d;\n", id, start.get(id))));
    text.append("end;\n");
    String open = of(question.ends().negate());
    if (excuses) {
      text.append(
          format(
              "rule !picked & %s & !%s ==> begin picked := true; end;\n",
              open, of(question.tolerated())));
    }
    String reviewing =
        reviews.stream()
            .map(it -> format(" if %s then%s end;", of(it.guard()), changesOf(it)))
            .collect(Collectors.joining());
    for (Move move : moves) {
      text.append(
          format(
              "rule %s & %s ==> begin%s%s%s end;\n",
              of(move.guard()), open, changesOf(move), reviewing, alive));
    }
    return text.append(format("liveness \"can win\" !picked | %s;\n", of(question.goal())))
        .toString();
  }

  private String changesOf(Move move) {
    return move.changes().stream()
        .filter(change -> changing.contains(change.variable()))
        .map(this::of)
        .collect(Collectors.joining());
  }

  private String of(Change change) {
    String variable = "v" + change.variable();
    String sum = format("%s + (%d)", variable, change.add());
    String value =
        change.isConstant()
            ? Integer.toString(change.min())
            : format(
                "(%1$s < %2$d ? %2$d : (%1$s > %3$d ? %3$d : %1$s))",
                sum, change.min(), change.max());
    return change.when().equals(Values.ALL)
        ? format(" %s := %s;", variable, value)
        : format(
            " if %s then %s := %s; end;",
            of(Formula.test(change.variable(), change.when())), variable, value);
  }

  private String of(Formula formula) {
    if (formula instanceof Formula.Test test) {
      Values possible = reach.valuesOf(test.variable());
      Values passing = possible.intersect(test.values());
      if (passing.isEmpty() || passing.equals(possible)) {
        return Boolean.toString(!passing.isEmpty());
      }
      return LongStream.range(0, passing.size())
          .mapToObj(rank -> format("v%d = %d", test.variable(), passing.at(rank)))
          .collect(Collectors.joining(" | ", "(", ")"));
    }
    if (formula.isTrue() || formula.isFalse()) {
      return Boolean.toString(formula.isTrue());
    }
    boolean all = formula instanceof Formula.All;
    return formula.parts().stream()
        .map(this::of)
        .collect(Collectors.joining(all ? " & " : " | ", "(", ")"));
  }
}
