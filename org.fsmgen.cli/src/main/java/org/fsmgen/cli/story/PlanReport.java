package org.fsmgen.cli.story;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Decision;
import org.fsmgen.runtime.plan.Deeds;
import org.fsmgen.runtime.plan.Explanation;

/** The text of {@code plan}: the plan, the graph that it came from, and why it won. */
final class PlanReport {
  private static final int MOST_STEPS = 12;

  private final PrintWriter out;
  private final Style style;
  private final Explanation why;
  private final Actor actor;
  private final Game game;
  private final boolean all;

  PlanReport(Terminal terminal, Explanation why, boolean all) {
    this.out = terminal.out();
    this.style = terminal.style();
    this.why = why;
    this.actor = why.actor();
    this.game = actor.game();
    this.all = all;
  }

  void print(String limit) {
    Decision decision = why.decision();
    out.printf(
        "%s (%s) %s %s%n%n",
        style.strong(actor.name()),
        actor.orientation().keyword(),
        keyword(),
        new Wording(game).of(why.goal()));
    if (decision.hasPlan() && decision.length() == 0) {
      out.println(style.good("The goal already holds") + ": the plan is empty, at cost 0.");
      return;
    }
    switch (decision.outcome()) {
      case PLANNED -> printPlan(decision);
      case NO_PLAN -> printMissing();
      case GAVE_UP ->
          out.printf(
              "%s after %s, though a plan may exist: %s.%n",
              style.doubtful("Gave up"), Words.count(decision.worlds(), "world"), limit);
    }
    out.println();
    new GraphReport(out, style, why, all).print();
    if (decision.hasPlan()) {
      printWhy(decision);
    }
  }

  private String keyword() {
    return actor.goals().stream()
        .filter(goal -> goal.condition().equals(why.goal()))
        .findFirst()
        .orElseThrow()
        .keyword();
  }

  private void printPlan(Decision decision) {
    out.println(style.good("Plan, at cost " + decision.cost()) + ":");
    List<String> steps = Deeds.texts(game, decision.deeds());
    int width = steps.stream().mapToInt(Words::width).max().orElse(0);
    int digits = Integer.toString(steps.size()).length();
    for (int place = 0; place < steps.size(); place++) {
      String number = Integer.toString(place + 1);
      out.printf(
          "  %s%s. %s  %s%n",
          " ".repeat(digits - number.length()),
          number,
          Words.padded(steps.get(place), width),
          actor.costOf(decision.deed(place)));
    }
  }

  private void printMissing() {
    out.println(style.bad("No plan") + ":");
    List<String> lines = why.obstacles().stream().map(Explanation.Obstacle::text).toList();
    GraphReport.shortened(lines, all).forEach(line -> out.println("  " + line));
    if (why.obstacles().stream().noneMatch(it -> it.kind() == Explanation.Obstacle.Kind.WAITING)) {
      why.rivals().forEach(rival -> out.println("  otherwise it could " + steps(rival.deeds())));
    }
  }

  private void printWhy(Decision decision) {
    out.println();
    out.println(style.strong("Why this plan") + ":");
    out.printf(
        "  A* proved that no plan of the deeds left is cheaper (%s).%n",
        Words.count(decision.worlds(), "world"));
    for (Explanation.Rival rival : why.rivals()) {
      out.println("  " + steps(rival.deeds()) + ": " + verdict(rival, decision.cost()) + ".");
    }
  }

  private String verdict(Explanation.Rival rival, long cost) {
    String abilities =
        rival.abilities().stream()
            .map(ability -> game.story().abilities().get(ability).name())
            .collect(Collectors.joining(" or "));
    long own = rival.deeds().stream().mapToLong(id -> game.story().deeds().get(id).cost()).sum();
    return switch (rival.loss()) {
      case UNAVAILABLE -> "would cost %s, but %s cannot %s".formatted(own, actor.name(), abilities);
      case REFUSED ->
          "would cost %s, but %s will not %s this time"
              .formatted(rival.cost(), actor.name(), abilities);
      case DEARER ->
          "would cost %s, but reluctance to %s makes it %s".formatted(own, abilities, rival.cost());
      case RUNNER_UP ->
          rival.cost() == cost
              ? "costs the same, and the search came to it later"
              : "the best without one of the chosen deeds, at cost " + rival.cost();
    };
  }

  private String steps(List<Integer> deeds) {
    int shown = all ? deeds.size() : Math.min(deeds.size(), MOST_STEPS);
    String steps = String.join(", ", Deeds.texts(game, deeds.subList(0, shown)));
    return shown == deeds.size() ? steps : steps + " and " + (deeds.size() - shown) + " more";
  }
}
