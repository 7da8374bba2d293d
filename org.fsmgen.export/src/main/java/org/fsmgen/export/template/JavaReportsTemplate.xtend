package org.fsmgen.export.template

/** What a step did, why one is not possible, and the journal, in Java. */
class JavaReportsTemplate {
  def static CharSequence render() '''
    /** One change, in the .game file's names. For a line, the kind is "says" and the text comes after. */
    public static final class Change {
      public final String kind;
      public final String subject;
      public final String before;
      public final String after;

      private Change(String kind, String subject, String before, String after) {
        this.kind = kind;
        this.subject = subject;
        this.before = before;
        this.after = after;
      }
    }

    /** All that came of a step, events included; or of loading, or of the start. */
    public static final class Result {
      public final int outcome;
      public final boolean succeeded;
      public final State state;
      public final List<Change> changes;

      private Result(int outcome, boolean succeeded, State state, List<Change> changes) {
        this.outcome = outcome;
        this.succeeded = succeeded;
        this.state = state;
        this.changes = changes;
      }
    }

    /** One thing in the way of a step: "Gold costs 5", "player is Quay". Actual is how it stands. */
    public static final class Hindrance {
      public final String kind;
      public final String subject;
      public final String test;
      public final String wanted;
      public final String actual;

      private Hindrance(String kind, String subject, String test, String wanted, String actual) {
        this.kind = kind;
        this.subject = subject;
        this.test = test;
        this.wanted = wanted;
        this.actual = actual;
      }
    }

    /** A quest that has a stage, or is over. The text is that of its stage. */
    public static final class Entry {
      public final Quest quest;
      public final String title;
      public final Status status;
      public final Stage stage;
      public final String text;

      private Entry(Quest quest, String title, Status status, Stage stage, String text) {
        this.quest = quest;
        this.title = title;
        this.status = status;
        this.stage = stage;
        this.text = text;
      }
    }

    /** Null unless {@link #whyNot} is at work. */
    private List<Hindrance> hindrances;

    public Result result() {
      List<Change> changes = new ArrayList<>();
      for (int[] entry : last) {
        int at = entry[0];
        changes.add(at == NONE ? new Change("says", LINE_VALUES[entry[2]].toString(), "", LINE_VALUES[entry[2]].text())
            : new Change(kindOf(at), subjectOf(at), plain(label(at, entry[1])), plain(label(at, entry[2]))));
      }
      return new Result(outcome, succeeded, reached, changes);
    }

    public List<Entry> journal() {
      List<Entry> entries = new ArrayList<>();
      for (Quest quest : QUEST_VALUES) {
        Stage stage = stageOf(quest);
        if (stage != null || statusOf(quest) != Status.OPEN) {
          entries.add(new Entry(quest, quest.text(), statusOf(quest), stage, stage == null ? "" : stage.text()));
        }
      }
      return entries;
    }

    /** Empty for a step that is possible. */
    public List<Hindrance> whyNot(Step step) {
      List<Hindrance> found = new ArrayList<>();
      if (!canTake(step)) {
        hindrances = found;
        if (step.agent != null) {
          blameAction(step, step.action.ordinal(), step.agent.ordinal());
        } else if (step.place != null) {
          blameRoads(step.place.ordinal());
        } else {
          hinder(BUILDS_AT, "is", NONE);
        }
        hindrances = null;
      }
      return found;
    }

    private void blameRoads(int to) {
      int[] roads = roadsFromHere();
      List<Integer> open = road(to);
      for (int i = 0; open.isEmpty() && i < roads.length; i += ROAD_END) {
        if (roads[i + ROAD_TO] == to) {
          blame(roads[i + ROAD_IF], PLAYER, true);
        }
      }
      for (int effects : open) {
        run(effects, PLAYER);
        undo();
      }
      if (hindrances.isEmpty()) {
        hinder(PLACES_AT, "no road to", to);
      }
    }

    private void blameAction(Step step, int action, int self) {
      if (!meets(self)) {
        hinder(PLACES_AT, "is", values[PLACES_AT + 1 + self]);
      }
      blame(Data.AGENTS[self][AGENT_REQUIRES], self, true);
      blame(Data.ACTIONS[action][ACTION_REQUIRES], self, true);
      List<Integer> rows = rows(action, self);
      boolean reacts = !rows.isEmpty();
      for (int row : rows) {
        reacts &= next(self, row) != NONE;
      }
      for (int i = 0; reacts && i < rows.size() && hindrances.isEmpty(); i++) {
        attempt(step, rows.get(i));
        undo();
      }
      if (!reacts && hindrances.isEmpty()) {
        int relation = values[RELATIONS_AT + groupOf(self)];
        int end = rows.isEmpty() ? Data.AGENTS[self][AGENT_ROWS] + Data.NEXT[self].length : rows.get(rows.size() - 1) + 1;
        for (int row = cellAt(action, self, values[self], relation); row < end && compare(Data.ROWS[row], action, values[self], relation) == 0; row++) {
          blame(Data.ROWS[row][ROW_IF], self, next(self, row) != NONE);
        }
      }
      if (hindrances.isEmpty()) {
        hindrances.add(new Hindrance(kindOf(self), subjectOf(self), "no reaction to", step.action.toString(), plain(label(self, values[self]))));
      }
    }

    /** Notes the tests for which a condition does not come out as wanted. */
    private void blame(int id, int self, boolean wanted) {
      int[] condition = Data.CONDITIONS[id];
      if (holds(id, self) == wanted) {
        return;
      } else if (condition[0] == OP_IS_SELF || (condition[0] == OP_BETWEEN && condition[2] == condition[3])) {
        hinder(variable(condition[1], self), wanted ? "is" : "is not", condition[0] == OP_IS_SELF ? self : condition[2]);
      } else if (condition[0] == OP_BETWEEN && condition[3] == Integer.MAX_VALUE) {
        hinder(condition[1], wanted ? ">=" : "<=", wanted ? condition[2] : condition[2] - 1);
      } else if (condition[0] == OP_BETWEEN) {
        hinder(condition[1], wanted ? "<=" : ">=", wanted ? condition[3] : condition[3] + 1);
      } else {
        for (int i = 1; i < condition.length; i++) {
          blame(condition[i], self, wanted != (condition[0] == OP_NOT));
        }
      }
    }

    private void blamePrice(int at, int add) {
      if (hindrances != null && at >= COUNTERS_AT) {
        hindrances.add(new Hindrance(kindOf(at), subjectOf(at), "costs", "" + -add, "" + ((long) values[at] - typeOf(at)[TYPE_MIN])));
      } else {
        hinder(at, "is", PLAYER);
      }
    }

    private void hinder(int at, String test, int wanted) {
      if (hindrances != null) {
        hindrances.add(new Hindrance(kindOf(at), subjectOf(at), test, plain(label(at, wanted)), plain(label(at, values[at]))));
      }
    }
  '''
}
