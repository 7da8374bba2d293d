package org.fsmgen.tests.story;

import static org.assertj.core.api.Assertions.assertThat;

import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.story.Event;
import org.fsmgen.runtime.story.Simulation;
import org.fsmgen.tests.Stories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentencesTest {
  @ParameterizedTest
  @CsvSource({
    "knock_on, FrontDoor, Ann knocks on the front door.",
    "spreadCloth, Table, Ann spreads cloth at the table.",
    "carry, Basket, Ann carries the basket.",
    "buy, Bread, Ann buys the bread.",
    "smash, TV, Ann smashes the TV.",
    "go_through, Gate, Ann goes through the gate.",
    "开, 门, Ann 开 门."
  })
  void namesBecomeWords(String ability, String item, String sentence) {
    Game game =
        Stories.game(
            "ability %1$s item %2$s { flags done to %1$s then done } agent Ann { can any wants %2$s.done }"
                .formatted(ability, item));

    assertThat(Simulation.unattended(Cast.written(game), 1).run(100))
        .extracting(Event::text)
        .contains(sentence);
  }

  @Test
  void repeatsAreCounted() {
    Game game =
        Stories.game(
            """
            ability fill  counter Litres 0..200
            item Cistern { to fill then Litres += 10 }
            agent Ann { can fill wants Litres > 100 }
            """);

    assertThat(Simulation.unattended(Cast.written(game), 1).tick())
        .extracting(Event::text)
        .startsWith("Ann wants the litres above 100.", "Ann plans to fill the cistern 11 times.");
  }
}
