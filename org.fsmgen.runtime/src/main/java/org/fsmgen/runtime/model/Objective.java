package org.fsmgen.runtime.model;

import java.util.List;

/**
 * The victory, named {@link #VICTORY}, or a quest.
 *
 * @param isRepeatable whether each step that makes its condition true wins it, and no win ends it
 * @param unless {@link Condition#NEVER} where it is left out
 * @param tolerating {@link Condition#NEVER} where it is left out
 * @param allowsSoftlocks whether an {@code allow softlocks} covers it
 * @param allowsUnknown whether an {@code allow unknown} covers it. A compiled game does not keep
 *     this
 * @param title empty where it has none
 */
public record Objective(
    String name,
    boolean isRepeatable,
    Condition condition,
    Condition unless,
    Condition tolerating,
    boolean allowsSoftlocks,
    boolean allowsUnknown,
    String title,
    List<Stage> stages,
    Position position)
    implements Declared {
  public static final String VICTORY = "victory";

  public Objective {
    stages = List.copyOf(stages);
  }

  public String titleOrName() {
    return title.isEmpty() ? name : title;
  }

  public String stageName(int stage) {
    return stage == Stage.NONE ? "none" : stages.get(stage).name();
  }

  public Objective alsoTolerating(Condition more) {
    return new Objective(
        name,
        isRepeatable,
        condition,
        unless,
        new Condition.Or(List.of(tolerating, more)),
        allowsSoftlocks,
        allowsUnknown,
        title,
        stages,
        position);
  }
}
