package org.fsmgen.runtime.move;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.fold.Ledger;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.rule.compile.Goals;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.Nature;
import org.fsmgen.runtime.will.Repertoire;

/**
 * Moves that cover all that somebody does under any cast and any plans: each deed that could serve
 * a goal while one is open, any draw, and the reviews.
 */
final class DeedBounds {
  private DeedBounds() {}

  static List<Move> of(int who, Repertoire deeds, Ledger ledger) {
    Variables variables = ledger.variables();
    Game game = variables.game();
    List<Deed> all = game.story().deeds();
    IntPredicate mayDo =
        Nature.known(game, who)
            .<IntPredicate>map(nature -> nature::canDo)
            .orElse(deed -> game.personaOf(who).mayDo(all.get(deed)));
    if (who == Player.ID) {
      return IntStream.range(0, all.size())
          .filter(mayDo)
          .boxed()
          .flatMap(deed -> casesOf(deed, who, deeds, ledger))
          .toList();
    }
    Goals goals = new Goals(variables, who);
    Formulas formulas = new Formulas(variables, who);
    Formula acts = Formula.any(goals.pursuits().stream().map(formulas::of).toList());
    List<Move> moves = new ArrayList<>();
    deeds.reachOf(who).deeds().stream()
        .filter(mayDo::test)
        .flatMap(deed -> casesOf(deed, who, deeds, ledger))
        .forEach(
            move -> moves.add(move.with(Formula.all(List.of(move.guard(), acts)), move.changes())));
    for (int variable : variables.ofDraw(who).toArray()) {
      variables.get(variable).values().stream()
          .forEach(
              value ->
                  moves.add(
                      new Move(
                          new Label.Doing(Step.Turn.WAITS, who),
                          Rows.NO_ROW,
                          acts,
                          List.of(Change.set(variable, value)))));
    }
    for (Goals.Review review : goals.reviews()) {
      moves.addAll(Translation.plain(new Label.Review(who, review.goal()), review.rule(), ledger));
    }
    return moves;
  }

  private static Stream<Move> casesOf(int deed, int who, Repertoire deeds, Ledger ledger) {
    return Translation.plain(
        new Label.Doing(deed, who), who, Rows.NO_ROW, deeds.ruleOf(deed, who), ledger)
        .stream();
  }
}
