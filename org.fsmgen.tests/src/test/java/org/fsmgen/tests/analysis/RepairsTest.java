package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.fsmgen.tests.analysis.JudgedRepairs.judge;
import static org.fsmgen.tests.analysis.JudgedRepairs.offered;
import static org.fsmgen.tests.analysis.JudgedRepairs.revisionOf;
import static org.fsmgen.tests.analysis.JudgedRepairs.textOf;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongFunction;
import org.fsmgen.dsl.Compilation;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.dsl.repair.Repair;
import org.fsmgen.dsl.repair.Repairs;
import org.fsmgen.dsl.repair.RevisedFiles;
import org.fsmgen.dsl.repair.Revision;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.RandomErrands;
import org.fsmgen.tests.RandomGames;
import org.fsmgen.tests.RandomLives;
import org.fsmgen.tests.Seeds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every repair that is offered for a random game, judged by brute force. */
class RepairsTest {
  private static final int GAMES = Seeds.count(45, 300);
  private static final int LIVES = Seeds.count(40, 150);
  private static final int CASTS = Seeds.count(60, 150);
  private static final int MOST_WORLDS = 300;

  @Test
  void noRepairHarmsARandomGame() {
    LongFunction<String> games =
        seed ->
            switch ((int) (seed % 3)) {
              case 0 -> RandomGames.written(seed);
              case 1 -> RandomGames.rpg(seed, false);
              default -> RandomErrands.game(seed);
            };
    assertThat(kindsOfJudgedRepairs(games, GAMES))
        .contains("Add", "Bar", "Letfail", "Letrestock", "Tolerate");
  }

  @Test
  void noRepairHarmsARandomWorldThatMoves() {
    assertThat(kindsOfJudgedRepairs(RandomLives::written, LIVES))
        .contains("Bar", "Letfail", "Tolerate");
  }

  @Test
  void noRepairHarmsARandomGameWithCharacters() {
    assertThat(kindsOfJudgedRepairs(RandomCharacters::written, CASTS))
        .contains("Bar", "Letfail", "Tolerate");
  }

  private static Set<String> kindsOfJudgedRepairs(LongFunction<String> games, int count) {
    Set<String> kinds = new TreeSet<>();
    for (long seed = 0; seed < count; seed++) {
      String text = games.apply(seed);
      Compilation game = new GameLoader().parse(text);
      if (game.hasErrors() || !isSmall(Table.written(game.rows()))) {
        continue;
      }
      Revision before = revisionOf(game);
      for (int id = 0; id < game.game().objectives().size(); id++) {
        for (Trap trap : before.traps(id, Limits.none()).found().stream().limit(2).toList()) {
          List<Repair> repairs = new Repairs(before, trap, Limits.none()).all();
          assertThat(repairs).extracting(Repair::title).as("seed %d", seed).doesNotHaveDuplicates();
          for (Repair repair : repairs) {
            String said = "seed %d: %s\n%s".formatted(seed, repair.text(), textOf(repair));
            assertThatCode(() -> judge(before.table(), trap, repair))
                .as(said)
                .doesNotThrowAnyException();
            kinds.add(repair.title().replaceAll("^(Let) .*(fail|restock|come).*| .*", "$1$2"));
          }
        }
      }
    }
    return kinds;
  }

  /** It stops counting at the bound, which brute force would not. */
  private static boolean isSmall(Table table) {
    return NaiveRules.of(table).worlds(MOST_WORLDS + 1).size() <= MOST_WORLDS;
  }

  @Test
  void aSourceLeavesALegacyOnlyWhereItAskedNothing() {
    String lair =
        """
        game "Lair" generate none states Idle, Helpful final states Dead facts Lair counter Gold 0..3 = 3
        places Camp, Hills player at Camp road Camp <-> Hills
        action ask { from Idle  success Helpful  yields facts } action attack
        agent Scout at Camp { knows Lair  on ask -> Helpful %s  on attack -> Dead }
        agent Wolf at Hills { on attack if knows Lair chance 70 -> Dead  on attack -> same }
        victory Wolf is Dead
        """;

    assertThat(offered(lair.formatted("")))
        .startsWith(
            "Bar 'attack Scout' while not knows Lair and Wolf is not Dead",
            "Let the player come by Lair once Scout is Dead");
    assertThat(offered(lair.formatted("then pays 3 Gold"))).noneMatch(it -> it.contains("come by"));
  }

  @Test
  void toleratesNoLossThatIsASoftlockOneStepLater() {
    String cliff =
        """
                game "Cliff" generate none states Beach, Road, Town, Idle, Done action go action ask
        fixed agent Hero { on go from Beach -> Road  %s }
        fixed agent Mate { starts Idle  on ask if Hero is Beach -> Done }
        quest Rescue: Mate is Done
        """;

    assertThat(offered(cliff.formatted(""))).anyMatch(it -> it.startsWith("Tolerate"));
    assertThat(offered(cliff.formatted("on go from Road -> Town")))
        .isNotEmpty()
        .noneMatch(it -> it.startsWith("Tolerate"));
  }

  @Test
  void aBarIsLiftedOnceItsQuestHasFailed() {
    assertThat(
            offered(
                """
                game "Raft" generate none states Idle, Done final states Dead action ask action use
                fixed agent Mate { on ask if Raft is Idle -> Done  on use from Idle -> Dead }
                fixed agent Raft { on use from Idle -> Done then Mate becomes hostile }
                quest Rescue: Mate is Done unless Mate is Dead
                """))
        .contains("Bar 'use Raft' while not Rescue and Mate is not Dead");
  }

  @Test
  void writesNothingOnceAnotherGameHasComeToImportAFile(@TempDir Path folder) throws Exception {
    String text =
        """
        game "Raft" generate none states Idle, Done action ask action use
        fixed agent Mate { on ask if Raft is Idle -> Done }
        fixed agent Raft { on use from Idle -> Done }
        victory Mate is Done
        """;
    Path file = Files.writeString(folder.resolve("raft.game"), text);
    Revision before = revisionOf(new GameLoader().load(file));
    Trap trap = before.traps(0, Limits.none()).found().get(0);
    RevisedFiles files =
        new RevisedFiles(before, new Repairs(before, trap, Limits.none()).all().get(0).result());
    Files.writeString(folder.resolve("more.game"), "game \"More\" import \"raft.game\"");

    assertThatCode(() -> files.write(folder.resolve("raft.table.json")))
        .hasMessageContaining("nothing is written");
    assertThat(file).hasContent(text);
  }
}
