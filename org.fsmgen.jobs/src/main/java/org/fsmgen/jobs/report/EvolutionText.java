package org.fsmgen.jobs.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.fsmgen.runtime.author.evolve.Evolution;
import org.fsmgen.runtime.author.evolve.proof.Clash;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/** Says why an evolution has no solution. */
public final class EvolutionText {
  private static final int MOST_LISTED = 12;

  private EvolutionText() {}

  /** Lines of plain text. */
  public static List<String> whyUnsolved(Evolution evolution, Leeway leeway) {
    Clash clash = evolution.clash();
    if (clash == null) {
      return List.of("The search gave up: " + evolution.reason() + ". A solution may still exist.");
    }
    Rows rows = evolution.table().rows();
    List<String> lines = new ArrayList<>();
    lines.add("No solution exists. " + claim(clash));
    list(
        lines,
        clash.demands(),
        demand -> demand.text() + placed(demand.position(), UnaryOperator.identity()));
    if (!clash.characters().isEmpty()) {
      lines.add("The abilities of these have a say in it:");
      list(lines, clash.characters(), who -> CastText.leeway(rows.game(), leeway, who));
      lines.add("Whichever they get, they act as in one of these cases:");
      list(lines, clash.miscasts(), miscast -> CastText.of(rows.game(), miscast));
    } else if (!clash.miscasts().isEmpty()) {
      lines.add("No bred ability has a say in it.");
    }
    if (clash.rows().isEmpty()) {
      lines.add(rows.openCount() == 0 ? "Every row is written." : "No open row has a say in it.");
      return lines;
    }
    lines.add("Every way to pick these rows falls short:");
    list(lines, clash.rows(), row -> Clash.describe(rows, row));
    if (!clash.lines(rows).isEmpty()) {
      lines.add("Their choices come from:");
      list(lines, clash.lines(rows), EvolutionText::place);
    }
    return lines;
  }

  /** What stands before the game's title in the report on an unsolved run. */
  public static String heading(Table best) {
    return best.hasPicks() ? "The best table found for " : "";
  }

  public static String inOneLine(Evolution evolution) {
    Clash clash = evolution.clash();
    return clash == null
        ? "no table was found or ruled out: " + evolution.reason()
        : "no table exists in which "
            + Prose.all(clash.demands().stream().map(Demand::text).toList());
  }

  /** What follows a demand; nothing if that has no place in the source. */
  static String placed(Position position, UnaryOperator<String> style) {
    return position.equals(Position.NOWHERE) ? "" : "  " + style.apply("(" + place(position) + ")");
  }

  static String place(Position position) {
    return Style.harmless(position.file()) + ":" + position.line();
  }

  private static String claim(Clash clash) {
    if (clash.demands().size() == 1) {
      return "No table can meet this demand:";
    }
    return clash.isSmallest()
        ? "No table can meet these demands together, though one can meet any fewer of them:"
        : "No table can meet these demands together:";
  }

  private static <T> void list(List<String> lines, List<T> things, Function<T, String> text) {
    things.stream().limit(MOST_LISTED).forEach(thing -> lines.add("  " + text.apply(thing)));
    if (things.size() > MOST_LISTED) {
      lines.add("  ... and " + Words.number(things.size() - MOST_LISTED) + " more");
    }
  }
}
