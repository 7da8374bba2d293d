package org.fsmgen.studio.quests;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.export.chart.Chart;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;

/**
 * The part of a dependency chart that is lit.
 *
 * @param numbers for each lit step, its place in the play, from 1
 */
record Trail(Set<String> nodes, Set<String> edges, Map<String, Integer> numbers) {
  /** What a winning play goes through. */
  static Trail of(Chart chart, Interpreter interpreter, List<Step> play) {
    Chart.Node goal =
        chart.nodes().stream()
            .filter(node -> node.role() == Chart.Role.GOAL)
            .findFirst()
            .orElseThrow();
    return new Tracer(chart, interpreter, interpreter.start(), play).from(goal);
  }

  /** The steps of a play that met a need, and the needs that hold at its end. */
  static Trail soFar(Chart chart, Interpreter interpreter, World start, List<Step> play) {
    World world = start.copy();
    play.forEach(step -> interpreter.take(world, step));
    return with(
        chart,
        new Tracer(chart, interpreter, start, play).fired(),
        node -> node.test() != null && world.holds(node.test()));
  }

  /**
   * The steps of a play into a softlock, what is then out of reach, and the steps that give or need
   * it.
   */
  static Trail intoSoftlock(
      Chart chart, Interpreter interpreter, List<Step> play, List<Formula.Test> lost) {
    Set<String> needs = needsAmong(chart, lost);
    Set<String> steps =
        chart.edges().stream()
            .filter(edge -> needs.contains(edge.to()) || needs.contains(edge.from()))
            .flatMap(edge -> Stream.of(edge.from(), edge.to()))
            .collect(Collectors.toSet());
    return with(
        chart,
        new Tracer(chart, interpreter, interpreter.start(), play).fired(),
        node ->
            node.role() == Chart.Role.GOAL
                || needs.contains(node.id())
                || steps.contains(node.id()));
  }

  /** The ids of the needs that cannot be met once these things are lost. */
  static Set<String> needsAmong(Chart chart, List<Formula.Test> lost) {
    return chart.nodes().stream()
        .filter(node -> node.test() != null && isAmong(node.test(), lost))
        .map(Chart.Node::id)
        .collect(Collectors.toSet());
  }

  private static boolean isAmong(Formula.Test need, List<Formula.Test> lost) {
    return lost.stream()
        .anyMatch(
            each -> each.variable() == need.variable() && each.values().containsAll(need.values()));
  }

  private static Trail with(Chart chart, Map<String, Integer> steps, Predicate<Chart.Node> lit) {
    Set<String> nodes = new HashSet<>(steps.keySet());
    chart.nodes().stream().filter(lit).forEach(node -> nodes.add(node.id()));
    Set<String> edges =
        chart.edges().stream()
            .filter(edge -> nodes.contains(edge.from()) && nodes.contains(edge.to()))
            .map(Chart.Edge::id)
            .collect(Collectors.toSet());
    return new Trail(nodes, edges, steps);
  }
}
