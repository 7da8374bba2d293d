package org.fsmgen.runtime.author.trap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.fsmgen.runtime.author.analysis.exhaustive.space.Predecessors;
import org.fsmgen.runtime.author.analysis.exhaustive.space.Space;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;

/**
 * Reads all traps off the list of a game's worlds, each with a shortest play and a shortest win.
 */
final class ListedTraps {
  private ListedTraps() {}

  /**
   * The shallowest first.
   *
   * @throws LimitException if the worlds do not fit
   */
  static List<LosingPlay> of(ObjectiveSlice scope, Limits limits) {
    Question question = scope.question;
    Space space = new Space(scope.slice, question.ends()).exploreAll(limits);
    int[] onward = new int[space.size()];
    Arrays.fill(onward, Space.NO_WORLD);
    BitSet winnable =
        new Predecessors(space)
            .search(space.where(question.goal()), (world, next) -> onward[world] = next);
    BitSet stuck = space.where(Formula.any(question.formulas()).negate());
    stuck.andNot(winnable);
    Losses losses = new Losses();
    for (int world = winnable.nextSetBit(0); world >= 0; world = winnable.nextSetBit(world + 1)) {
      for (int edge = space.firstEdge(world); edge < space.firstEdge(world + 1); edge++) {
        Move move = scope.slice.moves().get(space.move(edge));
        if (stuck.get(space.target(edge)) && !losses.has(move.label())) {
          losses.add(LosingPlay.of(space.playTo(world), move, winFrom(world, space, onward)));
        }
      }
    }
    return losses.all();
  }

  private static List<Move> winFrom(int world, Space space, int[] onward) {
    List<Move> win = new ArrayList<>();
    for (int at = world; onward[at] != Space.NO_WORLD; at = onward[at]) {
      int edge = space.firstEdge(at);
      while (space.target(edge) != onward[at]) {
        edge++;
      }
      win.add(space.slice().moves().get(space.move(edge)));
    }
    return win;
  }
}
