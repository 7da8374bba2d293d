package org.fsmgen.tests.export;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.ExportedFiles;
import org.fsmgen.export.Format;
import org.fsmgen.export.pddl.PddlExport;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Interpreter.Standing;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.will.PlanTable;
import org.fsmgen.runtime.will.Wills;
import org.fsmgen.tests.Connected;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.RandomGames;
import org.fsmgen.tests.RandomLives;
import org.fsmgen.tests.RandomTowns;
import org.fsmgen.tests.Seeds;
import org.junit.jupiter.api.Test;

class PddlExportTest {
  @Test
  void theCheapestPlanIsAsLongAsTheShortestWin() throws ExportException {
    int winnable = 0;
    for (int seed = 0; seed < 150; seed++) {
      Optional<Rows> rows =
          Games.rowsIfValid(
              seed % 2 == 0 ? RandomGames.written(seed) : RandomGames.rpg(seed, false));
      if (rows.isEmpty()) {
        continue;
      }
      Sample sample = new Sample("seed " + seed, Table.written(rows.get()));
      Map<String, String> files = sample.export(Format.PDDL);
      Map<String, String> inParts = inParts(sample, Long.MAX_VALUE);
      Map<String, String> unfolded = inParts(sample, 0);
      for (Objective objective : sample.table().game().objectives()) {
        OptionalLong shortest = shortest(new Interpreter(sample.table()), objective);
        assertThat(cost(files, "quest." + objective.name())).as("%s", sample).isEqualTo(shortest);
        assertThat(cost(inParts, "quest." + objective.name()))
            .as("%s in parts", sample)
            .isEqualTo(shortest);
        if (!unfolded.equals(inParts)) {
          assertThat(cost(unfolded, "quest." + objective.name()))
              .as("%s with events as parts", sample)
              .isEqualTo(shortest);
        }
        winnable += shortest.orElse(0) > 0 ? 1 : 0;
      }
    }
    assertThat(winnable).isGreaterThan(30);
  }

  @Test
  void soItIsInAMovingWorld() throws ExportException {
    int longer = 0;
    for (int seed = 0; seed < Seeds.count(15, 80); seed++) {
      Sample sample = Sample.of("seed " + seed, RandomLives.written(seed));
      if (isSmall(sample.table())) {
        Map<String, String> whole = sample.export(Format.PDDL);
        Map<String, String> unfolded = inParts(sample, 0, 10);
        for (Objective objective : sample.table().game().objectives()) {
          OptionalLong shortest = shortest(new Interpreter(sample.table()), objective);
          String task = "quest." + objective.name();
          assertThat(List.of(cost(whole, task), cost(unfolded, task)))
              .as("%s, %s", sample, task)
              .containsOnly(shortest);
          longer += shortest.orElse(0) > 1 ? 1 : 0;
        }
      }
    }
    assertThat(longer).isGreaterThan(5);
  }

  @Test
  void soItIsWithCharacters() throws ExportException {
    int withTurns = 0;
    for (int seed = 0; seed < Seeds.count(20, 120); seed++) {
      Optional<Table> table =
          Games.rowsIfValid(RandomCharacters.written(seed))
              .map(Table::written)
              .filter(PddlExportTest::isSmall);
      if (table.isPresent()) {
        Sample sample = new Sample("seed " + seed, table.get());
        Map<String, String> whole = sample.export(Format.PDDL);
        Map<String, String> unfolded = inParts(sample, 0, 10);
        for (Objective objective : table.get().game().objectives()) {
          String task = "quest." + objective.name();
          assertThat(List.of(cost(whole, task), cost(unfolded, task)))
              .as("%s, %s", sample, task)
              .containsOnly(shortest(new Interpreter(table.get()), objective));
          withTurns += whole.get("game." + task + ".domain.pddl").contains("; Ann: ") ? 1 : 0;
        }
        assertThat(cost(whole, "agent.Ann"))
            .as("%s", sample)
            .isEqualTo(costByTable(table.get().game(), 1));
      }
    }
    assertThat(withTurns).isGreaterThan(5);
  }

  /** That of the agent's first open goal, if it is willing. */
  private static OptionalLong costByTable(Game game, int agent) {
    World start = World.start(game);
    List<Goal> goals = game.personaOf(agent).goals();
    for (int goal = 0; goal < goals.size(); goal++) {
      if (!start.holds(goals.get(goal).condition(), agent)) {
        PlanTable table = new Wills(game).of(agent).orElseThrow().tables().get(goal);
        int row =
            game.states().get(start.stateOf(agent)).isFinal()
                ? PlanTable.NO_ROW
                : table.rowFor(start, 0);
        return row == PlanTable.NO_ROW
            ? OptionalLong.empty()
            : OptionalLong.of(table.rows().get(row).cost());
      }
    }
    return OptionalLong.of(0);
  }

