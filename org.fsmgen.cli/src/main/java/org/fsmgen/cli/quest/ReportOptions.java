package org.fsmgen.cli.quest;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.fsmgen.cli.frame.Failure;
import org.fsmgen.cli.frame.Numbers;
import org.fsmgen.jobs.report.Focus;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.jobs.report.WaySelection;
import org.fsmgen.runtime.author.analysis.exhaustive.Use;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.playtest.Names;
import org.fsmgen.runtime.playtest.Spelling;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the report of {@code analyze} or {@code evolve} shows. */
final class ReportOptions {
  @Option(
      names = "--ways",
      paramLabel = "N",
      converter = Numbers.Count.class,
      description =
          "Count the ways whatever it costs, and list up to N for each objective (default: "
              + WaySelection.DEFAULT_MOST
              + ", where that is cheap).")
  private @Nullable Integer ways;

  @Option(
      names = "--using",
      paramLabel = "NAME",
      description = "List only ways that use this agent, fact or action.")
  private @Nullable String using;

  @Option(
      names = "--objective",
      paramLabel = "NAME",
      description =
          "Tell only about this quest, by name or title, or victory. 'analyze' also proves no other.")
  private @Nullable String objective;

  @Option(names = "--all", description = "Leave nothing out of a long report.")
  private boolean all;

  Focus focus(Game game) throws Failure {
    int most = Objects.requireNonNullElse(ways, WaySelection.DEFAULT_MOST);
    return new Focus(new WaySelection(most, uses(game)), objective(game), all, false);
  }

  Detail detail() {
    return using != null || (ways != null && ways > 0) ? Detail.WAYS : Detail.FULL;
  }

  private List<Use> uses(Game game) throws Failure {
    if (using == null) {
      return List.of();
    }
    List<Use> uses = WaySelection.named(game, using);
    if (uses.isEmpty()) {
      List<String> names =
          Stream.of(game.agents(), game.facts(), game.actions())
              .<Declared>flatMap(List::stream)
              .map(Declared::name)
              .toList();
      throw Failure.wrongCall(
          "--using: the game has no agent, fact or action '%s'%s"
              .formatted(using, Spelling.hint(using, names)));
    }
    return uses;
  }

  private int objective(Game game) throws Failure {
    if (objective == null) {
      return Focus.EVERY_OBJECTIVE;
    }
    Names names = new Names(game.objectives());
    if (names.idOf(objective) != Names.UNKNOWN) {
      return names.idOf(objective);
    }
    String title = Names.normal(objective);
    List<String> titled =
        game.objectives().stream()
            .filter(it -> !title.isEmpty() && Names.normal(it.title()).equalsIgnoreCase(title))
            .map(Objective::name)
            .toList();
    if (titled.size() == 1) {
      return names.idOf(titled.get(0));
    }
    throw Failure.wrongCall(
        titled.isEmpty()
            ? "--objective: the game has no objective '" + objective + "'" + names.hint(objective)
            : "--objective: '%s' is the title of %s; give the name of one"
                .formatted(objective, Prose.all(titled)));
  }
}
