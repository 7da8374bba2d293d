import java.util.Map;
import java.util.function.IntSupplier;

/** Plays the characters by their tables: the first row of a goal that fits has the next deed. */
final class Characters {
  private static final int NONE = -1;

  // The fields of a goal and of a row.
  private static final int PURSUED = 0;
  private static final int WORD = 1;
  private static final int ROWS = 2;
  private static final int NUMBER = 3;
  private static final int DRAW = 4;
  private static final int DOUBTS = 5;
  private static final int FITS = 2;
  private static final int WILLING = 3;
  private static final int DEED = 4;

  private final Machine machine;
  private final int[] values;
  private final int[] minds;
  private final int[][] lists;
  private final int[][] goals;
  private final int[][] plans;

  Characters(Map<String, int[][]> data, Machine machine) {
    this.machine = machine;
    values = machine.values;
    minds = data.get("minds")[0];
    lists = data.get("lists");
    goals = data.get("goals");
    plans = data.get("plans");
  }

  /** The word for the goal that the agent pursues, or NONE. */
  int wanted(int agent) {
    int[] goal = goalOf(agent);
    return goal == null ? NONE : goal[WORD];
  }

  /** By the draw that lasts, or else as if it were willing to do anything. */
  int nextDeed(int agent) {
    int[] goal = goalOf(agent);
    int[] row = goal == null ? null : lastingRow(goal, agent);
    if (goal != null && row == null) {
      row = rowFor(goal, agent, false);
    }
    return row != null && machine.allows(row, agent) ? row[DEED] : NONE;
  }

  /** Gives the deed that was done, or NONE. */
  int takeTurn(int agent, IntSupplier dice) {
    int[] goal = goalOf(agent);
    int[] row = goal == null ? null : lastingRow(goal, agent);
    if (goal != null && row == null) {
      row = drawAnew(goal, agent, dice);
    }
    if (row == null || !machine.allows(row, agent)) {
      machine.pass();
      return NONE;
    }
    machine.perform(row, agent);
    return row[DEED];
  }

  private int[] goalOf(int agent) {
    for (int id : lists[minds[agent]]) {
      if (machine.holds(goals[id][PURSUED], agent)) {
        return goals[id];
      }
    }
    return null;
  }

  private int[] lastingRow(int[] goal, int agent) {
    int[] draw = lists[goal[DRAW]];
    return draw.length > 0 && values[draw[0]] == goal[NUMBER] ? rowFor(goal, agent, true) : null;
  }

  private int[] rowFor(int[] goal, int agent, boolean heedsDraw) {
    for (int id : lists[goal[ROWS]]) {
      int[] row = plans[id];
      if ((!heedsDraw || machine.holds(row[WILLING], agent)) && machine.holds(row[FITS], agent)) {
        return row;
      }
    }
    return null;
  }

  /**
   * A new draw is held only with a deed. Without a plan the old one is given up too. In a world
   * from another version's save, a row's deed may be impossible, and then all stays as it was.
   */
  private int[] drawAnew(int[] goal, int agent, IntSupplier dice) {
    int[] draw = lists[goal[DRAW]];
    int[] old = new int[draw.length];
    for (int i = 0; i < draw.length; i++) {
      old[i] = values[draw[i]];
      values[draw[i]] = 0;
    }
    for (int i = DOUBTS; i < goal.length; i += 2) {
      values[draw[0]] = goal[NUMBER];
      values[goal[i]] = dice.getAsInt() < goal[i + 1] ? 0 : 1;
    }
    int[] row = rowFor(goal, agent, true);
    if (draw.length > 0 && (row == null || !machine.allows(row, agent))) {
      for (int i = 0; i < draw.length; i++) {
        values[draw[i]] = row == null && old[0] != 0 ? 0 : old[i];
      }
    }
    return row;
  }
}
