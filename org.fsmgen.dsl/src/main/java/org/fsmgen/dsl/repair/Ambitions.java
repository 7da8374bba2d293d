package org.fsmgen.dsl.repair;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.trap.Plays;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.Repertoire;

/** What a revision does to the goals of the characters that it touches. */
final class Ambitions {
  private Ambitions() {}

  /** The deeds whose {@code if} differs. */
  private static Set<Integer> guardedDeeds(Revision before, Revision after) {
    List<Deed> old = before.game().story().written();
    List<Deed> now = after.game().story().written();
    return IntStream.range(0, old.size())
        .filter(id -> !old.get(id).condition().equals(now.get(id).condition()))
        .boxed()
        .collect(Collectors.toSet());
  }

  /** The characters that might plan with one of those. */
  static Set<Integer> replanning(Revision before, Revision after) {
    Set<Integer> guarded = guardedDeeds(before, after);
    Repertoire deeds = before.interpreter().turns().wills().deeds();
    return before
        .game()
        .characters()
        .filter(who -> !guarded.isEmpty())
        .filter(who -> !Collections.disjoint(deeds.reachOf(who).deeds(), guarded))
        .boxed()
        .collect(Collectors.toSet());
  }

  /**
   * The first goal that some play achieved, and that none now does while the game lasts, as a
   * clause. It asks of the characters that bear on an objective, and of those that plan anew.
   */
  static Optional<String> thwarted(Revision before, Revision after, Limits limits) {
    Set<Integer> doers = new TreeSet<>(replanning(before, after));
    doers.addAll(before.plays().doers());
    Plays old = before.plays().following(doers);
    Plays now = after.plays().following(doers);
    Game game = before.game();
    for (int who : doers) {
      List<Goal> goals = who == Player.ID ? List.of() : game.personaOf(who).goals();
      for (int goal = 0; goal < goals.size(); goal++) {
        if (achieves(after, now, who, goal, limits).isRuledOut()
            && achieves(before, old, who, goal, limits).isShown()) {
          return Optional.of(
              game.nameOf(who)
                  + " never achieves '"
                  + new Wording(game).of(goals.get(goal).condition())
                  + "'"
                  + (before.idOf(Objective.VICTORY) < 0 ? "" : " before the game ends"));
        }
      }
    }
    return Optional.empty();
  }

  /** A goal that is kept must have been open first. */
  private static Verdict achieves(Revision revision, Plays plays, int who, int id, Limits limits) {
    Variables variables = plays.variables();
    List<Goal> goals = revision.game().personaOf(who).goals();
    int victory = revision.idOf(Objective.VICTORY);
    Formula ends = victory < 0 ? Formula.constant(false) : revision.question(victory).ends();
    if (goals.get(id).isStanding()) {
      Formula holds = Formulas.of(goals.get(id).condition(), variables, who);
      return plays.reachThrough(holds.negate(), holds, ends, limits);
    }
    long earlier = goals.subList(0, id).stream().filter(goal -> !goal.isStanding()).count();
    return plays.reach(Formula.is(variables.done(who), (int) earlier + 1), ends, limits);
  }
}
