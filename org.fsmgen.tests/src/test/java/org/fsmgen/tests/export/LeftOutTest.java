package org.fsmgen.tests.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.ExportedFiles;
import org.fsmgen.export.Exporter;
import org.fsmgen.export.Format;
import org.fsmgen.tests.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What exported source does about a character that has no table. */
class LeftOutTest {
  private static final List<String> FLAGS =
      IntStream.range(0, 12).mapToObj(id -> "Wall.stone" + id).toList();
  private static final String MASON =
      "game \"Walls\" ability lay  item Wall { flags %s %s } agent Mason { can lay  wants %s } "
          .formatted(
              String.join(", ", FLAGS).replace("Wall.", ""),
              FLAGS.stream().map(flag -> "to lay then " + flag).collect(Collectors.joining(" ")),
              String.join(" and ", FLAGS));

  @Test
  void oneThatBearsOnNothingIsLeftOutWithANote() throws ExportException {
    ExportedFiles files = lua(MASON);
    assertThat(files.texts()).containsKey("game_world.lua");
    assertThat(files.notes())
        .singleElement()
        .asString()
        .startsWith("the plans of Mason are left out: Mason has too many ways to 'Wall.stone0 and");
  }

  @Test
  void oneThatBearsOnAQuestIsRefusedByName() {
    assertThatThrownBy(() -> lua(MASON + "victory Wall.stone3"))
        .isInstanceOf(ExportException.class)
        .hasMessageContaining("the plans of Mason can bear on a quest");
  }

  @Test
  void itStillHasItsGoalAndPlaysAsInTheInterpreter(@TempDir Path root) throws Exception {
    JavaExportTest.conform(root, List.of(Sample.of("mason", MASON)));
  }

  private static ExportedFiles lua(String game) throws ExportException {
    return Exporter.render(Games.written(game), Format.LUA, Sample.OPTIONS);
  }
}
