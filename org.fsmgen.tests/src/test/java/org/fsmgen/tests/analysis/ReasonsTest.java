package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Scorer;
import org.fsmgen.runtime.author.trap.Obstacles.Obstacle;
import org.fsmgen.runtime.author.trap.Review;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.author.trap.TrapAnalysis;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Claims;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.RandomFollowers;
import org.fsmgen.tests.RandomGames;
import org.fsmgen.tests.RandomLives;
import org.fsmgen.tests.Seeds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What reasons say, read back from their words and held against every world of a small game. */
class ReasonsTest {
  private static final int GAMES = Seeds.count(80, 400);
  private static final int MIXED_WORLDS = 60;
  private static final Pattern LOST = Pattern.compile("(?:win needs|, or) '([^']*)'");
  private static final Pattern KEPT = Pattern.compile("(\\w+) never parts with (\\w+)\\.");
  private static final Pattern NEEDS =
      Pattern.compile("(.*) needs ((?:(?!something).)*?)( at once)?");
  private static final Pattern TOGETHER =
      Pattern.compile("(.*) brings about (.*) only together with (.*)");

  /** The open worlds of one objective. */
  private record Plays(Interpreter interpreter, Objective objective, Claims claims) {
    Predicate<World> holds(String words) {
      Condition condition = claims.read(words);
      return world -> world.holds(condition, Player.ID);
    }

    boolean isOpen(World world) {
      return Interpreter.standing(objective, world) == Interpreter.Standing.OPEN;
    }

    /** Whether one step wins from the world, and the thing is had neither before nor after it. */
    boolean winsWithout(Predicate<World> thing, World world) {
      return isOpen(world)
          && !thing.test(world)
          && interpreter.possible(world).stream()
              .map(step -> after(world, step))
              .anyMatch(next -> Interpreter.wins(objective, world, next) && !thing.test(next));
    }

    Set<World> from(List<Step> play, Predicate<World> avoided) {
      Set<World> seen = new LinkedHashSet<>(List.of(interpreter.replay(play).orElseThrow()));
      for (Deque<World> queue = new ArrayDeque<>(seen); !queue.isEmpty(); ) {
        World world = queue.remove();
        if (isOpen(world) && !avoided.test(world)) {
          interpreter.possible(world).stream()
              .map(step -> after(world, step))
              .filter(seen::add)
              .forEach(queue::add);
        }
      }
      return seen;
    }

    World after(World world, Step step) {
      World next = world.copy();
      interpreter.take(next, step);
      return next;
    }
  }

  private int losses;
  private int needs;

  @ParameterizedTest
  @ValueSource(strings = {"open", "rpg", "followers", "lives", "characters"})
  void everyClaimAgreesWithBruteForce(String kind) {
    for (int seed = 0; seed < (kind.equals("characters") ? GAMES / 3 : GAMES); seed++) {
      switch (kind) {
        case "open" -> Sightings.check(RandomGames.open(seed), seed, this::check);
        case "rpg" -> Sightings.check(RandomGames.rpg(seed, true), seed, this::check);
        case "lives" -> Sightings.checkIfSmall(RandomLives.written(seed), seed, this::check);
        case "characters" ->
            Sightings.checkIfSmall(RandomCharacters.either(seed), seed, this::check);
        default -> Sightings.check(RandomFollowers.text(seed), seed, this::check);
      }
    }
    assertThat(losses).isPositive();
    assertThat(needs).isGreaterThan(5);
  }

  @Test
  void aFollowerIsWhereThePlayerIs() {
    Table table =
        Games.written(
            """
            game "Mule" states Idle, Loaded final states Lame places Yard, Pass player at Yard road Yard <-> Pass
            action load action whip
            fixed agent Mule at Yard { on load -> Loaded  on whip -> Lame then self follows }
            victory Mule is Loaded
            """);
    TrapAnalysis analysis = new TrapAnalysis(new Interpreter(table));

    assertThat(
            analysis
                .why(table.game().objectives().get(0), List.of(new Step.Act(1, 0)), Limits.none())
                .text())
        .contains("Mule is now Lame", "needs 'Mule is Loaded'")
        .doesNotContain("Yard");
  }

