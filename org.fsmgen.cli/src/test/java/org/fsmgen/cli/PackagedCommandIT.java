package org.fsmgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only the shaded jar, the launcher or a real process can get wrong. */
@DisabledOnOs(OS.WINDOWS)
class PackagedCommandIT {
  @TempDir Path folder;

  @Test
  void evolvesTheMagicSword() throws Exception {
    Samples.copy(Samples.MAGIC_SWORD, folder);

    Run run = finish(start("", "evolve", "magic-sword.game", "--json"));

    assertThat(run.exit()).isZero();
    assertThat(run.json().get("penalty").getAsInt()).isZero();
    assertThat(folder.resolve("magic-sword.table.json")).isNotEmptyFile();
  }

  @Test
  void validatesABrokenFile() throws Exception {
    Path game = Samples.CASES.resolve("errors/invalid-transition.game");

    Run run = finish(start("-XX:+UseSerialGC", "check", game.toString()));

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).contains(":9:", "[invalid-transition]");
  }

  @Test
  void speaksUtf8InAnyLocale() throws Exception {
    Samples.edit(Samples.copy(Samples.PASSWORD, folder), text -> text.replace("Spy", "商人"));

    assertThat(finish(start("", "analyze", "guard-hides-a-fallback.game")).out())
        .contains("ask 商人");
  }

  @Test
  void saysInOneLineThatMemoryRanOut() throws Exception {
    Files.writeString(folder.resolve("a.game"), Samples.errands(50_000));

    Run run = finish(start("-Xmx32m", "check", "a.game"));

    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.err()).contains("out of memory", "-Xmx").hasLineCount(1);
  }

  @Test
  void reportsTheBestSoFarWhenItIsToldToStop() throws Exception {
    Path game = Samples.copy(Samples.MAGIC_SWORD, folder);
    Path table = folder.resolve("magic-sword.table.json");
    Run.fsmgen("evolve", game);
    String before = Files.readString(table);
    Samples.edit(game, text -> text.replace("Hermit", "Monk") + "desire ways >= 500\n");

    Process evolve =
        start("", "evolve", "magic-sword.game", "--json", "--algorithm=paper", "--children=50000");
    // The note about the outdated table comes just before the search.
    while (evolve.isAlive() && Files.size(folder.resolve("err")) == 0) {
      Thread.sleep(50);
    }
    Thread.sleep(1000);
    evolve.destroy();
    Run run = finish(evolve);

    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.json().get("reason").getAsString()).contains("stopped");
    assertThat(run.json().get("unmet").toString()).contains("ways");
    assertThat(Files.readString(table)).isEqualTo(before);
  }

  private Process start(String javaOptions, String... args) throws IOException {
    List<String> command = new ArrayList<>(List.of(args));
    command.add(0, Path.of("src/dist/bin/fsmgen").toAbsolutePath().toString());
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("out").toFile())
            .redirectError(folder.resolve("err").toFile());
    builder.environment().keySet().removeIf(name -> name.contains("JAVA"));
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("JAVA_OPTS", javaOptions);
    builder
        .environment()
        .put("FSMGEN_JAR", Path.of("target/fsmgen.jar").toAbsolutePath().toString());
    builder.environment().put("FSMGEN_NO_ARCHIVE", "1");
    builder.environment().put("LC_ALL", "C");
    return builder.start();
  }

  private Run finish(Process process) throws IOException, InterruptedException {
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
    } finally {
      process.destroyForcibly();
    }
    return new Run(
        process.exitValue(),
        Files.readString(folder.resolve("out")),
        Files.readString(folder.resolve("err")));
  }
}
