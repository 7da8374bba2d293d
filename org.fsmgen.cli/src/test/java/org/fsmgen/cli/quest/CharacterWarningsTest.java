package org.fsmgen.cli.quest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import java.util.List;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.jobs.report.WarningText;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.warning.PlayWarnings;
import org.fsmgen.runtime.table.Table;
import org.junit.jupiter.api.Test;

/** The warnings from whole plays, where deeds have a part in them. */
class CharacterWarningsTest {
  private static final String VILLAGE =
      """
      game "The village"
      states Idle, Done
      action knock
      action ask
      action buy
      action sell
      ability work
      ability boast cost 3
      fixed agent Door { on knock -> Done }
      victory Door is Done
      """;

  @Test
  void hearsWhatOneWhoBearsOnNoObjectiveSaysOrMakesPossible() {
    assertThat(
            warnings(
                """
                item Bell { flags rung  to work then rung, says toll }
                item Lamp { flags lit  to work then lit }
                fixed agent Sexton { can work  wants Bell.rung }
                fixed agent Maid { can work  wants Lamp.lit  on ask if Lamp.lit -> same then says bright }
                """))
        .isEmpty();
  }

  @Test
  void findsTheLineOfADeedThatIsNeverChosenAlsoAmongNamesakes() {
    assertThat(
            warnings(
                """
                item Bell {
                  flags rung
                  to work cost 2 then rung, says groan
                  to work then rung, says toll
                }
                fixed agent Sexton { can work  wants Bell.rung }
                """))
        .singleElement(STRING)
        .matches("no play says the line groan: the deed on line \\d+ is never done");
  }

  @Test
  void hearsThePlayersDeedsAndThoseOfOneWhoIsNotBredYet() {
    assertThat(
            warnings(
                """
                ability pray : good
                ability curse : bad
                item Bell { flags rung  to pray then rung, says amen  to boast then says ego }
                player { can boast }
                fixed agent Sexton { orientation random  wants Bell.rung }
                """))
        .isEmpty();
  }

  @Test
  void findsAStageThatATurnMovesBack() {
    assertThat(
            warnings(
                """
                quest Debt: Debt is Paid { stage Asked stage Promised stage Paid }
                to work Tam if Debt is Promised then Debt becomes Asked
                fixed agent Tam {
                  can work
                  keeps Debt is not Promised
                  on ask if Debt is none -> same then Debt becomes Promised
                  on buy if Debt is Asked -> same then Debt becomes Paid
                }
                """))
        .singleElement(STRING)
        .startsWith("'Tam: work Tam' moves Debt back from Promised to Asked");
  }

  @Test
  void aBakersWorkIsNoMoneyFromNothingUnlessEveryStepPays() {
    String bakery =
        """
        counter Gold 0..20 = 5
        counter Shelf 0..1
        counter Bread 0..1
        item Oven { to work then %s }
        fixed agent Nan { can work  keeps Shelf >= 1  on buy -> same then pays 1 Shelf, pays 1 Gold, Bread += 1 }
        fixed agent Cook { on sell -> same then pays 1 Bread, Gold += 3 }
        """;

    assertThat(warnings(bakery.formatted("Shelf += 1"))).isEmpty();
    assertThat(warnings(bakery.formatted("pays 2 Gold, Shelf += 1"))).isEmpty();
    assertThat(warnings(bakery.formatted("pays 1 Gold, Shelf += 1")))
        .singleElement(STRING)
        .contains("Nan: work Oven", "raises Gold");
  }

  private static List<String> warnings(String rest) {
    Table table = Table.written(new GameLoader().parse(VILLAGE + rest).rows());
    return PlayWarnings.of(table, Limits.none()).stream()
        .map(warning -> new WarningText(table).diagnostic(warning).message())
        .toList();
  }
}
