package org.fsmgen.export.template

/** What a step does, in Java. */
class JavaRulesTemplate {
  def static CharSequence render() '''
    /** The step's rows, or the effects of its road or build; none unless each is possible. */
    private List<Integer> outcomes(Step step) {
      List<Integer> outcomes = step.agent != null ? rows(step.action.ordinal(), step.agent.ordinal())
          : step.place != null ? road(step.place.ordinal())
          : build() == null ? Collections.singletonList(Data.BUILDS[step.build.ordinal()][BUILD_THEN])
          : Collections.<Integer>emptyList();
      for (int each : outcomes) {
        boolean possible = attempt(step, each);
        undo();
        if (!possible) {
          return Collections.emptyList();
        }
      }
      return outcomes;
    }

    /** The rows whose {@code if} holds, down to the first without a chance, which must be there. */
    private List<Integer> rows(int action, int self) {
      List<Integer> rows = new ArrayList<>();
      int relation = values[RELATIONS_AT + groupOf(self)];
      for (int row = currentRow(action, self); row != NONE; row = firstFrom(row + 1, action, self, values[self], relation)) {
        rows.add(row);
        if (Data.ROWS[row][ROW_CHANCE] == SURE) {
          return rows;
        }
      }
      return Collections.emptyList();
    }

    private List<Integer> road(int place) {
      int[] roads = roadsFromHere();
      for (int i = 0; i < roads.length; i += ROAD_END) {
        if (roads[i + ROAD_TO] == place && holds(roads[i + ROAD_IF], PLAYER)) {
          return Collections.singletonList(roads[i + ROAD_THEN]);
        }
      }
      return Collections.emptyList();
    }

    private int[] roadsFromHere() {
      return Data.ROADS.length == 0 ? new int[0] : Data.ROADS[values[PLACES_AT]];
    }

    private int roll(List<Integer> rows) {
      int number = 1;
      while (number < rows.size() && dice.getAsInt() >= Data.ROWS[rows.get(number - 1)][ROW_CHANCE]) {
        number++;
      }
      return number;
    }

    /** Runs one outcome as far as it goes. Where it proves impossible, the caller undoes it. */
    private boolean attempt(Step step, int each) {
      int exchange = step.exchange == null ? NONE : step.exchange.ordinal();
      return step.agent == null ? run(each, PLAYER) : react(step.action.ordinal(), step.agent.ordinal(), exchange, each);
    }

    private boolean react(int actionId, int self, int exchange, int row) {
      int[] action = Data.ACTIONS[actionId];
      int[] agent = Data.AGENTS[self];
      int next = next(self, row);
      if (next == NONE || !meets(self) || !holds(action[ACTION_REQUIRES], self) || !holds(agent[AGENT_REQUIRES], self)) {
        return false;
      }
      if (action[ACTION_EXCHANGES] == 0 ? exchange != NONE : !canExchange(exchange, self)) {
        return false;
      }
      set(self, next);
      if (succeeds(actionId, next)) {
        if (action[ACTION_ITEMS] == 1) {
          for (int item : Data.WARES[hasStrays ? Data.AGENTS.length : self]) {
            if (values[HOLDERS_AT + item] == self) {
              set(HOLDERS_AT + item, PLAYER);
            }
          }
          run(agent[AGENT_ITEMS], self);
        }
        if (action[ACTION_FACTS] == 1) {
          run(agent[AGENT_FACTS], self);
        }
        if (exchange != NONE) {
          run(Data.EXCHANGES[exchange][EXCHANGE_THEN], self);
        }
        if (!run(action[ACTION_THEN], self)) {
          return false;
        }
      }
      return run(Data.ROWS[row][ROW_THEN], self);
    }

    private boolean meets(int self) {
      return Data.ROADS.length == 0 || values[PLACES_AT + 1 + self] == NONE || values[PLACES_AT + 1 + self] == values[PLACES_AT];
    }

    private static boolean succeeds(int action, int next) {
      return Data.ACTIONS[action].length == ACTION_SUCCESS || contains(Data.ACTIONS[action], ACTION_SUCCESS, next);
    }

    private boolean canExchange(int exchange, int self) {
      if (exchange == NONE || !(Data.OPEN_OFFERS[0][exchange] == 1 || contains(Data.AGENTS[self], AGENT_OFFERS, exchange))) {
        return false;
      }
      int item = Data.EXCHANGES[exchange][EXCHANGE_ITEM];
      if (item != NONE && values[HOLDERS_AT + item] != self) {
        hinder(HOLDERS_AT + item, "is", self);
        return false;
      }
      boolean possible = run(Data.EXCHANGES[exchange][EXCHANGE_THEN], self);
      undo();
      return possible;
    }

    private int currentRow(int action, int self) {
      return findRow(action, self, values[self], values[RELATIONS_AT + groupOf(self)]);
    }

    /** The first row of the cell whose {@code if} holds. */
    private int findRow(int action, int self, int state, int relation) {
      return firstFrom(cellAt(action, self, state, relation), action, self, state, relation);
    }

    /** An agent's rows are sorted by cell. */
    private static int cellAt(int action, int self, int state, int relation) {
      int low = Data.AGENTS[self][AGENT_ROWS];
      for (int high = low + Data.NEXT[self].length; low < high; ) {
        int middle = (low + high) >>> 1;
        if (compare(Data.ROWS[middle], action, state, relation) < 0) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      return low;
    }

    private int firstFrom(int low, int action, int self, int state, int relation) {
      int end = Data.AGENTS[self][AGENT_ROWS] + Data.NEXT[self].length;
      for (int row = low; row < end && compare(Data.ROWS[row], action, state, relation) == 0; row++) {
        if (holds(Data.ROWS[row][ROW_IF], self)) {
          return row;
        }
      }
      return NONE;
    }

    private static int compare(int[] row, int action, int state, int relation) {
      if (row[ROW_ACTION] != action) {
        return row[ROW_ACTION] - action;
      }
      return row[ROW_STATE] != state ? row[ROW_STATE] - state : row[ROW_RELATION] - relation;
    }

    private static int next(int self, int row) {
      return row == NONE ? NONE : Data.NEXT[self][row - Data.AGENTS[self][AGENT_ROWS]];
    }

    private boolean holds(int id, int self) {
      int[] condition = Data.CONDITIONS[id];
      switch (condition[0]) {
        case OP_NOT:
          return !holds(condition[1], self);
        case OP_IS_SELF:
          return values[variable(condition[1], self)] == self;
        case OP_BETWEEN:
          int value = values[variable(condition[1], self)];
          return value >= condition[2] && value <= condition[3];
        default:
          boolean all = condition[0] == OP_ALL;
          for (int i = 1; i < condition.length; i++) {
            if (holds(condition[i], self) != all) {
              return !all;
            }
          }
          return all;
      }
    }

    /** Runs effects left to right, up to a price that the player cannot pay. */
    private boolean run(int id, int self) {
      int[] effects = Data.EFFECTS[id];
      for (int i = 0; i < effects.length; i += CHANGE_END) {
        if (!holds(effects[i + CHANGE_NEEDS], self)) {
          blamePrice(effects[i + CHANGE_VARIABLE], effects[i + CHANGE_ADD]);
          return false;
        }
        if (effects[i + CHANGE_VARIABLE] == NONE) {
          journal.add(new int[] {NONE, NONE, effects[i + CHANGE_ADD]});
        } else if (holds(effects[i + CHANGE_IF], self)) {
          int at = variable(effects[i + CHANGE_VARIABLE], self);
          long sum = (long) values[at] + effects[i + CHANGE_ADD];
          long value = Math.max(effects[i + CHANGE_MIN], Math.min(effects[i + CHANGE_MAX], sum));
          set(at, effects[i + CHANGE_TO_SELF] == 1 ? self : (int) value);
        }
      }
      return true;
    }

    private static int variable(int id, int self) {
      return id == OWN_STATE ? self : id == OWN_RELATION ? RELATIONS_AT + groupOf(self)
          : id == OWN_PLACE ? PLACES_AT + 1 + self : id;
    }

    /** An event whose condition holds before a step cannot fire in it. */
    private void arm() {
      for (int event = 0; event < disarmed.length; event++) {
        disarmed[event] = holds(Data.EVENTS[event][EVENT_IF], PLAYER);
      }
    }

    /** Ends a step: fires the first armed event that holds until none is left, asking only those that read a change. */
    private void settle() {
      TreeSet<Integer> pending = new TreeSet<>();
      Set<Integer> touched = new HashSet<>();
      for (int read = 0; read < journal.size() || !pending.isEmpty(); ) {
        if (read == journal.size()) {
          int event = pending.pollFirst();
          if (!disarmed[event] && holds(Data.EVENTS[event][EVENT_IF], PLAYER)) {
            disarmed[event] = true;
            run(Data.EVENTS[event][EVENT_THEN], PLAYER);
          }
          continue;
        }
        int at = journal.get(read++)[0];
        if (at != NONE && disarmed.length > 0) {
          for (int event : Data.READERS[at]) {
            pending.add(event);
            touched.add(event);
          }
        }
      }
      for (int event : touched) {
        disarmed[event] = holds(Data.EVENTS[event][EVENT_IF], PLAYER);
      }
      judge();
      last = journal;
      journal = new ArrayList<>();
    }

    private void judge() {
      for (int quest = 0; quest < Data.QUESTS.length; quest++) {
        if (values[QUESTS_AT + quest] != Status.OPEN.ordinal()) {
          continue;
        }
        if (holds(Data.QUESTS[quest][QUEST_WON], PLAYER)) {
          set(QUESTS_AT + quest, Status.WON.ordinal());
        } else if (holds(Data.QUESTS[quest][QUEST_FAILED], PLAYER)) {
          set(QUESTS_AT + quest, Status.FAILED.ordinal());
        }
      }
    }

    /** The journal notes each value with what it was and is, and under {@code NONE} each line that is said. */
    private void set(int at, int value) {
      if (values[at] != value) {
        journal.add(new int[] {at, values[at], value});
        values[at] = value;
      }
    }

    private void undo() {
      while (!journal.isEmpty()) {
        int[] entry = journal.remove(journal.size() - 1);
        if (entry[0] != NONE) {
          values[entry[0]] = entry[1];
        }
      }
    }

    private static int groupOf(int agent) {
      return Data.AGENTS[agent][AGENT_GROUP];
    }

    private static boolean contains(int[] record, int from, int value) {
      for (int i = from; i < record.length; i++) {
        if (record[i] == value) {
          return true;
        }
      }
      return false;
    }
  '''
}
