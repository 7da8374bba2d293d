package org.fsmgen.runtime.will;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Valuation;

/**
 * One goal of one character as a controller table. Where the goal does not hold, the first row that
 * fits starts the best plan: of the cheapest the shortest, and of those the one whose first deed is
 * declared first. Threads may share it.
 *
 * <p>A draw is given as the doubts that it refuses: bit {@code i} stands for {@code
 * doubts().get(i)}.
 */
public final class PlanTable {
  public static final int MOST_ROWS = 1_000;

  /** Each doubles the draws that a proof must cover. */
  public static final int MOST_DOUBTS = 10;

  public static final int NO_ROW = -1;

  /**
   * If this holds, and it is willing to use these abilities, it does this deed.
   *
   * @param needs those of the whole plan that a draw can refuse, ascending
   * @param cost of the whole plan, reluctance included
   * @param next a row that fits after the deed and goes on with the plan, or {@link #NO_ROW}
   */
  public record Row(Formula when, List<Integer> needs, int deed, long cost, int length, int next) {}

  private final List<Row> rows;
  private final Formula assumes;
  private final List<Integer> doubts;
  private final int[] needs;
  private final Map<Integer, Set<Integer>> plainDraws = new HashMap<>();

  PlanTable(List<Row> rows, Formula assumes, Repertoire deeds) {
    this.rows = List.copyOf(rows);
    this.assumes = assumes;
    this.doubts = rows.stream().flatMap(row -> row.needs().stream()).distinct().sorted().toList();
    this.needs = rows.stream().mapToInt(row -> draw(row.needs()::contains)).toArray();
    for (int at = 0; at < needs.length; at++) {
      plainDraws
          .computeIfAbsent(
              deeds.namesakeOf(rows.get(at).deed()), key -> new LinkedHashSet<>(List.of(0)))
          .add(refusingAll() & ~needs[at]);
    }
  }

  /** Empty if the plans are too many for a table. */
  public static Optional<PlanTable> of(Repertoire deeds, Nature nature, Condition goal) {
    return new GoalRegression(deeds, nature, goal).run();
  }

  public List<Row> rows() {
    return rows;
  }

  /**
   * Holds in every world of every play. Elsewhere a row may be missing, since conditions that no
   * play meets are left out.
   */
  public Formula assumes() {
    return assumes;
  }

  /** The abilities, ascending, whose draw can make a difference. */
  public List<Integer> doubts() {
    return doubts;
  }

  /** The draw that refuses just these abilities. */
  public int draw(IntPredicate refuses) {
    int draw = 0;
    for (int at = 0; at < doubts.size(); at++) {
      draw |= refuses.test(doubts.get(at)) ? 1 << at : 0;
    }
    return draw;
  }

  public List<Integer> refusedBy(int draw) {
    return IntStream.range(0, doubts.size())
        .filter(at -> (draw >> at & 1) == 1)
        .mapToObj(doubts::get)
        .toList();
  }

  /** The last of the draws, which count from 0. */
  public int refusingAll() {
    return (1 << doubts.size()) - 1;
  }

  public boolean allows(int row, int draw) {
    return (needs[row] & draw) == 0;
  }

  /** The first row that fits, or {@link #NO_ROW}. */
  public int rowFor(Valuation world, int draw) {
    for (int at = 0; at < needs.length; at++) {
      if (allows(at, draw) && world.holds(rows.get(at).when())) {
        return at;
      }
    }
    return NO_ROW;
  }

  /**
   * Some draws, of which one leads to a deed of this name wherever any draw does. The first of them
   * that does is the one that a step need not spell out.
   */
  public List<Integer> plainDrawsFor(int namesake) {
    return List.copyOf(plainDraws.getOrDefault(namesake, Set.of()));
  }
}