  private void check(Table table) {
    Review review =
        Review.of(
            table, Scorer.score(table, Detail.PENALTY, Limits.none()), List.of(), Limits.none());
    TrapAnalysis analysis = review.trapAnalysis();
    Claims claims = new Claims(table.game());
    for (int id = 0; id < table.game().objectives().size(); id++) {
      Plays plays = new Plays(analysis.interpreter(), table.game().objectives().get(id), claims);
      for (Trap trap : review.traps().get(id).found()) {
        String reason = analysis.why(trap, Limits.none()).text();
        losses += checkLoss(plays, trap, reason);
        checkKept(plays, trap, reason);
      }
      if (review.report().objectives().get(id).win().isRuledOut()) {
        needs += checkObstacles(plays, analysis.missing(plays.objective()));
      }
    }
  }

  private static void checkKept(Plays plays, Trap trap, String reason) {
    Matcher kept = KEPT.matcher(reason);
    if (kept.find()) {
      assertThat(plays.from(trap.play(), world -> false))
          .as(reason)
          .allMatch(plays.holds(kept.group(1) + " has " + kept.group(2)));
    }
  }

  private static int checkLoss(Plays plays, Trap trap, String reason) {
    Predicate<World> has =
        LOST.matcher(reason)
            .results()
            .map(it -> plays.holds(it.group(1)))
            .reduce(Predicate::or)
            .orElse(null);
    if (has == null) {
      return 0;
    }
    String said = trap.objective().name() + " by " + trap.play() + ": " + reason;
    assertThat(
            trap.isUnhurried()
                || plays.from(trap.approach(), world -> false).stream().anyMatch(has))
        .as(said)
        .isTrue();
    assertThat(plays.from(trap.play(), world -> false).stream().noneMatch(has.and(plays::isOpen)))
        .as(said)
        .isTrue();
    assertThat(
            plays.from(trap.approach(), has).stream()
                .noneMatch(world -> plays.winsWithout(has, world)))
        .as(said)
        .isTrue();
    return 1;
  }

  private static int checkObstacles(Plays plays, List<Obstacle> obstacles) {
    assertThat(obstacles).as(plays.objective().name()).anyMatch(Obstacle::isRoot);
    List<World> open =
        plays.from(List.of(), world -> false).stream().filter(plays::isOpen).toList();
    int found = 0;
    for (Obstacle obstacle : obstacles) {
      if (open.isEmpty() || obstacle.reason().equals("that can never hold")) {
        continue;
      }
      String said = plays.objective().name() + ": " + obstacle.text();
      if (obstacle.reason().endsWith("no play makes it true anew")) {
        Condition goal = plays.objective().condition();
        assertThat(obstacle.missing()).isEqualTo(new Wording(plays.interpreter().game()).of(goal));
        assertThat(open.get(0).holds(goal, Player.ID)).as(said).isTrue();
        assertThat(open).as(said).noneMatch(world -> plays.winsWithout(any -> false, world));
        continue;
      }
      Predicate<World> missing = plays.holds(obstacle.missing());
      assertThat(open.stream().noneMatch(missing)).as(said).isTrue();
      for (String shortfall : obstacle.reason().split("; ", -1)) {
        Matcher need = NEEDS.matcher(shortfall);
        Matcher together = TOGETHER.matcher(shortfall);
        if (need.matches()) {
          found++;
          Predicate<World> needed = plays.holds(need.group(2));
          assertThat(open.stream().noneMatch(needed)).as(said).isTrue();
          whenBrought(
              plays,
              open,
              need.group(1),
              missing,
              (before, after) -> assertThat(needed.test(before)).as(said).isTrue());
        } else if (together.matches()) {
          Predicate<World> companion = plays.holds(together.group(3));
          whenBrought(
              plays,
              open,
              together.group(1),
              plays.holds(together.group(2)),
              (before, after) -> assertThat(companion.test(after)).as(said).isTrue());
        }
      }
    }
    return found;
  }

  /** No play takes the step to that end, so it is tried in worlds that are mixed from real ones. */
  private static void whenBrought(
      Plays plays,
      List<World> open,
      String step,
      Predicate<World> thing,
      BiConsumer<World, World> check) {
    SplittableRandom random = new SplittableRandom(1);
    for (int left = MIXED_WORLDS; left > 0; left--) {
      World before = open.get(0).copy();
      for (int id = 0; id < before.variables().count(); id++) {
        before.set(id, open.get(random.nextInt(open.size())).get(id));
      }
      for (Step each : plays.interpreter().possible(before)) {
        if (each.text(plays.interpreter().game()).equals(step)
            && !thing.test(before)
            && thing.test(plays.after(before, each))) {
          check.accept(before, plays.after(before, each));
        }
      }
    }
  }
}
