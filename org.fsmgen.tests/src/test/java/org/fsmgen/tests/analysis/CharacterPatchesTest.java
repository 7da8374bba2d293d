package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.patch.TableProof;
import org.fsmgen.runtime.author.score.Criteria;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.Shipped;
import org.fsmgen.runtime.author.score.StuckSave;
import org.fsmgen.runtime.author.score.Undecided;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.junit.jupiter.api.Test;

/** What becomes of saves where a version has characters. */
class CharacterPatchesTest {
  /** Nothing that its quest reads can be changed by the magpie. */
  private static final String MAGPIE =
      """
      game "Magpie" states Idle, Done  items Ring  action ask { yields items }  action wed
      ability filch  ability sing
      to filch Box if Box has Ring then self gains Ring
      fixed agent Box { holds Ring  on ask -> same }
      fixed agent Priest { on wed from Idle -> Done }
      fixed agent Magpie { can filch  wants self has Ring }
      victory Priest is Done
      """;

  /** The priest needs the ring, and the magpie leaves it alone. */
  private static final String RINGED =
      MAGPIE.replace("Idle -> Done", "Idle if has Ring -> Done").replace("can filch", "can sing");

  private static final String BRED = MAGPIE.replace("can filch", "orientation random");

  private static final String SMITH =
      """
      game "Smith" states Idle, Done  action buy  ability light  ability hammer  traits rested
      item Forge { flags lit, blade  to light then lit  to hammer if lit then blade }
      fixed agent Smith { can light, hammer  wants Forge.lit  on buy from Idle if Forge.lit -> Done }
      victory Smith is Done
      """;

  @Test
  void aCharacterWhoBoreOnNothingMayHaveTakenWhatThePatchNeeds() {
    StuckSave stuck = prove(RINGED, today(MAGPIE)).stuckSave("victory").orElseThrow();

    assertThat(stuck.before().stream().map(step -> step.text(stuck.version().table().game())))
        .containsExactly("Magpie: filch Box");
    assertThat(stuck.mend()).isEqualTo("mend if Magpie has Ring then gains Ring");
    assertSafe(prove(RINGED + stuck.mend(), today(MAGPIE)));
  }

  @Test
  void soMayOneWhoseDeedOnlyALineOrALaterVersionReads() {
    String flagged =
        MAGPIE.replace("self gains Ring", "self.proud").replace("self has Ring", "self.proud")
            + "traits proud\n";
    String line = "mend if Magpie.proud then Magpie gains Ring";

    assertThat(prove(RINGED + "traits proud " + line, today(flagged)).stuckSave("victory"))
        .isPresent();
    assertThat(prove(RINGED, today(flagged), today(flagged + line)).stuckSave("victory"))
        .isPresent();
    assertSafe(prove(RINGED, today(flagged)));
  }

  @Test
  void aWalkToAPlaceThatIsGoneIsRefused() {
    String walking =
        """
        game "Hermit" states Idle, Done  action ask  places Inn, Cave, Well  player at Inn  road Well <-> Cave
        fixed agent Host at Inn { on ask -> Done }  victory Host is Done
        fixed agent Hermit at Well { roams  wants self at Cave }
        """;
    String patch = walking.replace("Cave", "Hut");

    assertThat(prove(patch, today(walking)).stuckSave("victory").orElseThrow().refusal())
        .contains("Cave");
    assertSafe(prove(patch + "renamed place Cave to Hut", today(walking)));
  }

  @Test
  void nobodyTookATurnInAVersionFromBeforeTurns() {
    String hoarding = SMITH.replace(" if Forge.lit -> Done", " -> Done");
    String patch =
        hoarding
            .replace("can light, hammer", "can hammer")
            .replace(" -> Done", " if not Forge.lit -> Done");

    assertThat(prove(patch, today(hoarding)).stuckSave("victory")).isPresent();
    assertSafe(prove(patch, new Shipped("old", Games.written(hoarding), 4)));
  }

