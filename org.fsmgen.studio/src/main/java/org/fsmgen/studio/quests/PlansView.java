package org.fsmgen.studio.quests;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fsmgen.runtime.model.Ability;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.will.Nature;
import org.fsmgen.runtime.will.PlanLine;
import org.fsmgen.runtime.will.Will;
import org.fsmgen.runtime.will.Wills;
import org.fsmgen.studio.project.Edition;

/**
 * One character's plans, as a table for each of its goals.
 *
 * @param source where its abilities come from: written, table or cast; unbred where a table has yet
 *     to pick them
 * @param trouble why it has no tables; else empty
 */
record PlansView(
    List<Skill> abilities, boolean roams, String source, String trouble, List<Aim> goals) {
  /** The chance is that of its being willing, from 0 to 1. */
  record Skill(String name, String orientation, double chance) {}

  record Aim(String text, List<PlanLine> rows) {}

  static PlansView of(Edition edition, int agent, Map<Integer, List<Integer>> extras) {
    boolean isExtra = extras.containsKey(agent);
    Wills wills =
        isExtra
            ? new Wills(edition.game().bred(extras))
            : edition
                .interpreterIfAny()
                .map(it -> it.turns().wills())
                .orElseGet(() -> edition.helper(Wills.class, () -> new Wills(edition.game())));
    Game game = wills.game();
    Persona persona = game.personaOf(agent);
    Optional<Nature> nature = Nature.known(game, agent);
    Optional<Will> will = wills.of(agent);
    List<Aim> goals = new ArrayList<>();
    for (Goal goal : persona.goals()) {
      goals.add(
          new Aim(
              goal.text(game),
              will.map(it -> PlanLine.of(it, goals.size(), wills.deeds().variables()))
                  .orElse(List.of())));
    }
    String source = isExtra ? "cast" : persona.bred().isPresent() ? "table" : "written";
    return new PlansView(
        nature.map(PlansView::skills).orElse(List.of()),
        persona.roams(),
        nature.isEmpty() ? "unbred" : source,
        wills.troubleOf(agent).orElse(""),
        goals);
  }

  private static List<Skill> skills(Nature nature) {
    List<Ability> all = nature.game().story().abilities();
    return nature.abilities().stream()
        .map(
            id ->
                new Skill(
                    all.get(id).name(), all.get(id).orientation().keyword(), nature.chanceOf(id)))
        .toList();
  }
}
