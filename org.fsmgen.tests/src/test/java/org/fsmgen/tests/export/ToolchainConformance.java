package org.fsmgen.tests.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.Exporter;
import org.fsmgen.export.Format;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs exports in their real toolchains. {@code .ci/checks/exports.sh} installs and runs it. */
class ToolchainConformance {
  private static final List<Sample> SAMPLES = Sample.all();
  private static final List<Sample> SOURCES = Sample.withCharacters(SAMPLES);
  private static final Sample TOWNS = Sample.towns(10_000);

  private static final List<String> LUAS = List.of("lua5.4", "lua5.1", "luajit");

  @TempDir Path root;
  private Bench bench;

  @BeforeEach
  void setUp() {
    bench = new Bench(root);
  }

  @Test
  void javaHoldsTenThousandAgents() throws Exception {
    JavaExportTest.conform(root, List.of(TOWNS));
  }

  @Test
  void csharpPlaysAsTheInterpreterDoes() throws Exception {
    List<String> compile = new ArrayList<>(List.of("mcs", "-langversion:6", "-warnaserror"));
    bench.addSources(SOURCES, Format.CSHARP).forEach(file -> compile.add(file.toString()));
    bench.addSources(List.of(TOWNS), Format.CSHARP).forEach(file -> compile.add(file.toString()));
    StringBuilder drivers = new StringBuilder();
    StringBuilder calls = new StringBuilder();
    for (String name : bench.folders()) {
      drivers.append(Sample.resource("Driver.cs").replace("NAMESPACE", name));
      calls.append("%s.Driver.Run(\"%s\");\n".formatted(name, name));
    }
    Files.writeString(
        root.resolve("Main.cs"), drivers + "class Program { static void Main() {" + calls + "} }");
    compile.addAll(List.of("-checked", "Main.cs", "-out:main.exe"));
    bench.run(compile);
    bench.run(List.of("mono", "main.exe"));
    bench.assertAllAgree();
  }

  @Test
  void gdscriptPlaysAsTheInterpreterDoes() throws Exception {
    bench.addSources(SOURCES, Format.GDSCRIPT);
    Files.writeString(root.resolve("project.godot"), "config_version=4\n");
    String driver = Sample.resource("driver.gd");
    Files.writeString(
        root.resolve("driver.gd"),
        driver
            + "\nfunc open(path, mode):\n\tvar file = File.new()\n\tfile.open(path, mode)\n\treturn file\n");
    assertThat(bench.run(List.of("godot3-server", "--quit", "-s", "driver.gd")))
        .doesNotContain("SCRIPT ERROR");
    bench.assertAllAgree();
    Files.writeString(root.resolve("project.godot"), "config_version=5\n");
    Files.writeString(
        root.resolve("driver.gd"),
        driver + "\nfunc open(path, mode):\n\treturn FileAccess.open(path, mode)\n");
    assertThat(godot4("-s", "driver.gd")).doesNotContain("SCRIPT ERROR");
    bench.assertAllAgree();
  }

  @Test
  void gdscriptLoadsWhereEveryWarningIsAnError() throws Exception {
    Path project = Files.writeString(root.resolve("project.godot"), "config_version=5\n");
    List<String> errors =
        godot4("-s", copied("warnings.gd")).lines().filter(line -> line.endsWith("=2")).toList();
    assertThat(errors)
        .contains(
            "gdscript/warnings/untyped_declaration=2", "gdscript/warnings/unsafe_call_argument=2");
    Files.writeString(project, "config_version=5\n[debug]\n" + String.join("\n", errors));
    Files.writeString(root.resolve("untyped.gd"), "var number = 1\n");
    assertThatThrownBy(() -> godot4("--check-only", "-s", "untyped.gd"))
        .hasMessageContaining("has no static type");
    for (Sample sample : SOURCES.stream().filter(it -> !it.name().startsWith("random")).toList()) {
      Files.writeString(
          root.resolve("world.gd"), sample.export(Format.GDSCRIPT).get("game_world.gd"));
      assertThat(godot4("--check-only", "-s", "world.gd")).as("%s", sample).doesNotContain("ERROR");
    }
  }