  @Test
  void aSaveFromBeforeTurnsHasEachFlagAsThePatchDeclaresIt() {
    String lit =
        SMITH
            .replace(" if Forge.lit -> Done", " -> Done")
            .replace("blade  to light", "blade  with lit  to light");
    String patch =
        SMITH
            .replace("can light, hammer", "can hammer")
            .replace("if Forge.lit", "if not Forge.lit");
    Shipped old = new Shipped("old", Games.written(lit), 4);

    assertThat(Campaign.start(old.table()).save()).doesNotContain(":flag:", ":trait:", ":done");
    assertSafe(prove(patch, old));
    assertThat(prove(patch, today(lit)).stuckSave("victory").orElseThrow().mend())
        .isEqualTo("mend if Forge.lit then not Forge.lit");
  }

  @Test
  void goalsAreReviewedAsASaveLoads() {
    String counting =
        """
        game "Tally" states Idle, Done  action ask  counter Logs 0..2  may fall if Logs == 0 then Logs = 1
        ability chop  item Pile { to chop then Logs += 1 }
        fixed agent Woodman { can chop  on ask from Idle if Logs >= 2 -> Done  GOALS }
        victory Woodman is Done
        """;
    Shipped old = today(counting.replace("GOALS", "").replace("Logs >= 2", "Logs >= 1"));

    assertSafe(prove(counting.replace("GOALS", "wants Logs >= 1  wants Logs >= 2"), old));
  }

  @Test
  void aGoalThatIsDoneStaysDone() {
    String old = SMITH.replace(" if Forge.lit -> Done", " -> Done") + "may rain then not Forge.lit";

    StuckSave stuck = prove(SMITH, today(old)).stuckSave("victory").orElseThrow();

    assertThat(stuck.before()).hasSize(2);
    assertSafe(prove(SMITH.replace("wants", "keeps"), today(old)));
  }

  @Test
  void aLineMaySetATrait() {
    String old = SMITH.replace(" if Forge.lit -> Done", " -> Done");
    String patch =
        old.replace(" -> Done", " if self.rested -> Done")
            .replace("can light", "with rested  can light");

    assertThat(prove(patch, today(old)).stuckSave("victory").orElseThrow().mend())
        .endsWith("then Smith.rested");
  }

  @Test
  void whoWasBredAfterTheExportMayHaveDoneAnything() {
    Report open = prove(RINGED, today(BRED));

    assertThat(open.saves()).isEmpty();
    assertThat(open.unknown())
        .singleElement()
        .extracting(Undecided::reason)
        .asString()
        .contains("what Magpie does in a shipped version");
    assertSafe(prove(RINGED.replace("can sing", "on ask -> same  can sing"), today(BRED)));
  }

  @Test
  void aDrawOutlastsAVersionInWhichItsGoalHasNoDoubts() {
    String game =
        """
        game "Moods" states Idle  traits awake, fed  ability work : good  ability beg : good  ability steal : bad  ability rise
        item Bed { to rise then self.awake }  item Loaf { to ABILITY if self.awake then self.fed }
        agent Tom { can any  wants self.fed }
        """;
    Table first = Games.written(game.replace("ABILITY", "work"));
    Table second = Games.written(game.replace("ABILITY", "rise"));
    Campaign play = Campaign.start(first);
    play.take(play.possibleTurns(0).get(0));
    Campaign later = assertDoesNotThrow(() -> Campaign.load(second, play.save()));
    World byMoves = later.world();
    Moves moves = new Moves(second.rows(), byMoves.variables().carried());
    Step eating = later.possibleTurns(0).get(0);

    // The goal is met at once, so only the move's own changes show whether it kept the draw.
    assertThat(byMoves.get(byMoves.variables().draw(0))).isEqualTo(1);
    assertThat(
            moves
                .take(eating, byMoves, agent -> List.of())
                .orElseThrow()
                .changeOf(byMoves.variables().draw(0)))
        .isEmpty();
  }

  private static Shipped today(String text) {
    return new Shipped("old", Games.written(text));
  }

  private static Report prove(String patch, Shipped... shipped) {
    Table now = Games.written(patch);
    return new TableProof(now, List.of(shipped), Limits.none())
        .run(Criteria.of(now.rows()), Detail.FULL);
  }

  private static void assertSafe(Report report) {
    assertThat(report.saves()).containsExactly(Map.entry("victory", Optional.empty()));
    assertThat(report.unmet()).isEmpty();
  }
}
