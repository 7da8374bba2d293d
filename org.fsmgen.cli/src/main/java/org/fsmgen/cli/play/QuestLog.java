package org.fsmgen.cli.play;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.playthrough.Chronicle;
import org.fsmgen.runtime.author.playthrough.Hint;
import org.fsmgen.runtime.author.playthrough.Playthrough;
import org.fsmgen.runtime.author.playthrough.Playthrough.Status;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Stage;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Consequence;
import org.fsmgen.runtime.playtest.Turn;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/** Tells where the objectives stand, and when that changes. */
final class QuestLog {
  private static final int MOST_TOLD = 15;

  private final Terminal terminal;
  private final Style style;
  private final Playthrough play;
  private final Game game;
  private final Lookouts lookouts;
  private final Chronicle chronicle;
  private final BitSet doubted = new BitSet();
  private final BitSet broken = new BitSet();
  private List<Status> statuses;

  QuestLog(Terminal terminal, Playthrough play, Lookouts lookouts) {
    this.terminal = terminal;
    this.style = terminal.style();
    this.play = play;
    this.game = play.game();
    this.lookouts = lookouts;
    this.chronicle = new Chronicle(play);
    this.statuses = new ArrayList<>(Collections.nCopies(game.objectives().size(), Status.OPEN));
  }

  /** What has changed since this was last called. */
  void tellNews() {
    List<Status> before = statuses;
    statuses = lookouts.during(play::statuses);
    tell(
        ids(id -> statuses.get(id) != before.get(id) || (isSurelyLate(id) && doubted.get(id))),
        id -> tellChange(id, before.get(id)));
    tell(
        ids(id -> play.doubt(id).isPresent() && (!doubted.get(id) || isNewlyLate(id, before))),
        this::tellDoubt);
    IntStream.range(0, statuses.size()).forEach(id -> doubted.set(id, play.doubt(id).isPresent()));
    tellBrokenNevers();
  }

  /** Sums up a loaded save. What is late, lost or in doubt is left for the news. */
  void tellSituation() {
    List<Status> found = lookouts.during(play::statuses);
    statuses = found.stream().map(it -> it.hasEnded() ? it : Status.OPEN).toList();
    tellNames("Won", ids(id -> found.get(id) == Status.WON));
    tellNames("Failed", ids(id -> found.get(id) == Status.FAILED));
    tellNames(
        "Can still be won", ids(id -> found.get(id) == Status.OPEN && play.doubt(id).isEmpty()));
  }

  private void tellNames(String lead, List<Integer> ids) {
    if (!ids.isEmpty()) {
      String names =
          ids.stream().limit(MOST_TOLD).map(this::name).collect(Collectors.joining(", "));
      int more = ids.size() - MOST_TOLD;
      say(lead + ": " + names + (more > 0 ? " and " + Words.number(more) + " more" : ""));
    }
  }

  void tellOf(int id) {
    tellStanding(id);
    if (statuses.get(id) == Status.LOST) {
      tellReason(id);
    } else if (statuses.get(id) == Status.FAILED) {
      chronicle.failureOf(id).ifPresent(sentence -> say("  " + sentence));
    }
  }

  private void tellStanding(int id) {
    say(name(id) + ": " + standing(id) + timesWon(id) + stage(id));
  }

  private void tellReason(int id) {
    lookouts
        .during(limits -> chronicle.why(id, limits))
        .sentences()
        .forEach(sentence -> say("  " + sentence));
  }

  private boolean isNewlyLate(int id, List<Status> before) {
    return statuses.get(id) == Status.LATE && before.get(id) != Status.LATE;
  }

  private boolean isSurelyLate(int id) {
    return statuses.get(id) == Status.LATE && play.doubt(id).isEmpty();
  }

  void tellWins(Turn turn) {
    tell(
        turn.wins().stream().map(game.objectives()::indexOf).toList(),
        id -> say(style.good(name(id) + " is won" + (play.timesWon(id) > 1 ? " again." : "."))));
  }

  void tellAll() {
    List<Integer> ids = new ArrayList<>(ids(id -> true));
    if (ids.size() > MOST_TOLD) {
      ids.sort(Comparator.comparing(statuses::get, Comparator.reverseOrder()));
    }
    tell(ids, this::tellStanding);
  }

