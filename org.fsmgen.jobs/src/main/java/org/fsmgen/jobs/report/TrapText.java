package org.fsmgen.jobs.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.fsmgen.runtime.author.trap.Review;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.author.trap.Traps;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.jspecify.annotations.Nullable;

/** The section on traps. Like traps are told together, and so are the quests that one spoils. */
final class TrapText {
  static final String UNHURRIED =
      "The win that it spoils is unhurried: it has the clocks stand still.";

  private static final int MOST_TOLD = 10;

  private final Page page;
  private final Review review;
  private final Focus focus;
  private final Interpreter interpreter;
  private final Game game;
  private final Predicate<Trap> told;

  /** The reason for a trap that was told already is not repeated. */
  TrapText(Page page, Review review, Focus focus, Predicate<Trap> told) {
    this.told = told;
    this.page = page;
    this.review = review;
    this.focus = focus;
    this.interpreter = review.trapAnalysis().interpreter();
    this.game = interpreter.game();
  }

  void print() {
    List<Trap> traps =
        review.traps().stream()
            .flatMap(each -> each.found().stream())
            .filter(this::isAskedAbout)
            .sorted(Comparator.comparingInt(trap -> trap.play().size()))
            .toList();
    if (traps.isEmpty()) {
      return;
    }
    Map<Object, List<Trap>> groups = new LinkedHashMap<>();
    traps.forEach(
        trap ->
            groups
                .computeIfAbsent(focus.all() ? trap : likeness(trap), key -> new ArrayList<>())
                .add(trap));
    page.shortens(traps.size(), groups.size());
    long steps = traps.stream().map(Trap::step).distinct().count();
    boolean areAll = review.traps().stream().allMatch(Traps::areAll);
    page.paragraph(
        0,
        page.style().bad(Words.count(steps, "trap"))
            + (areAll ? ", and no other" : "; there may be others"));
    List<List<Trap>> all = List.copyOf(groups.values());
    Map<Trap, String> reasons =
        page.first(all, MOST_TOLD).parallelStream()
            .map(alike -> alike.get(0))
            .filter(told.negate())
            .collect(
                Collectors.toMap(
                    trap -> trap, trap -> review.trapAnalysis().why(trap, review.limits()).text()));
    page.list(1, all, MOST_TOLD, alike -> print(alike, reasons.get(alike.get(0))));
  }

  private boolean isAskedAbout(Trap trap) {
    return focus.objective() == Focus.EVERY_OBJECTIVE
        ? focus.all() || !trap.objective().allowsSoftlocks()
        : trap.objective().equals(game.objectives().get(focus.objective()));
  }

  /** Steps are alike if they put their agents in the same state by the same action. */
  private Object likeness(Trap trap) {
    Step step = trap.step();
    Step.Act act = step.act().orElse(null);
    if (act == null || act.exchange().isPresent()) {
      return step;
    }
    World world = interpreter.replay(trap.approach()).orElseThrow();
    int before = world.stateOf(step.self());
    interpreter.take(world, step);
    return before == world.stateOf(step.self())
        ? step
        : List.of(act.action(), world.stateOf(step.self()));
  }

  private void print(List<Trap> alike, @Nullable String reason) {
    Trap first = alike.get(0);
    List<String> agents =
        alike.stream()
            .flatMap(trap -> trap.step().act().stream())
            .map(act -> game.agents().get(act.agent()).name())
            .distinct()
            .toList();
    List<String> spoilt = alike.stream().map(trap -> trap.objective().name()).distinct().toList();
    String what =
        agents.size() > 1
            ? "'"
                + game.actions().get(first.step().act().orElseThrow().action()).name()
                + "' on any of these "
                + Words.number(agents.size())
                + ": "
                + Prose.either(agents)
            : "'" + first.step().text(game) + "'";
    page.paragraph(
        1,
        page.style().strong(what)
            + "  "
            + page.style().faint("(" + EvolutionText.place(first.position(interpreter)) + ")"));
    if (reason != null) {
      page.line(2, (spoilt.size() > 1 ? "For " + first.objective().name() + ": " : "") + reason);
    }
    page.line(
        2,
        (agents.size() > 1 && spoilt.size() > 1 ? "Between them, they spoil " : "Spoils ")
            + Prose.all(spoilt)
            + (spoilt.size() > 1
                ? "; " + first.objective().name() + " for one,"
                : agents.size() > 1 ? ", for one" : "")
            + " "
            + Prose.by(game, first.play())
            + ".");
    if (first.isUnhurried()) {
      page.line(2, UNHURRIED);
    }
  }
}
