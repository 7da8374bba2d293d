package org.fsmgen.export.template;

import java.util.List;

/**
 * A ground planning task. Formulas and atoms come with their brackets.
 *
 * @param rolls whether some action is one outcome of a step with chance
 */
public record PddlView(
    String name,
    boolean rolls,
    List<String> requirements,
    List<String> constants,
    List<Action> actions,
    List<String> start,
    String goal) {

  /** One action, and the step or deed that it stands for. */
  public record Action(
      String name, String about, List<String> needs, List<String> effects, long cost) {}
}
