package org.fsmgen.eclipse.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fsmgen.eclipse.tests.Screen.eventually;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.keys.IBindingService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CommandsTest {
  private static final String SLOW =
      """
      game "Slow"
      states Idle, Busy
      counter A 0..99999
      counter B 0..99999
      counter C 0..99999
      action work
      agent One { on work -> Idle | Busy then A += 2, B += 2 }
      agent Two { on work -> Idle | Busy then B += 2, C += 2 }
      agent Three { on work -> Idle | Busy then C += 2, A += 2 }
      victory A == 77777 and B == 55555 and C == 33333
      """;

  @RegisterExtension final Desk desk = new Desk();

  @Test
  void formatTidiesAndIsUndoneInOneStep() throws Exception {
    String untidy =
        Desk.GATE.replace("  holds Key", "holds    Key").replace("victory has", "  victory   has");
    desk.write("gate.game", untidy);
    Editor gate = desk.open("gate.game");
    gate.moveTo("Keeper");

    Screen.press("ctrl+shift+f");
    eventually(() -> assertThat(gate.text()).isEqualTo(Desk.GATE));

    gate.moveTo("Keeper");
    Screen.press("ctrl+z");
    eventually(() -> assertThat(gate.text()).isEqualTo(untidy));
  }

  @Test
  void formatKeepsWindowsLineEnds() throws Exception {
    String tidy = Desk.GATE.replace("\n", "\r\n");
    desk.write(
        "gate.game",
        "\uFEFF"
            + tidy.replace("game \"The", "game    \"The").replace("  holds", "\r\n\r\n\r\nholds"));
    Editor gate = desk.open("gate.game");

    gate.run("org.fsmgen.eclipse.format");

    assertThat(gate.text())
        .startsWith("game \"The")
        .contains("\r\n  holds Key\r\n")
        .doesNotContainPattern("(?<!\r)\n|\r(?!\n)");
  }

  @Test
  void theShippedVersionsFollowARenamedGame() throws Exception {
    desk.file("gate.game").getProject().getFolder("gate.shipped").create(true, true, null);
    desk.write("gate.shipped/notes.txt", "1.0");
    desk.open("gate.game");

    desk.file("gate.game").move(desk.file("door.game").getFullPath(), true, null);

    eventually(() -> assertThat(desk.file("door.shipped/notes.txt").exists()).isTrue());
    eventually(() -> assertThat(desk.file("gate.shipped/notes.txt").exists()).isFalse());
  }

  @Test
  void renameReachesAClosedFileSavedOnWindows() throws Exception {
    String world = ("items Key\n" + Desk.WORLD.replace("items Key\n", "")).replace("\n", "\r\n");
    desk.write("world.game", "\uFEFF" + world);
    Editor gate = desk.open("gate.game");
    gate.moveTo("holds K¦ey");

    Screen.press("alt+shift+r");
    eventually(() -> assertThat(Screen.popUps()).contains("New name:"));
    eventually(
        () ->
            assertThat(Screen.onUi(() -> Display.getCurrent().getFocusControl()))
                .isInstanceOf(Text.class));
    Screen.type("Token");
    Screen.press("Return");

    eventually(() -> assertThat(gate.text()).isEqualTo(Desk.GATE.replace("Key", "Token")));
    assertThat(desk.open("world.game").text()).isEqualTo(world.replace("Key", "Token"));
  }

  @Test
  void evolveSavesTheGameAndWritesItsTable() throws Exception {
    Editor gate = desk.open("gate.game");
    gate.replace("Keeper", "Warden");

    gate.run("org.fsmgen.eclipse.evolve");

    eventually(() -> assertThat(desk.file("gate.table.json").exists()).isTrue());
    assertThat(desk.file("gate.table.json").readString())
        .contains("Warden", "\"next\": \"Helpful\"");
    assertThat(desk.file("gate.game").readString()).contains("Warden");
    eventually(
        () -> assertThat(Screen.popUps()).anyMatch(message -> message.contains("gate.table.json")));
  }

  @Test
  void evolveInAPartWritesTheTableOfItsGame() throws Exception {
    desk.open("world.game").run("org.fsmgen.eclipse.evolve");

    eventually(() -> assertThat(desk.file("gate.table.json").exists()).isTrue());
  }

  @Test
  void theEvolveLensCanBeClicked() throws Exception {
    Editor gate = desk.open("gate.game");
    eventually(() -> assertThat(gate.hasLensAbove("game")).isTrue());
    Point title = gate.onScreen("ga¦me");

    Screen.click(new Point(title.x, title.y - 16));

    eventually(() -> assertThat(desk.file("gate.table.json").exists()).isTrue());
    eventually(() -> assertThat(gate.hasHintAt("Offende¦d")).isTrue());
  }

  @Test
  void aLongEvolveCanBeCancelled() throws Exception {
    desk.write("slow.game", SLOW);

    desk.open("slow.game").run("org.fsmgen.eclipse.evolve");
    eventually(() -> assertThat(evolving()).anyMatch(job -> job.getState() == Job.RUNNING));
    Screen.onUi(
        () ->
            PlatformUI.getWorkbench()
                .getWorkbenchWindows()[0]
                .getActivePage()
                .showView(IPageLayout.ID_PROGRESS_VIEW));
    eventually(
        () ->
            assertThat(Screen.onUi(() -> Screen.texts(Screen.window()).toList()))
                .anyMatch(progress -> progress.matches(".*\\d (world|evaluation).*")));
    evolving().forEach(Job::cancel);

    eventually(() -> assertThat(evolving()).isEmpty());
    eventually(() -> assertThat(Screen.popUps()).anyMatch(message -> message.contains("stopped")));
    assertThat(desk.file("slow.table.json").getLocation().toPath()).doesNotExist();
  }

  @Test
  void analyseShowsTheReport() throws Exception {
    desk.write("gate.game", Desk.GATE.replace("Helpful | Offended", "Helpful"));

    desk.open("gate.game").run("org.fsmgen.eclipse.analyze");

    eventually(
        () ->
            assertThat(Screen.onUi(() -> Screen.texts(Screen.window()).toList()))
                .anyMatch(text -> text.contains("ask Keeper")));
  }

  @Test
  void otherFilesKeepTheirKeysAndMenus() throws Exception {
    desk.open("gate.game").moveTo("Keeper");
    assertThat(formatKeys()).isNotEmpty();
    assertThat(desk.active().menu()).contains("Evolve", "Analyse", "Format", "Rename...");

    desk.write("notes.txt", "Keeper");
    desk.open("notes.txt").moveTo("Keeper");
    assertThat(formatKeys()).isEmpty();
    assertThat(desk.active().menu()).isNotEmpty().doesNotContain("Evolve");
  }

  private static List<Job> evolving() {
    return Stream.of(Job.getJobManager().find(null))
        .filter(job -> job.getName().contains("Evolve"))
        .toList();
  }

  private static Object[] formatKeys() throws Exception {
    return Screen.onUi(
        () ->
            PlatformUI.getWorkbench()
                .getService(IBindingService.class)
                .getActiveBindingsFor("org.fsmgen.eclipse.format"));
  }
}
