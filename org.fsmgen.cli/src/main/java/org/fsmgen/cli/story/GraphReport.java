package org.fsmgen.cli.story;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.plan.Deeds;
import org.fsmgen.runtime.plan.Explanation;
import org.fsmgen.runtime.plan.PlanningGraph;

/** A planning graph as text: what each level adds, and what the three passes made of its deeds. */
final class GraphReport {
  private static final int MOST_LINES = 12;
  private static final int MOST_LEVELS = 30;
  private static final int MOST_EXCLUSIONS = 4;
  private static final int LABEL_WIDTH = 12;

  private final PrintWriter out;
  private final Style style;
  private final PlanningGraph graph;
  private final boolean all;
  private final List<String> leftOut;
  private final Map<Integer, List<Explanation.Option>> deeds;
  private final Map<Integer, List<PlanningGraph.ConditionNode>> conditions;

  GraphReport(PrintWriter out, Style style, Explanation why, boolean all) {
    this.out = out;
    this.style = style;
    this.graph = why.graph();
    this.all = all;
    this.leftOut = Deeds.texts(why.actor().game(), graph.leftOut());
    deeds = why.options().stream().collect(Collectors.groupingBy(deed -> deed.node().level()));
    conditions =
        graph.conditions().stream()
            .collect(Collectors.groupingBy(PlanningGraph.ConditionNode::level));
  }

  static List<String> shortened(List<String> lines, boolean all) {
    if (all || lines.size() <= MOST_LINES) {
      return lines;
    }
    List<String> first = new ArrayList<>(lines.subList(0, MOST_LINES - 1));
    first.add("and " + Words.number(lines.size() - first.size()) + " more (--all lists them)");
    return first;
  }

  void print() {
    String goal =
        graph.goalLevel() == PlanningGraph.NEVER
            ? "never has the goal"
            : "has the goal from level " + graph.goalLevel();
    out.printf(
        "%s: it %s, and levels off at level %s.%n",
        style.strong("Planning graph"), goal, graph.lastLevel());
    leftOut.forEach(
        deed -> out.println("  It leaves out '" + deed + "', whose amounts have too many cases."));
    if (!graph.hasExclusions()) {
      out.println("  It has too many conditions to work out their mutual exclusions.");
    }
    int last = all ? graph.lastLevel() : Math.min(graph.lastLevel(), MOST_LEVELS);
    for (int level = 0; level <= last; level++) {
      printLevel(level);
    }
    if (last < graph.lastLevel()) {
      out.println(
          "  and " + Words.count(graph.lastLevel() - last, "more level") + " (--all lists them)");
    }
  }

  private void printLevel(int level) {
    out.println("  level " + level + (level == graph.goalLevel() ? ", with the goal" : ""));
    if (!deeds.containsKey(level) && !conditions.containsKey(level)) {
      String nothing = level == 0 ? "nothing that is needed holds" : "nothing that serves is new";
      out.println("    " + style.faint(nothing));
    }
    printLines("deeds", shortened(deedLines(deeds.getOrDefault(level, List.of())), all));
    List<String> texts =
        conditions.getOrDefault(level, List.of()).stream()
            .map(PlanningGraph.ConditionNode::text)
            .toList();
    printLines(level == 0 ? "holds" : "brings", shortened(texts, all));
    List<String> pairs =
        graph
            .exclusions(level)
            .filter(pair -> Math.max(node(pair.one()).level(), node(pair.other()).level()) == level)
            .limit(all ? Long.MAX_VALUE : MOST_EXCLUSIONS + 1)
            .map(this::exclusion)
            .collect(Collectors.toCollection(ArrayList::new));
    if (!all && pairs.size() > MOST_EXCLUSIONS) {
      pairs.set(MOST_EXCLUSIONS, "and more (--all lists them)");
    }
    printLines("exclusive", pairs);
  }

  private String exclusion(PlanningGraph.Exclusion pair) {
    int until = graph.together(pair.one(), pair.other());
    return "%s / %s %s"
        .formatted(
            node(pair.one()).text(),
            node(pair.other()).text(),
            style.faint(
                until == PlanningGraph.NEVER ? "(always)" : "(before level " + until + ")"));
  }

  /** The marked ones first, so that a shortened list keeps them. */
  private List<String> deedLines(List<Explanation.Option> options) {
    int width = options.stream().mapToInt(deed -> Words.width(deed.node().text())).max().orElse(0);
    return options.stream()
        .sorted(
            Comparator.comparing((Explanation.Option deed) -> !deed.chosen())
                .thenComparing(deed -> marks(deed).isEmpty()))
        .map(
            deed ->
                "%s  cost %s  %s"
                    .formatted(Words.padded(deed.node().text(), width), deed.cost(), marks(deed))
                    .stripTrailing())
        .toList();
  }

  private String marks(Explanation.Option deed) {
    return Stream.of(
            deed.chosen() ? style.good("chosen") : "",
            deed.unavailable() ? style.faint("unavailable") : "",
            deed.dearer() ? style.doubtful("dearer") : "",
            deed.refused() ? style.bad("refused") : "")
        .filter(mark -> !mark.isEmpty())
        .collect(Collectors.joining(", "));
  }

  private void printLines(String label, List<String> lines) {
    for (int i = 0; i < lines.size(); i++) {
      out.println(
          "    " + style.faint(Words.padded(i == 0 ? label : "", LABEL_WIDTH)) + lines.get(i));
    }
  }

  private PlanningGraph.ConditionNode node(int id) {
    return graph.conditions().get(id);
  }
}
