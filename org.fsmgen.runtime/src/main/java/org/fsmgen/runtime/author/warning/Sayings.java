package org.fsmgen.runtime.author.warning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Road;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/** What says each line. Moves leave lines out, since they change nothing. */
final class Sayings {
  /**
   * All that says one line.
   *
   * @param steps for each step that does, the worlds in which it is possible and does
   * @param events the first move of each event that does
   */
  record Sayers(Set<Formula> steps, List<Move> events, Set<Site> sites) {}

  private final RealPlays plays;
  private final Map<List<Integer>, List<Road>> roads;
  private final Map<Effect, Integer> lines = new HashMap<>();
  private final List<Sayers> sayers = new ArrayList<>();

  Sayings(RealPlays plays) {
    this.plays = plays;
    this.roads =
        plays.game.roads().stream()
            .collect(Collectors.groupingBy(it -> List.of(it.from(), it.to())));
    for (int line = 0; line < plays.game.lines().size(); line++) {
      lines.put(new Effect.Says(line), line);
      sayers.add(new Sayers(new LinkedHashSet<>(), new ArrayList<>(), new LinkedHashSet<>()));
    }
    Site.all(plays.game)
        .forEach(site -> linesIn(site.effects()).forEach(line -> of(line).sites().add(site)));
    Set<Label> events = new HashSet<>();
    for (Move move : plays.moves) {
      if (move.label() instanceof Label.Event event && events.add(event)) {
        linesIn(plays.game.whenevers().get(event.whenever()).effects())
            .forEach(line -> of(line).events().add(move));
      } else if (move.label() instanceof Step step) {
        note(step.unrolled(), move);
      }
    }
  }

  Sayers of(int line) {
    return sayers.get(line);
  }

  Stream<Integer> linesIn(List<Effect> effects) {
    return effects.stream()
        .filter(effect -> !effect.changesTheWorld())
        .map(lines::get)
        .filter(Objects::nonNull);
  }

  private void note(Step step, Move move) {
    if (step instanceof Step.Act act) {
      Table table = plays.interpreter.table();
      Action action = plays.game.actions().get(act.action());
      note(table.rows().get(move.row()).effects(), move.guard());
      if (action.success().isEmpty() || action.success().contains(table.next(move.row()))) {
        note(action.effects(), move.guard());
      }
    } else if (step instanceof Step.Happen happen) {
      note(plays.game.mays().get(happen.may()).effects(), move.guard());
    } else if (step instanceof Step.Choose choose) {
      note(plays.game.builds().get(choose.build()).effects(), move.guard());
    } else if (step instanceof Step.Go go) {
      noteRoads(go.place(), move.guard());
    }
  }

  /** A move does not name its road, but only the first whose {@code if} holds is taken. */
  private void noteRoads(int to, Formula possible) {
    int here = plays.variables.place(Player.ID);
    Values from = possible.narrow(here, plays.variables.get(here).values());
    if (from.isEmpty()) {
      return;
    }
    Formula passed = possible;
    for (Road road : roads.getOrDefault(List.of(from.min(), to), List.of())) {
      Formula isOpen = Formulas.of(road.condition(), plays.variables, Player.ID);
      note(road.effects(), Formula.all(List.of(passed, isOpen)));
      passed = Formula.all(List.of(passed, isOpen.negate()));
    }
  }

  private void note(List<Effect> effects, Formula when) {
    linesIn(effects).forEach(line -> of(line).steps().add(when));
  }
}