  @Test
  void gdscriptSaysWhatIsWrongWithAFieldThatWasNeverSet() throws Exception {
    exportMacros(Format.GDSCRIPT);
    Files.writeString(root.resolve("project.godot"), "config_version=4\n");
    String third = bench.run(List.of("godot3-server", "--quit", "-s", copied("unset.gd")));
    assertThat(List.of(third, godot4("-s", "unset.gd")))
        .allSatisfy(
            printed ->
                assertThat(printed)
                    .contains(
                        "all harmless",
                        "no agent with the number 0; an enum field holds 0 until it is set",
                        "no build with the number 0",
                        "number -1; that is NONE")
                    .doesNotContain("SCRIPT ERROR"));
  }

  @Test
  void csharpSaysWhatIsWrongWithAFieldThatWasNeverSet() throws Exception {
    exportMacros(Format.CSHARP);
    Files.writeString(
        root.resolve("Main.cs"),
        """
        class Program {
          static void Try(System.Action call) {
            try { call(); } catch (System.ArgumentException wrong) { System.Console.WriteLine(wrong.Message); }
          }
          static void Main() {
            var world = new GameWorld();
            Try(() => world.PlaceOf(0));
            Try(() => world.Take(new GameWorld.Step()));
          }
        }
        """);
    bench.run(List.of("mcs", "GameWorld.cs", "Main.cs", "-out:main.exe"));
    assertThat(bench.run(List.of("mono", "main.exe")).lines())
        .containsExactly(
            "the game has no agent with the number 0; an enum field holds 0 until it is set",
            "the game has no action with the number 0; an enum field holds 0 until it is set");
  }

  @Test
  void cppCompilesAfterMacrosAndRestoresThem() throws Exception {
    exportMacros(Format.CPP);
    for (String compiler : List.of("g++", "clang++")) {
      bench.run(
          List.of(
              compiler,
              "-std=c++17",
              "-Wall",
              "-Wpedantic",
              "-Werror",
              copied("macros.cpp"),
              "-o",
              "main"));
      assertThat(bench.run(List.of(root.resolve("main").toString()))).isEqualTo("1 1 DELETE");
    }
  }

  @Test
  void luaRollsOtherDiceAtEachLaunchAndLeavesTheHostsAlone() throws Exception {
    exportMacros(Format.LUA);
    String tosses =
        """
        math.randomseed(7) local hosts = math.random() math.randomseed(7)
        local W, heads = dofile('game_world.lua'), 0
        for _ = 1, 2000 do
          local w = W.new() w:take('toss', 'Coin') io.write(w:outcome()) heads = heads + w:outcome() - 1
        end
        assert(heads > 850 and heads < 1150 and math.random() == hosts)
        """;
    for (String lua : LUAS) {
      assertThat(bench.run(List.of(lua, "-e", tosses)))
          .isNotEqualTo(bench.run(List.of(lua, "-e", tosses)));
    }
  }

  @Test
  void cppPlaysAsTheInterpreterDoes() throws Exception {
    // Each game takes seconds to compile.
    List<Sample> some =
        SOURCES.stream()
            .filter(
                it ->
                    it.name()
                        .matches(
                            "random (rpg [05]|life [1235]|characters [12])|.*cinder-coast.game|(?!random)[^/]*"))
            .toList();
    StringBuilder main = new StringBuilder();
    bench
        .addSources(some, Format.CPP)
        .forEach(file -> main.append("#include \"" + root.relativize(file) + "\"\n"));
    main.append(Sample.resource("driver.cpp")).append("int main() {\n");
    bench
        .folders()
        .forEach(
            name -> main.append("  Driver<%s::GameWorld>().run(\"%s\");\n".formatted(name, name)));
    Files.writeString(root.resolve("main.cpp"), main + "}\n");
    List<String> strict =
        List.of(
            "-std=c++17",
            "-Wall",
            "-Wextra",
            "-Wpedantic",
            "-Wshadow",
            "-Werror",
            "-fno-exceptions",
            "-fno-rtti",
            "main.cpp");
    bench.run(Stream.concat(Stream.of("g++", "-fsyntax-only"), strict.stream()).toList());
    bench.run(
        Stream.concat(
                Stream.of(
                    "clang++",
                    "-fsanitize=address,undefined",
                    "-fno-sanitize-recover=all",
                    "-D_GLIBCXX_ASSERTIONS",
                    "-o",
                    "main"),
                strict.stream())
            .toList());
    bench.run(List.of(root.resolve("main").toString()));
    bench.assertAllAgree();
  }

