package org.fsmgen.tests.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.Format;
import org.junit.jupiter.api.Test;

/** What exported source calls moves, outcomes and computed exchanges. */
class SourceNamesTest {
  @Test
  void exchangesThatDifferInASignHaveNamesThatSaySo() throws ExportException {
    assertThat(csharp(Sample.resource("living.game")))
        .contains("PayPriceGoldForSpade = ")
        .contains(
            "PayReedsPlus1GoldForGoldMinus6Reeds = ", "PayReedsMinus1GoldForGoldMinus6Reeds = ");
  }

  /** Scenes hold these numbers. */
  @Test
  void aMoveAndAnOutcomeKeepTheirNumbersThroughARename() throws ExportException {
    String game =
        "game \"N\" states Idle facts Word action use"
            + " fixed agent %s { may nap then learns Word  on use outcome %s -> same } ";
    String before = csharp(game.formatted("Ann", "won"));
    String after =
        csharp(
            game.formatted("Bo", "beaten")
                + "renamed agent Ann to Bo renamed outcome won to beaten");
    assertThat(after)
        .contains(
            " 0, " + numberOf("AnnNap", before) + ",", " 0, " + numberOf("Won", before) + ",");
  }

  @Test
  void aDeedAndAFlagKeepTheirNumbersThroughARename() throws ExportException {
    String game = "game \"N\" ability %s item %s { flags %3$s  to %1$s then %3$s } ";
    String before = csharp(game.formatted("light", "Oven", "lit"));
    String after =
        csharp(
            game.formatted("fire", "Kiln", "hot")
                + "renamed ability light to fire renamed item Oven to Kiln renamed flag Kiln.lit to Kiln.hot");
    assertThat(after)
        .contains(
            " 0, " + numberOf("LightOven", before) + ",",
            " 0, " + numberOf("OvenLit", before) + ",");
  }

  private static String numberOf(String member, String source) {
    return Pattern.compile(" " + member + " = (\\d{7,}),")
        .matcher(source)
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }

  private static String csharp(String game) throws ExportException {
    return Sample.of("names", game).export(Format.CSHARP).get("GameWorld.cs");
  }
}
