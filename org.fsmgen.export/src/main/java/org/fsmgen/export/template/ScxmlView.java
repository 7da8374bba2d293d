package org.fsmgen.export.template;

import java.util.List;

/**
 * One agent's statechart.
 *
 * @param initial empty in a game without states
 * @param forced the states that a step on another agent can put this one in
 */
public record ScxmlView(String agent, String initial, List<State> states, List<String> forced) {
  /** A state, which {@code ends} the machine if the game calls it final and no step leaves it. */
  public record State(String id, boolean ends, List<Transition> transitions) {}

  /** A transition. Its condition may be empty. */
  public record Transition(String action, String condition, String target) {}
}
