package org.fsmgen.dsl.validation;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.prospects.DeedMoves;
import org.fsmgen.dsl.prospects.NeedChain;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.variable.Formula;

/** Warns of goals that stay out of reach even if every character helps. */
final class GoalChecks {
  /** Each explanation may walk all the deeds. */
  private static final int MOST_EXPLAINED = 20;

  private final Game game;
  private final DeedMoves deeds;
  private final Findings findings;
  private int unreachable;

  GoalChecks(Prospects quests, Findings findings) {
    this.game = quests.game();
    this.deeds = new DeedMoves(quests);
    this.findings = findings;
  }

  void run() {
    int[] wanting =
        IntStream.range(Player.ID, game.agents().size())
            .filter(who -> !game.personaOf(who).goals().isEmpty())
            .toArray();
    if (wanting.length > 0) {
      deeds
          .prospects()
          .ifPresent(story -> Arrays.stream(wanting).forEach(who -> check(who, story)));
    }
  }

  private void check(int who, Prospects story) {
    String name = who == Player.ID ? "the player" : game.agents().get(who).name();
    for (Goal goal : game.personaOf(who).goals()) {
      Formula wanted = Formulas.of(goal.condition(), story.variables(), who);
      if (!story.allows(wanted)) {
        Optional<NeedChain> obstacle =
            ++unreachable > MOST_EXPLAINED ? Optional.empty() : NeedChain.of(wanted, story);
        String reason =
            obstacle
                .map(it -> describe(it, who, story))
                .orElse("no deeds lead to it; add some, or change the goal");
        findings.add(
            Code.UNREACHABLE_GOAL, goal.position(), name + " can never reach this goal: " + reason);
      }
    }
  }

  private String describe(NeedChain obstacle, int who, Prospects story) {

    String chain = obstacle.text(story);
    if (obstacle.isCircle()) {
      return chain + ", which is a circle; drop one of these needs, or add another deed";
    }
    List<String> lacking = deeds.abilitiesFor(obstacle.last(), who);
    return lacking.isEmpty() || obstacle.endsRuledOut()
        ? chain + ", and " + obstacle.advice(story)
        : chain + ", and that takes the ability " + Prose.either(lacking) + "; add it after 'can'";
  }
}
