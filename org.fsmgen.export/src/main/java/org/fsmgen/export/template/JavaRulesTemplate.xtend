package org.fsmgen.export.template

/** What a step does, in Java. */
class JavaRulesTemplate {
  def static CharSequence render() '''
    /** Runs a step as far as it goes. Where it proves impossible, the caller undoes it. */
    private boolean attempt(int actionId, int self, int exchange) {
      int[] action = Data.ACTIONS[actionId];
      int[] agent = Data.AGENTS[self];
      int row = currentRow(actionId, self);
      int next = next(self, row);
      if (next == NONE || !holds(action[ACTION_REQUIRES], self) || !holds(agent[AGENT_REQUIRES], self)) {
        return false;
      }
      if (action[ACTION_EXCHANGES] == 0 ? exchange != NONE : !canExchange(exchange, self)) {
        return false;
      }
      set(self, next);
      if (action.length == ACTION_SUCCESS || contains(action, ACTION_SUCCESS, next)) {
        if (action[ACTION_ITEMS] == 1) {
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

    private boolean canExchange(int exchange, int self) {
      boolean possible = contains(Data.AGENTS[self], AGENT_OFFERS, exchange)
          && values[PLACES_AT + Data.EXCHANGES[exchange][EXCHANGE_ITEM]] == self
          && run(Data.EXCHANGES[exchange][EXCHANGE_THEN], self);
      undo();
      return possible;
    }

    private int currentRow(int action, int self) {
      return findRow(action, self, values[self], values[RELATIONS_AT + groupOf(self)]);
    }

    /** The first row of the cell whose {@code if} holds. An agent's rows are sorted by cell. */
    private int findRow(int action, int self, int state, int relation) {
      int low = Data.AGENTS[self][AGENT_ROWS];
      int end = low + Data.NEXT[self].length;
      for (int high = end; low < high; ) {
        int middle = (low + high) >>> 1;
        if (compare(Data.ROWS[middle], action, state, relation) < 0) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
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
          return false;
        }
        if (holds(effects[i + CHANGE_IF], self)) {
          int at = variable(effects[i + CHANGE_VARIABLE], self);
          long sum = (long) values[at] + effects[i + CHANGE_ADD];
          long value = Math.max(effects[i + CHANGE_MIN], Math.min(effects[i + CHANGE_MAX], sum));
          set(at, effects[i + CHANGE_TO_SELF] == 1 ? self : (int) value);
        }
      }
      return true;
    }

    private static int variable(int id, int self) {
      return id == OWN_STATE ? self : id == OWN_RELATION ? RELATIONS_AT + groupOf(self) : id;
    }

    private void judge() {
      for (int quest = 0; quest < Data.QUESTS.length; quest++) {
        if (values[QUESTS_AT + quest] != Status.OPEN.ordinal()) {
          continue;
        }
        if (holds(Data.QUESTS[quest][QUEST_WON], PLAYER)) {
          values[QUESTS_AT + quest] = Status.WON.ordinal();
        } else if (holds(Data.QUESTS[quest][QUEST_FAILED], PLAYER)) {
          values[QUESTS_AT + quest] = Status.FAILED.ordinal();
        }
      }
    }

    /** Changes a value, and notes the old one for {@link #undo}. */
    private void set(int at, int value) {
      if (journalSize == journal.length) {
        journal = Arrays.copyOf(journal, 2 * journalSize);
      }
      journal[journalSize++] = at;
      journal[journalSize++] = values[at];
      values[at] = value;
    }

    private void undo() {
      for (; journalSize > 0; journalSize -= 2) {
        values[journal[journalSize - 2]] = journal[journalSize - 1];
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
