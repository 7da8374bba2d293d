package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Scorer;
import org.fsmgen.runtime.author.trap.Reason;
import org.fsmgen.runtime.author.trap.Review;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.author.trap.TrapAnalysis;
import org.fsmgen.runtime.author.trap.Traps;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.RandomGames;
import org.fsmgen.tests.RandomLives;
import org.fsmgen.tests.Seeds;
import org.fsmgen.tests.analysis.NaiveRules.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrapsTest {
  private static final int GAMES = Seeds.count(160, 250);

  private final Sightings seen = new Sightings();

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void trapsAndReasonsAgreeWithBruteForce(boolean rpg) {
    for (int seed = 0; seed < GAMES; seed++) {
      Sightings.check(
          rpg ? RandomGames.rpg(seed, true) : RandomGames.open(seed), seed, this::check);
    }
    seen.assertMoreThan(20, "explained");
  }

  @Test
  void trapsOfAMovingWorldAgreeWithBruteForce() {
    for (int seed = 0; seed < Seeds.count(50, 150); seed++) {
      Sightings.checkIfSmall(RandomLives.written(seed), seed, this::check);
      Sightings.checkIfSmall(RandomLives.timed(seed), seed, this::check);
    }
    seen.assertMoreThan(0, "explained", "unhurried", "of the world", "decided", "repeatable");
  }

  @Test
  void trapsOfCharactersAgreeWithBruteForce() {
    for (int seed = 0; seed < Seeds.count(30, 80); seed++) {
      Sightings.checkIfSmall(RandomCharacters.either(seed), seed, this::check);
    }
    seen.assertMoreThan(2, "explained", "turn");
  }

  @Test
  void namesTheOnlyOneWhoKnew() {
    Review review =
        review(
            Games.written(
                """
        game "Lair" generate none states Idle final states Dead facts Lair
        action ask { yields facts } action attack
        agent Scout { knows Lair  on ask -> same  on attack -> Dead }
        agent Wolf { on attack if knows Lair -> Dead }
        victory Wolf is Dead
        """));

    assertThat(review.trapAnalysis().why(review.faults().get(0), Limits.none()).sentences())
        .containsExactly(
            "Scout is now Dead, which is final.",
            "Every win needs 'knows Lair', as 'attack Wolf' does.",
            "Only Scout knows Lair.");
  }

  private static Review review(Table table) {
    return Review.of(
        table, Scorer.score(table, Detail.FULL, Limits.none()), List.of(), Limits.none());
  }

  private void check(Table table) {
    Review review = review(table);
    for (int id = 0; id < table.game().objectives().size(); id++) {
      Objective objective = table.game().objectives().get(id);
      NaiveWorlds naive = new NaiveWorlds(table, objective);
      Traps traps = review.traps().get(id);
      if (review.report().objectives().get(id).win().isUnknown()) {
        assertThat(Sightings.isFollowed(table)).isFalse();
        continue;
      }
      assertThat(traps.areAll()).as(objective.name()).isTrue();
      assertThat(
              traps.found().stream()
                  .collect(
                      Collectors.toMap(trap -> trap.step().undrawn(), trap -> trap.play().size())))
          .as(objective.name())
          .isEqualTo(plainest(naive.traps()));
      assertThat(traps.found()).map(trap -> trap.play().size()).isSorted();
      for (Trap trap : traps.found()) {
        checkPlays(naive, trap);
        seen.note("explained", checkReason(review.trapAnalysis(), naive, trap));
        seen.note("unhurried", trap.isUnhurried());
        seen.note("turn", trap.step() instanceof Step.Turn);
        seen.note("of the world", trap.step().isOfTheWorld());
        seen.note("decided", trap.step().outcomeName().isPresent());
        seen.note("repeatable", objective.isRepeatable());
      }
    }
  }

  /** A turn is one trap whatever its draw, and spells one out only if it must. */
  private static Map<Step, Integer> plainest(Map<Step, Integer> traps) {
    Map<Step, Integer> shown = new HashMap<>();
    traps.forEach(
        (step, length) -> {
          if (step.equals(step.undrawn()) || !traps.containsKey(step.undrawn())) {
            shown.merge(step.undrawn(), length, Math::min);
          }
        });
    return shown;
  }

  /** The win that it spoils stops the clocks only if the player was late. */
  private static void checkPlays(NaiveWorlds naive, Trap trap) {
    Scene before = naive.after(trap.approach());
    assertThat(naive.softlocks(trap.play())).as("%s", trap).isTrue();
    assertThat(trap.isUnhurried()).as("%s", trap).isEqualTo(naive.isLate(before));
    assertThat(
            trap.isUnhurried()
                ? naive.winsUnhurried(before, trap.instead())
                : naive.wins(
                    Stream.concat(trap.approach().stream(), trap.instead().stream()).toList()))
        .as("%s", trap)
        .isTrue();
  }

  /** Says whether the reason calls anything lost. */
  private static boolean checkReason(TrapAnalysis trapAnalysis, NaiveWorlds naive, Trap trap) {
    Reason reason = trapAnalysis.why(trap, Limits.none());
    assertThat(reason.sentences()).isNotEmpty();
    if (reason.lost().isEmpty()) {
      return false;
    }
    Map<Scene, World> worlds =
        new HashMap<>(Map.of(naive.rules.start(), trapAnalysis.interpreter().start()));
    naive.graph.forEach(
        (scene, steps) ->
            steps.forEach(
                (step, next) -> {
                  if (!worlds.containsKey(next)) {
                    World world = worlds.get(scene).copy();
                    trapAnalysis.interpreter().take(world, step);
                    worlds.put(next, world);
                  }
                }));
    Predicate<Scene> has = scene -> worlds.get(scene).holds(Formula.any(reason.lost()));
    Scene before = naive.after(trap.approach());
    String said = trap + ": " + reason.text();
    if (!trap.isUnhurried()) {
      assertThat(naive.reachedFrom(before, scene -> false)).as(said).anyMatch(has);
    }
    assertThat(naive.reachedFrom(naive.after(trap.play()), scene -> false))
        .as(said)
        .noneMatch(has.and(scene -> !naive.hasEnded(scene)));
    assertThat(naive.reachedFrom(before, has))
        .as(said)
        .filteredOn(has.negate())
        .noneMatch(
            scene ->
                naive.graph.get(scene).values().stream()
                    .anyMatch(next -> naive.isWinning(scene, next) && !has.test(next)));
    return true;
  }
}
