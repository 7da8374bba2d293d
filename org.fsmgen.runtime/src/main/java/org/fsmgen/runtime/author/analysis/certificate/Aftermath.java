package org.fsmgen.runtime.author.analysis.certificate;

import com.carrotsearch.hppc.IntArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;

/** Statements about the world after a move and the events of its agenda, by the world before. */
final class Aftermath {
  /** Well within a thread's stack. */
  private static final int DEEPEST = 250;

  /** A test, once so many events have had their turn. */
  private record Moment(int turns, Formula.Test test) {}

  private final Propositions before;
  private final Move move;
  private final List<Move> agenda;
  private final Map<Moment, Integer> known = new HashMap<>();
  private final Map<Integer, Integer> outcomes = new HashMap<>();
  private int depth;

  Aftermath(Propositions before, Move move, List<Move> agenda) {
    this.before = before;
    this.move = move;
    this.agenda = agenda;
  }

  int of(Formula formula) {
    return at(agenda.size(), formula);
  }

  private int at(int turns, Formula formula) {
    return before.of(formula, test -> passes(turns, test));
  }

  private int passes(int turns, Formula.Test test) {
    int last = turns - 1;
    while (last >= 0 && agenda.get(last).changeOf(test.variable()).isEmpty()) {
      last--;
    }
    if (last < 0) {
      return before.of(undone(test, move));
    }
    Moment moment = new Moment(last + 1, test);
    Integer literal = known.get(moment);
    if (literal == null) {
      if (++depth > DEEPEST) {
        throw LimitException.memory("more than " + DEEPEST + " events build on each other");
      }
      literal =
          before.any(
              before.all(goes(last, true), at(last, undone(test, agenda.get(last)))),
              before.all(goes(last, false), at(last, test)));
      known.put(moment, literal);
      depth--;
    }
    return literal;
  }

  /** That the event fires in this turn, or that it does not. */
  private int goes(int turn, boolean fires) {
    int key = fires ? turn : ~turn;
    Integer literal = outcomes.get(key);
    if (literal == null) {
      Formula guard = agenda.get(turn).guard();
      IntArrayList reasons =
          IntArrayList.from(
              at(turn, fires ? guard : guard.negate()), before.of(fires ? guard.negate() : guard));
      for (int earlier = 0; earlier < turn; earlier++) {
        if (agenda.get(earlier).equals(agenda.get(turn))) {
          reasons.add(goes(earlier, !fires));
        }
      }
      literal = fires ? before.all(reasons.toArray()) : before.any(reasons.toArray());
      outcomes.put(key, literal);
    }
    return literal;
  }

  private static Formula undone(Formula.Test test, Move by) {
    return Change.before(test, by.changeOf(test.variable()).orElse(null));
  }
}
