package org.fsmgen.tests.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.io.compiled.CompiledGame;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.save.SaveException;
import org.fsmgen.runtime.story.Event;
import org.fsmgen.runtime.story.Simulation;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomLives;
import org.fsmgen.tests.Seeds;
import org.junit.jupiter.api.Test;

/** A compiled game means what its text does. */
class CompiledTextTest {
  private static final Path STORED =
      Path.of("../org.fsmgen.runtime/src/test/games/sample-v1.game.json");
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

  /** The modules before the language test with these. */
  @Test
  void eachFixtureIsWhatItsTextSays() throws IOException {
    for (String module : List.of("runtime", "export", "jobs")) {
      Path folder = Path.of("../org.fsmgen." + module, "src/test/games");
      String[] texts = folder.toFile().list((in, name) -> name.endsWith(".game"));
      assertThat(texts).isNotEmpty();
      for (String name : texts) {
        assertSame(
            CompiledGame.load(folder.resolve(name + ".json")),
            Sample.of(name, Files.readString(folder.resolve(name))).table());
      }
    }
  }

  @Test
  void theStoredSampleOpensWhole() throws IOException {
    String stored = Files.readString(STORED);
    assertSame(load(stored), Sample.stored("sample.game").table());
    assertThat(SCHEMA.validate(stored, InputFormat.JSON)).isEmpty();
    assertThat(SCHEMA.validate(stored.replace("\"gains\"", "\"wins\""), InputFormat.JSON))
        .isNotEmpty();
  }

  @Test
  void theStoredSampleOfVersion2OpensWhole() throws IOException {
    String stored = Sample.resource("sample-v2.game.json");
    assertSame(load(stored), Sample.stored("sample2.game").table());
    assertThat(SCHEMA.validate(stored, InputFormat.JSON)).isEmpty();
  }

  @Test
  void theStoredSampleOfVersion3OpensWhole() throws IOException, SaveException {
    String stored = Sample.resource("sample-v3.game.json");
    String save = "fsmgen-save 2 0.e350b10c2e55 game:Fair agent:Bo=Drunk counter:Gold=1 end=2";

    assertThat(CompiledGame.text(load(stored)))
        .isEqualTo(stored.replace("\"version\":3", "\"version\":5"));
    assertThat(SCHEMA.validate(stored, InputFormat.JSON)).isEmpty();
    assertThat(Campaign.load(load(stored), save).save()).contains("agent:Bo=Idle", "Crowns=21 ");
  }

  @Test
  void theStoredSampleOfVersion4OpensWhole() throws IOException {
    String stored = Sample.resource("sample-v4.game.json");

    assertSame(load(stored), Sample.stored("sample4.game").table());
    assertThat(SCHEMA.validate(stored, InputFormat.JSON)).isEmpty();
  }

  @Test
  void theStoredSampleOfVersion5OpensWhole() throws IOException {
    String stored = Sample.resource("sample-v5.game.json");
    Game written = Sample.stored("sample5.game").table().game();
    Table loaded = load(stored);

    assertThat(loaded.game())
        .usingRecursiveComparison()
        .ignoringFieldsMatchingRegexes(".*position")
        .isEqualTo(written.bred(Map.of(2, List.of(0, 2))));
    assertThat(loaded.game().story().deeds()).anyMatch(Deed::isWalk);
    assertThat(CompiledGame.text(loaded)).isEqualTo(stored);
    assertThat(SCHEMA.validate(stored, InputFormat.JSON)).isEmpty();
  }

  @Test
  void aMovingWorldSavesAlikeOnceItIsLoaded() throws IOException {
    for (int seed = 0; seed < Seeds.count(15, 150); seed++) {
      Table table = Games.written(RandomLives.written(seed));
      String text = CompiledGame.text(table);
      Table loaded = load(text);

      assertThat(CompiledGame.text(loaded)).isEqualTo(text);
      assertThat(Campaign.start(loaded).save()).isEqualTo(Campaign.start(table).save());
    }
  }

  @Test
  void aLoadedGameTellsTheSameStory() throws IOException {
    assertThat(story(CompiledGame.load(STORED).game()))
        .anyMatch(event -> event.text().contains("eat"))
        .isEqualTo(story(Sample.stored("sample.game").table().game()));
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
  void loadsTheDeepestSumsThatTheLanguageAllows() throws IOException {
    String brackets = "(1 + ".repeat(198) + "Gold" + ")".repeat(198) + " > 0";
    String conditions = "knows A or 0 < (1 if ".repeat(15) + "knows A" + ")".repeat(15);
    for (String condition : List.of(brackets, conditions)) {
      String game = "game \"D\" facts A counter Gold 0..1 player { knows A } victory " + condition;
      String text = CompiledGame.text(Sample.of("deep", game).table());

      assertThat(CompiledGame.text(load(text))).isEqualTo(text);
    }
  }

  @Test
  void aTitleCannotEndAScriptElement() {
    assertThat(CompiledGame.text(Sample.stored("awkward.game").table())).doesNotContain("</script");
    assertThat(CompiledGame.text(Sample.stored("sample2.game").table()))
        .doesNotContain("</script", "<b>");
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
