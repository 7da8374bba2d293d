package org.fsmgen.cli.frame;

import static org.assertj.core.api.Assertions.assertThat;

import org.fsmgen.runtime.model.Position;
import org.junit.jupiter.api.Test;

class ExcerptTest {
  @Test
  void pointsPastTabsAndWideLetters() {
    Excerpt excerpt = Excerpt.of("\t商人 is 死", new Position("", 1, 8, 1, 9));

    assertThat(excerpt).isEqualTo(new Excerpt("    商人 is 死", " ".repeat(12) + "^~"));
  }

  @Test
  void showsOnlyTheNeighbourhoodOfALongLine() {
    Excerpt excerpt =
        Excerpt.of("a".repeat(5000) + "X" + "a".repeat(5000), new Position("", 1, 5001, 1, 5002));

    assertThat(excerpt.text()).hasSizeLessThan(220).startsWith("...").endsWith("...");
    assertThat(excerpt.caret().indexOf('^')).isEqualTo(excerpt.text().indexOf('X'));
  }

  @Test
  void pointsPastTheEndAndPassesOnNoEscapes() {
    assertThat(Excerpt.of("\033[2J", new Position("", 1, 5, 1, 5)))
        .isEqualTo(new Excerpt("\uFFFD[2J", "    ^"));
  }
}
