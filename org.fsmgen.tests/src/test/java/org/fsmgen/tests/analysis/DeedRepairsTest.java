package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.fsmgen.dsl.Compilation;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.dsl.repair.Mender;
import org.fsmgen.dsl.repair.Neighbours;
import org.fsmgen.dsl.repair.Repair;
import org.fsmgen.dsl.repair.Repairs;
import org.fsmgen.dsl.repair.Revision;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.table.Table;
import org.junit.jupiter.api.Test;

/** The repairs for a trap that is a deed. Each is judged by brute force as well. */
class DeedRepairsTest {
  private static final String HEAD =
      """
      game "G"
      generate none
      states Idle, Done
      """;

  private static final String WRECK =
      """
      places Quay, Lane, Wreck  player at Quay  road Quay <-> Lane  road Lane <-> Wreck
      items Compass
      action search { yields items }  action give  ability salvage
      to salvage Hulk if Hulk has Compass then self gains Compass
      fixed agent Hulk at Wreck { holds Compass  on search -> same }
      fixed agent Pilot at Quay { on give from Idle -> Done then gives Compass }
      fixed agent Mab at Quay { roams  can salvage  wants self has Compass  wants self at Quay }
      """;

  private static final String GEM =
      """
      items Gem  traits rich  action show  ability pry  ability dig cost 3
      to pry Idol if Idol has Gem then self gains Gem, self.rich
      item Pit { to dig then self.rich }
      fixed agent Idol { holds Gem }
      fixed agent Sage { on show from Idle if has Gem -> Done }
      player { can pry }
      quest Lore: Sage is Done
      """;

  @Test
  void whatIsCarriedAboutIsHandedOverAndABarThatThwartsComesBeforeGivingUp() {
    assertThat(offered(WRECK + "victory Pilot is Done"))
        .startsWith(
            "Let Mab hand over Compass on meeting the player",
            "Let Mab hand over Compass at 'search Mab'",
            "Bar 'Mab: salvage Hulk' while Pilot is not Done"
                + " (then Mab never achieves 'self has Compass' before the game ends)")
        .anyMatch(it -> it.startsWith("Let victory fail"));
  }

  @Test
  void aQuestFailsBeforeACharacterIsThwarted() {
    assertThat(offered(WRECK + "quest Voyage: Pilot is Done"))
        .map(it -> it.split(" ", 3)[0] + " " + it.split(" ", 3)[1])
        .containsSubsequence("Let Mab", "Let Voyage", "Bar 'Mab:", "Tolerate losing");
  }

  @Test
  void salesAtOnePriceSayHowTheyDiffer() {
    String market =
        """
        counter Coins 0..1 = 1  action buy { yields exchange }  action barter { yields exchange }
        victory Pilot is Done
        """;
    assertThat(offered(WRECK + market))
        .doesNotHaveDuplicates()
        .startsWith(
            "Let Mab sell Compass for 1 Coins, at 'buy Mab'",
            "Let Mab sell Compass for 1 Coins, at 'barter Mab'");
  }

  @Test
  void itIsSoldAtAUsualPriceThoughOtherExchangesGetNewNumbers() {
    Repair best =
        best(
            WRECK
                + """
                items Rope  counter Coins 0..2  action haul  action buy { yields exchange }
                fixed agent Crane at Quay { on haul -> same then Coins += 1 }
                fixed agent Chandler at Lane { holds Rope  exchange 2 Coins for Rope  on buy -> same }
                quest Voyage: Pilot is Done and has Rope
                """,
            false);
    assertThat(best.text()).isEqualTo("Let Mab sell Compass for 2 Coins");
    assertThat(JudgedRepairs.textOf(best))
        .contains(
            "extend Mab { exchange 2 Coins for Compass  on buy if self has Compass -> same }");
  }

  @Test
  void theTakerAsksWhatTheSourceAsked() {
    String game =
        """
        items Crown, Key  counter Coins 0..1  action ask { yields items }  action haul  ability lift
        to lift Chest if Chest has Crown then self gains Crown
        fixed agent Porter { holds Key  on ask -> same  on haul -> same then Coins += 1 }
        fixed agent Chest { holds Crown  on ask if has Key -> same then pays 1 Coins }
        fixed agent Jay { can lift  wants self has Crown }
        victory has Crown
        """;
    Repair best = best(game, true);
    assertThat(best.text())
        .isEqualTo("Let Jay hand over Crown for 1 Coins at 'ask Jay', if has Key");
    assertThat(JudgedRepairs.textOf(best))
        .contains("on ask if self has Crown and has Key -> same then pays 1 Coins");
  }

  @Test
  void aDeedInAnItemsBlockSparesTheLastOfSomething() {
    Repair best =
        best(
            """
            counter Pies 0..2 = 2  traits fed  action give  ability eat
            item Larder { to eat cost 2 then pays 1 Pies, self.fed }
            may hunger then not Tam.fed
            fixed agent Tam { can eat  keeps self.fed }
            fixed agent Judge { on give from Idle -> Done then pays 1 Pies }
            quest Fair: Judge is Done
            """,
            true);
    assertThat(best.text()).isEqualTo("Bar 'Tam: eat Larder' while Pies <= 1 and not Fair");
    assertThat(JudgedRepairs.textOf(best))
        .contains("to eat cost 2 if not (Pies <= 1 and not Fair) then");
  }

  @Test
  void aWalkIsBarredByTheDeedThatItIsFor() {
    Repair best =
        best(
            """
            places Bank, Isle, Cove  player at Bank  road Bank -> Isle  road Isle -> Cove
            traits calm  action ask  ability fish
            to fish Pool then self.calm
            fixed agent Pool at Cove
            fixed agent Monk at Bank { roams  can fish  wants self.calm  on ask if at Bank -> Done }
            quest Blessing: Monk is Done unless not at Bank
            """,
            true);
    assertThat(best.text())
        .startsWith("Bar 'Monk: fish Pool', which 'Monk: go Isle' is for, while");
    assertThat(JudgedRepairs.textOf(best)).contains("to fish Pool if not (not Blessing and");
  }

