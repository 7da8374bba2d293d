package org.fsmgen.tests.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.io.compiled.CompiledGame;
import org.fsmgen.runtime.io.compiled.CompiledGameException;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Deeds;
import org.fsmgen.runtime.plan.Planner;
import org.fsmgen.runtime.plan.Task;
import org.fsmgen.runtime.plan.Willingness;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.story.Event;
import org.fsmgen.runtime.story.Simulation;
import org.fsmgen.runtime.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompiledGameTest {
  private static final String STORED = Sample.resource("sample-v1.game.json");
  private static final JsonSchema SCHEMA =
      JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
          .getSchema(CompiledGame.schema());

  @Test
  void everyGameFitsTheSchemaAndLoadsAsItWas() throws IOException {
    for (Sample sample : Sample.all()) {
      String text = CompiledGame.text(sample.table());
      assertThat(SCHEMA.validate(text, InputFormat.JSON)).as("%s", sample).isEmpty();
      assertSame(load(text), sample.table());
    }
  }

  @Test
  void theStoredSampleOpensWhole() throws IOException {
    assertSame(load(STORED), Sample.stored("sample.game").table());
    assertThat(SCHEMA.validate(STORED, InputFormat.JSON)).isEmpty();
    assertThat(SCHEMA.validate(STORED.replace("\"gains\"", "\"wins\""), InputFormat.JSON))
        .isNotEmpty();
  }

  @Test
  void theStoredSampleOfVersion2OpensWhole() throws IOException {
    String stored = Sample.resource("sample-v2.game.json");
    assertSame(load(stored), Sample.stored("sample2.game").table());
    assertThat(SCHEMA.validate(stored, InputFormat.JSON)).isEmpty();
  }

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
  void aLoadedGameTellsTheSameStory() throws IOException {
    assertThat(story(load(STORED).game()))
        .anyMatch(event -> event.text().contains("eat"))
        .isEqualTo(story(Sample.stored("sample.game").table().game()));
  }

  @Test
  void loadsAFileThatAnEditorHasSavedAgain() throws IOException {
    JsonObject original = JsonParser.parseString(STORED).getAsJsonObject();
    JsonObject turned = new JsonObject();
    List.of("table", "game", "version", "format")
        .forEach(key -> turned.add(key, original.get(key)));
    String text = new GsonBuilder().serializeNulls().setPrettyPrinting().create().toJson(turned);
    assertSame(load("\uFEFF" + text.replace("\n", "\r\n")), load(STORED));
  }

  @Test
  void loadsTheDeepestConditionThatTheLanguageAllows() throws IOException {
    String condition = "(knows A or knows B and ".repeat(199) + "knows A" + ")".repeat(199);
    Table table =
        Sample.of("deep", "game \"D\" facts A, B player { knows A } victory " + condition).table();
    assertThat(CompiledGame.text(load(CompiledGame.text(table))))
        .isEqualTo(CompiledGame.text(table));
  }

  @Test
  void aTitleCannotEndAScriptElement() {
    assertThat(CompiledGame.text(Sample.stored("awkward.game").table())).doesNotContain("</script");
    assertThat(CompiledGame.text(Sample.stored("sample2.game").table()))
        .doesNotContain("</script", "<b>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fsmgen-game     | fsmgen-table     | it is not a compiled game
          "version":1     | "version":3      | it has version 3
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

  private static List<Event> story(Game game) {
    Cast cast = new Casting(game, History.EMPTY, 1).castUnseen();
    return Simulation.unattended(cast, 1).run(Simulation.DEFAULT_TICK_LIMIT);
  }

  private static Table load(String text) throws IOException {
    return CompiledGame.load(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  private static void assertSame(Table loaded, Table original) {
    assertThat(loaded.game())
        .usingRecursiveComparison()
        .ignoringFieldsMatchingRegexes(".*position")
        .isEqualTo(original.game());
    assertThat(loaded.nextStates()).isEqualTo(original.nextStates());
  }
}
