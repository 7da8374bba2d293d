package org.fsmgen.runtime.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.fsmgen.runtime.Fixtures;
import org.fsmgen.runtime.cast.Appearance;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.cast.Role;
import org.fsmgen.runtime.model.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryFileTest {
  private static final Game TROUPE = Fixtures.game("troupe");

  /** As version 1 wrote it. It must open whole in every later version. */
  private static final String VERSION_1 =
      """
      {"format": "fsmgen-history", "version": 1,
       "parents": [
         {"name":"Zoë","appearance":{"Head":17,"帽子":2}},
         {"name":"Knight","appearance":{"Head":3}}],
       "finalised": [
         {"name":"Knight","written":"orientation good","abilities":["heal","pry"],"appearance":{"Head":3}}]}
      """;

  @TempDir Path folder;

  @Test
  void opensAStoredHistoryWhole() throws Exception {
    History history = HistoryFile.read(file(VERSION_1));
    Role knight = new Casting(TROUPE, history, 5).cast(1).role(Fixtures.idOf(TROUPE, "Knight"));

    assertThat(history.parents().get(0))
        .isEqualTo(
            new History.Parent(
                "Zoë", new Appearance(Map.of("Head", 17, "帽子", 2)), OptionalLong.empty()));
    assertThat(knight.abilityNames()).containsExactly("heal", "pry");
    assertThat(knight.appearance().parts()).hasSize(11).containsEntry("Head", 3);
    assertThat(HistoryFile.read(file("\uFEFF" + VERSION_1.replace("\n", "\r\n"))))
        .isEqualTo(history);
    Path copy = folder.resolve("copy.json");
    HistoryFile.update(copy, empty -> history);
    assertThat(Files.readString(copy))
        .isEqualTo(VERSION_1.replace("\"version\": 1", "\"version\": 2"));
  }

  @Test
  void opensVersion2WithItsSeeds() throws Exception {
    Path file =
        file(
            "{\"format\": \"fsmgen-history\", \"version\": 2, \"parents\": [{\"name\":\"Ann\",\"appearance\":{\"Head\":3},\"seed\":9007199254740993}], \"finalised\": []}");

    assertThat(HistoryFile.read(file).parents().get(0).seed()).hasValue(9_007_199_254_740_993L);
  }

  @Test
  void opensVersion3WithTheFoundersThatItHolds() throws Exception {
    String version3 =
        """
        {"format": "fsmgen-history", "version": 3,
         "parents": [
           {"name":"Bob","appearance":{"Head":9}}],
         "finalised": [],
         "held": {"seed": 4, "parents": [
           {"name":"Ann","appearance":{"Head":3},"seed":1},
           {"name":"Bob","appearance":{"Head":9}}]}}
        """;
    History history = HistoryFile.read(file(version3));

    assertThat(history.foundersOf(4))
        .extracting(History.Parent::name)
        .containsExactly("Ann", "Bob");
    assertThat(history.foundersOf(5)).extracting(History.Parent::name).containsExactly("Bob");
    assertThat(HistoryFile.text(history)).isEqualTo(version3);
    assertThat(
            history
                .renamed(it -> it, it -> it, it -> "Skull")
                .foundersOf(4)
                .get(0)
                .appearance()
                .parts())
        .containsOnlyKeys("Skull");
    assertThat(HistoryFile.text(history.restoring(history.foundersOf(4).get(0), 0)))
        .contains("\"version\": 2")
        .doesNotContain("held");
  }

  @Test
  void aFinalisedCharacterSurvivesARestartAndAnotherSeed() throws Exception {
    Path file = HistoryFile.beside(folder.resolve("my troupe.game"));
    Role wild = new Casting(TROUPE, HistoryFile.read(file), 1).cast(3).role(5);
    HistoryFile.update(file, history -> history.finalising(wild, Long.MAX_VALUE - 1));

    Role again = new Casting(TROUPE, HistoryFile.read(file), 2).cast(3).role(5);

    assertThat(file).hasFileName("my troupe.history.json");
    assertThat(again.abilityNames()).isEqualTo(wild.abilityNames());
    assertThat(again.appearance()).isEqualTo(wild.appearance());
    assertThat(HistoryFile.read(file).parents()).hasSize(1);
  }

  @Test
  void writersAtTheSameTimeLoseNothing() throws Exception {
    Path file = folder.resolve("troupe.history.json");
    List<Callable<History>> writers = new ArrayList<>();
    for (Role role : new Casting(TROUPE, History.EMPTY, 1).cast(1).agents()) {
      writers.add(() -> HistoryFile.update(file, history -> history.finalising(role, 1)));
    }
    ExecutorService threads = Executors.newCachedThreadPool();
    threads.invokeAll(writers);
    threads.shutdown();

    assertThat(HistoryFile.read(file).finalised()).hasSize(6);
    assertThat(folder.toFile().list()).containsExactly("troupe.history.json");
  }

  @Test
  void aLockThatACrashLeftBehindIsPassed() throws Exception {
    Path file = file(VERSION_1);
    Path lock = Files.createFile(folder.resolve(".a.history.json.lock"));
    Files.setLastModifiedTime(lock, FileTime.fromMillis(0));

    HistoryFile.update(file, history -> history.withoutParent(history.parents().get(0), 1));

    assertThat(HistoryFile.read(file).parents()).hasSize(1);
    assertThat(lock).doesNotExist();
  }

  @Test
  void anEditOfTheGameOverrulesFinalisedAbilities() throws Exception {
    Game edited = Fixtures.game("knight");
    Casting casting = new Casting(edited, HistoryFile.read(file(VERSION_1)), 1);

    assertThat(casting.isOutdated(0)).isTrue();
    assertThat(casting.actor(0).abilities()).containsExactly(1);
  }

  @Test
  void damageIsReportedAndNeverOverwritten() throws Exception {
    List<String> damaged = new ArrayList<>();
    for (int cut = 0; cut < VERSION_1.length() - 1; cut += 7) {
      damaged.add(VERSION_1.substring(0, cut));
    }
    for (String type : List.of("0", "1.5", "\"17\"", "null", "99999999999", "[]")) {
      damaged.add(VERSION_1.replace("17", type));
    }
    damaged.addAll(
        List.of(
            "[]",
            "null",
            VERSION_1 + VERSION_1,
            VERSION_1.replace("fsmgen-history", "fsmgen-table"),
            VERSION_1.replace("\"version\": 1", "\"version\": 4"),
            VERSION_1.replace("\"parents\"", "\"parent\""),
            VERSION_1.replace("\"heal\"", "7"),
            VERSION_1.replace("\"finalised\": [", "\"parents\": [], \"finalised\": [")));
    for (String text : damaged) {
      Path file = file(text);

      assertThatThrownBy(() -> HistoryFile.update(file, history -> History.EMPTY), text)
          .isInstanceOf(HistoryException.class)
          .hasMessageStartingWith("cannot read the history " + file);
      assertThat(Files.readString(file)).isEqualTo(text);
    }
  }

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("a.history.json"), text);
  }
}
