package org.fsmgen.tests.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fsmgen.export.Format;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs exports in their real toolchains. {@code .ci/checks/exports.sh} installs and runs it. */
class ToolchainConformance {
  private static final List<Sample> SAMPLES = Sample.all();
  private static final Sample TOWNS = Sample.towns(10_000);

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
    bench.addSources(SAMPLES, Format.CSHARP).forEach(file -> compile.add(file.toString()));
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
    bench.addSources(SAMPLES, Format.GDSCRIPT);
    Files.writeString(root.resolve("project.godot"), "config_version=4\n");
    Files.writeString(root.resolve("driver.gd"), Sample.resource("driver.gd"));
    assertThat(bench.run(List.of("godot3-server", "--quit", "-s", "driver.gd")))
        .doesNotContain("SCRIPT ERROR");
    bench.assertAllAgree();
  }

  @Test
  void luaPlaysAsTheInterpreterDoes() throws Exception {
    bench.addSources(SAMPLES, Format.LUA);
    Files.writeString(root.resolve("driver.lua"), Sample.resource("driver.lua"));
    for (String lua : List.of("lua5.4", "lua5.1")) {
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
}
