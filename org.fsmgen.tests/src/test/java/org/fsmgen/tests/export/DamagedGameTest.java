package org.fsmgen.tests.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import org.fsmgen.runtime.io.compiled.CompiledGame;
import org.fsmgen.runtime.io.compiled.CompiledGameException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What would make the machine loop or crash is refused as a compiled game is loaded. */
class DamagedGameTest {
  private static final String STORED = Sample.resource("sample-v4.game.json");
  private static final String FISH = "{\"type\":\"counter\",\"counter\":\"Fish\"}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "into":"Day"                | "into":"Watch"             | counters[2].into leads back to its own counter
          "kind":"clock"              | "kind":"wraps","into":"Watch" | counters[2].into leads back
          "kind":"wraps",             | ''                         | counters[2].into is on a counter that does not wrap
          "receives","who":"self"     | "receives","who":"player"  | who is the player, where an agent is needed
          "self":"Hale","routine"     | "routine"                  | is a routine, which needs an agent
          "doze","self":"Hale"        | "doze"                     | mays[1].then[0].who is self, where that is no agent
          "name":"market"             | "name":"doze","self":"Hale" | mays[1] repeats a name
          "times":2,                  | "times":2000000000,        | could leave 32 bits
          "has","who":"player"        | "has","who":"self"         | limits[0] depends on self
          "chance":100,"named":"won"  | "chance":50,"named":"won"  | has both a chance and a named outcome
          "chance":100,"named":"won"  | "chance":50                | table.Hale has a cell with both
          "named":"won"               | "named":"drawn"            | named is "drawn", which is unknown
          {"type":"counter","counter":"Fish"} | {"type":"named","name":"Fare"} | is a number that uses itself
          """)
  void namesWhatIsWrong(String sound, String damaged, String cause) {
    assertThat(STORED).contains(sound);
    assertRefused(STORED.replace(sound, damaged), cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"agent":"Altar","ability" | {"item":"Oven","agent":"Altar","ability" | deeds[2] is done to both
          {"agent":"Altar","ability" | {"agent":"Oven","ability"     | deeds[2].agent is "Oven", which is unknown
          {"agent":"Altar","ability" | {"ability"                    | deeds[2] lacks "item"
          "bred":["work",            | "bred":["walk",               | agents[2].bred[0] is "walk", which is unknown
          "roams":true               | "bred":[]                     | agents[1].bred is on a character whose abilities are listed
          "roams":true               | "roams":1                     | agents[1].roams is not true or false
          "player":{                 | "player":{"roams":true,       | player.roams is on the player
          {"keeps":{"type"           | {"keeps":{"sort"              | keeps lacks "type"
          """)
  void namesWhatIsWrongWithACharacter(String sound, String damaged, String cause) {
    String stored = Sample.resource("sample-v5.game.json");

    assertThat(stored).contains(sound);
    assertRefused(stored.replace(sound, damaged), cause);
  }

  @Test
  void refusesNumbersThatAreTooLargeToWriteOut() {
    assertRefused(withChain(60, 2), "too many terms");
    assertRefused(withChain(5_000, 1), "nests too deeply");

    String nested =
        "{\"type\":\"if\",\"amount\":1,\"if\":{\"type\":\"compare\",\"is\":\">\",\"right\":0,\"left\":";
    assertRefused(
        STORED.replace(FISH, nested.repeat(60) + FISH + "}}".repeat(60)), "too many terms");
  }

  /** The load of the limit is the last of some numbers, each a sum of uses of the one before. */
  private static String withChain(int length, int uses) {
    StringBuilder numbers = new StringBuilder("{\"name\":\"N0\",\"amount\":" + FISH + "},");
    for (int id = 1; id <= length; id++) {
      String use = "{\"times\":1,\"amount\":{\"type\":\"named\",\"name\":\"N" + (id - 1) + "\"}}";
      numbers.append(
          "{\"name\":\"N%s\",\"amount\":{\"type\":\"sum\",\"of\":[%s]}},"
              .formatted(id, String.join(",", Collections.nCopies(uses, use))));
    }
    return STORED
        .replace("\"numbers\":[", "\"numbers\":[" + numbers)
        .replace(
            "\"load\":{\"type\":\"named\",\"name\":\"Load",
            "\"load\":{\"type\":\"named\",\"name\":\"N" + length);
  }

  private static void assertRefused(String text, String cause) {
    assertThatThrownBy(
            () ->
                CompiledGame.load(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8))))
        .isInstanceOf(CompiledGameException.class)
        .hasMessageContaining(cause);
  }
}
