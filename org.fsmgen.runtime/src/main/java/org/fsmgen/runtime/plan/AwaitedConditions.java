package org.fsmgen.runtime.plan;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.need.Need;
import org.fsmgen.runtime.need.NeedWalk;
import org.fsmgen.runtime.plan.packed.PackedTask;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Phrases;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/**
 * Finds what a character without a plan is waiting for: conditions that none of its deeds brings
 * about, that others, steps or the world can, and with which it would have a plan.
 */
final class AwaitedConditions {
  /** Each costs a search. */
  private static final int MOST_TRIED = 20;

  private final Planner planner;
  private final Task task;
  private final World world;
  private final Variables variables;

  /** The task has the character's own deeds alone. */
  AwaitedConditions(Planner planner, Task task, World world) {
    this.planner = planner;
    this.task = task;
    this.world = world;
    this.variables = world.variables();
  }

  /**
   * Finds them.
   *
   * @param lacksAbility whether an ability would be blamed otherwise. If not, it looks at the deeds
   *     of others alone: of anything else, the graph rightly says that no deed brings it about
   */
  Optional<Explanation.Obstacle> find(boolean lacksAbility, Effort effort) {
    List<Formula.Test> candidates =
        beyondOwnDeeds()
            .filter(test -> lacksAbility || isWrittenByOthers(test))
            .limit(MOST_TRIED)
            .filter(test -> othersProvide(test) || (lacksAbility && planner.steps().provide(test)))
            .toList();
    // Together they may contradict each other, as two states of one agent do.
    return Stream.concat(Stream.of(candidates), candidates.stream().map(List::of))
        .distinct()
        .filter(given -> !given.isEmpty() && hasPlanWith(given, effort))
        .findFirst()
        .map(given -> waiting(fewest(given, effort)));
  }

  /** In the order in which the goal and the deeds ask for them. */
  private Stream<Formula.Test> beyondOwnDeeds() {
    PackedTask own = task.packed();
    Set<Formula.Test> roots =
        new NeedWalk(variables, own.writers(), test -> false)
                .from(
                    own.goalFormula().tests(),
                    need ->
                        need.providers().stream()
                            .flatMap(it -> it.lacks().tests().stream())
                            .toList())
                .stream()
                .map(NeedWalk.Link::need)
                .filter(need -> need.providers().isEmpty())
                .map(Need::test)
                .collect(Collectors.toSet());
    return Stream.concat(
            Stream.of(own.goalFormula()),
            Arrays.stream(own.operators()).map(it -> it.source().guard()))
        .flatMap(formula -> formula.tests().stream())
        .distinct()
        .filter(test -> roots.contains(test) && !world.holds(test));
  }

  private List<Formula.Test> fewest(List<Formula.Test> enough, Effort effort) {
    List<Formula.Test> kept = enough;
    for (Formula.Test test : enough) {
      List<Formula.Test> others = kept.stream().filter(other -> !other.equals(test)).toList();
      kept = hasPlanWith(others, effort) ? others : kept;
    }
    return kept;
  }

  private Explanation.Obstacle waiting(List<Formula.Test> awaited) {
    String what = new Phrases(variables).of(Formula.all(awaited));
    String text =
        awaited.stream().allMatch(this::othersProvide)
            ? " waits for " + what + ", which only others can bring about"
            : " waits until " + what + ", which none of its deeds can bring about";
    return new Explanation.Obstacle(Explanation.Obstacle.Kind.WAITING, task.actor().name() + text);
  }

  private boolean hasPlanWith(List<Formula.Test> given, Effort effort) {
    World later = world.copy();
    for (Formula.Test test : given) {
      int now = later.get(test.variable());
      Values passing = test.values().intersect(rangeOf(test));
      long above = passing.above(now - 1L);
      later.set(test.variable(), (int) (above == Long.MAX_VALUE ? passing.below(now) : above));
    }
    long[] prices = new long[task.packed().deeds().length];
    task.price(Willingness.ALWAYS, prices);
    return given.stream().allMatch(later::holds)
        && planner.search(task.packed(), prices, later, effort).hasPlan();
  }

  private boolean isWrittenByOthers(Formula.Test test) {
    return others().anyMatch(other -> writers(test, other).findAny().isPresent());
  }

  private boolean othersProvide(Formula.Test test) {
    Values range = rangeOf(test);
    return others()
        .anyMatch(
            other ->
                writers(test, other)
                    .boxed()
                    .flatMap(deed -> Move.ofDeed(deed, planner.deeds(), other).stream())
                    .anyMatch(move -> !move.guard().isFalse() && move.provides(test, range)));
  }

  private IntStream others() {
    return IntStream.range(Player.ID, variables.game().agents().size())
        .filter(other -> other != task.actor().id());
  }

  private IntStream writers(Formula.Test test, int who) {
    Game game = variables.game();
    return planner
        .deeds()
        .writersOf(test.variable(), who)
        .filter(deed -> game.personaOf(who).mayDo(game.story().deeds().get(deed)));
  }

  private Values rangeOf(Formula.Test test) {
    return variables.get(test.variable()).values();
  }
}