  @Test
  void refusesAQuestThatRestsOnACharacterWithoutATable() {
    assertThatThrownBy(
            () ->
                new Sample(
                        "unbred",
                        Games.written(
                            Sample.resource("sample5.game")
                                .replace("can work, bake, pilfer", "orientation good")))
                    .export(Format.PDDL))
        .hasMessageContaining("PDDL cannot follow what Maud does");
  }

  /** Wide counters and many cases make more than the test's planner can search. */
  private static boolean isSmall(Table table) {
    List<Move> moves = new Moves(table.rows()).ofAll(Picks.of(table));
    return table.game().counters().stream().allMatch(counter -> counter.size() < 10)
        && moves.size() < 120
        && moves.stream().allMatch(move -> move.unfollowed().isEmpty());
  }

  @Test
  void aTaskSaysWhatItDoesAboutWhatPddlLacks() throws ExportException {
    Map<String, String> files = Sample.stored("sample4.game").export(Format.PDDL);

    assertThat(files.get("game.quest.Catch.domain.pddl"))
        .contains("PDDL has no chance", "that the engine decides", "PDDL has one actor")
        .contains("PDDL has no sums", "its first win", "; world: market", "; wrestle Hale (won)");
    assertThat(cost(files, "quest.Catch")).hasValue(1);
  }

  @Test
  void theStartIsNoWinOfARepeatableQuest() throws ExportException {
    String text =
        """
        game "Tide" counter Tide 0..2 wraps  may turn then Tide += 1
        repeatable quest Ebb: Tide == 0
        """;

    assertThat(cost(Sample.of("tide", text).export(Format.PDDL), "quest.Ebb")).hasValue(3);
  }

  @Test
  void refusesASumWithTooManyCases() {
    assertThatThrownBy(() -> Sample.stored("wide.game").export(Format.PDDL))
        .hasMessageContaining("an action for each case of 'pays Debt Gold'");
  }

  @Test
  void eventsAsPartsFireInOrderAndOnceAStep() throws ExportException {
    int longer = 0;
    for (int seed = 0; seed < 50; seed++) {
      Optional<Rows> rows = Games.rowsIfValid(RandomTowns.tangle(seed));
      if (rows.isPresent()) {
        Sample sample = new Sample("seed " + seed, Table.written(rows.get()));
        Map<String, String> files = inParts(sample, 0);
        for (Objective objective : sample.table().game().objectives()) {
          OptionalLong shortest = shortest(new Interpreter(sample.table()), objective);
          assertThat(cost(files, "quest." + objective.name())).as("%s", sample).isEqualTo(shortest);
          longer += shortest.orElse(0) > 1 ? 1 : 0;
        }
      }
    }
    assertThat(longer).isGreaterThan(8);
  }

  @Test
  void eventsThatOneStepSetsOffAddUpAndDoNotMultiply() throws ExportException {
    for (IntFunction<String> game :
        List.<IntFunction<String>>of(Connected::events, Connected::routines)) {
      assertThat(domain(game.apply(200)).length()).isLessThan(15 * domain(game.apply(16)).length());
    }
    assertThat(domain(Connected.routines(16))).contains("; whenever Shift == 2");
    assertThat(domain(Connected.routines(2))).doesNotContain("settle");
    assertThat(cost(inParts(Sample.of("few", Connected.events(5)), 0), "quest.victory"))
        .hasValue(4);
  }

  private static String domain(String game) throws ExportException {
    return Sample.of("many", game).export(Format.PDDL).get("game.quest.victory.domain.pddl");
  }

  private static Map<String, String> inParts(Sample sample, long folding) throws ExportException {
    return inParts(sample, folding, 1);
  }

  private static Map<String, String> inParts(Sample sample, long folding, int megabytes)
      throws ExportException {
    ExportedFiles files = new ExportedFiles();
    new PddlExport(0, folding, megabytes).write(sample.table(), Sample.OPTIONS, files);
    return files.texts();
  }

