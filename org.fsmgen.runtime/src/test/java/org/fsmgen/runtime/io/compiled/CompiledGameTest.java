package org.fsmgen.runtime.io.compiled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.fsmgen.runtime.Fixtures;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Deeds;
import org.fsmgen.runtime.plan.Planner;
import org.fsmgen.runtime.plan.Task;
import org.fsmgen.runtime.plan.Willingness;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompiledGameTest {
  private static final String STORED = Fixtures.text("sample-v1.game.json");

  @Test
  void aLoadedGamePlans() throws IOException {
    Game game = load(STORED).game();
    Actor cook = Actor.written(game, 3);
    Planner planner = new Planner(game);
    Task task = planner.task(cook, cook.goals().get(0).condition());
    List<Integer> plan = planner.decide(task, World.start(game), Willingness.ALWAYS).deeds();
    assertThat(Deeds.texts(game, plan)).containsExactly("bake Pie", "eat Pie");
  }

  @Test
  void loadsAFileThatAnEditorHasSavedAgain() throws IOException {
    JsonObject original = JsonParser.parseString(STORED).getAsJsonObject();
    JsonObject turned = new JsonObject();
    List.of("table", "game", "version", "format")
        .forEach(key -> turned.add(key, original.get(key)));
    String text = new GsonBuilder().serializeNulls().setPrettyPrinting().create().toJson(turned);
    Table again = load("\uFEFF" + text.replace("\n", "\r\n"));

    assertThat(again.game()).usingRecursiveComparison().isEqualTo(load(STORED).game());
    assertThat(again.nextStates()).isEqualTo(load(STORED).nextStates());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fsmgen-game     | fsmgen-table     | it is not a compiled game
          "version":1     | "version":6      | it has version 6
          "group":"Watch" | "group":"Witch"  | $.game.rules[1].if.of[1].of[1].who.group is "Witch"
          "start":3       | "start":10       | $.game.counters[0].start is not a whole number from 0 to 9
          "next":"Passed" | "next":"Dead"    | $.table.Sentry[1] does not fit the rules
          "Spy":[         | "Spies":[        | $.table.Spy has 0 rows
          "facts":[       | "fax":[          | $.game lacks "facts"
          "table":{       | "table":[        | it is damaged at $.table
          """)
  void namesWhatIsWrong(String sound, String damaged, String cause) {
    assertThatThrownBy(() -> load(STORED.replace(sound, damaged)))
        .isInstanceOf(CompiledGameException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void refusesAFileThatIsCutOffAnywhere() {
    for (int length = 0; length < STORED.strip().length(); length += 97) {
      String text = STORED.substring(0, length);
      assertThatThrownBy(() -> load(text)).isInstanceOf(CompiledGameException.class);
    }
  }

  private static Table load(String text) throws IOException {
    return CompiledGame.load(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }
}
