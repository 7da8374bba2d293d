package org.fsmgen.cli.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.fsmgen.cli.Run;
import org.junit.jupiter.api.Test;

class StoriesPageTest {
  private static final Pattern SESSION =
      Pattern.compile("```console\\R\\$ fsmgen (.*?)\\R(.*?)```", Pattern.DOTALL);

  @Test
  void theCommandsPrintWhatThePageShows() throws IOException {
    String page = Files.readString(Path.of("..", "docs", "stories.md"));
    List<MatchResult> shown = SESSION.matcher(page).results().toList();

    assertThat(shown).hasSize(2);
    for (MatchResult sample : shown) {
      Object[] words = sample.group(1).replace("examples/", "../examples/").split(" ");
      assertThat(Run.fsmgen(words).out().lines())
          .containsSubsequence(sample.group(2).lines().filter(line -> !line.equals("…")).toList());
    }
  }
}
