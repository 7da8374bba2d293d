package org.fsmgen.dsl.repair;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.validation.Silences;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/** Proposes to put back, between the rounds of a repeatable quest, what a round has used up. */
final class Renewals {
  private final Revision revision;
  private final Game game;
  private final Variables variables;
  private final Trap trap;
  private final World start;
  private final World after;
  private final Limits limits;

  Renewals(Revision revision, Trap trap, Limits limits) {
    this.revision = revision;
    this.game = revision.game();
    this.variables = revision.variables();
    this.trap = trap;
    this.start = revision.interpreter().start();
    this.after = revision.interpreter().replay(trap.play()).orElseThrow();
    this.limits = limits;
  }

  /** As late as may be, when the next round begins; or else at the win. */
  Stream<Proposal> all() {
    Objective quest = trap.objective();
    World before = revision.interpreter().replay(trap.approach()).orElseThrow();
    if (!quest.isRepeatable() || !Interpreter.wins(quest, before, after)) {
      return Stream.empty();
    }
    List<Integer> usedUp = usedUp();
    String effects =
        usedUp.stream()
            .map(id -> new Wording(game).of(variables.bringing(id, start.get(id)).orElseThrow()))
            .collect(Collectors.joining(", "));
    boolean revives =
        usedUp.stream()
            .anyMatch(
                id -> variables.isOf(Sort.STATE, id) && game.states().get(after.get(id)).isFinal());
    String rest =
        " then "
            + effects
            + (revives ? " // " + Silences.MARK + " " + Code.LEAVES_FINAL_STATE.id() : "");
    String name = Wording.escape(quest.name());
    return usedUp.isEmpty()
        ? Stream.empty()
        : Stream.of(
            renewal("Begin each round of " + name + " with", effects, "not " + name + rest),
            renewal("End each round of " + name + " with", effects, name + rest));
  }

  private Proposal renewal(String title, String effects, String event) {
    return new Proposal(
            title + " '" + effects + "'",
            new Scribe(revision.sources())
                .declare(Proposals.comment(game, trap), List.of("whenever " + event)))
        .giving(new Proposal.Renewal());
  }

  /** The variables of the tests that the play passed as at the start, and no play passes again. */
  private List<Integer> usedUp() {
    Set<Formula.Test> passed = new LinkedHashSet<>();
    World world = start.copy();
    World built = start;
    for (Step step : trap.play()) {
      Formula.all(revision.plays().conditionOf(step, world)).tests().stream()
          .filter(test -> start.holds(test) && world.holds(test) && !after.holds(test))
          .forEach(passed::add);
      revision.interpreter().take(world, step);
      built = step instanceof Step.Choose ? world.copy() : built;
    }
    World first = built;
    Formula never = Formula.constant(false);
    return passed.stream()
        .filter(test -> first.get(test.variable()) == start.get(test.variable()))
        .filter(test -> isFair(test.variable()))
        .filter(test -> !revision.plays().reachFrom(after, test, never, limits).isShown())
        .map(Formula.Test::variable)
        .distinct()
        .toList();
  }

  /** No clock goes back, nothing that was spent is refunded, and other objectives stand. */
  private boolean isFair(int id) {
    boolean isRenewable =
        switch (variables.sortOf(id)) {
          case STATE, FACT, RELATION, FLAG -> true;
          case COUNTER -> !variables.isClock(id) && after.get(id) > start.get(id);
          default -> false;
        };
    return isRenewable
        && IntStream.range(0, game.objectives().size())
            .filter(other -> other != revision.idOf(trap.objective().name()))
            .mapToObj(other -> revision.question(other).ends().tests())
            .flatMap(List::stream)
            .noneMatch(test -> test.variable() == id);
  }
}
