package org.fsmgen.tests.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fsmgen.dsl.prospects.NeedChain;
import org.fsmgen.dsl.prospects.SizeEstimate;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.RandomGames;
import org.fsmgen.tests.RandomLives;
import org.fsmgen.tests.Seeds;
import org.junit.jupiter.api.Test;

/** What the compiler calls impossible must not happen in any play under any table. */
class ProspectsAgreementTest {
  private static final int GAMES = 150;
  private static final int MOST_WORLDS = 2000;

  @Test
  void everyWorldOfAPlayIsAmongTheProspects() {
    int ruledOut = 0;
    for (int seed = 0; seed < GAMES; seed++) {
      ruledOut += check(Games.rows(RandomGames.written(seed)), seed);
      int table = seed;
      Games.rowsIfValid(RandomGames.rpg(seed, true)).ifPresent(rows -> check(rows, table));
      Games.rowsIfValid(RandomGames.open(seed)).ifPresent(rows -> check(rows, table));
    }
    assertThat(ruledOut).as("objectives that the compiler ruled out").isPositive();
  }

  @Test
  void soIsEveryWorldThatMoves() {
    int ruledOut = 0;
    for (int seed = 0; seed < Seeds.count(40, 400); seed++) {
      Rows rows = Games.rows(RandomLives.written(seed));
      ruledOut += SizeEstimate.prospectsIfSmall(rows).isPresent() ? check(rows, seed) : 0;
    }
    assertThat(ruledOut).as("objectives that the compiler ruled out").isPositive();
  }

  @Test
  void soIsEveryWorldThatCharactersChange() {
    int ruledOut = 0;
    for (int seed = 0; seed < Seeds.count(25, 400); seed++) {
      Rows rows = Games.rows(RandomCharacters.written(seed));
      ruledOut += SizeEstimate.prospectsIfSmall(rows).isPresent() ? check(rows, seed) : 0;
    }
    assertThat(ruledOut).as("objectives that the compiler ruled out").isPositive();
  }

  @Test
  void theFewestMovesReachWhatAllDo() {
    int spared = 0;
    for (int seed = 0; seed < GAMES; seed++) {
      for (Rows rows : Games.rowsIfValid(RandomGames.open(seed)).stream().toList()) {
        Prospects few = SizeEstimate.prospectsIfSmall(rows).orElseThrow();
        List<Move> moves = Move.withWholeEvents(new Moves(rows).ofAll(Picks.ANY));
        Prospects all = new Prospects(few.start(), moves);
        for (int variable = 0; variable < few.variables().count(); variable++) {
          assertThat(few.valuesOf(variable)).as("seed %d", seed).isEqualTo(all.valuesOf(variable));
        }
        spared += moves.size() - few.moves().size();
      }
    }
    assertThat(spared).isPositive();
  }

  private static int check(Rows rows, int seed) {
    Prospects prospects = SizeEstimate.prospectsIfSmall(rows).orElseThrow();
    for (World world : worlds(new Interpreter(Games.randomTable(rows, seed)))) {
      for (int variable = 0; variable < world.variables().count(); variable++) {
        // No check asks for a character's done goals or its draw.
        assertThat(
                world.variables().mindOf(variable).isPresent()
                    || prospects.valuesOf(variable).contains(world.get(variable)))
            .as("seed %d, variable %d", seed, variable)
            .isTrue();
      }
    }
    int ruledOut = 0;
    for (Objective objective : rows.game().objectives()) {
      Formula won = Formulas.of(objective.condition(), prospects.variables(), Player.ID);
      if (!prospects.allows(won)) {
        ruledOut++;
        NeedChain.of(won, prospects)
            .ifPresent(obstacle -> assertThat(obstacle.needs()).noneMatch(prospects::allows));
      }
    }
    return ruledOut;
  }

  private static Set<World> worlds(Interpreter interpreter) {
    Set<World> seen = new HashSet<>(List.of(interpreter.start()));
    Deque<World> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty() && seen.size() < MOST_WORLDS) {
      World world = pending.remove();
      for (Step step : interpreter.possible(world)) {
        World next = world.copy();
        interpreter.take(next, step);
        if (seen.add(next)) {
          pending.add(next);
        }
      }
    }
    return seen;
  }
}
