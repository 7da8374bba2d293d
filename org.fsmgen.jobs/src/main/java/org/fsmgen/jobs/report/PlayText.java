package org.fsmgen.jobs.report;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Spotlight;
import org.fsmgen.runtime.playtest.Turn;

/** Tells a play in numbered steps, with what each step gains. Repeats are folded. */
public final class PlayText {
  /** A longer play is told by its two ends. */
  static final int LONG = 30;

  private static final int END = 8;
  private static final int MOST_NAMED = 6;
  private static final int WIDEST_STEP = 44;

  private final Page page;
  private final Interpreter interpreter;
  private final Game game;

  PlayText(Page page, Interpreter interpreter) {
    this.page = page;
    this.interpreter = interpreter;
    this.game = interpreter.game();
  }

  /** What a step did, with gains and losses in colour. */
  public static String consequences(Style style, Turn turn, List<Turn.Phrase> phrases) {
    if (phrases.isEmpty()) {
      return style.faint(turn.summary());
    }
    return Stream.concat(
            phrases.stream().map(each -> painted(style, each)),
            turn.said().stream().map(line -> style.faint("says " + line.name())))
        .collect(Collectors.joining(", "));
  }

  /** Of a long play, the first few steps that matter to the reader are told too. */
  void print(List<Step> play, Spotlight spotlight, Predicate<Turn> matters) {
    print(interpreter.start(), play, spotlight, matters);
  }

  void print(World from, List<Step> play, Spotlight spotlight, Predicate<Turn> matters) {
    List<Turn> turns = Turn.replay(interpreter, from, play);
    List<Stretch> told = told(stretches(play), turns, matters);
    int numberWidth = told.stream().mapToInt(each -> numbers(each).length()).max().orElse(0);
    int stepWidth = told.stream().mapToInt(each -> Words.width(head(each, play))).max().orElse(0);
    int next = 0;
    for (Stretch stretch : told) {
      if (stretch.first() > next) {
        page.line(2, page.style().faint("... " + Words.count(stretch.first() - next, "step")));
      }
      Turn turn = Turn.together(turns.subList(stretch.first(), stretch.end()), from.variables());
      page.line(
          2,
          "%s%s. %s  %s"
              .formatted(
                  " ".repeat(numberWidth - numbers(stretch).length()),
                  numbers(stretch),
                  Words.padded(head(stretch, play), Math.min(stepWidth, WIDEST_STEP)),
                  consequences(page.style(), turn, phrases(turn, spotlight))));
      if (stretch.length() > 1) {
        stretch
            .roundOf(play)
            .forEach(step -> page.line(2, " ".repeat(numberWidth + 4) + text(step)));
      }
      next = stretch.end();
    }
  }

  private List<Stretch> stretches(List<Step> play) {
    List<Stretch> folded = Stretch.of(play);
    return page.shortens(play.size(), folded.size())
        ? folded
        : IntStream.range(0, play.size()).mapToObj(at -> new Stretch(at, 1, 1)).toList();
  }

  private static String numbers(Stretch stretch) {
    return (stretch.times() > 1 ? (stretch.first() + 1) + "-" : "") + stretch.end();
  }

  private String head(Stretch stretch, List<Step> play) {
    if (stretch.length() > 1) {
      return Words.count(stretch.times(), "round") + " of:";
    }
    String step = text(play.get(stretch.first()));
    return stretch.times() == 1 ? step : step + ", " + Words.count(stretch.times(), "time");
  }

  private List<Turn.Phrase> phrases(Turn turn, Spotlight spotlight) {
    List<Turn.Phrase> folded = turn.phrases(spotlight);
    return page.shortens(turn.phrases().size(), folded.size()) ? folded : turn.phrases();
  }

  /** Tells a long play by how it differs from one that has been told. */
  void printDifference(List<Step> play, List<Step> told) {
    printSteps("without", minus(told, play));
    printSteps("with   ", minus(play, told));
  }

  private List<Stretch> told(List<Stretch> all, List<Turn> turns, Predicate<Turn> matters) {
    int size = all.size();
    if (!page.shortens(size, LONG)) {
      return all;
    }
    Stream<Stretch> middle =
        all.subList(END, size - END).stream()
            .filter(each -> turns.subList(each.first(), each.end()).stream().anyMatch(matters))
            .limit(END);
    return Streams.concat(
            all.subList(0, END).stream(), middle, all.subList(size - END, size).stream())
        .toList();
  }

  private void printSteps(String lead, List<Step> steps) {
    if (!steps.isEmpty()) {
      String named =
          page.first(steps, MOST_NAMED).stream().map(this::text).collect(Collectors.joining(", "));
      int more = steps.size() - MOST_NAMED;
      page.line(2, lead + " " + named + (more > 0 ? " and " + Words.number(more) + " more" : ""));
    }
  }

  private static List<Step> minus(List<Step> steps, List<Step> others) {
    Multiset<Step> spare = HashMultiset.create(others);
    List<Step> left = new ArrayList<>(steps);
    left.removeIf(spare::remove);
    return left;
  }

  private static String painted(Style style, Turn.Phrase consequence) {
    return switch (consequence.kind()) {
      case GAIN -> style.good(consequence.text());
      case LOSS -> style.doubtful(consequence.text());
      case CHANGE -> style.faint(consequence.text());
    };
  }

  private String text(Step step) {
    return step.text(game);
  }
}
