package org.fsmgen.runtime.author.warning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Road;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/** What says each line. Moves leave lines out, since they change nothing. */
final class Sayings {
  /**
   * All that says one line.
   *
   * @param steps for each step that does, the worlds in which it is possible and does
   * @param events the first move of each event that does
   */
  record Sayers(Set<Formula> steps, List<Move> events, Set<Site> sites) {}

  private final Table table;
  private final Game game;
  private final Variables variables;
  private final Map<List<Integer>, List<Road>> roads;
  private final Map<Effect, Integer> lines = new HashMap<>();
  private final List<Sayers> sayers = new ArrayList<>();
  private final List<Deed> speeches;

  Sayings(Table table, Variables variables, List<Move> moves) {
    this.table = table;
    this.game = table.game();
    this.variables = variables;
    this.roads =
        game.roads().stream().collect(Collectors.groupingBy(it -> List.of(it.from(), it.to())));
    for (int line = 0; line < game.lines().size(); line++) {
      lines.put(new Effect.Says(line), line);
      sayers.add(new Sayers(new LinkedHashSet<>(), new ArrayList<>(), new LinkedHashSet<>()));
    }
    Site.all(game)
        .forEach(site -> linesIn(site.effects()).forEach(line -> of(line).sites().add(site)));
    this.speeches = game.story().deeds().stream().filter(this::isSpeech).toList();
    Set<Label> events = new HashSet<>();
    for (Move move : moves) {
      if (move.label() instanceof Label.Event event && events.add(event)) {
        linesIn(game.whenevers().get(event.whenever()).effects())
            .forEach(line -> of(line).events().add(move));
      } else if (move.label() instanceof Step step) {
        note(step.unrolled(), move);
      }
    }
  }

  Sayers of(int line) {
    return sayers.get(line);
  }

  /** Whether the deed says something. */
  boolean isSpeech(Deed deed) {
    return linesIn(deed.effects()).findAny().isPresent();
  }

  Stream<Integer> linesIn(List<Effect> effects) {
    return effects.stream()
        .filter(effect -> !effect.changesTheWorld())
        .map(lines::get)
        .filter(Objects::nonNull);
  }

  private void note(Step step, Move move) {
    if (step instanceof Step.Act act) {

      Action action = game.actions().get(act.action());
      note(table.rows().get(move.row()).effects(), move.guard());
      if (action.success().isEmpty() || action.success().contains(table.next(move.row()))) {
        note(action.effects(), move.guard());
      }
    } else if (step instanceof Step.Happen happen) {
      note(game.mays().get(happen.may()).effects(), move.guard());
    } else if (step instanceof Step.Choose choose) {
      note(game.builds().get(choose.build()).effects(), move.guard());
    } else if (step instanceof Step.Go go) {
      noteRoads(go.place(), move.guard());
    } else if (step instanceof Step.Do own) {
      note(game.story().deeds().get(own.deed()).effects(), move.guard());
    } else if (step instanceof Step.Turn turn && turn.deed() != Step.Turn.WAITS) {
      noteTurn(game.story().deeds().get(turn.deed()), move);
    }
  }

  /** A turn names the first deed that reads the same. What its move writes tells which it is. */
  private void noteTurn(Deed named, Move move) {
    Set<Effect> run = Collections.newSetFromMap(new IdentityHashMap<>());
    move.writes()
        .forEach(
            write -> {
              if (write.origin() instanceof Origin.Written it) {
                run.add(it.effect());
              }
            });
    speeches.stream()
        .filter(named::isNamesakeOf)
        .filter(deed -> run.isEmpty() || deed.effects().stream().anyMatch(run::contains))
        .forEach(deed -> note(deed.effects(), move.guard()));
  }

  /** A move does not name its road, but only the first whose {@code if} holds is taken. */
  private void noteRoads(int to, Formula possible) {
    int here = variables.place(Player.ID);
    Values from = possible.narrow(here, variables.get(here).values());
    if (from.isEmpty()) {
      return;
    }
    Formula passed = possible;
    for (Road road : roads.getOrDefault(List.of(from.min(), to), List.of())) {
      Formula isOpen = Formulas.of(road.condition(), variables, Player.ID);
      note(road.effects(), Formula.all(List.of(passed, isOpen)));
      passed = Formula.all(List.of(passed, isOpen.negate()));
    }
  }

  private void note(List<Effect> effects, Formula when) {
    linesIn(effects).forEach(line -> of(line).steps().add(when));
  }
}