  @Test
  void luajitLoadsFiftyThousandAgents() throws Exception {
    Exporter.export(Sample.towns(50_000).table(), Format.LUA, Sample.OPTIONS, root);
    String play =
        "local W = dofile('game_world.lua') local w = W.new() assert(w:take('ask', 'Scout9999')) io.write(#W.Agent, ' ', tostring(W.load(w:save()):save() == w:save()))";
    assertThat(bench.run(List.of("luajit", "-e", play))).isEqualTo("50000 true");
  }

  @Test
  void gettextReadsEveryTemplateAndGivesTheTextsBack() throws Exception {
    for (Sample sample : SAMPLES.stream().filter(it -> !it.name().startsWith("random")).toList()) {
      Files.writeString(root.resolve("game.pot"), sample.export(Format.POT).get("game.pot"));
      bench.run(
          List.of(
              "msginit",
              "--no-translator",
              "--locale=en_GB.UTF-8",
              "-i",
              "game.pot",
              "-o",
              "en.po"));
      if (!sample.table().game().title().isEmpty()) {
        assertThat(bench.run(List.of("msgfmt", "--check", "-o", "en.mo", "en.po")))
            .doesNotContain("error");
        String texts = bench.run(List.of("msgexec", "-i", "en.po", "0"));
        assertThat(texts).contains(sample.table().game().title());
        sample.table().game().lines().forEach(line -> assertThat(texts).contains(line.text()));
      }
      Files.deleteIfExists(root.resolve("en.po"));
    }
  }

  @Test
  void luaPlaysAsTheInterpreterDoes() throws Exception {
    bench.addSources(SOURCES, Format.LUA);
    Files.writeString(root.resolve("driver.lua"), Sample.resource("driver.lua"));
    for (String lua : LUAS) {
      bench.run(List.of(lua, "driver.lua"));
      bench.assertAllAgree();
    }
  }

  @Test
  void statechartsGoThroughTheSameStates() throws Exception {
    for (Sample sample : SAMPLES) {
      new Events(sample).addTo(bench);
    }
    Path driver = Path.of("src/test/node/statecharts.mjs").toAbsolutePath();
    bench.run(List.of("node", driver.toString()));
    bench.assertAllAgree();
  }

  @Test
  void graphvizDrawsEveryChartWithoutComplaint() throws Exception {
    List<String> command = new ArrayList<>(List.of("dot", "-Tsvg"));
    for (Sample sample : SAMPLES) {
      for (String text : sample.export(Format.DOT).values()) {
        command.add(Files.writeString(root.resolve(command.size() + ".dot"), text).toString());
      }
    }
    assertThat(bench.run(command))
        .doesNotContain("Warning", "Error")
        .contains("=1+1 &quot;quoted&quot; */ &lt;/script&gt;", "C:\\users\\N &amp;amp; %s", "商人");
  }

  private void exportMacros(Format format) throws ExportException {
    Exporter.export(Sample.stored("macros.game").table(), format, Sample.OPTIONS, root);
  }

  private String copied(String resource) throws IOException {
    Files.writeString(root.resolve(resource), Sample.resource(resource));
    return resource;
  }

  private String godot4(String... arguments) throws IOException, InterruptedException {
    return bench.run(
        Stream.concat(
                Stream.of(System.getenv("GODOT4"), "godot", "--headless", "--quit"),
                Stream.of(arguments))
            .toList());
  }
}
