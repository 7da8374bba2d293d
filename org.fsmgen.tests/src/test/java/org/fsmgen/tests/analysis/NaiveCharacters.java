package org.fsmgen.tests.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.will.PlanTable;
import org.fsmgen.runtime.will.Wills;
import org.fsmgen.tests.analysis.NaiveRules.Scene;

/**
 * The turns of a game's characters. What they do is the {@link NaivePlanner}'s choice. Only how a
 * step spells its draw is taken from the tables, so that a proof's plays can be replayed here.
 */
final class NaiveCharacters {
  /** Which draws are told apart. */
  enum Draws {
    /** Those of the abilities that a table doubts, under the names that plays give them. */
    AS_SPELT,

    /** Every one that can come up. Nothing is taken from the tables. */
    ALL
  }

  private final Game game;
  private final Draws draws;
  private final Wills wills;
  private final Map<Integer, NaivePlanner> planners = new HashMap<>();

  NaiveCharacters(Game game, Draws draws) {
    this.game = game;
    this.draws = draws;
    this.wills = new Wills(game);
  }

  NaivePlanner plannerOf(int who) {
    return planners.computeIfAbsent(who, key -> new NaivePlanner(game, who));
  }

  /** Each turn of the agent with its own effects, before limits and events. */
  Map<Step, NaiveTurn> turns(Scene scene, int agent, Supplier<NaiveTurn> fresh) {
    NaiveMind mind = new NaiveMind(game, scene, agent);
    int goal = mind.firstOpen();
    Map<Step, NaiveTurn> turns = new HashMap<>();
    if (goal < 0 || game.personaOf(agent).knownAbilities().isEmpty()) {
      return turns;
    }
    Pursuit pursuit = new Pursuit(scene, agent, goal);
    boolean lasts = mind.drawnFor() == goal && pursuit.deedUnder(mind.refused()).isPresent();
    Set<Set<Integer>> possible = lasts ? Set.of(mind.refused()) : pursuit.newDraws();
    for (Set<Integer> refused : possible) {
      NaiveTurn turn = fresh.get();
      NaiveMind next = new NaiveMind(game, turn.scene, agent);
      Optional<Integer> deed = pursuit.deedUnder(refused);
      next.dropDraw();
      if (deed.isEmpty() && mind.drawnFor() >= 0) {
        turns.put(new Step.Turn(agent, Step.Turn.WAITS), turn);
      } else if (deed.isPresent() && plannerOf(agent).perform(deed.get(), turn)) {
        if (lasts || possible.size() > 1 || draws == Draws.ALL) {
          next.hold(goal, refused);
        }
        Optional<List<Integer>> refusing =
            lasts || pursuit.isPlainest(refused)
                ? Optional.empty()
                : Optional.of(refused.stream().sorted().toList());
        turns.put(new Step.Turn(agent, pursuit.nameUnder(refused), refusing), turn);
      }
    }
    return turns;
  }

  /** A character with an open goal in one scene. */
  private final class Pursuit {
    private final Scene scene;
    private final int agent;
    private final int goal;

    Pursuit(Scene scene, int agent, int goal) {
      this.scene = scene;
      this.agent = agent;
      this.goal = goal;
    }

    Optional<Integer> deedUnder(Set<Integer> refused) {
      Condition wanted = game.personaOf(agent).goals().get(goal).condition();
      return plannerOf(agent).plan(scene, wanted, refused).map(NaivePlanner.Plan::first);
    }

    /** The first deed that reads the same. */
    int nameUnder(Set<Integer> refused) {
      List<String> texts = game.story().deeds().stream().map(it -> it.text(game)).toList();
      return deedUnder(refused).map(plannerOf(agent)::textOf).map(texts::indexOf).orElse(-1);
    }

    Set<Set<Integer>> newDraws() {
      Set<Set<Integer>> all = plannerOf(agent).draws();
      return draws == Draws.ALL
          ? all
          : all.stream().filter(table().doubts()::containsAll).collect(Collectors.toSet());
    }

    boolean isPlainest(Set<Integer> refused) {
      int name = nameUnder(refused);
      return draws == Draws.AS_SPELT
          && table().plainDrawsFor(name).stream()
              .map(draw -> Set.copyOf(table().refusedBy(draw)))
              .filter(other -> nameUnder(other) == name)
              .limit(1)
              .anyMatch(refused::equals);
    }

    private PlanTable table() {
      return wills.of(agent).orElseThrow().tables().get(goal);
    }
  }
}
