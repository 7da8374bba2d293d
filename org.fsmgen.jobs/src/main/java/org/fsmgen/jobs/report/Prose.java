package org.fsmgen.jobs.report;

import static org.fsmgen.runtime.story.English.join;

import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.play.Step;

/** The small pieces of English that messages share. */
public final class Prose {
  private static final int LONGEST_LIST = 8;

  private Prose() {}

  /** "A, B or C". A long list is cut short. */
  public static String either(Collection<String> words) {
    return join(shorten(words), "or");
  }

  /** "A, B and C". A long list is cut short. */
  public static String all(Collection<String> words) {
    return join(shorten(words), "and");
  }

  /** "A, B or C", however long. */
  public static String eitherOfAll(Collection<String> words) {
    return join(List.copyOf(words), "or");
  }

  /** The words for a chain; of a long one, only those for its two ends. */
  public static <T> List<String> abridge(List<T> chain, Function<T, String> wording) {
    if (chain.size() <= LONGEST_LIST) {
      return chain.stream().map(wording).toList();
    }
    int end = LONGEST_LIST / 2 - 1;
    List<String> words = new ArrayList<>(chain.subList(0, end).stream().map(wording).toList());
    words.add("... " + (chain.size() - 2 * end) + " more ...");
    chain.subList(chain.size() - end, chain.size()).forEach(link -> words.add(wording.apply(link)));
    return words;
  }

  /** "by 'ask Spy, attack Smith'". A long play is told by its end, with repeats folded. */
  public static String by(Game game, List<Step> play) {
    if (play.isEmpty()) {
      return "from the start";
    }
    List<String> steps = play.stream().map(step -> step.text(game)).toList();
    if (steps.size() <= LONGEST_LIST) {
      return "by '" + String.join(", ", steps) + "'";
    }
    List<Stretch> stretches = Stretch.of(steps);
    int left = stretches.size();
    for (int named = 0; left > 0 && named < LONGEST_LIST; named += stretches.get(left).length()) {
      left--;
    }
    String end =
        stretches.stream()
            .skip(left)
            .map(each -> folded(each, steps))
            .collect(Collectors.joining(", "));
    return left == 0
        ? "by '" + end + "'"
        : "by a play of " + play.size() + " steps that ends '" + end + "'";
  }

  private static String folded(Stretch stretch, List<String> steps) {
    String round = String.join(", ", stretch.roundOf(steps));
    return (stretch.length() > 1 ? "[" + round + "]" : round)
        + (stretch.times() > 1 ? " " + Words.count(stretch.times(), "time") : "");
  }

  /** "a state", "an item". */
  public static String a(String noun) {
    return ("aeiou".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
  }

  /** "line 6", or "line 6 of world.game" when that is another file than the message's. */
  public static String line(Position there, Position here) {
    String line = "line " + there.line();
    return there.file().equals(here.file()) ? line : line + " of " + fileName(there);
  }

  /** {@code world.game:12}. */
  public static String place(Position position) {
    return fileName(position) + ":" + position.line();
  }

  public static String fileName(Position position) {
    return new File(position.file()).getName();
  }

  private static List<String> shorten(Collection<String> words) {
    List<String> shown = new ArrayList<>(words.stream().limit(LONGEST_LIST).toList());
    if (words.size() > LONGEST_LIST) {
      shown.set(LONGEST_LIST - 1, (words.size() - LONGEST_LIST + 1) + " others");
    }
    return shown;
  }
}
