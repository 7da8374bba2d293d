package org.fsmgen.export.statechart;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.rule.Origin;

/**
 * The moves that one agent's transitions are made of. A statechart keeps no numbers, so the cases
 * of an amount matter to it only where they decide whether a step can be paid for.
 *
 * @param leftToTheHost the steps whose moves lack their prices and limits
 */
record Reactions(List<Move> moves, Set<Step> leftToTheHost) {
  /** For each move of a step's outline. */
  private static final int MOST_CASES = 16;

  static Reactions of(Moves source, int agent, Picks picks) {
    List<Move> all = source.of(agent, picks);
    if (all.stream().allMatch(move -> move.unfollowed().isEmpty())
        && all.stream().map(move -> List.of(move.label(), move.row())).distinct().count()
            == all.size()) {
      return new Reactions(all, Set.of());
    }
    Map<Step, List<Move>> outlines = byStep(source.outlines(agent, picks));
    Set<Step> leftToTheHost = new HashSet<>();
    Set<Step> outlined = new TreeSet<>();
    byStep(all)
        .forEach(
            (step, cases) -> {
              List<Move> outline = outlines.getOrDefault(step, List.of());
              boolean isFollowed = cases.stream().allMatch(move -> move.unfollowed().isEmpty());
              if (isFollowed && asked(cases).equals(asked(outline))) {
                if (cases.size() > outline.size()) {
                  outlined.add(step);
                }
              } else if (!isFollowed || cases.size() > MOST_CASES * outline.size()) {
                outlined.add(step);
                leftToTheHost.add(step);
              }
            });
    List<Move> moves = new ArrayList<>(all);
    moves.removeIf(move -> outlined.contains(stepOf(move)));
    outlined.forEach(step -> moves.addAll(outlines.getOrDefault(step, List.of())));
    return new Reactions(moves, leftToTheHost);
  }

  private static Set<Origin> asked(List<Move> moves) {
    return moves.stream()
        .flatMap(move -> move.parts().stream())
        .filter(Folded.Need.class::isInstance)
        .map(Folded.Part::origin)
        .collect(Collectors.toSet());
  }

  private static Map<Step, List<Move>> byStep(List<Move> moves) {
    return moves.stream().collect(Collectors.groupingBy(Reactions::stepOf));
  }

  /** Whatever its outcome, since a step is possible only if all of those are. */
  private static Step stepOf(Move move) {
    return move.label().act().orElseThrow();
  }
}
