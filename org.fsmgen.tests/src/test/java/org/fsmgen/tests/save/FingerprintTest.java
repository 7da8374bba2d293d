package org.fsmgen.tests.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.save.SaveFormat;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Versions that play differently must not pass for one another. */
class FingerprintTest {
  private static final String GAME =
      """
      game "Prints" generate none
      states Idle, Done, Gone
      places Inn, Yard  player at Inn  road Inn <-> Yard
      items Key  facts Word
      counter Gold 0..9  counter Watch 0..2 wraps into Day  clock Day 0..9  counter Week 0..9
      condition Heavy: has Key
      number Inner: Gold + 11
      number Asked: Inner + (12 if Heavy)
      number Paid: Gold + 13
      number Priced: Gold + 14
      number Carried: Gold + 15
      number Luck: Gold + 16
      limit Bag: Carried <= 20
      action use  action toss  action buy { yields exchange }
      fixed agent Ann at Inn {
        holds Key  exchange (Priced) Gold for Key  on buy -> same
        on use if Asked > 3 outcome won -> Done then pays Paid Gold
        on toss chance Luck -> Done
        on toss -> same
        routine Yard if Watch == 1
        may nap then learns Word
        whenever Gold == 4 then learns Word
      }
      fixed agent Bo at Inn { on use -> same }
      may tick if Gold < 8 then Watch += 1
      repeatable quest Errand: Ann is Done
      """;

  private static final String CHORES =
      """
      game "Chores" facts Word  counter Loaves 0..3
      traits fed  ability bake: good  ability steal: bad
      item Oven { flags lit  to bake cost 2 if not lit then lit, Loaves += 1 }
      agent Nan { can any  wants Oven.lit }
      """;

  /** Saves hold it. */
  @Test
  void itStaysAsItIs() {
    assertThat(of(GAME)).isEqualTo("651df2e05fff6d5f");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "wraps into Day | wraps",
        "wraps into Day | wraps into Week",
        "Week 0..9 | Week 0..9 wraps",
        "clock Day | counter Day",
        "Heavy: has Key | Heavy: knows Word",
        "+ 11 | + 1",
        "(12 if | (2 if",
        "+ 13 | + 1",
        "+ 14 | + 1",
        "+ 15 | + 1",
        "<= 20 | <= 21",
        "outcome won | outcome lost",
        "' outcome won' | ''",
        "routine Yard if Watch == 1 | whenever Watch == 1 then self enters Yard",
        "may nap | may doze",
        "may nap then learns Word | may nap then Gold += 1",
        "Gold < 8 | Gold < 7",
        "may nap then learns Word | } extend Bo { may nap then learns Word } extend Ann {",
        "whenever Gold == 4 | } extend Bo { whenever Gold == 4",
        "repeatable quest | quest",
      })
  void itChangesWithWhatTheGameMeans(String from, String to) {
    assertThat(of(GAME.replace(from, to))).isNotEqualTo(of(GAME));
  }

  @Test
  void itChangesWithTheStatesThatEndAnAgentsMoves() {
    String game = "game \"F\" states Idle%s Gone facts Word agent Ann { may nap then learns Word }";
    assertThat(of(game.formatted(","))).isNotEqualTo(of(game.formatted(" final states")));
  }

  @Test
  void howLikelyAnOutcomeIsDoesNotChangeIt() {
    assertThat(of(GAME.replace("+ 16", "+ 1"))).isEqualTo(of(GAME));
  }

  /** Saves hold it, and nothing but deeds feels these deeds. */
  @Test
  void charactersThatKeepToThemselvesAddNothing() {
    assertThat(of(CHORES))
        .isEqualTo(of(CHORES.substring(0, CHORES.indexOf("traits")) + "items Oven agent Nan {}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "may warm if Oven.lit then learns Word | cost 2 | cost 3",
        "may feed then Nan.fed | flags lit | flags lit with lit",
        "may take if Loaves > 0 then learns Word | Loaves += 1 | Loaves += 2",
        "never Glut: Loaves == 3 | if not lit | if lit",
        "to bake Oven then learns Word | wants | keeps",
        "to bake Oven then learns Word | can any | can bake",
        "to bake Oven then learns Word | steal: bad | steal: good",
        "to bake Oven then learns Word | can any | can any reluctance 9",
      })
  void charactersCountOnceAnythingElseFeelsThem(String tie, String from, String to) {
    assertThat(of(CHORES.replace(from, to))).isEqualTo(of(CHORES));
    assertThat(of(CHORES.replace(from, to) + tie)).isNotEqualTo(of(CHORES + tie));
  }

  @Test
  void breedingCountsOnlyForThoseWhoBearOnAQuest() {
    String game = CHORES.replace("can any", "orientation good") + "to bake Oven then learns Word ";
    assertThat(bred(game, 0)).isEqualTo(bred(game, 1)).isEqualTo(of(game));
    assertThat(bred(game + "victory Oven.lit", 0)).isNotEqualTo(bred(game + "victory Oven.lit", 1));
  }

  private static String bred(String game, int ability) {
    Table table = Table.written(Games.rows(game).bred(Map.of(0, List.of(ability))));
    return new SaveFormat(table).asAncestor().fingerprint();
  }

  private static String of(String game) {
    return new SaveFormat(Games.written(game)).asAncestor().fingerprint();
  }
}
