package org.fsmgen.studio.project;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Group;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Story;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Rows;
import org.jspecify.annotations.Nullable;

/**
 * What a game has, by name. A thing's id is its place in its list.
 *
 * @param picked the characters whose abilities a table picks
 * @param hasMoves whether it has steps on no agent
 * @param trouble why there is no table to play by, if there is none
 */
public record Outline(
    int edition,
    String title,
    List<Aim> objectives,
    List<Member> agents,
    int rows,
    int openRows,
    List<String> picked,
    boolean hasMoves,
    boolean hasStory,
    boolean hasCast,
    String tableFile,
    @Nullable Trouble trouble) {

  record Aim(
      String name,
      String title,
      String condition,
      String unless,
      boolean isRepeatable,
      boolean allowsSoftlocks,
      boolean allowsUnknown) {}

  /** The group is empty for an agent that is on its own. */
  record Member(String name, String group, String relation, int rows, int openRows, int goals) {}

  record Trouble(String code, String message) {}

  public static Outline of(Edition edition, Path tableFile) {
    Game game = edition.game();
    Story story = game.story();
    Wording wording = new Wording(game);
    return new Outline(
        edition.number(),
        game.title(),
        game.objectives().stream().map(each -> aim(each, wording)).toList(),
        IntStream.range(0, game.agents().size())
            .mapToObj(id -> member(edition.rows(), id))
            .toList(),
        edition.rows().count(),
        edition.rows().openCount(),
        edition.picked().stream().map(game::phraseFor).toList(),
        !story.deeds().isEmpty()
            || !game.roads().isEmpty()
            || !game.builds().isEmpty()
            || !game.mays().isEmpty(),
        !story.deeds().isEmpty(),
        !story.abilities().isEmpty() || !story.appearance().isEmpty(),
        String.valueOf(tableFile.getFileName()),
        edition.trouble().map(it -> new Trouble(it.kind().code(), it.getMessage())).orElse(null));
  }

  private static Aim aim(Objective objective, Wording wording) {
    String unless =
        objective.unless().equals(Condition.NEVER) ? "" : wording.of(objective.unless());
    return new Aim(
        objective.name(),
        objective.title(),
        wording.of(objective.condition()),
        unless,
        objective.isRepeatable(),
        objective.allowsSoftlocks(),
        objective.allowsUnknown());
  }

  private static Member member(Rows rows, int id) {
    Agent agent = rows.game().agents().get(id);
    Group group = rows.game().groups().get(agent.group());
    List<Row> own = rows.ofAgent(id);
    return new Member(
        agent.name(),
        group.declared() ? group.name() : "",
        group.relation().keyword(),
        own.size(),
        (int) own.stream().filter(Row::isOpen).count(),
        agent.persona().goals().size());
  }
}
