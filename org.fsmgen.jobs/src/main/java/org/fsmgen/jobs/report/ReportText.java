package org.fsmgen.jobs.report;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fsmgen.jobs.report.Verdicts.Health;
import org.fsmgen.runtime.author.analysis.Findings;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.exhaustive.Ways;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.Unmet;
import org.fsmgen.runtime.author.trap.Reason;
import org.fsmgen.runtime.author.trap.Review;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.playtest.Spotlight;

/** The whole report. Its sum comes last, where a terminal leaves it in view. */
public final class ReportText {
  /** With more objectives, only those that need attention get a section. */
  private static final int MOST_SECTIONS = 10;

  private static final int MOST_LINES = 20;
  private static final int WIDEST_NAME = 44;

  private final Page page;
  private final Style style;
  private final Review review;
  private final Interpreter interpreter;
  private final Game game;
  private final Focus focus;

  public ReportText(PrintWriter out, Style style, Review review, Focus focus) {
    this.review = review;
    this.page = new Page(out, style, focus.all());
    this.style = style;
    this.interpreter = review.trapAnalysis().interpreter();
    this.game = interpreter.game();
    this.focus = focus;
  }

  /** The usual report, as plain text. */
  public static String of(Review review) {
    StringWriter text = new StringWriter();
    new ReportText(new PrintWriter(text), new Style(false), review, Focus.USUAL).print();
    return text.toString();
  }

  public static String inOneLine(Report report) {
    if (report.isSolution() && !report.isExact()) {
      return "penalty 0 or more: no fault was found" + coverage(report) + Doubts.but(report);
    } else if (report.isSolution()) {
      return "penalty 0: all that the game asks for is proved" + coverage(report);
    } else if (report.unmet().isEmpty()) {
      return Doubts.text(report.unallowed().get(0));
    }
    String unmet = Prose.all(report.unmet().stream().map(Unmet::text).toList());
    return "penalty "
        + Words.number(report.penalty())
        + (report.isExact() ? "" : " or more")
        + ": "
        + unmet
        + coverage(report)
        + Doubts.but(report);
  }

  /** What ends the summary of a game that has shipped. */
  public static String coverage(Report report) {
    return coverage(report.shipping().versions());
  }

  public static String coverage(int versions) {
    return versions == 0 ? "" : ", with the saves of " + Words.count(versions, "shipped version");
  }

  public void print() {
    Report report = review.report();
    Map<String, Objective> objectives = game.objectivesByName();
    List<Verdicts> all =
        report.objectives().stream()
            .map(found -> new Verdicts(Objects.requireNonNull(objectives.get(found.name())), found))
            .toList();
    page.line(0, style.strong(Style.harmless(game.title())));
    List<Verdicts> shown = printSections(all);
    new TrapText(
            page,
            review,
            focus,
            trap ->
                shown.size() == 1
                    && shown.get(0).objective().equals(trap.objective())
                    && shown.get(0).found().softlock() instanceof Verdict.Shown softlock
                    && softlock.play().equals(trap.play()))
        .print();
    new SaveText(page, review.table()).print(report);
    printAbilities();
    printConcessions();
    page.list(0, nevers(report), MOST_SECTIONS, this::printBrokenNever);
    if (all.isEmpty()) {
      page.paragraph(0, "The game has no victory and no quest.");
    } else if (all.size() > 1) {
      printOverview(all);
    }
    new WarningText(review.table()).print(page, interpreter, review.warnings());
    if (!report.isExact()) {
      page.paragraph(0, style.doubtful("Not known"));
      page.list(1, report.unknown(), MOST_LINES, each -> page.line(1, Doubts.text(each)));
    }
    if (page.wasShortened()) {
      page.paragraph(0, style.faint("Shortened: --all shows all, --objective NAME one objective."));
    }
    if (all.stream().map(Verdicts::found).anyMatch(ReportText::leavesOutWays)) {
      page.paragraph(
          0,
          style.faint(
              "Ways are left out where counting them is not cheap: --ways N asks for them."));
    }
    printPenalty(report);
  }

  private static boolean leavesOutWays(Findings found) {
    return found.win().isShown() && found.ways() == null && found.tooCostly() == null;
  }

  private List<Verdicts> printSections(List<Verdicts> all) {
    List<Verdicts> chosen =
        focus.objective() == Focus.EVERY_OBJECTIVE
            ? all.stream().filter(this::isAskedAbout).toList()
            : all.stream()
                .filter(each -> each.objective().equals(game.objectives().get(focus.objective())))
                .toList();
    if (chosen.isEmpty() && !focus.ways().using().isEmpty()) {
      page.paragraph(0, "No way uses " + focus.ways().using().get(0).in(game).name() + ".");
    }
    int mostWays = Integer.MAX_VALUE;
    if (page.shortens(chosen.size(), MOST_SECTIONS)) {
      long troubled = chosen.stream().filter(Verdicts::isTroubled).count();
      chosen = worstFirst(chosen).subList(0, (int) Math.min(MOST_SECTIONS, Math.max(3, troubled)));
      mostWays = 1;
    }
    ObjectiveText sections = new ObjectiveText(page, review, focus.ways());
    List<Reason> reasons = chosen.parallelStream().map(sections::reasonOf).toList();
    for (int at = 0; at < chosen.size(); at++) {
      sections.print(chosen.get(at), reasons.get(at), mostWays);
    }
    return chosen;
  }

