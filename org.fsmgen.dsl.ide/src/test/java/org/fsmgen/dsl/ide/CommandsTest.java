package org.fsmgen.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Iterables;
import com.google.gson.Gson;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.WorkDoneProgressKind;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsTest {
  @TempDir Path folder;
  private Session session;

  @BeforeEach
  void open() {
    session = Session.in(folder);
  }

  @AfterEach
  void close() {
    session.close();
  }

  @Test
  void theEvolveLensWritesATableAndTheWarningGoes() {
    Buffer game = session.open("town.game", Samples.OPEN);
    game.awaitCodes("table-missing");
    Command lens = Requests.lenses(game).get(0).getCommand();
    Map<String, Object> answer = run(lens.getCommand(), lens.getArguments().toArray());
    assertThat(answer)
        .containsEntry("ok", true)
        .containsEntry("files", List.of(session.uri("town.table.json")));
    game.awaitCodes();
    assertThat(session.inbox.shown)
        .extracting(MessageParams::getType)
        .containsExactly(MessageType.Info);
    assertThat(session.inbox.progress)
        .extracting(news -> news.getValue().getLeft().getKind())
        .startsWith(WorkDoneProgressKind.begin)
        .endsWith(WorkDoneProgressKind.end);
    assertThat(run("fsmgen.evolve", game.uri))
        .containsEntry("ok", true)
        .containsEntry("files", List.of());
  }

  @Test
  void aPartStandsForItsOneGame() {
    session.save("town.game", Samples.TOWN);
    Buffer world = session.open("world.game", Samples.WORLD);
    Map<String, Object> answer = run("fsmgen.analyze", world.uri);
    assertThat(answer).containsEntry("ok", true);
    assertThat(answer.get("report")).asString().contains("Town", "ask Spy", "Penalty 0");

    assertThat(session.execute("fsmgen.games", world.uri))
        .isEqualTo(List.of(session.uri("town.game")));

    Buffer city = session.open("city.game", Samples.TOWN);
    assertThat((List<?>) session.execute("fsmgen.games", world.uri))
        .map(Object::toString)
        .containsExactlyInAnyOrder(session.uri("town.game"), city.uri);
    assertThat(session.execute("fsmgen.games", city.uri)).isEqualTo(List.of(city.uri));
    assertFails(run("fsmgen.analyze", world.uri), "open the game that you mean");
  }

  @Test
  void aPartInAFolderEvolvesAndExportsItsGame() {
    session.save("town.game", Samples.OPEN.replace(Samples.WORLD, "import \"parts/world.game\"\n"));
    Buffer world = session.open("parts/world.game", Samples.WORLD);
    assertThat(run("fsmgen.evolve", world.uri)).containsEntry("ok", true);
    assertThat(folder.resolve("town.table.json")).exists();
    assertThat(run("fsmgen.export", world.uri, "lua", session.uri("new/lua")))
        .containsEntry("ok", true);
    assertThat(folder.resolve("new/lua")).isDirectoryContaining("glob:**town_world.lua");
  }

  @Test
  void theLensOfAQuestInAPartOpenedAloneEvolvesAndThenReportsOnThatQuest() {
    session.save("act/world.game", Samples.WORLD);
    session.save(
        "act/town.game",
        Samples.OPEN.replace(
            Samples.WORLD, "import \"world.game\"\nimport \"quests/leak.game\"\n"));
    try (Session alone = new Session(folder, Session.params(Session.ABLE))) {
      Buffer part =
          alone.open(
              "act/quests/leak.game", "import \"../world.game\"\nquest Leak: knows Password\n");

      click(alone, part, "evolve a table");

      assertThat(click(alone, part, "no softlock").get("report"))
          .asString()
          .containsPattern("Leak: can be won[^:]*ask Spy")
          .doesNotContain("victory: can be won");
    }
  }

  private static Map<?, ?> click(Session in, Buffer file, String title) {
    Command lens =
        Session.await(() -> Requests.lenses(file), all -> all.toString().contains(title))
            .get(0)
            .getCommand();
    return (Map<?, ?>) in.execute(lens.getCommand(), lens.getArguments().toArray());
  }

  @Test
  void theReportTellsOfEveryQuest() {
    String quests =
        IntStream.range(0, 12)
            .mapToObj("quest Q%d: knows Password\n"::formatted)
            .collect(Collectors.joining());
    Buffer game = session.open("town.game", Samples.WHOLE + quests);
    assertThat(run("fsmgen.analyze", game.uri).get("report"))
        .asString()
        .contains("Q11: can be won");
    assertFails(run("fsmgen.analyze", game.uri, "Q12"), "no quest Q12");
  }

  @Test
  void onlyASoundGameIsExported() {
    assertThat(session.execute("fsmgen.exportFormats").toString()).contains("lua");
    Buffer game = session.open("town.game", Samples.SOFTLOCKED);
    assertFails(
        run("fsmgen.export", game.uri, "lua", session.uri("my exports")), "can be softlocked");
    assertThat(folder.resolve("my exports")).doesNotExist();

    game.replace(game.text(), Samples.WHOLE);
    assertFails(run("fsmgen.export", game.uri, "cobol", session.uri("my exports")), "cobol");
    assertThat(run("fsmgen.export", game.uri, "lua", session.uri("my exports")))
        .containsEntry("ok", true);
    assertThat(folder.resolve("my exports")).isDirectoryContaining("glob:**.lua");
  }

  @Test
  void anImpossibleGameGetsNoTable() {
    Buffer game = session.open("town.game", Samples.OPEN + "never Leak: knows Password");
    assertFails(run("fsmgen.evolve", game.uri), "no table exists");
    assertThat(folder.resolve("town.table.json")).doesNotExist();
  }

  @Test
  void anImpossibleGameGetsTheReportOnItsBestTable() {
    String trapped =
        """
        game "Well" states Idle, Kind final states Dry action draw action foul
        generate none agent Maid { on draw -> Idle | Kind }
        fixed agent Well { on foul -> Dry  on draw if Maid is Kind -> Kind }
        victory Well is Kind
        """;
    assertThat(run("fsmgen.evolve", session.open("well.game", trapped).uri).toString())
        .containsSubsequence(
            "No solution exists",
            "fsmgen mend",
            "The best table",
            "1 trap",
            "foul Well",
            "Proved repairs");
  }

  @Test
  void aFileThatIsNoTableIsNotOverwritten() {
    Path notes = session.save("town.table.json", "my notes");
    assertFails(
        run("fsmgen.evolve", session.open("town.game", Samples.OPEN).uri), "town.table.json");
    assertThat(notes).hasContent("my notes");
  }

  @Test
  void whatCannotBeDoneIsSaidInWords() {
    assertFails(
        run("fsmgen.evolve", session.open("bad.game", "game \"B\"\nvictory").uri), "has errors");
    assertFails(run("fsmgen.evolve", session.uri("absent.game")), "cannot open absent.game");
    assertFails(
        run("fsmgen.evolve", new Buffer(session, "untitled:1", Samples.OPEN).uri), "save the game");
    assertFails(run("fsmgen.analyze", session.open("open.game", Samples.OPEN).uri), "no table");
    assertThatThrownBy(() -> run("fsmgen.evolve")).hasMessageContaining("needs the URI of a game");
  }

  @Test
  void theBarCancelsAnEvolutionWhileEditingGoesOn() {
    Buffer game = session.open("hard.game", Samples.endless("Talking | Silent"));
    CompletableFuture<Object> evolving = session.start("fsmgen.evolve", game.uri);
    Session.await(session.inbox.progress::size, size -> size > 1);
    assertFails(run("fsmgen.evolve", game.uri), "already under way");
    game.replace("victory", "victory victory");
    game.awaitCodes("syntax");
    assertThat(evolving).isNotDone();

    session.server.cancelProgress(
        new WorkDoneProgressCancelParams(session.inbox.progress.get(0).getToken()));
    assertThat(Session.answer(evolving).toString()).contains("stopped");
    assertThat(folder.resolve("hard.table.json")).doesNotExist();
  }

  @Test
  void cancellingTheRequestEndsAnAnalysis() {
    session.save("hard.game", Samples.endless("Talking"));
    CompletableFuture<Object> analysing = session.start("fsmgen.analyze", session.uri("hard.game"));
    Session.await(session.inbox.progress::size, size -> size > 0);
    analysing.cancel(true);
    Session.await(
        () -> Iterables.getLast(session.inbox.progress).getValue().getLeft().getKind(),
        WorkDoneProgressKind.end::equals);
  }

  @SuppressWarnings("unchecked")
  private Map<String, Object> run(String command, Object... arguments) {
    return new Gson()
        .fromJson(new Gson().toJsonTree(session.execute(command, arguments)), Map.class);
  }

  private static void assertFails(Map<String, Object> answer, String reason) {
    assertThat(answer).containsEntry("ok", false);
    assertThat(answer.get("message")).asString().contains(reason);
  }
}
