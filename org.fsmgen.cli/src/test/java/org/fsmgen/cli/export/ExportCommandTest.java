package org.fsmgen.cli.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fsmgen.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
  private static final String GAME =
      """
      game "Gate"
      generate none
      states Idle, Open
      action knock { from Idle }
      agent Guard { on knock -> Open }
      victory Guard is Open
      """;
  private static final String SOFTLOCKED =
      GAME + "states Angry  action kick { from Idle }  on kick -> Angry";

  @TempDir Path folder;

  @Test
  void aWrittenGameNeedsNoTable() throws IOException {
    Run run = export(GAME, "--to java --package com.example");
    Path file = out().resolve("com/example/OldGateWorld.java");
    assertThat(run).isEqualTo(new Run(0, file + System.lineSeparator(), ""));
    assertThat(file).content().contains("package com.example;");
  }

  @Test
  void jsonListsTheFiles() throws IOException {
    Run run = export(GAME, "--to SVG --quest victory --name gate --json");
    assertThat(run.json().getAsJsonArray("files"))
        .extracting(file -> Path.of(file.getAsString()))
        .containsExactly(out().resolve("gate.quest.victory.svg"));
  }

  @Test
  void openRowsNeedATable() throws IOException {
    Run run = export(GAME.replace("-> Open", "-> any"), "--to lua --force");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("fsmgen evolve");
    assertThat(out()).doesNotExist();
  }

  @Test
  void aPenaltyIsRefusedUnlessForced() throws IOException {
    Run run = export(SOFTLOCKED, "--to csv --json");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).contains("old gate.game:6:1: error:", "[softlock]", "--force");
    assertThat(run.json().get("penalty").getAsInt()).isEqualTo(500);
    assertThat(out()).doesNotExist();

    assertThat(export(SOFTLOCKED, "--to csv --force").exit()).isZero();
    assertThat(out().resolve("old gate.csv")).exists();
  }

  @Test
  void anUnfinishedProofIsNoProof() throws IOException {
    String mine =
        """
        game "Mine" generate none  states Idle  action dig
        counter Gold 0..100000  counter Iron 0..100000
        agent Seam { on dig -> same then Gold += 1 }
        agent Lode { on dig if Gold > 0 -> same then Iron += 1, Gold -= 1 }
        victory Gold == 99999 and Iron == 99999
        """;
    assertThat(export(mine, "--to lua --time-limit 0.05").exit()).isEqualTo(3);
    assertThat(out()).doesNotExist();
  }

  @Test
  void aMalformedGameGivesItsDiagnostics() throws IOException {
    Run run = export(GAME.replace("-> Open", "-> Opne"), "--to lua --json");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.json().getAsJsonArray("diagnostics")).hasSize(1);
  }

  @Test
  void aFileInPlaceOfTheFolderIsLeftAlone() throws IOException {
    Files.writeString(out(), "mine");
    assertThat(export(GAME, "--to lua").exit()).isEqualTo(2);
    assertThat(out()).hasContent("mine");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --force                      | name a format with --to: java, csharp
          --to csharpe                 | csharp?
          --to unreal                  | choose from java, csharp
          --to lua --package a.b       | no meaning for lua
          --to java --package a.class  | no package name
          --to csharp --package a;b    | no package name
          --to csv --name ../up        | cannot be the name of a file
          --to java --agent Guard      | no meaning for java
          --to dot --agent Gaurd       | Guard?
          --to pddl --agent Guard      | Guard has no goal
          """)
  void aWrongCallSaysWhatToDo(String options, String advice) throws IOException {
    Run run = export(GAME, options + " --json");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.json().get("error").getAsString()).contains(advice);
    assertThat(out()).doesNotExist();
  }

  private Path out() {
    return folder.resolve("out");
  }

  private Run export(String text, String options) throws IOException {
    Path game = Files.writeString(folder.resolve("old gate.game"), text);
    List<Object> arguments = new ArrayList<>(List.of("export", game, "-o", out()));
    arguments.addAll(List.of(options.split(" ")));
    return Run.fsmgen(arguments.toArray());
  }
}
