package org.fsmgen.runtime.trap;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.analysis.engine.Verdict;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.analysis.slice.Slice;
import org.fsmgen.runtime.play.Change;
import org.fsmgen.runtime.play.Formula;
import org.fsmgen.runtime.play.Move;
import org.fsmgen.runtime.play.Sort;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.Values;
import org.fsmgen.runtime.table.Rows;

/**
 * A short condition that holds in a lost world, learnt from counterexamples: while some play passes
 * through the condition and still wins, it gains the test at which that win breaks in the lost
 * world.
 *
 * @param isProved whether no play wins once it holds
 */
record Nogood(Formula formula, boolean isProved) {
  private static final int MOST_TESTS = 8;

  /** A made-up step, which only notes that the condition holds. */
  private static final Step MARK = Step.madeUp(0);

  static Nogood of(Terrain terrain, Fall fall, Limits limits) {
    int[] lost = terrain.after(fall.play());
    Map<Integer, Values> tests = new LinkedHashMap<>();
    int[] from = terrain.after(fall.approach());
    List<Move> win = fall.instead();
    for (int round = 0; round < 2 * MOST_TESTS && tests.size() < MOST_TESTS; round++) {
      Formula.Test parting = parting(terrain, from, win, lost);
      tests.merge(parting.variable(), parting.values(), Values::intersect);
      Verdict through = winThrough(terrain, all(tests), limits);
      if (!(through instanceof Verdict.Shown shown)) {
        return new Nogood(
            through.isRuledOut() ? smallest(terrain, tests, limits) : all(tests),
            through.isRuledOut());
      }
      int mark = shown.play().indexOf(MARK);
      from = terrain.after(shown.moves().subList(0, mark));
      win = shown.moves().stream().skip(mark).filter(move -> !move.step().equals(MARK)).toList();
    }
    return new Nogood(all(tests), false);
  }

  private static Formula smallest(Terrain terrain, Map<Integer, Values> tests, Limits limits) {
    // The first test is about what the step did, and the last was needed.
    for (int variable : tests.keySet().stream().limit(tests.size() - 1L).skip(1).toList()) {
      Map<Integer, Values> fewer = new LinkedHashMap<>(tests);
      fewer.remove(variable);
      if (winThrough(terrain, all(fewer), limits).isRuledOut()) {
        tests.remove(variable);
      }
    }
    return all(tests);
  }

  /**
   * A test that the lost world passes and the other fails, which is why the win works only there.
   */
  private static Formula.Test parting(Terrain terrain, int[] from, List<Move> win, int[] lost) {
    Formula alive = terrain.question.failure().negate();
    int[] good = from.clone();
    int[] bad = lost.clone();
    int at = 0;
    for (; at < win.size() && alive.holdsIn(bad) && win.get(at).guard().holdsIn(bad); at++) {
      Change.applyAll(win.get(at).changes(), good);
      Change.applyAll(win.get(at).changes(), bad);
    }
    Formula broken =
        at == win.size()
            ? terrain.question.goal()
            : Formula.all(List.of(alive, win.get(at).guard()));
    Formula needed =
        broken.conjuncts().stream()
            .filter(part -> !part.holdsIn(bad))
            .flatMap(part -> part.tests().stream())
            .filter(test -> test.holdsIn(good) && !test.holdsIn(bad))
            .findFirst()
            .orElseThrow();
    while (at > 0) {
      needed = Terrain.regressed(needed, win.get(--at));
    }
    Formula.Test test = (Formula.Test) needed;
    int id = test.variable();
    // "Is Dead" says more than "is not Idle".
    return new Formula.Test(
        id,
        terrain.variables().sortOf(id) == Sort.STATE
            ? Values.of(lost[id])
            : test.values().complement());
  }

  private static Verdict winThrough(Terrain terrain, Formula condition, Limits limits) {
    int passed = terrain.task.start().length;
    List<Slice.Variable> variables = new ArrayList<>(terrain.slice.variables());
    variables.add(new Slice.Variable(passed, 0, Values.range(0, 1), false));
    List<Move> moves = new ArrayList<>(terrain.task.slice().moves());
    moves.add(
        new Move(
            MARK,
            Rows.NO_ROW,
            Formula.all(List.of(terrain.mechanics.simplify(condition), Formula.is(passed, 0))),
            List.of(Change.set(passed, 1))));
    Formula goal = Formula.all(List.of(terrain.question.goal(), Formula.is(passed, 1)));
    return Terrain.ask(new Slice(variables, moves), goal, terrain.question.ends(), limits);
  }

  private static Formula all(Map<Integer, Values> tests) {
    return Formula.all(
        tests.entrySet().stream()
            .map(each -> Formula.test(each.getKey(), each.getValue()))
            .toList());
  }
}
