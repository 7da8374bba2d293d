package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.Scorer;
import org.fsmgen.runtime.author.warning.PlayWarnings;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.junit.jupiter.api.Test;

/** What a plan cannot do, and what is left of the proofs when a character has no table. */
class CharacterLimitsTest {
  private static final String MISER =
      """
      game "The miser"
      states Idle, Done
      counter Hoard 0..5000
      action knock
      action rob
      ability save
      item Jar { to save then Hoard += 1, says clink }
      fixed agent Door { on knock -> Done }
      fixed agent Miser { can save  wants Hoard >= 5000  on rob if Hoard >= 1 -> Done then says thief }
      quest Visit: Door is Done
      quest Theft: Miser is Done
      """;

  @Test
  void oneThatIsTooLargeLeavesJustItsObjectivesUnknown() {
    Table table = Games.written(MISER);
    Report report = Scorer.score(table, Detail.FULL, Limits.none());

    assertThat(report.objectives().get(0).win()).isInstanceOf(Verdict.Shown.class);
    assertThat(report.objectives().get(0).softlock().isRuledOut()).isTrue();
    assertThat(report.objectives().get(1).win())
        .isInstanceOfSatisfying(
            Verdict.Unknown.class,
            it -> assertThat(it.reason()).contains("Miser has too many ways to 'Hoard >= 5000'"));
  }

  @Test
  void whatOneThatIsTooLargeMightSayOrAllowIsNotCalledSilent() {
    assertThat(PlayWarnings.of(Games.written(MISER), Limits.none())).isEmpty();
  }

  @Test
  void aSumOfWideCountersFitsATable() {
    Table table =
        Games.written(
            """
            game "The bank"
            states Idle
            counter Gold 0..999
            counter Bank 0..9999
            counter Gems 0..20
            ability work
            ability dig cost 4
            ability save
            item Mine {
              to work then Gold += 10
              to dig then Gems += 1
              to save then pays 50 Gold, Bank += 60
            }
            fixed agent Ann { can any  wants Gold + Bank + 50 * Gems >= 200 }
            """);
    Interpreter interpreter = new Interpreter(table);

    assertThat(Games.texts(table.game(), interpreter.possible(interpreter.start())))
        .containsExactly("Ann: dig Mine");
  }

  @Test
  void noPlanGoesOnPastTheDeathOfItsDoer() {
    Interpreter interpreter =
        new Interpreter(
            Games.written(
                """
                game "The keg"
                states Idle
                final states Dead
                ability light
                ability dig cost 5
                ability take
                item Vault {
                  flags open, empty
                  to light then open, self becomes Dead
                  to dig then open
                  to take if open then empty
                }
                fixed agent Thief { can light, dig, take  wants Vault.empty }
                """));

    assertThat(Games.texts(interpreter.game(), interpreter.possible(interpreter.start())))
        .containsExactly("Thief: dig Vault");
  }
}
