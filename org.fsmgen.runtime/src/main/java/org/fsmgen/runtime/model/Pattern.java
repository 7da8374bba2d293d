package org.fsmgen.runtime.model;

import java.util.List;

/** Matches cells. Each list is without repeats, and an empty one matches all. */
public record Pattern(List<Integer> actions, List<Integer> states, List<Relation> relations) {
  public static final Pattern ALL = new Pattern(List.of(), List.of(), List.of());

  public Pattern {
    actions = List.copyOf(actions);
    states = List.copyOf(states);
    relations = List.copyOf(relations);
  }

  public boolean matches(int action, int state, Relation relation) {
    return (actions.isEmpty() || actions.contains(action))
        && (states.isEmpty() || states.contains(state))
        && (relations.isEmpty() || relations.contains(relation));
  }
}
