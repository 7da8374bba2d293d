package org.fsmgen.tests.evolve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.evolve.Evolution;
import org.fsmgen.runtime.author.evolve.Evolver;
import org.fsmgen.runtime.author.evolve.Progress;
import org.fsmgen.runtime.author.evolve.Settings;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.tests.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** How much the search for abilities has to try. */
class BreedingTest {
  private static final String ABILITIES =
      """
      game "Sextons"
      states Idle, Done
      generate none
      action ask { yields items }
      ability work : good cost 2
      ability pray : good cost 2
      ability pawn : bad
      ability sell : bad
      """;

  @Test
  void independentCharactersOfOneQuestDoNotMultiply() {
    Evolution evolution = evolve(sextons(5, "random"), Settings.withSeed(1));

    assertThat(evolution.isSolved()).isTrue();
    assertThat(evolution.table().abilities().values()).hasSize(5).containsOnly(List.of(0, 1));
    // One cast in 7,776 will do. Each character has five wrong classes, and each takes two proofs.
    assertThat(evolution.evaluations()).isLessThanOrEqualTo(5 * 5 * 2 + 1);
  }

  @Test
  void aClashNamesOnlyTheCharacterThatIsToBlame() {
    Evolution evolution = evolve(sextons(4, "3"), Settings.withSeed(1));

    assertThat(evolution.ending()).isEqualTo(Evolution.Ending.IMPOSSIBLE);
    assertThat(evolution.clash().characters()).hasSize(1);
    assertThat(evolution.clash().miscasts()).hasSize(2);
  }

  @Test
  void aFaultThatNoAbilityHasASayInEndsTheSearch() {
    Evolution evolution =
        evolve(sextons(4, "random") + "never Early: has Cup0", Settings.withSeed(1));

    assertThat(evolution.clash().demands())
        .extracting(Demand::text)
        .containsExactly("Early never happens");
    assertThat(evolution.clash().characters()).isEmpty();
  }

  @Test
  void abilitiesThatServeNoGoalAreNotTriedOneByOne() {
    String idle =
        IntStream.range(0, 40)
            .mapToObj(n -> "ability a" + n + " : good\n")
            .collect(Collectors.joining());
    String game = sextons(1, "bad").replace("ability work", idle + "ability work");

    // With too few bad abilities for a majority it has them all, and any 20 of the 42 good ones.
    assertThat(evolve(game, Settings.withSeed(1)).clash().miscasts()).hasSize(4);
  }

  @Test
  void shunsTheHarmfulAmongManyAbilitiesThatServe() {
    StringBuilder more = new StringBuilder();
    for (int n = 0; n < 14; n++) {
      more.append("ability a%1$s : %2$s\nto a%1$s Cup0 ".formatted(n, n % 2 == 0 ? "good" : "bad"))
          .append(
              n < 6
                  ? "if Altar0 has Cup0 then self gains Cup0, Cup0.sold\n"
                  : "cost 9 then Cup0.sold\n");
    }
    Evolution evolution = evolve(sextons(1, "random") + more, Settings.withSeed(1));

    assertThat(evolution.isSolved()).isTrue();
    // Ten sets of the 48,620 have none of the eight that take the cup.
    assertThat(evolution.evaluations()).isLessThan(50);
  }

  @Test
  void seedsDifferWhereSeveralCastsWillDo() {
    String game =
        sextons(1, "random") + "ability sing : good\nability dig : good\nability lie : bad";

    assertThat(
            IntStream.range(0, 6)
                .mapToObj(seed -> evolve(game, Settings.withSeed(seed)).table().abilities())
                .distinct())
        .hasSizeGreaterThan(1);
  }

  @ParameterizedTest
  @EnumSource(Settings.Algorithm.class)
  void picksRowsAndAbilitiesTogether(Settings.Algorithm algorithm) {
    String game =
        sextons(2, "random")
            .replace(
                "victory",
                "agent Gate { on ask from Idle when neutral -> Idle | Done }\nvictory Gate is Done and");
    Evolution evolution = evolve(game, Settings.withSeed(3).using(algorithm));

    assertThat(evolution.isSolved()).isTrue();
    assertThat(evolution.table().abilities().values()).containsOnly(List.of(0, 1));
    assertThat(evolution.table().genome()).containsExactly(1);
  }

  @Test
  void aSearchThatIsStoppedClaimsNothing() {
    Limits limits = Limits.none();
    Evolution evolution =
        new Evolver(
                Games.rows(sextons(1, "3")),
                Settings.withSeed(1),
                limits,
                (tried, penalty) -> limits.cancel())
            .evolve();

    assertThat(evolution.ending()).isEqualTo(Evolution.Ending.GAVE_UP);
    assertThat(evolution.reason()).isEqualTo("the search was stopped");
  }

  private static Evolution evolve(String game, Settings settings) {
    return new Evolver(Games.rows(game), settings, Limits.none(), Progress.NONE)
        .reporting(Detail.PENALTY)
        .evolve();
  }

  /** Each has an altar of his own, and may take its cup. */
  private static String sextons(int count, String orientation) {
    String one =
        """
        item Cup# { flags sold
          to work then sold
          to pray then sold
          to pawn if Altar# has Cup# then self gains Cup#, sold
          to sell if Altar# has Cup# then self gains Cup#, sold
        }
        fixed agent Altar# { holds Cup#  on ask -> same }
        fixed agent Sexton# { orientation %s  wants Cup#.sold }
        """
            .formatted(orientation);
    List<String> numbers = IntStream.range(0, count).mapToObj(String::valueOf).toList();
    return ABILITIES
        + numbers.stream().map(n -> one.replace("#", n)).collect(Collectors.joining())
        + numbers.stream()
            .map(n -> "has Cup" + n)
            .collect(Collectors.joining(" and ", "victory ", "\n"));
  }
}
