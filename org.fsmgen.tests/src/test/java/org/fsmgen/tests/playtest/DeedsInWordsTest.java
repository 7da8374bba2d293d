package org.fsmgen.tests.playtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.playthrough.Playthrough;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.StepException;
import org.fsmgen.runtime.playtest.StepReader;
import org.fsmgen.runtime.playtest.Turn;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The player's deeds and the characters' turns, as they are typed, told and refused. */
class DeedsInWordsTest {
  private static final Table MILL =
      Games.written(
          """
          game "The mill"
          generate none
          states Idle, Done
          final states Dead
          places Yard, Loft
          player at Yard { can grind, loot }
          road Yard <-> Loft
          items Purse
          counter Flour 0..2
          traits fed
          action loot { yields items }
          action attack
          action feed
          action lock
          ability grind
          ability work : good
          ability beg : good cost 2
          ability loot : bad cost 3
          item Stone {
            flags turned
            to grind if not turned then turned
            to grind if turned then not turned, Flour += 1
          }
          item Field { flags locked  to work if not locked and self at Loft then self.fed }
          item Bowl { to beg if not Field.locked and self at Loft then self.fed }
          to loot Chest if Chest has Purse then self gains Purse, self.fed
          fixed agent Chest at Loft { holds Purse  on loot -> same  on lock -> same then Field.locked }
          fixed agent Grubb at Yard {
            roams  can work, beg, loot  wants self.fed
            on attack -> Dead
            on feed -> same then self.fed
          }
          victory Flour == 2
          """);
  private static final StepReader READER = new StepReader(MILL.game());

  @Test
  void readsEveryStepOfEveryWorldAsItIsPrintedAndUndoesIt() throws StepException {
    Set<String> seen = new HashSet<>();
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 30; round++) {
      Playthrough play = new Playthrough(MILL, 1);
      for (int length = 0; length < 12; length++) {
        List<Step> possible = play.possible();
        for (Step step : possible) {
          String text = step.text(MILL.game());
          seen.add(text);
          assertThat(READER.read(text)).isEqualTo(step);
          assertThat(READER.read(text.replaceAll("[ :#()]", "\t$0 "))).isEqualTo(step);
          assertThat(READER.read(text.replaceAll(" ?([:#()]) ?", "$1"))).isEqualTo(step);
          int[] before = values(play.world());
          play.take(step);
          play.undo();
          assertThat(values(play.world())).isEqualTo(before);
        }
        play.take(possible.get(random.nextInt(possible.size())));
      }
    }
    assertThat(seen)
        .contains(
            "grind Stone #2",
            "player: loot Chest",
            "Grubb: go Loft (refusing work and beg)",
            "Grubb: (waits)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          player: grind Stone | Stone.turned
          grind Stone, grind Stone #2 | Flour rises to 1, not Stone.turned
          go Loft, player: loot Chest | gains Purse, player.fed
          Grubb: go Loft (refusing beg and work) | Grubb enters Loft
          feed Grubb | Grubb.fed, Grubb achieves 'self.fed'
          Grubb: go Loft, go Loft, loot Chest, lock Chest, Grubb: (waits) | Grubb gives up the plan
          """)
  void tellsWhatCameOfADeed(String steps, String told) throws StepException {
    assertThat(last(steps).summary()).isEqualTo(told);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          grnid Stone | unknown action 'grnid'; did you mean grind?
          grind Stoen | unknown deed 'grind Stoen'; did you mean grind Stone?
          grind | grind needs a name after it, as in 'grind Stone'
          grind Stone #3 | the game has 2 of that name
          grind Stone #2 | it can be done only if 'Stone.turned'; did you mean grind Stone?
          work Field | the player cannot work
          player: loot Chest | Chest is at Loft, and the player at Yard
          Grubb go Loft | a move has a colon: 'Grubb: go Loft'
          Grubb: go Lfot | unknown deed 'go Lfot'; did you mean go Loft?
          Grubb: go Loft (refusing wrok) | unknown ability 'wrok'; did you mean work?
          Grubb: go Loft (gladly) | '(refusing ABILITY and ABILITY)'
          Grubb: work Field | Grubb wants 'self.fed', and the turn now is 'Grubb: go Loft'
          Grubb: go Loft, Grubb: work Field (willing) | that deed is now written 'Grubb: work Field'
          attack Grubb, Grubb: go Loft | Grubb is Dead, which is final
          feed Grubb, Grubb: go Loft | Grubb has no open goal
          go Loft, loot Chest, lock Chest, Grubb: go Loft | Grubb finds no plan for 'self.fed'
          Chest: go Loft | Chest has no goals, and so takes no turns
          """)
  void saysWhyADeedIsRefused(String steps, String reason) {
    assertThat(assertThrows(StepException.class, () -> last(steps))).hasMessageEndingWith(reason);
  }

  private static int[] values(World world) {
    return IntStream.range(0, world.variables().count()).map(world::get).toArray();
  }

  private static Turn last(String steps) throws StepException {
    Playthrough play = new Playthrough(MILL, 1);
    for (String step : steps.split(",", -1)) {
      play.take(READER.read(step));
    }
    return play.turns().get(play.turns().size() - 1);
  }
}
