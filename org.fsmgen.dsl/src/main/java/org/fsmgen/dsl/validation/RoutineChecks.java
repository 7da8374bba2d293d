package org.fsmgen.dsl.validation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.prospects.Advice;
import org.fsmgen.dsl.prospects.NeedChain;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.model.Whenever;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/** Warns of routines that never move their agent. */
final class RoutineChecks {
  /** Each explanation may walk the whole game. */
  private static final int MOST_EXPLAINED = 20;

  private final Prospects prospects;
  private final Advice advice;
  private final Game game;
  private final Findings findings;
  private int idle;

  RoutineChecks(Advice advice, Findings findings) {
    this.prospects = advice.prospects();
    this.advice = advice;
    this.game = prospects.game();
    this.findings = findings;
  }

  void run() {
    Set<Integer> placeless = new HashSet<>();
    // The agents of a kind share a routine, and one for whom it can fire is enough.
    Map<Position, List<Formula>> guards = new LinkedHashMap<>();
    for (Move move : prospects.moves()) {
      if (move.label() instanceof Label.Event event
          && game.whenevers().get(event.whenever()).isRoutine()) {
        Whenever routine = game.whenevers().get(event.whenever());
        if (!alwaysFollows(routine.self())) {
          guards.computeIfAbsent(routine.position(), key -> new ArrayList<>()).add(move.guard());
        } else if (placeless.add(routine.self())) {
          hasNoPlace(routine);
        }
      }
    }
    guards.forEach(
        (routine, ofAgents) -> {
          if (ofAgents.stream().noneMatch(prospects::allows)) {
            findings.add(
                Code.IDLE_ROUTINE, routine, "this routine never fires: " + reason(ofAgents));
          }
        });
  }

  private boolean alwaysFollows(int agent) {
    return prospects
        .valuesOf(prospects.variables().place(agent))
        .equals(Values.of(Place.WITH_PLAYER));
  }

  private void hasNoPlace(Whenever routine) {
    Agent agent = game.agents().get(routine.self());
    Place place = game.places().get(game.player().place());
    findings.add(
        Code.IDLE_ROUTINE,
        agent.position(),
        "the routine on %s never fires for %s, who is always wherever the player is; give it a place of its own, as with 'at %s'"
            .formatted(
                Prose.line(routine.position(), agent.position()),
                agent.name(),
                Wording.escapeAnyKeyword(place.name())));
  }

  private String reason(List<Formula> guards) {
    Optional<NeedChain> obstacle =
        guards.size() > 1 || ++idle > MOST_EXPLAINED
            ? Optional.empty()
            : NeedChain.of(guards.get(0), prospects);
    return obstacle
        .map(
            it ->
                it.text(prospects)
                    + (it.isCircle()
                        ? ", which is a circle; drop one of these needs"
                        : ", and " + advice.about(it)))
        .orElse(
            "its condition never holds while its agent is in a state that is not final; change it");
  }
}
