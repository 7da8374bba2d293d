package org.fsmgen.tests.cast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.GenePool;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Orientation;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.tests.Stories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AbilityBreederTest {
  private static final Game TROUPE = Stories.example("troupe");

  @ParameterizedTest
  @CsvSource({"Saint, 45", "Drifter, 95", "Fiend, 145"})
  void meetsTheSumWithTenDistinctAbilities(String agent, int sum) {
    for (Actor actor : bred(agent)) {
      assertThat(actor.abilities()).hasSize(12).contains(20, 21);
      assertThat(actor.abilities().stream().filter(id -> id < 20).mapToInt(id -> id).sum())
          .isEqualTo(sum);
      assertThat(new GenePool(TROUPE).sumOf(actor)).isEqualTo(sum);
    }
  }

  @Test
  void goodAndBadCharactersAreMostlySo() {
    assertThat(bred("Knight")).extracting(Actor::orientation).containsOnly(Orientation.GOOD);
    assertThat(bred("Brigand")).extracting(Actor::orientation).containsOnly(Orientation.BAD);
    assertThat(bred("Wild")).extracting(Actor::orientation).contains(Orientation.values());
  }

  @ParameterizedTest
  @ValueSource(strings = {"Drifter", "Knight", "Brigand", "Wild"})
  void seedsGiveDifferentCharacters(String agent) {
    assertThat(bred(agent).stream().map(Actor::abilities).distinct().count()).isGreaterThan(27);
  }

  @Test
  void aSeedGivesTheSameCharacterOnAnyThread() {
    IntFunction<List<Integer>> drifter =
        seed -> new Casting(TROUPE, History.EMPTY, seed).actor(2).abilities();

    assertThat(IntStream.range(0, 60).parallel().mapToObj(drifter).toList())
        .isEqualTo(IntStream.range(0, 60).mapToObj(drifter).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "10, 10, -5, 45",
    "10, 10, 999, 145",
    "0, 0, 3, 0",
    "1, 0, 3, 0",
    "0, 2, 9, 1",
    "2, 3, 7, 7",
    "200, 200, 0, 19900",
    "200, 200, 59899, 59899"
  })
  void comesAsNearToTheSumAsThePoolAllows(int good, int bad, int target, long sum) {
    Game game = pool(good, bad, Integer.toString(target));
    Actor actor = new Casting(game, History.EMPTY, 1).actor(0);

    assertThat(actor.abilities()).hasSize((good + bad + 1) / 2);
    assertThat(new GenePool(game).sumOf(actor)).isEqualTo(sum);
  }

  @Test
  void goodAbilitiesAreNumberedFirstAndAllTakenWhereTheyAreFew() {
    Game game = pool(2, 30, "good");

    // The bad ones are declared first.
    assertThat(new Casting(game, History.EMPTY, 1).actor(0).abilities()).contains(30, 31);
    assertThat(new GenePool(game).sumOf(new Actor(game, 0, List.of(0, 31)))).isEqualTo(2 + 1);
  }

  private static Game pool(int good, int bad, String orientation) {
    return Stories.game(
        IntStream.range(0, good + bad)
                .mapToObj(i -> "ability a" + i + (i < bad ? " : bad" : " : good"))
                .collect(Collectors.joining("\n"))
            + "\nagent Ann { orientation "
            + orientation
            + " }");
  }

  private static List<Actor> bred(String agent) {
    return IntStream.range(0, 30)
        .mapToObj(
            seed -> new Casting(TROUPE, History.EMPTY, seed).actor(Stories.idOf(TROUPE, agent)))
        .toList();
  }
}
