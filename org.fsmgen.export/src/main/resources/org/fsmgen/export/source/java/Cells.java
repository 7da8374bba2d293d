import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Looks up the outcomes of a step: an agent's rows, or the player's roads. */
abstract class Cells extends Frame {
  static final int SURE = 100;

  // The fields of a rule, of a self and of an outcome.
  private static final int TOPIC = 2;
  private static final int SELECTORS = 3;
  private static final int FIRST_OUTCOME = 1;
  private static final int PICKS = 2;
  private static final int WHEN = 3;
  private static final int CHANCE = 4;
  private static final int NAME = 6;

  final int[][] lists;

  private final int[][] outcomes;

  Cells(Map<String, int[][]> data, int[] values) {
    super(data, values);
    lists = data.get("lists");
    outcomes = data.get("outcomes");
  }

  /** The pick of the cell's first outcome whose guard holds, or NONE. Allocates nothing. */
  int pickIn(int self, int topic, int first, int second) {
    for (int at = cellAt(self, topic, first, second);
        compare(self, at, topic, first, second) == 0;
        at++) {
      if (holds(outcome(self, at)[WHEN], self)) {
        return picks(self)[at];
      }
    }
    return NONE;
  }

  /**
   * Those of the cell whose guard holds, down to the first that is sure, without those that a named
   * one hides; none if one has no pick.
   */
  final List<Integer> choose(int[] rule, int self) {
    if (rule[TOPIC] == NONE) {
      return Collections.singletonList(NONE);
    }
    int first = values[variable(rule[SELECTORS], self)];
    int second = values[variable(rule[SELECTORS + 1], self)];
    int start = cellAt(self, rule[TOPIC], first, second);
    int end = start;
    List<Integer> places = new ArrayList<>();
    boolean ended = false;
    boolean decided = false;
    boolean refused = false;
    for (; !ended && compare(self, end, rule[TOPIC], first, second) == 0; end++) {
      int[] it = outcome(self, end);
      if (holds(it[WHEN], self)) {
        ended = isSure(it);
        if (!isHidden(self, end, places)) {
          places.add(end);
          refused |= picks(self)[end] == NONE;
          decided |= it[CHANCE] == NONE;
        }
      }
    }
    if (decided && !refused) {
      return places;
    }
    boolean hasNames = !places.isEmpty() && nameAt(self, places.get(0)) != NONE;
    for (int at = start; hindrances != null && at < end; at++) {
      int[] it = outcome(self, at);
      boolean refuses = picks(self)[at] == NONE;
      if ((refuses || isSure(it) || (it[NAME] != NONE && !hasNames))
          && !isHidden(self, at, places)) {
        blame(it[WHEN], self, !refuses);
      }
    }
    return Collections.emptyList();
  }

  /** A named outcome hides those below it that are sure, or have its name. */
  private boolean isHidden(int self, int place, List<Integer> chosen) {
    int[] it = outcome(self, place);
    for (int i = 0; i < chosen.size() && chosen.get(i) < place; i++) {
      int name = nameAt(self, chosen.get(i));
      if (name != NONE && (name == it[NAME] || isSure(it))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSure(int[] outcome) {
    return outcome[CHANCE] == NONE && outcome[NAME] == NONE;
  }

  final int nameAt(int self, int place) {
    return place == NONE ? NONE : outcome(self, place)[NAME];
  }

  final long chance(int self, int place) {
    return clamp(sum(outcome(self, place)[CHANCE], self), 1, SURE - 1);
  }

  private int cellAt(int self, int topic, int first, int second) {
    int low = 0;
    for (int high = picks(self).length; low < high; ) {
      int middle = (low + high) >>> 1;
      if (compare(self, middle, topic, first, second) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private int compare(int self, int place, int topic, int first, int second) {
    if (place == picks(self).length) {
      return 1;
    }
    int[] cell = outcome(self, place);
    return cell[0] != topic
        ? cell[0] - topic
        : cell[1] != first ? cell[1] - first : cell[2] - second;
  }

  final int[] outcome(int self, int place) {
    return outcomes[selves[self + 1][FIRST_OUTCOME] + place];
  }

  final int[] picks(int self) {
    return lists[selves[self + 1][PICKS]];
  }
}
