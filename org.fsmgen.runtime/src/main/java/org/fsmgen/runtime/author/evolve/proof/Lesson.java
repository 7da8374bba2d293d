package org.fsmgen.runtime.author.evolve.proof;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.Unmet;
import org.fsmgen.runtime.play.Step;

/**
 * No table with all these picks, a state for each row, meets all these demands.
 *
 * @param miss what it was learned from; empty where it only passes over a solution
 * @param win of the objective that was missed, where the lesson does not rest on a demand for one
 */
public record Lesson(
    Map<Integer, Integer> picks, List<Demand> demands, Optional<Unmet> miss, List<Step> win) {
  /** The one lesson that a miss gives where every row is written. */
  public static Lesson of(Unmet miss, Report report) {
    List<Step> win =
        report.objectives().stream()
            .filter(found -> found.name().equals(miss.demand().subject()))
            .findFirst()
            .map(
                found ->
                    found.win() instanceof Verdict.Shown shown ? shown.play() : List.<Step>of())
            .orElse(List.of());
    return new Lesson(Map.of(), List.of(miss.demand()), Optional.of(miss), win);
  }
}
