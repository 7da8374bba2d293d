import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntSupplier;

/**
 * Runs a game's rules on one array of values. It knows numbers alone: a step is a number for each
 * of its parts, and self is an agent's id or NONE for the player.
 */
final class Machine extends Cells {
  // The fields of a rule, of a self and of an outcome.
  private static final int GUARD = 0;
  private static final int BODY = 1;
  private static final int IS_RESERVED = 5;
  private static final int PARTS = 6;
  private static final int STEPS = 0;
  private static final int EFFECTS = 5;

  /** The notes of the last step. */
  List<int[]> last;

  int outcome;
  int actor = NONE;
  boolean succeeded = true;

  private final Map<String, int[][]> data;
  private final int[][] rules;
  private final int[][] events;
  private final int[][] repeats;
  private final int firstStatus;
  private final int selfPart;
  private final boolean[] disarmed;

  /** For each quest that repeats, whether its condition held before the step. */
  private final boolean[] met;

  /** At the start of the game without values; else with a save's, and the mends that are due. */
  Machine(Map<String, int[][]> data, int[] saved, List<int[]> mends) {
    super(data, saved == null ? data.get("start")[0].clone() : saved);
    this.data = data;
    firstStatus = data.get("layout")[0][3];
    selfPart = data.get("layout")[0][4];
    rules = data.get("rules");
    events = data.get("events");
    disarmed = new boolean[events.length];
    int firstReview = data.get("layout")[0][6];
    for (int event = 0; event < firstReview; event++) {
      disarmed[event] = admits(events[event], NONE);
    }
    repeats = data.get("repeats");
    met = new boolean[repeats.length];
    for (int id = 0; id < repeats.length; id++) {
      met[id] = holds(repeats[id][1], NONE);
      // It may have been won in a version in which it did not repeat.
      values[repeats[id][0]] = values[repeats[id][0]] == 1 ? 0 : values[repeats[id][0]];
    }
    if (saved == null) {
      run(data.get("opening")[0][0], NONE, false);
    }
    for (int[] mend : mends) {
      if (admits(mend, NONE)) {
        run(mend[BODY], NONE, false);
      }
    }
    // The world may come from elsewhere, so every goal is reviewed.
    settle(firstReview);
  }

  /** The steps that are possible with this self. */
  List<int[]> steps(int self) {
    Set<Integer> offered = new TreeSet<>();
    for (int rule : lists[selves[self + 1][STEPS]]) {
      offered.add(rule);
    }
    for (int at : holdings(self)) {
      for (int rule : lists[data.get("opened")[0][at - firstHolder]]) {
        offered.add(rule);
      }
    }
    List<int[]> steps = new ArrayList<>();
    for (int rule : offered) {
      addIfPossible(rule, self, steps);
    }
    return steps;
  }

  /** The moves that an agent can make, or for NONE the world itself. */
  List<int[]> moves(int owner) {
    List<int[]> moves = new ArrayList<>();
    for (int rule : lists[data.get("moves")[0][owner + 1]]) {
      addIfPossible(rule, NONE, moves);
    }
    return moves;
  }

  /** The names that the engine may give the step's outcome; none if it has no say. */
  int[] names(int[] step) {
    int self = step[selfPart];
    return outcomes(ruleOf(step), self).stream()
        .mapToInt(place -> nameAt(self, place))
        .filter(name -> name != NONE)
        .toArray();
  }

  /** How likely each outcome of the step is, from 0 to 1; none if it is not possible. */
  double[] odds(int[] step) {
    int self = step[selfPart];
    List<Integer> places = outcomes(ruleOf(step), self);
    double[] odds = new double[places.size()];
    double left = 1;
    for (int i = 0; i < odds.length; i++) {
      boolean isNamed = nameAt(self, places.get(i)) != NONE;
      odds[i] = isNamed || i + 1 == odds.length ? left : left * chance(self, places.get(i)) / SURE;
      left -= isNamed ? 0 : odds[i];
    }
    return odds;
  }

  /**
   * Takes the outcome of that number, from 1, or for 0 the one that the dice give. The caller must
   * have chosen it by its name if it has one.
   */
  boolean take(int[] step, int number, boolean isNamed, IntSupplier dice) {
    int self = step[selfPart];
    int rule = ruleOf(step);
    List<Integer> places = outcomes(rule, self);
    if (places.isEmpty()
        || number < 0
        || number > places.size()
        || isNamed != (nameAt(self, places.get(0)) != NONE)) {
      return false;
    }
    outcome = Math.max(1, number);
    while (number == 0
        && outcome < places.size()
        && dice.getAsInt() >= chance(self, places.get(outcome - 1))) {
      outcome++;
    }
    attempt(rules[rule], self, places.get(outcome - 1));
    actor = self;
    succeeded = !missed;
    settle(events.length);
    return true;
  }

  /** Whether this self could do the deed, which starts with a guard and a body. */
  boolean allows(int[] deed, int self) {
    return admits(deed, self) && wouldSucceed(deed, self, NONE);
  }

