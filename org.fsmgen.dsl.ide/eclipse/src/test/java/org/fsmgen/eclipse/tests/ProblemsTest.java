package org.fsmgen.eclipse.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fsmgen.eclipse.tests.Screen.eventually;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ProblemsTest {
  @RegisterExtension final Desk desk = new Desk();

  @Test
  void aMarkerComesAndGoesWithTyping() throws Exception {
    Editor gate = desk.open("gate.game");
    gate.moveTo("holds Key¦");

    Screen.type("s");
    eventually(
        () ->
            assertThat(desk.errorsIn("gate.game")).anyMatch(error -> error.startsWith("6 [Keys]")));
    eventually(() -> assertThat(gate.underlined()).isNotEmpty());

    Screen.press("BackSpace");
    eventually(() -> assertThat(desk.errorsIn("gate.game")).isEmpty());
  }

  @Test
  void anUnwinnableQuestIsMarkedOnItsLine() throws Exception {
    desk.open("gate.game").replace("-> Helpful | Offended", "-> Offended");

    eventually(
        () -> assertThat(desk.errorsIn("gate.game")).anyMatch(error -> error.startsWith("10 ")));
  }

  /** The picture that this leaves is docs/images/eclipse.png. */
  @Test
  void aSoftlockIsExplainedWithItsPlay() throws Exception {
    desk.write("crown.game", Files.readString(Path.of("../vscode/test/crown.game")));
    Editor crown = desk.open("crown.game");
    Screen.onUi(
        () -> {
          Desk.page().toggleZoom(Desk.page().getActivePartReference());
          return null;
        });
    crown.run("org.fsmgen.eclipse.evolve");
    eventually(
        () ->
            assertThat(Screen.popUps()).anyMatch(message -> message.contains("crown.table.json")));
    Screen.closePopUps();

    crown.replace("on ask -> Helpful | Offended", "on ask -> Helpful | Offended then loses Rum");
    eventually(() -> assertThat(crown.underlined()).isNotEmpty());
    eventually(() -> assertThat(crown.hasHintAt("Offende¦d then")).isTrue());
    crown.moveTo("loses Rum¦");

    eventually(() -> assertThat(crown.hoverAt("vic¦tory")).contains("search Cellar, ask Sailor"));
  }

  @Test
  void editingAPartMarksTheClosedGameThatImportsIt() throws Exception {
    desk.write("gate.game", "\uFEFF" + Desk.GATE.replace("\n", "\r\n"));

    desk.open("world.game").replace("items Key", "items Lamp");
    eventually(
        () ->
            assertThat(desk.errorsIn("gate.game")).anyMatch(error -> error.startsWith("6 [Key]")));

    Screen.onUi(() -> Desk.page().closeAllEditors(false));
    eventually(() -> assertThat(desk.errorsIn("gate.game")).isEmpty());
  }

  @Test
  void aQuickFixMendsAMisspeltName() throws Exception {
    desk.write("gate.game", Desk.GATE.replace("-> Helpful", "-> Helpfull"));
    Editor gate = desk.open("gate.game");
    eventually(() -> assertThat(gate.underlined()).isNotEmpty());
    gate.moveTo("Help¦full");

    Screen.press("ctrl+1");
    eventually(
        () ->
            assertThat(Screen.popUps())
                .first(InstanceOfAssertFactories.STRING)
                .contains("Helpful")
                .doesNotContain("Helpfull"));
    Screen.press("Return");

    eventually(() -> assertThat(gate.text()).isEqualTo(Desk.GATE));
    eventually(() -> assertThat(desk.errorsIn("gate.game")).isEmpty());
  }

  @Test
  void aFileOutsideTheWorkspaceIsCheckedToo(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("world.game"), Desk.WORLD);
    Editor gate = desk.open(Files.writeString(folder.resolve("gate.game"), Desk.GATE));

    gate.replace("holds Key", "holds Lamp");
    eventually(() -> assertThat(gate.underlined()).anyMatch(error -> error.contains("Lamp")));

    gate.replace("holds Lamp", "holds Key");
    eventually(() -> assertThat(gate.underlined()).isEmpty());
  }

  @Test
  void aServerThatHasEndedIsStartedAgainAndToldTheUnsavedText() throws Exception {
    Editor gate = desk.open("gate.game");
    desk.open("world.game").replace("items Key", "items Lamp");
    eventually(() -> assertThat(desk.errorsIn("gate.game")).isNotEmpty());

    List<ProcessHandle> servers = ProcessHandle.current().children().toList();
    assertThat(servers).hasSize(1);
    servers.get(0).destroyForcibly();
    servers.get(0).onExit().join();

    gate.replace("holds Key", "holds Lamp");
    gate.replace("has Key", "has Lamp");
    eventually(() -> assertThat(desk.errorsIn("gate.game")).isEmpty());
  }
}