  /** The journal's new entries. */
  void tellStages(Turn turn) {
    Variables variables = play.world().variables();
    for (Consequence change : turn.consequences()) {
      if (variables.sortOf(change.variable()) == Sort.STAGE) {
        Objective quest = game.objectives().get(variables.subjectOf(change.variable()));
        String text = quest.stages().get(change.after()).text();
        if (!text.isEmpty()) {
          say(
              "   "
                  + style.strong(Style.harmless(quest.titleOrName()))
                  + ": "
                  + Style.harmless(text));
        }
      }
    }
  }

  private String timesWon(int id) {
    int times = play.timesWon(id);
    return times == 0 ? "" : ", won " + (times == 1 ? "once" : Words.count(times, "time"));
  }

  private String stage(int id) {
    int at = chronicle.stageOf(id, play.world());
    if (at == Stage.NONE) {
      return "";
    }
    Stage stage = game.objectives().get(id).stages().get(at);
    return ", at "
        + stage.name()
        + (stage.text().isEmpty() ? "" : ": " + Style.harmless(stage.text()));
  }

  void tellHints() {
    List<Integer> open = ids(id -> statuses.get(id) == Status.OPEN);
    List<Integer> late = ids(id -> statuses.get(id) == Status.LATE);
    if (open.isEmpty() && late.isEmpty()) {
      say("No objective is open.");
    }
    List<Hint> hints =
        lookouts.during(
            limits -> play.hints(open.subList(0, Math.min(MOST_TOLD, open.size())), limits));
    tell(open, id -> say(name(id) + ": " + hint(hints.get(open.indexOf(id)))));
    tell(late, id -> say(name(id) + ": no play wins it in time"));
  }

  private String hint(Hint hint) {
    if (hint.steps().isEmpty()) {
      return hint.doubt().map(Verdict.Unknown::reason).orElse("out of reach");
    }
    Step next = hint.steps().get(0);
    return "%s'%s' (%s%s to go)"
        .formatted(
            next.isOfTheWorld() ? "wait for " : "",
            next.text(game),
            hint.isShortest() ? "" : "at most ",
            Words.count(hint.steps().size(), "step"));
  }

  private void tellChange(int id, Status before) {
    switch (statuses.get(id)) {
      case WON -> say(style.good(name(id) + " is won."));
      case FAILED -> say(style.doubtful(name(id) + " has failed."));
      case OPEN -> say(name(id) + " is open again.");
      case LATE ->
          say(
              style.doubtful(
                  name(id)
                      + (isSurelyLate(id)
                          ? " is late: it could be won only with the clocks standing still. That is no softlock."
                          : " can no longer be won in time.")));
      case LOST -> {
        String reach = before == Status.LATE ? "even with the clocks standing still." : "for good.";
        String what = play.timesWon(id) > 0 ? "another win" : "it";
        say(style.bad(name(id) + " is lost: " + what + " is out of reach " + reach));
        tellReason(id);
      }
    }
  }

  private void tellDoubt(int id) {
    String reason = play.doubt(id).orElseThrow().reason();
    String claim = statuses.get(id) == Status.LATE ? " is late or lost" : " can be won";
    say(style.doubtful("It is unknown whether " + name(id) + claim + ", because " + reason + "."));
  }

  private void tellBrokenNevers() {
    World world = play.world();
    for (int id = 0; id < game.nevers().size(); id++) {
      boolean holds = world.holds(game.nevers().get(id).condition(), Player.ID);
      if (holds && !broken.get(id)) {
        say(style.bad("never " + game.nevers().get(id).name() + " is broken."));
      }
      broken.set(id, holds);
    }
  }

  private String standing(int id) {
    return statuses.get(id).keyword() + (doubted.get(id) ? ", unless it is lost" : "");
  }

  private List<Integer> ids(IntPredicate included) {
    return IntStream.range(0, statuses.size()).filter(included).boxed().toList();
  }

  private void tell(List<Integer> ids, IntConsumer teller) {
    ids.stream().limit(MOST_TOLD).forEach(teller::accept);
    if (ids.size() > MOST_TOLD) {
      say(style.faint("... and " + Words.number(ids.size() - MOST_TOLD) + " more"));
    }
  }

  private String name(int id) {
    return game.objectives().get(id).name();
  }

  private void say(String line) {
    terminal.out().println(line);
  }
}