  private boolean isAskedAbout(Verdicts verdicts) {
    Ways ways = verdicts.found().ways();
    return ways == null || focus.ways().concerns(ways);
  }

  private void printAbilities() {
    List<Map.Entry<Integer, List<Integer>>> picks =
        List.copyOf(review.table().abilities().entrySet());
    if (!picks.isEmpty()) {
      page.paragraph(0, style.strong("Bred abilities"));
      page.list(
          1,
          picks,
          MOST_LINES,
          each -> page.line(1, CastText.can(game, each.getKey(), each.getValue())));
    }
  }

  private void printConcessions() {
    if (!review.concessions().isEmpty()) {
      page.paragraph(0, style.strong("Against their preference"));
      page.list(
          1,
          review.concessions(),
          MOST_SECTIONS,
          each -> page.line(1, review.table().describe(each.row()) + ": " + each.text(game)));
    }
  }

  private void printBrokenNever(Unmet never) {
    String when = never.moves().isEmpty() ? " from the start" : " by this play";
    page.paragraph(0, style.bad(never.text()) + when);
    Spotlight spotlight =
        Spotlight.NOBODY
            .on(
                never.demand().question().orElseThrow().goal().tests(),
                interpreter.start().variables())
            .onTheEndOf(never.play(), game);
    new PlayText(page, interpreter).print(never.play(), spotlight, turn -> false);
  }

  private void printOverview(List<Verdicts> all) {
    StringBuilder counts = new StringBuilder();
    for (Health health : Health.values()) {
      long count = all.stream().filter(each -> each.health() == health).count();
      if (count > 0) {
        counts.append(counts.isEmpty() ? ": " : ", ").append(Words.number(count) + words(health));
      }
    }
    page.paragraph(0, style.strong(Words.count(all.size(), "objective")) + counts);
    List<Verdicts> ordered = all.size() > MOST_LINES ? worstFirst(all) : all;
    int width =
        page.first(ordered, MOST_LINES).stream()
            .mapToInt(each -> Math.min(WIDEST_NAME, Words.width(each.label())))
            .max()
            .orElse(0);
    page.list(
        1,
        ordered,
        MOST_LINES,
        each -> page.line(1, Words.padded(each.label(), width) + "  " + each.summary(style)));
  }

  private void printPenalty(Report report) {
    String penalty = "Penalty " + Words.number(report.penalty());
    if (report.isSolution() && report.isExact()) {
      String asked =
          focus.provesOne()
              ? "asks of " + report.objectives().get(0).name() + " alone"
              : "asks for";
      page.paragraph(0, style.good(penalty) + ": all that the game " + asked + " is proved.");
      return;
    }
    penalty += report.isExact() ? "" : " or more";
    penalty += focus.provesOne() ? " for " + report.objectives().get(0).name() + " alone" : "";
    String ending = report.isSolution() ? ": no fault was found" + Doubts.but(report) + "." : "";
    page.paragraph(
        0, (report.unmet().isEmpty() ? style.doubtful(penalty) : style.bad(penalty)) + ending);
    long largest = report.unmet().stream().mapToLong(Unmet::penalty).max().orElse(0);
    int width = Words.number(largest).length();
    page.list(1, report.unmet(), MOST_LINES, unmet -> page.line(1, item(unmet, width)));
  }

  private String item(Unmet unmet, int width) {
    String figure = Words.number(unmet.penalty());
    String place = EvolutionText.placed(unmet.demand().position(), style::faint);
    return " ".repeat(width - figure.length()) + figure + "  " + unmet.text() + place;
  }

  private static List<Unmet> nevers(Report report) {
    return report.unmet().stream()
        .filter(each -> each.demand().kind() == Demand.Kind.NEVER)
        .toList();
  }

  private static List<Verdicts> worstFirst(List<Verdicts> all) {
    return all.stream().sorted(Comparator.comparing(Verdicts::health)).toList();
  }

  private static String words(Health health) {
    return switch (health) {
      case UNWINNABLE -> " cannot be won";
      case SOFTLOCKED -> " can be softlocked";
      case UNKNOWN -> " unknown";
      case SOFTLOCK_ALLOWED -> " winnable with softlocks allowed";
      case SOUND -> " winnable with no softlock";
    };
  }
}
