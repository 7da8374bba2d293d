package org.fsmgen.runtime.model;

import java.util.List;

/** Something that the author wants of a table. Its weight is the penalty for each miss. */
public sealed interface Desire {
  int weight();

  Position position();

  /** What a way can use, with the weight that applies unless the author gives one. */
  enum Usable {
    ACTIONS(10),
    AGENTS(200),
    FACTS(50);

    private final int defaultWeight;

    Usable(int defaultWeight) {
      this.defaultWeight = defaultWeight;
    }

    public int defaultWeight() {
      return defaultWeight;
    }
  }

  /** Each of these, or all of the kind when {@code ids} is empty, is used by some way. */
  record Used(Usable kind, List<Integer> ids, int weight, Position position) implements Desire {
    public Used {
      ids = List.copyOf(ids);
    }
  }

  /** No agent is the only one to know two or more facts. */
  record SpreadFacts(int weight, Position position) implements Desire {
    public static final int DEFAULT_WEIGHT = 10;
  }

  /** Each of the objectives has this many ways. Without {@code for}, all are listed. */
  record Ways(int atLeast, List<Integer> objectives, int weight, Position position)
      implements Desire {
    public static final int DEFAULT_WEIGHT = 100;

    public Ways {
      objectives = List.copyOf(objectives);
    }
  }

  /** Each of the objectives can be won without the actions. Without {@code for}, all are listed. */
  record Without(List<Integer> actions, List<Integer> objectives, int weight, Position position)
      implements Desire {
    public static final int DEFAULT_WEIGHT = 200;

    public Without {
      actions = List.copyOf(actions);
      objectives = List.copyOf(objectives);
    }
  }

  /** The shortest way of each objective is in the range. Without {@code for}, all are listed. */
  record Steps(int min, int max, List<Integer> objectives, int weight, Position position)
      implements Desire {
    public static final int DEFAULT_WEIGHT = 20;

    public Steps {
      objectives = List.copyOf(objectives);
    }
  }
}
