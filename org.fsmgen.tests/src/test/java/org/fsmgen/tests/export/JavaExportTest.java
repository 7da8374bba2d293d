package org.fsmgen.tests.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.fsmgen.export.Exporter;
import org.fsmgen.export.Format;
import org.fsmgen.runtime.author.playthrough.Playthrough;
import org.fsmgen.runtime.save.SaveFormat;
import org.fsmgen.runtime.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JavaExportTest {
  @TempDir Path root;

  @Test
  void playsAsTheInterpreterDoes() throws Exception {
    conform(root, Sample.withCharacters(Sample.all()));
  }

  @Test
  void theScriptComesToAllThatCharactersAdd() {
    assertThat(String.join("\n", new Script(Sample.characters(), "", false).expected))
        .contains(
            "\ngo Cellar ",
            "\nsteal Miller ",
            "flag|Öfen.熱い|false|true|",
            "trait|Zoë.fed|false|true|",
            "goal|Zoë||Wealth >= 4|",
            "goal|player||knows Gossip|",
            "player: greet Miller=",
            "deed|work Öfen #2|cannot happen|",
            "agent:Grubb:ability:steal=refusing")
        .doesNotContain("draw|", "refusal|");
  }

  /** Agreeing on a script shows nothing about what that never comes to. */
  @Test
  void theScriptComesToAllThatAMovingWorldAdds() {
    assertThat(String.join("\n", new Script(Sample.living(), "", false).expected))
        .contains(
            "limit|Bag|exceeds|0|",
            "outcome|Pike|is one of|won, lost|none|",
            "move|world: flood|cannot happen|",
            "counter|Day|1|2|",
            "place|Odo|Dyke|Inn|",
            "item|Eel|nowhere|Ysolde|",
            "quest|Thatch|open|won|",
            "quest|Thatch|open|failed|");
  }

  @Test
  void holdsMoreNamesThanAnEnumCan() throws Exception {
    conform(root, List.of(Sample.towns(2_600)));
  }

  @Test
  void spellsAwkwardNamesAsConstantsThatStayApart() throws Exception {
    try (URLClassLoader loader = compiled(Sample.stored("awkward.game"))) {
      Object[] agents = loader.loadClass("GameWorld$Agent").getEnumConstants();
      assertThat(agents)
          .extracting(agent -> agent + " " + ((Enum<?>) agent).name())
          .contains(
              "Guard GUARD",
              "guard GUARD_3",
              "GUARD GUARD_4",
              "Guard_2 GUARD_2",
              "商人 商人",
              "𠮷田 U20BB7_田",
              "toString TO_STRING");
    }
  }

  @ParameterizedTest
  @CsvSource({"'talk NULL', victory", "'talk Clerk,talk NULL', 'victory,Errand'"})
  void theJournalHasAFailedQuestOnlyIfItWasBegun(String steps, String listed) throws Exception {
    try (URLClassLoader loader = compiled(Sample.stored("macros.game"))) {
      Class<?> type = loader.loadClass("GameWorld");
      Object world = type.getConstructor().newInstance();
      for (String text : steps.split(",")) {
        List<?> possible = (List<?>) type.getMethod("possibleSteps").invoke(world);
        Object step = possible.stream().filter(it -> it.toString().equals(text)).findFirst().get();
        type.getMethod("take", step.getClass()).invoke(world, step);
      }
      assertThat((List<?>) type.getMethod("journal").invoke(world))
          .extracting("quest")
          .map(Object::toString)
          .containsExactlyInAnyOrder(listed.split(","));
    }
  }

  @Test
  void loadsTheSaveOfAPlayThrough() throws Exception {
    Sample sample = Sample.stored("sample.game");
    Table table = sample.table();
    Playthrough play = new Playthrough(table, 1);
    String atFirst = play.save(new SaveFormat(table));
    play.take(play.possible().get(0));
    String save = play.save(new SaveFormat(table));
    try (URLClassLoader loader = compiled(sample)) {
      Class<?> type = loader.loadClass("GameWorld");
      Object world = type.getMethod("load", String.class).invoke(null, save);
      assertThat(type.getMethod("save").invoke(world)).isEqualTo(save).isNotEqualTo(atFirst);
    }
  }

  /** Players keep their saves when a game is exported again by a later fsmgen. */
  @ParameterizedTest
  @ValueSource(strings = {"sample-v1.save", "sample-v2.save", "sample-v2-characters.save"})
  void loadsAStoredSave(String file) throws Exception {
    String save = Sample.resource(file);
    try (URLClassLoader loader = compiled(Sample.stored("sample.game"))) {
      Class<?> type = loader.loadClass("GameWorld");
      Object world = type.getMethod("load", String.class).invoke(null, save);
      assertThat(type.getMethod("save").invoke(world))
          .isEqualTo(Sample.resource("sample-v2-characters.save").strip());
      assertThat(type.getMethod("possibleSteps").invoke(world))
          .hasToString("[ask Sentry, ask Pedlar, rob Pedlar]");
    }
  }

  static void conform(Path root, List<Sample> samples) throws Exception {
    Bench bench = new Bench(root);
    compile(root, bench.addSources(samples, Format.JAVA), "--release", "8", "-Xlint:all,-options");
    List<Path> drivers = new ArrayList<>();
    for (String name : bench.folders()) {
      String driver = Sample.resource("Driver.java.txt").replace("NAMESPACE", name);
      drivers.add(Files.writeString(root.resolve(name + "/Driver.java"), driver));
    }
    compile(root, drivers, "-cp", root.toString());
    try (URLClassLoader loader = loader(root)) {
      for (String name : bench.folders()) {
        loader
            .loadClass(name + ".Driver")
            .getMethod("run", Path.class)
            .invoke(null, root.resolve(name));
      }
    }
    bench.assertAllAgree();
  }

  private URLClassLoader compiled(Sample sample) throws Exception {
    compile(root, Exporter.export(sample.table(), Format.JAVA, Sample.OPTIONS, root));
    return loader(root);
  }

  private static URLClassLoader loader(Path root) throws Exception {
    return new URLClassLoader(new URL[] {root.toUri().toURL()});
  }

  private static void compile(Path root, List<Path> sources, String... options) {
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of("-proc:none", "-Werror", "-encoding", "ascii", "-d", root.toString()));
    sources.forEach(source -> arguments.add(source.toString()));
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    int exit =
        ToolProvider.getSystemJavaCompiler()
            .run(null, said, said, arguments.toArray(String[]::new));
    assertThat(exit).as("%s", said).isZero();
  }
}
