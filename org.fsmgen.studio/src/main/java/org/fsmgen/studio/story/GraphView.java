package org.fsmgen.studio.story;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.plan.Decision;
import org.fsmgen.runtime.plan.Explanation;
import org.fsmgen.runtime.plan.PlanningGraph;
import org.jspecify.annotations.Nullable;

/**
 * A character's planning graph, and what it decided.
 *
 * @param outcome planned, no-plan or gave-up
 * @param omitted how many deeds were left out, of a graph too large to read; never a chosen one
 */
record GraphView(
    String goal,
    String outcome,
    long cost,
    List<Integer> plan,
    List<Fact> conditions,
    List<Choice> deeds,
    int omitted,
    List<Rival> rivals,
    List<String> obstacles) {
  private static final int MOST_DEEDS = 120;

  /** The graph is null for a character without an open goal. */
  record Answer(@Nullable GraphView graph) {}

  /** The level is null for a condition that never enters the graph. */
  record Fact(int id, String text, @Nullable Integer level, boolean wanted) {}

  record Choice(
      int deed,
      String text,
      @Nullable Integer level,
      List<Integer> needs,
      List<Integer> brings,
      long cost,
      boolean unavailable,
      boolean dearer,
      boolean refused,
      boolean chosen) {}

  record Rival(List<Integer> deeds, long cost, String loss) {}

  static GraphView of(Explanation why) {
    List<Choice> all = why.options().stream().map(GraphView::choice).toList();
    List<Choice> shown = new ArrayList<>();
    long room = MOST_DEEDS - all.stream().filter(Choice::chosen).count();
    Set<Integer> mentioned = new HashSet<>();
    for (Choice choice : all) {
      if (choice.chosen() || room-- > 0) {
        shown.add(choice);
        mentioned.addAll(choice.needs());
        mentioned.addAll(choice.brings());
      }
    }
    Decision decision = why.decision();
    return new GraphView(
        new Wording(why.actor().game()).of(why.goal()),
        Keywords.of(decision.outcome()),
        decision.hasPlan() ? decision.cost() : 0,
        decision.deeds(),
        why.graph().conditions().stream()
            .filter(it -> it.wanted() || mentioned.contains(it.id()))
            .map(it -> new Fact(it.id(), it.text(), level(it.level()), it.wanted()))
            .toList(),
        shown,
        all.size() - shown.size(),
        why.rivals().stream()
            .map(it -> new Rival(it.deeds(), it.cost(), Keywords.of(it.loss())))
            .toList(),
        why.obstacles().stream().map(Explanation.Obstacle::text).toList());
  }

  private static Choice choice(Explanation.Option option) {
    PlanningGraph.DeedNode node = option.node();
    return new Choice(
        node.deed(),
        node.text(),
        level(node.level()),
        node.needs(),
        node.brings(),
        option.cost(),
        option.unavailable(),
        option.dearer(),
        option.refused(),
        option.chosen());
  }

  private static @Nullable Integer level(int level) {
    return level == PlanningGraph.NEVER ? null : level;
  }
}
