package org.fsmgen.export.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.fsmgen.export.chart.Chart.Role;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExcerptTest {
  private final List<Chart.Node> nodes = new ArrayList<>();
  private final List<Chart.Edge> edges = new ArrayList<>();

  /** The goal has 40 needs. Each is met by 20 steps, which have a need of their own. */
  @BeforeEach
  void draw() {
    nodes.add(new Chart.Node("goal", Role.GOAL, List.of("goal")));
    for (int need = 0; need < 40; need++) {
      add("need" + need, need == 30 ? Role.MISSING : Role.NEED, "goal");
      for (int step = 0; step < 20; step++) {
        add("step" + need + "." + step, Role.STEP, "need" + need);
        add("given" + need + "." + step, Role.GIVEN, "step" + need + "." + step);
      }
    }
  }

  @Test
  void aWideWayOpensNarrowWithItsStepsAndSaysWhatItLacks() {
    Set<String> way =
        edges.stream()
            .map(Chart.Edge::id)
            .filter(id -> id.startsWith("to-need") || id.endsWith(".7"))
            .collect(Collectors.toSet());
    Excerpt excerpt = Excerpt.opening(whole(), way, Set.of());

    assertThat(Layout.of(excerpt.chart()).width()).isLessThanOrEqualTo(Opening.WIDEST);
    assertThat(ids(excerpt)).contains("step0.7", "given0.7", "step1.7", "step0.0");
    assertThat(excerpt.folded()).containsEntry("need0", 17).containsEntry("step0.0", 1);
    assertThat(excerpt.folded()).doesNotContainKey("step0.7");
  }

  @Test
  void aSoftlockOpensOnWhatItLoses() {
    assertThat(ids(Excerpt.opening(whole(), Set.of("to-need0"), Set.of("given25.19"))))
        .containsExactly("goal", "need25", "step25.19", "given25.19");
  }

  @Test
  void withoutAWinItOpensOnWhatNeverHolds() {
    assertThat(ids(Excerpt.opening(whole(), Set.of(), Set.of())))
        .contains("need30", "step30.0")
        .doesNotContain("need0");
  }

  @Test
  void unfoldingOnlyAddsAndEndsAtWhatCanBeLaidOut() {
    Excerpt excerpt = Excerpt.opening(whole(), Set.of(), Set.of("given25.19"));
    excerpt.unfoldAll(arrow -> true);
    assertThat(ids(excerpt)).hasSize(Charts.READABLE_NODES).contains("given25.19");
    assertThat(excerpt.isFull()).isFalse();

    nodes.forEach(node -> excerpt.unfold(node.id()));
    assertThat(excerpt.isFull()).isTrue();
    assertThat(Layout.fits(excerpt.chart())).isTrue();
  }

  private void add(String id, Role role, String to) {
    nodes.add(new Chart.Node(id, role, List.of(id)));
    edges.add(new Chart.Edge("to-" + id, id, to, Chart.Stroke.PLAIN, List.of(), List.of()));
  }

  private Chart whole() {
    return new Chart(Chart.Kind.DEPENDENCIES, "", nodes, edges);
  }

  private static List<String> ids(Excerpt excerpt) {
    return excerpt.chart().nodes().stream().map(Chart.Node::id).toList();
  }
}
