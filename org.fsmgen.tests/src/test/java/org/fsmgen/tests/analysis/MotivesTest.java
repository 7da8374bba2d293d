package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Scorer;
import org.fsmgen.runtime.author.trap.Obstacles;
import org.fsmgen.runtime.author.trap.Review;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.junit.jupiter.api.Test;

/** What traps and reasons say of characters. */
class MotivesTest {
  private static final String MAGPIE =
      """
      game "The ring"
      states Idle, Done
      places Lane, Attic
      player at Lane
      road Lane <-> Attic
      items Ring
      action search { yields items }
      action propose
      ability snatch
      to snatch Box if Box has Ring then self gains Ring
      fixed agent Box at Attic { holds Ring  on search -> same }
      fixed agent Love at Lane { on propose from Idle -> Done then gives Ring }
      fixed agent Magpie at Lane { roams  can snatch  wants self has Ring }
      victory Love is Done
      """;

  private static final String LODGER =
      """
      game "The rent"
      states Idle, Done
      items Clock
      traits paid, rested
      action wind { yields items }
      action show
      ability toil : good
      ability beg : good cost 9
      ability sell : bad
      ability nap
      item Loom { to toil then self.paid }
      item Gate { to beg then self.paid }
      item Cot { to nap if self.paid then self.rested }
      to sell Shelf if Shelf has Clock then self gains Clock, self.paid
      fixed agent Shelf { holds Clock  on wind -> same }
      fixed agent Judge { on show from Idle -> Done then gives Clock }
      fixed agent Lodger { can toil, beg, sell, nap  wants self.rested }
      victory Judge is Done
      """;

  private static Review review(String text) {
    Table table = Games.written(text);
    return Review.of(
        table, Scorer.score(table, Detail.FULL, Limits.none()), List.of(), Limits.none());
  }

  private static List<String> reason(Review review) {
    return review.trapAnalysis().why(review.faults().get(0), Limits.none()).sentences();
  }

  private static List<String> trapSteps(Review review) {
    return review.faults().stream().map(trap -> trap.step().text(review.table().game())).toList();
  }

  @Test
  void saysWhoseTrapItIsAndWhy() {
    Review review = review(MAGPIE);

    assertThat(trapSteps(review)).containsExactly("Magpie: snatch Box");
    assertThat(reason(review))
        .startsWith("Magpie wants Ring, and takes it.", "Magpie never parts with Ring.");
  }

  @Test
  void doesNotSayThatHeKeepsWhatHeMayLose() {
    Review review =
        review(
            MAGPIE + "fixed agent Well at Lane\nmay drop if Magpie has Ring then Well gains Ring");

    assertThat(trapSteps(review)).containsExactly("Magpie: snatch Box");
    assertThat(reason(review)).startsWith("Magpie wants Ring, and takes it.");
    assertThat(String.join(" ", reason(review))).doesNotContain("never parts");
  }

  @Test
  void tellsATurnOnceThoughSeveralDrawsLeadToIt() {
    Review review = review(LODGER);

    assertThat(trapSteps(review)).containsExactly("Lodger: sell Shelf");
    assertThat(reason(review).get(0))
        .isEqualTo(
            "Lodger wants 'self.rested', is unwilling to toil this time, and so chooses 'sell Shelf'.");
  }

  @Test
  void aDrawMakesNoOtherWay() {
    Review review =
        review(
            """
            game "The well"
            states Idle
            ability haul : good
            ability pray : good
            ability steal : bad cost 3
            item Well { flags full  to haul then full  to steal then full }
            fixed agent Ann { can any  wants Well.full }
            victory Well.full
            """);

    assertThat(review.report().objectives().get(0).ways().count()).isEqualTo(2);
  }

  @Test
  void namesAGoalThatIsDoneOnlyOnce() {
    Review review =
        review(
            """
            game "Two eggs"
            states Idle, Done
            counter Nest 0..1
            counter Eggs 0..2
            action take
            action cook
            ability lay
            item Straw { to lay then Nest += 1 }
            fixed agent Hen { can lay  wants Nest >= 1  on take -> same then pays 1 Nest, Eggs += 1 }
            fixed agent Pan { on cook from Idle -> Done then pays 2 Eggs }
            victory Pan is Done
            """);

    assertThat(review.trapAnalysis().missing(review.table().game().objectives().get(0)))
        .map(Obstacles.Obstacle::reason)
        .last()
        .asString()
        .endsWith("only together with Hen no longer wants (Nest >= 1)");
  }
}
