package org.fsmgen.jobs.report;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import org.fsmgen.runtime.author.analysis.Findings;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.exhaustive.Use;
import org.fsmgen.runtime.author.analysis.exhaustive.Way;
import org.fsmgen.runtime.author.analysis.exhaustive.Ways;
import org.fsmgen.runtime.author.trap.Obstacles.Obstacle;
import org.fsmgen.runtime.author.trap.Reason;
import org.fsmgen.runtime.author.trap.Review;
import org.fsmgen.runtime.model.Desire;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.playtest.Spotlight;
import org.fsmgen.runtime.playtest.Turn;
import org.fsmgen.runtime.variable.Variables;

/** The section about one objective: its ways, its softlock, or what it lacks. */
final class ObjectiveText {
  private static final int MOST_ROOTS = 4;
  private static final int END_LINKS = 3;

  private final Page page;
  private final PlayText plays;
  private final Review review;
  private final Variables variables;
  private final WaySelection selection;

  ObjectiveText(Page page, Review review, WaySelection selection) {
    Interpreter interpreter = review.trapAnalysis().interpreter();
    this.page = page;
    this.plays = new PlayText(page, interpreter);
    this.review = review;
    this.variables = new Variables(interpreter.game());
    this.selection = selection;
  }

  /** The reason for its softlock, if it has one. That takes searches. */
  Reason reasonOf(Verdicts verdicts) {
    return verdicts.found().softlock() instanceof Verdict.Shown softlock
        ? review.trapAnalysis().why(verdicts.objective(), softlock.play(), review.limits())
        : Reason.NONE;
  }

  void print(Verdicts verdicts, Reason reason, int mostWays) {
    Findings found = verdicts.found();
    page.paragraph(
        0, page.style().strong(verdicts.label()) + ": " + verdicts.summary(page.style()));
    Ways ways = found.ways();
    Spotlight spotlight = Spotlight.NOBODY.on(verdicts.objective(), variables);
    boolean isBroken = verdicts.health() == Verdicts.Health.SOFTLOCKED;
    if (isBroken) {
      printSoftlock(found, reason, spotlight);
    }
    if (found.win().isRuledOut()) {
      printMissing(review.trapAnalysis().missing(verdicts.objective()));
    } else if (ways != null) {
      printWays(ways, mostWays, spotlight);
    } else if (found.win() instanceof Verdict.Shown win) {
      Verdict.Unknown why = found.tooCostly();
      if (why != null) {
        page.paragraph(
            1, page.style().doubtful("Its ways were not counted, because " + why.reason() + "."));
      }
      page.paragraph(1, win.isShortest() ? "A shortest way" : "A win");
      plays.print(win.play(), spotlight, this::isAskedAbout);
    }
    if (!isBroken) {
      printSoftlock(found, reason, spotlight);
    }
  }

  /** The step that it comes to and the reason, and only then the play. */
  private void printSoftlock(Findings found, Reason reason, Spotlight spotlight) {
    if (found.softlock() instanceof Verdict.Shown softlock) {
      List<Step> play = softlock.play();
      String last =
          play.isEmpty()
              ? ""
              : (play.size() == 1 ? ", '" : ", the last '")
                  + play.get(play.size() - 1).text(variables.game())
                  + "'";
      page.paragraph(
          1, page.style().bad("Softlock") + ", after " + Words.count(play.size(), "step") + last);
      reason.sentences().forEach(sentence -> page.line(2, sentence));
      plays.print(
          play,
          spotlight.on(reason.lost(), variables).onTheEndOf(play, variables.game()),
          turn -> false);
    }
  }

  private void printWays(Ways ways, int most, Spotlight spotlight) {
    List<Way> listed = page.first(selection.from(ways), most);
    for (int at = 0; at < listed.size(); at++) {
      List<Step> steps = listed.get(at).steps();
      String heading = "Way " + (at + 1) + ", " + Words.count(steps.size(), "step");
      if (at > 0 && page.shortens(listed.get(0).steps().size(), PlayText.LONG)) {
        page.paragraph(1, heading + ": as way 1, but");
        plays.printDifference(steps, listed.get(0).steps());
      } else {
        page.paragraph(1, heading);
        plays.print(steps, spotlight, this::isAskedAbout);
      }
    }
    BigInteger more = ways.count().subtract(BigInteger.valueOf(listed.size()));
    if (!selection.concerns(ways)) {
      page.paragraph(
          1, "No way uses " + selection.using().get(0).in(variables.game()).name() + ".");
    } else if (selection.using().isEmpty() && !listed.isEmpty() && more.signum() > 0) {
      page.paragraph(1, page.style().faint("... and " + Verdicts.ways(more) + " more"));
    }
  }

  /** Whether the step is of what {@code --using} names, or teaches it. */
  private boolean isAskedAbout(Turn turn) {
    for (Use use : selection.using()) {
      boolean teaches =
          use.kind() == Desire.Usable.FACTS
              && turn.consequences().stream()
                  .anyMatch(change -> change.variable() == variables.fact(use.id()));
      if (teaches || use.isIn(turn.step())) {
        return true;
      }
    }
    return false;
  }

  /** The root causes first, then the chain that ties them to the objective. */
  private void printMissing(List<Obstacle> chain) {
    List<Obstacle> allRoots = chain.stream().filter(Obstacle::isRoot).toList();
    List<Obstacle> roots = page.first(allRoots, MOST_ROOTS);
    String named = roots.stream().map(Obstacle::missing).collect(Collectors.joining("; "));
    page.line(1, page.style().strong("Missing: ") + named);
    if (!page.shortens(chain.size(), 2 * END_LINKS + roots.size())) {
      chain.forEach(link -> page.line(2, link.text()));
      return;
    }
    List<Obstacle> links = chain.stream().filter(link -> !link.isRoot()).toList();
    for (int at = 0; at < links.size(); at++) {
      if (at < END_LINKS || at >= links.size() - END_LINKS) {
        page.line(2, links.get(at).text());
      } else if (at == END_LINKS) {
        page.line(2, page.style().faint("..."));
      }
    }
    page.list(2, allRoots, MOST_ROOTS, root -> page.line(2, root.text()));
  }
}
