package org.fsmgen.tests.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.junit.jupiter.api.Test;

class RowsTest {
  private static final String GAME =
      "game \"Rows\" states Idle, Wary final states Dead facts Word action talk { from Idle }\n";

  /** The choices of each row in the first agent's neutral cell. */
  private static List<String> rows(String more) {
    Rows rows = Games.rows(GAME + more);
    return rows.ofAgent(0).stream()
        .filter(row -> row.cell().relation() == Relation.NEUTRAL)
        .map(
            row ->
                row.choices().stream()
                    .map(state -> rows.game().states().get(state).name())
                    .collect(Collectors.joining("|")))
        .toList();
  }

  @Test
  void ownRulesComeBeforeTheGroupsAndThoseBeforeTheTopLevel() {
    assertThat(
            rows(
                """
                on talk -> Dead
                on talk -> same
                group G : neutral { on talk if not knows Word -> Wary }
                agent A : G { on talk if knows Word -> same }
                """))
        .containsExactly("Idle", "Wary", "Dead");
  }

  @Test
  void onlyACellThatNoRuleMatchesIsGenerated() {
    assertThat(rows("agent A")).containsExactly("Idle|Wary|Dead");
    assertThat(rows("agent A { on talk if knows Word -> Wary }")).containsExactly("Wary");
    assertThat(rows("agent A generate none")).isEmpty();
    assertThat(rows("agent A generate on talk when hostile")).isEmpty();
  }

  @Test
  void validLinesIntersect() {
    assertThat(
            rows(
                "agent A valid on talk -> same | Wary | Dead  valid on any when neutral -> Idle | Dead"))
        .containsExactly("Idle|Dead");
  }

  @Test
  void choicesPassAFixedAgentBy() {
    assertThat(rows("fixed agent A")).isEmpty();
    assertThat(rows("fixed agent A  on talk -> any  on talk -> Idle | Wary  on talk -> Dead"))
        .containsExactly("Dead");
  }

  @Test
  void aTableHoldsOnlyChoices() {
    Rows rows = Games.rows(GAME + "agent A { on talk -> Idle | Wary }");
    assertThat(Table.ofGenome(rows, new int[] {1, 0, 1}).genome()).containsExactly(1, 0, 1);
    assertThatThrownBy(() -> Table.ofGenome(rows, new int[] {1, 2, 1}))
        .hasMessage("row 1 cannot lead to 2");
    assertThatThrownBy(() -> Table.written(rows)).isInstanceOf(IllegalArgumentException.class);
  }
}