  @Test
  void aCharactersTaskHasItsAbilitiesAndItsReluctance() throws ExportException {
    Map<String, String> files =
        Sample.of(
                "supper",
                """
                game "Supper"
                traits fed
                ability work : good cost 4  ability pray : good  ability steal : bad
                item Bread { to work then self.fed  to steal then self.fed }
                agent Monk { can work, pray, steal  reluctance 2  wants self.fed }
                agent Serf { can work  wants self.fed }
                agent Rock
                player { can steal  wants self.fed }
                """)
            .export(Format.PDDL);
    assertThat(files).hasSize(6);
    assertThat(cost(files, "agent.Monk")).hasValue(3);
    assertThat(cost(files, "agent.Serf")).hasValue(4);
    assertThat(cost(files, "player")).hasValue(1);
  }

  @Test
  void manyItemsThatMayHaveMovedAreSettledOneByOne() throws ExportException {
    List<String> items = IntStream.range(0, 20).mapToObj(id -> "Ware" + id).toList();
    String text =
        """
        game "Stall" generate none states Idle
        items %1$s
        action rob { yields items }  action drop  action filch
        agent Stall { holds %1$s  on rob -> same  on filch -> same then %2$s }
        agent Well { on drop -> same then %3$s }
        victory %4$s
        """
            .formatted(
                String.join(", ", items),
                "gains Ware0",
                items.stream().map(item -> "loses " + item).collect(joining(", ")),
                items.stream().skip(1).collect(joining(" and has ", "not has Ware0 and has ", "")));
    Map<String, String> files = Sample.of("stall", text).export(Format.PDDL);
    assertThat(files.get("game.quest.victory.domain.pddl")).hasSizeLessThan(50_000);
    assertThat(cost(files, "quest.victory")).hasValue(3);
  }

  @Test
  void countersThatChangeTogetherAddTheirValuesAndDoNotMultiplyThem() throws ExportException {
    Map<String, String> files = Sample.of("purses", purses(1)).export(Format.PDDL);
    assertThat(files.get("game.quest.Rich0.domain.pddl"))
        .hasSizeLessThan(1_000_000)
        .doesNotContain("(or ");
    assertThat(cost(files, "quest.Rich0")).hasValue(4);
  }

  @Test
  void refusesMoreTextThanItShouldHoldInMemory() {
    Sample many = Sample.of("purses", purses(3));
    assertThatThrownBy(() -> inParts(many, 0)).hasMessageContaining("more than 1 MB; export fewer");
  }

  private static String purses(int quests) {
    return """
        game "Purses" states Idle  action dig  counter Gold 0..999  counter Iron 0..999  counter Salt 0..999
        agent Seam { on dig -> same then Gold += 1, Iron += 1, Salt += 1 }
        """
        + IntStream.range(0, quests)
            .mapToObj("quest Rich%s: Gold >= 2 and Iron >= 3 and Salt >= 4\n"::formatted)
            .collect(joining());
  }

  @Test
  void namesAreAsciiAndDifferInMoreThanCase() throws ExportException {
    Map<String, String> files = Sample.stored("awkward.game").export(Format.PDDL);
    assertThat(String.join("", files.values()).replaceAll(";.*", "")).matches("[\\n -@\\[-~]*");
    assertThat(cost(files, "quest.this")).hasValue(2);
    assertThat(cost(files, "quest.This-2")).hasValue(1);
  }

  @Test
  void refusesACounterWithTooManyValues() {
    Sample mine =
        Sample.of(
            "mine",
            """
            game "Mine" states Idle  action dig  counter Gold 0..2000000000
            agent Seam { on dig -> same then Gold += 1 }
            victory Gold >= 1000000
            """);
    assertThatThrownBy(() -> mine.export(Format.PDDL)).hasMessageContaining("Gold can take more");
  }

  private static OptionalLong cost(Map<String, String> files, String subject) {
    return PddlSearch.leastCost(
        files.get("game." + subject + ".domain.pddl"),
        files.get("game." + subject + ".problem.pddl"));
  }

  private static OptionalLong shortest(Interpreter interpreter, Objective objective) {
    Set<World> seen = new HashSet<>(List.of(interpreter.start()));
    Set<World> layer = Set.copyOf(seen);
    for (int steps = 0; !layer.isEmpty(); steps++) {
      Set<World> next = new HashSet<>();
      for (World world : layer) {
        Standing standing = Interpreter.standing(objective, world);
        if (standing == Standing.WON) {
          return OptionalLong.of(steps);
        }
        for (Step step :
            standing == Standing.OPEN ? interpreter.possible(world) : List.<Step>of()) {
          World after = world.copy();
          interpreter.take(after, step);
          if (Interpreter.wins(objective, world, after)) {
            return OptionalLong.of(steps + 1);
          }
          if (seen.add(after)) {
            next.add(after);
          }
        }
      }
      layer = next;
    }
    return OptionalLong.empty();
  }
}