  /** Does a deed that is allowed. */
  void perform(int[] deed, int self) {
    succeeded = attempt(deed, self, NONE);
    outcome = 1;
    actor = NONE;
    settle(events.length);
  }

  /** Leaves the result of a turn in which nothing was done. */
  void pass() {
    succeeded = false;
    outcome = 0;
    actor = NONE;
    last = new ArrayList<>();
  }

  /**
   * What is in the way of a step: a variable, the word of a test, and the wanted and the actual
   * value. Where the step is not on offer, the part that it wants comes last. A limit has no
   * variable, and its id as the wanted value.
   */
  List<long[]> hindrances(int[] step) {
    int self = step[selfPart];
    List<long[]> found = new ArrayList<>();
    hindrances = found;
    boolean isUnexplained = outcomes(ruleOf(step), self).isEmpty() && found.isEmpty();
    hindrances = null;
    for (int[] absence : data.get("absences")) {
      if (isUnexplained && step[absence[0]] != NONE) {
        int at = variable(absence[1], self);
        found.add(new long[] {at, absence[2], NONE, values[at], absence[0]});
      }
    }
    return found;
  }

  private void addIfPossible(int rule, int self, List<int[]> steps) {
    if (!outcomes(rule, self).isEmpty()) {
      int[] step = Arrays.copyOfRange(rules[rule], PARTS, rules[rule].length);
      step[selfPart] = self;
      steps.add(step);
    }
  }

  /** The rules are sorted by their parts, in which any agent is 0. */
  private int ruleOf(int[] step) {
    int self = step[selfPart];
    for (int low = 0, high = rules.length; low < high; ) {
      int middle = (low + high) >>> 1;
      int order = 0;
      for (int i = 0; order == 0 && i < step.length; i++) {
        order = rules[middle][PARTS + i] - (i == selfPart ? Math.min(self, 0) : step[i]);
      }
      if (order == 0) {
        boolean isOffered =
            rules[middle][IS_RESERVED] == 0
                || Arrays.binarySearch(lists[selves[self + 1][STEPS]], middle) >= 0;
        return isOffered ? middle : NONE;
      }
      low = order < 0 ? middle + 1 : low;
      high = order < 0 ? high : middle;
    }
    return NONE;
  }

  /** The places of the outcomes that the rule could have now; none unless each is possible. */
  private List<Integer> outcomes(int id, int self) {
    List<Integer> places =
        id != NONE && admits(rules[id], self) ? choose(rules[id], self) : Collections.emptyList();
    for (int place : places) {
      if (!wouldSucceed(rules[id], self, place)) {
        return Collections.emptyList();
      }
    }
    return places;
  }

  private boolean wouldSucceed(int[] rule, int self, int place) {
    boolean possible = attempt(rule, self, place);
    undo();
    notes.clear();
    return possible;
  }

  /** While hindrances are sought, it goes on to find all. */
  private boolean admits(int[] rule, int self) {
    return run(rule[GUARD], self, hindrances != null);
  }

  private boolean attempt(int[] rule, int self, int place) {
    pick = place == NONE ? NONE : picks(self)[place];
    missed = false;
    return run(rule[BODY], self, false)
        && (place == NONE || run(outcome(self, place)[EFFECTS], self, false));
  }

  /**
   * Ends a step: fires the first armed event that holds until none is left, asking only those that
   * read a change and all from the first pending one on, and then judges the quests. An event whose
   * guard held before is not armed.
   */
  private void settle(int firstPending) {
    TreeSet<Integer> pending = new TreeSet<>();
    for (int event = firstPending; event < events.length; event++) {
      pending.add(event);
    }
    Set<Integer> asked = new HashSet<>();
    for (int read = 0; events.length > 0 && (read < notes.size() || !pending.isEmpty()); ) {
      if (read < notes.size()) {
        for (int event : lists[data.get("readers")[0][notes.get(read++)[0] + 1]]) {
          pending.add(event);
        }
        continue;
      }
      int event = pending.pollFirst();
      asked.add(event);
      if (!disarmed[event] && admits(events[event], NONE)) {
        disarmed[event] = true;
        run(events[event][BODY], NONE, false);
      }
    }
    for (int event : asked) {
      disarmed[event] = admits(events[event], NONE);
    }
    judge();
    last = notes;
    notes = new ArrayList<>();
  }

  /** A win of a quest that repeats is noted, and changes no status. */
  private void judge() {
    for (int id = 0; id < repeats.length; id++) {
      boolean wasMet = met[id];
      met[id] = holds(repeats[id][1], NONE);
      if (met[id] && !wasMet && values[repeats[id][0]] == 0) {
        notes.add(new int[] {repeats[id][0], 0, 1});
      }
    }
    int at = firstStatus;
    for (int[] quest : data.get("quests")) {
      if (values[at] == 0) {
        set(at, holds(quest[0], NONE) ? 1 : holds(quest[1], NONE) ? 2 : 0);
      }
      at++;
    }
  }
}