  @Test
  void thePlayersDeedIsBarred() {
    Repair best =
        best(
            """
            items Letter  player { holds Letter  can burn }  action give  ability burn
            item Stove { flags lit  to burn if has Letter or lit then loses Letter, lit }
            fixed agent Clerk { on give from Idle -> Done then gives Letter }
            victory Clerk is Done
            """,
            true);
    assertThat(best.text()).isEqualTo("Bar 'burn Stove' while Clerk is not Done");
    assertThat(JudgedRepairs.textOf(best))
        .contains("if (has Letter or lit) and Clerk is Done then");
  }

  @Test
  void aDeedThatThePlayerNeedsIsBarredToTheCharactersAlone() {
    Repair best =
        best(
            GEM
                + """
                fixed agent Kit : hostile { can pry, dig  wants self.rich }
                fixed agent Pip : hostile { can pry, dig  wants self.rich }
                """,
            true);
    assertThat(best.title())
        .isEqualTo(
            "Bar 'Kit: pry Idol', and that deed of anybody alike, while Kit is hostile and not Lore");
    assertThat(best.result().traps(0, Limits.none()).found()).isEmpty();
  }

  @Test
  void aSharedDeedIsBarredToAllAndEachOfItsNameIs() {
    Repair best =
        best(
            """
            counter Water 0..1 = 1  traits wet  action pour  ability draw  ability swim cost 3
            item Well {
              to draw then pays 1 Water, self.wet
              to draw cost 2 then Water = 0, self.wet
            }
            item Pond { to swim then self.wet }
            kind Bather { can draw, swim  wants self.wet }
            fixed agent Ann like Bather  fixed agent Bob like Bather
            fixed agent Rose { on pour from Idle if Water == 1 -> Done }
            quest Bloom: Rose is Done
            """,
            true);
    assertThat(best.text())
        .isEqualTo("Bar 'Ann: draw Well', and 1 other step of that line, while not Bloom");
    assertThat(JudgedRepairs.textOf(best))
        .contains("to draw if Bloom then", "to draw cost 2 if Bloom then");
  }

  @Test
  void aReluctantDeedIsBarredUnderEveryDraw() {
    assertThat(
            offered(
                """
                counter Alms 0..1 = 1  traits fed  action give
                ability toil : good  ability sing : good  ability filch : bad
                item Field { to toil then self.fed }
                item Box { to filch then pays 1 Alms, self.fed }
                fixed agent Wat { can toil, sing, filch  wants self.fed }
                fixed agent Widow { on give from Idle -> Done then pays 1 Alms }
                quest Mercy: Widow is Done
                """))
        .startsWith("Bar 'Wat: filch Box' while not Mercy");
  }

  @Test
  void noRepairSpeaksOfWhatACharacterHasInMind() {
    assertThat(
            offered(
                """
                counter Tray 0..1  action eat  action give  ability brew
                item Pot { to brew then Tray += 1 }
                fixed agent Una { can brew  wants Tray >= 1 }
                fixed agent Cup { on eat -> same then pays 1 Tray }
                fixed agent Guest { on give from Idle -> Done then pays 1 Tray }
                quest Tea: Guest is Done
                """))
        .anyMatch(it -> it.startsWith("Bar 'eat Cup' while"))
        .noneMatch(it -> it.contains("wants"));
  }

  @Test
  void aSourceThatACharacterKillsLeavesALegacy() {
    assertThat(
            offered(
                """
                final states Dead  facts Way  action ask { yields facts }  action open  ability slay
                to slay Guide then Guide becomes Dead
                fixed agent Guide { knows Way  on ask from Idle -> same }
                fixed agent Wolf { can slay  wants Guide is Dead }
                fixed agent Gate { on open if knows Way -> Done }
                victory Gate is Done
                """))
        .startsWith(
            "Bar 'Wolf: slay Guide' while not knows Way and Gate is not Done",
            "Let the player come by Way once Guide is Dead");
  }

  @Test
  void aRepairKeepsTheAbilitiesThatTheTableBred() {
    Compilation game =
        new GameLoader()
            .parse(
                HEAD
                    + WRECK.replace("can salvage", "orientation random")
                    + "victory Pilot is Done");
    Map<Integer, List<Integer>> picks = Map.of(2, List.of(0));
    Revision before =
        Revision.of(
            game.manuscript(),
            Table.written(game.rows().bred(picks)),
            new ProveJob(List.of()),
            new Neighbours(game.manuscript(), List.of()));

    Mender.Result result = new Mender(Limits.none(), done -> {}).run(before);

    assertThat(result.mended()).hasSize(1);
    assertThat(result.left()).isEmpty();
    assertThat(result.revision().table().abilities()).isEqualTo(picks);
  }

  private static List<String> offered(String game) {
    return JudgedRepairs.offered(HEAD + game);
  }

  /** The judge tells steps by their numbers, so it cannot follow a new exchange. */
  private static Repair best(String game, boolean isJudged) {
    if (isJudged) {
      return JudgedRepairs.of(HEAD + game).get(0);
    }
    Revision before = JudgedRepairs.revisionOf(new GameLoader().parse(HEAD + game));
    Trap trap = before.traps(0, Limits.none()).found().get(0);
    Repair best = new Repairs(before, trap, Limits.none()).all().get(0);
    Table after = best.result().table();
    assertThat(new NaiveWorlds(after, after.game().objectives().get(0)).shortestSoftlock())
        .isNegative();
    return best;
  }
}
