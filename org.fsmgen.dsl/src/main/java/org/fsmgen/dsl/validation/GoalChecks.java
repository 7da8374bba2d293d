package org.fsmgen.dsl.validation;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.prospects.Advice;
import org.fsmgen.dsl.prospects.NeedChain;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.variable.Formula;

/** Warns of goals that stay out of reach even if every character helps. */
final class GoalChecks {
  /** Each explanation may walk all the deeds. */
  private static final int MOST_EXPLAINED = 20;

  private static final String NO_DEEDS = "no deeds lead to it; add some, or change the goal";

  private final Prospects prospects;
  private final Game game;
  private final Advice advice;
  private final Findings findings;
  private int unreachable;

  GoalChecks(Advice advice, Findings findings) {
    this.prospects = advice.prospects();
    this.game = prospects.game();
    this.advice = advice;
    this.findings = findings;
  }

  void run() {
    IntStream.range(Player.ID, game.agents().size()).forEach(this::check);
  }

  private void check(int who) {
    String name = who == Player.ID ? "the player" : game.nameOf(who);
    for (Goal goal : game.personaOf(who).goals()) {
      Formula wanted = Formulas.of(goal.condition(), prospects.variables(), who);
      if (!prospects.allows(wanted)) {
        String reason = ++unreachable > MOST_EXPLAINED ? NO_DEEDS : reason(goal, wanted, who);
        findings.add(
            Code.UNREACHABLE_GOAL, goal.position(), name + " can never reach this goal: " + reason);
      }
    }
  }

  private String reason(Goal goal, Formula wanted, int who) {
    Optional<NeedChain> obstacle = NeedChain.of(wanted, prospects);
    String reason = obstacle.map(it -> describe(it, who)).orElse(NO_DEEDS);
    // A place where it can never be makes a condition false outright, and so is in no chain.
    return obstacle.map(NeedChain::endsRuledOut).orElse(true)
            && standsStill(who)
            && advice.deeds().dependsOnPlace(goal, who)
        ? "%s; %s never leaves %s, and takes roads only with 'roams'"
            .formatted(
                reason, game.nameOf(who), game.places().get(game.agents().get(who).place()).name())
        : reason;
  }

  private boolean standsStill(int who) {
    return who != Player.ID
        && game.agents().get(who).place() != Place.WITH_PLAYER
        && !game.personaOf(who).roams()
        && prospects.valuesOf(prospects.variables().place(who)).isSingle();
  }

  private String describe(NeedChain obstacle, int who) {
    String chain = obstacle.text(prospects);
    if (obstacle.isCircle()) {
      return chain + ", which is a circle; drop one of these needs, or add another deed";
    }
    List<String> lacking =
        advice.deeds().providing(obstacle.last(), who).stream()
            .filter(deed -> !deed.isWalk() && !game.personaOf(who).mayDo(deed))
            .map(deed -> deed.verb(game))
            .distinct()
            .toList();
    return lacking.isEmpty() || obstacle.endsRuledOut()
        ? chain + ", and " + advice.about(obstacle)
        : chain + ", and that takes the ability " + Prose.either(lacking) + "; add it after 'can'";
  }
}
