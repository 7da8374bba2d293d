package org.fsmgen.runtime.playtest;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Variables;

/**
 * Whose routines matter to the reader of a play. A {@link Turn} folds those of all others.
 *
 * @param agents by name, which holds from one version of a game to the next
 * @param followsThePlayer whether all matter who come to the player's place, or leave it
 */
public record Spotlight(Set<String> agents, boolean followsThePlayer) {
  public static final Spotlight NOBODY = new Spotlight(Set.of(), false);
  public static final Spotlight PLAYER = new Spotlight(Set.of(), true);

  /** With those whom its condition and its {@code unless} name. */
  public Spotlight on(Objective objective, Variables variables) {
    return on(objective.condition(), variables).on(objective.unless(), variables);
  }

  public Spotlight on(Condition condition, Variables variables) {
    return on(Formulas.of(condition, variables, Player.ID).tests(), variables);
  }

  public Spotlight on(Collection<Formula.Test> tests, Variables variables) {
    return with(tests.stream().flatMapToInt(test -> namedBy(test, variables)), variables.game());
  }

  /** With the agent of a play's last step, which is the one that goes wrong. */
  public Spotlight onTheEndOf(List<Step> play, Game game) {
    return play.isEmpty()
        ? this
        : with(IntStream.of(agentOf(play.get(play.size() - 1), game)), game);
  }

  /** The agent that a step is on, or whose move or turn it is; otherwise {@link Player#ID}. */
  public static int agentOf(Step step, Game game) {
    if (step.unrolled() instanceof Step.Do it) {
      Deed.Target target = game.story().deeds().get(it.deed()).target();
      return target.kind() == Deed.Target.Kind.AGENT ? target.id() : Player.ID;
    }
    return step.unrolled() instanceof Step.Happen happen
        ? game.mays().get(happen.may()).self()
        : step.get(Step.Part.ACTOR).orElse(step.self());
  }

  private Spotlight with(IntStream more, Game game) {
    Set<String> all = new HashSet<>(agents);
    more.filter(id -> id >= 0).forEach(id -> all.add(game.agents().get(id).name()));
    return new Spotlight(all, followsThePlayer);
  }

  private static IntStream namedBy(Formula.Test test, Variables variables) {
    Game game = variables.game();
    int subject = variables.subjectOf(test.variable());
    IntStream everybody = IntStream.range(0, game.agents().size());
    return switch (variables.sortOf(test.variable())) {
      case STATE, PURSE -> IntStream.of(subject);
      case PLACE -> IntStream.of(subject + Player.ID);
      case RELATION ->
          game.groups().get(subject).declared()
              ? IntStream.empty()
              : everybody.filter(id -> game.agents().get(id).group() == subject);
      case HOLDER ->
          everybody.filter(
              id -> test.values().contains(id) != test.values().contains(Variables.NOWHERE));
      case TRAIT -> IntStream.of(subject / game.story().traits().size() + Player.ID);
      default -> variables.mindOf(test.variable()).stream();
    };
  }
}
