package org.fsmgen.tests.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.save.Hindrance;
import org.fsmgen.runtime.save.Result;
import org.fsmgen.tests.Games;
import org.junit.jupiter.api.Test;

/** Characters' turns and the player's deeds, as a shipped game calls them. */
class CampaignTurnsTest {
  private static final int GRUBB = 0;
  private static final int DIG = 0;
  private static final int SELL = 1;
  private static final int STEAL = 2;

  private final Campaign play =
      Campaign.start(
          Games.written(
              """
              game "Alms"
              traits rich  ability dig: good  ability sell: good  ability steal: bad
              item Plot { flags dug
                to dig if not dug then dug
                to sell if dug then self.rich, not dug
                to steal then self.rich }
              agent Grubb { can any  reluctance 0  wants self.rich }
              player { can sell }
              """));

  @Test
  void aTurnTellsItsChangesAndTheGoalButNotTheDraw() {
    assertThat(play.takeTurn(GRUBB, dice(0, 0, 32))).hasValue(STEAL);
    assertThat(play.result())
        .isEqualTo(
            new Result(
                1,
                true,
                "",
                List.of(
                    new Result.Change("trait", "Grubb.rich", "false", "true"),
                    new Result.Change("goal", "Grubb", "", "self.rich"))));
    assertThat(play.hasTrait(0, GRUBB)).isTrue();
    assertThat(play.goalOf(GRUBB)).isEmpty();
  }

  @Test
  void aDrawLastsAndRollsNoMoreDice() {
    assertThat(play.takeTurn(GRUBB, dice(66, 66, 33))).hasValue(DIG);
    assertThat(play.nextDeed(GRUBB)).hasValue(SELL);
    assertThat(play.takeTurn(GRUBB, dice())).hasValue(SELL);
  }

  @Test
  void aTurnWithoutADeedLeavesNoStaleResult() {
    play.takeTurn(GRUBB, dice(0, 0, 0));
    assertThat(play.takeTurn(GRUBB, dice())).isEmpty();
    assertThat(play.result()).isEqualTo(new Result(0, false, "", List.of()));
  }

  @Test
  void neitherAskingNorAnUnwillingTurnChangesAnything() {
    String before = play.save();
    assertThat(play.goalOf(GRUBB))
        .contains(play.interpreter().game().personaOf(GRUBB).goals().get(0));
    assertThat(play.nextDeed(GRUBB)).hasValue(STEAL);
    assertThat(play.takeTurn(GRUBB, dice(67, 0, 33))).isEmpty();
    assertThat(play.save()).isEqualTo(before);
  }

  @Test
  void thePlayersDeedsAreStepsAndTurnsAreListedApart() {
    assertThat(play.possible()).isEmpty();
    assertThat(play.possibleTurns(GRUBB)).contains(new Step.Turn(GRUBB, DIG));
    assertThat(play.whyNot(new Step.Do(SELL)))
        .containsExactly(new Hindrance("flag", "Plot.dug", "is", "true", "false"));
    assertThat(play.whyNot(new Step.Do(DIG)))
        .containsExactly(new Hindrance("deed", "dig Plot", "cannot happen", "", ""));
    assertThat(play.take(new Step.Turn(GRUBB, DIG))).isTrue();
    assertThat(play.isSet(0)).isTrue();
    assertThat(play.possibleSteps()).containsExactly(new Step.Do(SELL));
    assertThat(play.possibleMoves()).isEmpty();
  }

  private static IntSupplier dice(int... rolls) {
    return IntStream.of(rolls).iterator()::nextInt;
  }
}
