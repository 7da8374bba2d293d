package org.fsmgen.jobs.report;

import static org.fsmgen.runtime.io.json.Json.object;
import static org.fsmgen.runtime.io.json.Json.with;

import com.google.gson.JsonObject;
import java.util.List;
import org.fsmgen.runtime.author.warning.PlayWarning;
import org.fsmgen.runtime.author.warning.PlayWarning.MoneyFromNothing;
import org.fsmgen.runtime.author.warning.PlayWarning.NeverSaid;
import org.fsmgen.runtime.author.warning.PlayWarning.StageGoesBack;
import org.fsmgen.runtime.author.warning.Site;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.playtest.Spotlight;
import org.fsmgen.runtime.table.Table;

/** Words the warnings from whole plays. */
public final class WarningText {
  private static final int MOST_TOLD = 10;

  private final Table table;
  private final Game game;

  public WarningText(Table table) {
    this.table = table;
    this.game = table.game();
  }

  public static String codeOf(PlayWarning warning) {
    if (warning instanceof NeverSaid) {
      return "never-said";
    }
    return warning instanceof StageGoesBack ? "stage-goes-back" : "money-from-nothing";
  }

  /** On one line, with the end of its play. */
  public Diagnostic diagnostic(PlayWarning warning) {
    String play = Prose.by(game, warning.play());
    String message = claim(warning);
    if (warning instanceof StageGoesBack) {
      message +=
          ", " + play + "; let it happen only at earlier stages, or make the quest 'repeatable'";
    } else if (warning instanceof MoneyFromNothing) {
      message +=
          (warning.play().isEmpty() ? ", " : "; it is reached ")
              + play
              + "; raise a price, or lower the gain";
    }
    return new Diagnostic(warning.position(), Severity.WARNING, codeOf(warning), message);
  }

  JsonObject json(PlayWarning warning) {
    Position at = warning.position();
    JsonObject json = object("code", codeOf(warning), "message", diagnostic(warning).message());
    with(json, "file", at.file(), "line", at.line(), "column", at.column());
    if (warning instanceof NeverSaid it) {
      return with(json, "subject", it.line().name());
    } else if (warning instanceof MoneyFromNothing it) {
      with(json, "subject", it.counter().name(), "round", texts(it.round()));
    } else if (warning instanceof StageGoesBack it) {
      with(json, "subject", it.quest().name());
    }
    return with(json, "play", texts(warning.play()));
  }

  void print(Page page, Interpreter interpreter, List<PlayWarning> warnings) {
    if (warnings.isEmpty()) {
      return;
    }
    page.paragraph(
        0, page.style().doubtful(Words.count(warnings.size(), "warning")) + ", at no penalty");
    page.list(
        1,
        warnings,
        MOST_TOLD,
        warning -> {
          String place = "  (" + EvolutionText.place(warning.position()) + ")";
          page.paragraph(1, page.style().strong(codeOf(warning)) + page.style().faint(place));
          String claim = claim(warning);
          page.line(2, Character.toUpperCase(claim.charAt(0)) + claim.substring(1) + ".");
          new PlayText(page, interpreter).print(warning.shown(), Spotlight.PLAYER, turn -> false);
        });
  }

  private String claim(PlayWarning warning) {
    if (warning instanceof StageGoesBack it) {
      return "'%s' moves %s back from %s to %s"
          .formatted(
              it.play().get(it.play().size() - 1).text(game),
              it.quest().name(),
              it.quest().stageName(it.from()),
              it.quest().stageName(it.to()));
    } else if (warning instanceof MoneyFromNothing it) {
      return "'%s' raises %s from %s to %s, leaves all else as it was, and can be repeated%s"
          .formatted(
              String.join(", ", Prose.abridge(it.round(), step -> step.text(game))),
              it.counter().name(),
              it.from(),
              it.to(),
              it.round().stream().anyMatch(step -> step.outcome().isPresent()) ? " with luck" : "");
    }
    NeverSaid silent = (NeverSaid) warning;
    return (table.hasPicks() ? "with this table, " : "")
        + ("no play says the line " + silent.line().name() + ": ")
        + proof(silent);
  }

  private static String proof(NeverSaid silent) {
    if (silent.unreached().isPresent()) {
      return "that needs '" + silent.unreached().get() + "', which no play reaches";
    }
    return silent.sayings().isEmpty()
        ? "what says it applies to no agent"
        : Prose.all(silent.sayings().stream().map(it -> idle(it, silent)).distinct().toList());
  }

  private static String idle(Site site, NeverSaid silent) {
    String sentence =
        switch (site.kind()) {
          case RULE -> "the rule on %s never decides a step";
          case ACTION -> "the action on %s never succeeds";
          case ROAD -> "the road on %s is never taken";
          case EVENT -> "the event on %s never fires";
          case MAY -> "the move on %s is never possible";
          case DEED -> "the deed on %s is never done";
          case BUILD -> "the build on %s is never chosen";
        };
    return sentence.formatted(Prose.line(site.position(), silent.position()));
  }

  private List<String> texts(List<Step> steps) {
    return steps.stream().map(step -> step.text(game)).toList();
  }
}
