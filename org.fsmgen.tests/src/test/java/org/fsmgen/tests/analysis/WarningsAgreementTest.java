package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.warning.PlayWarning;
import org.fsmgen.runtime.author.warning.PlayWarning.MoneyFromNothing;
import org.fsmgen.runtime.author.warning.PlayWarning.NeverSaid;
import org.fsmgen.runtime.author.warning.PlayWarning.StageGoesBack;
import org.fsmgen.runtime.author.warning.PlayWarnings;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Claims;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.RandomGames;
import org.fsmgen.tests.RandomLives;
import org.fsmgen.tests.RandomMarkets;
import org.fsmgen.tests.Seeds;
import org.fsmgen.tests.analysis.NaiveRules.Scene;
import org.junit.jupiter.api.Test;

/** The warnings from whole plays against brute force: none is false, and none is missed. */
class WarningsAgreementTest {
  private static final int GAMES = Seeds.count(50, 200);

  private final Sightings seen = new Sightings();

  @Test
  void agreesOnGamesOfEveryKind() {
    for (int seed = 0; seed < GAMES; seed++) {
      Sightings.checkIfSmall(RandomLives.written(seed), seed, this::check);
      Sightings.checkIfSmall(RandomGames.rpg(seed, seed % 3 == 0), seed, this::check);
    }
    seen.assertMoreThan(GAMES / 25, "never said", "said", "with a need", "goes back");
  }

  @Test
  void agreesOnGamesWithCharacters() {
    for (int seed = 0; seed < GAMES / 2; seed++) {
      Sightings.checkIfSmall(RandomCharacters.either(seed), seed, this::check);
    }
    seen.assertMoreThan(GAMES / 25, "never said", "said");
  }

  @Test
  void agreesOnMarkets() {
    for (int seed = 0; seed < GAMES; seed++) {
      Sightings.checkIfSmall(RandomMarkets.written(seed), seed, this::check);
    }
    seen.assertMoreThan(GAMES / 25, "money", "no money", "never said");
  }

  private void check(Table table) {
    NaiveWarnings naive = new NaiveWarnings(table);
    Set<String> lines = new TreeSet<>();
    Set<String> quests = new TreeSet<>();
    Set<String> counters = new TreeSet<>();
    for (PlayWarning warning : PlayWarnings.of(table, Limits.none())) {
      if (warning instanceof NeverSaid it) {
        lines.add(it.line().name());
        it.unreached().ifPresent(need -> checkUnreached(table, naive, need));
      } else if (warning instanceof StageGoesBack it) {
        quests.add(it.quest().name());
        checkPlay(table, it);
      } else if (warning instanceof MoneyFromNothing it) {
        counters.add(it.counter().name());
        checkRound(table, naive, it);
      }
    }
    assertThat(naive.linesNeverSaid()).containsAll(lines);
    if (Sightings.isFollowed(table)) {
      assertThat(lines).as("never said").isEqualTo(naive.linesNeverSaid());
      assertThat(quests).as("go back").isEqualTo(naive.questsThatGoBack());
      // What is gained in one counter can often be spent on another, which is not told again.
      assertThat(counters.isEmpty())
          .as("no money")
          .isEqualTo(naive.countersFromNothing().isEmpty());
    }
    seen.note("never said", !lines.isEmpty());
    seen.note("said", lines.size() < table.game().lines().size());
    seen.note("goes back", !quests.isEmpty());
    seen.note(counters.isEmpty() ? "no money" : "money", true);
  }

  private void checkUnreached(Table table, NaiveWarnings naive, String words) {
    Condition need = new Claims(table.game()).read(words);
    assertThat(naive.turns.keySet())
        .as(words)
        .noneMatch(scene -> NaiveRules.of(table).holds(need, scene, Player.ID));
    seen.note("with a need", true);
  }

  private static void checkPlay(Table table, StageGoesBack warning) {
    int quest = table.game().objectives().indexOf(warning.quest());
    List<Step> play = warning.play();
    assertThat(NaiveWarnings.stageOf(quest, after(table, play.subList(0, play.size() - 1))))
        .isEqualTo(warning.from());
    assertThat(NaiveWarnings.stageOf(quest, after(table, play)))
        .isEqualTo(warning.to())
        .isLessThan(warning.from());
    assertThat(warning.quest().isRepeatable()).isFalse();
  }

  private static void checkRound(Table table, NaiveWarnings naive, MoneyFromNothing warning) {
    Game game = table.game();
    int counter = game.counters().indexOf(warning.counter());
    Scene first = after(table, warning.play());
    Scene second = naive.afterDeals(first, warning.round());
    assertThat(first.counters().get(counter)).isEqualTo(warning.from());
    assertThat(second.counters().get(counter)).isEqualTo(warning.to());
    assertThat(NaiveWarnings.isOnlyRicher(counter, first, second)).isTrue();
    assertThat(
            NaiveWarnings.isOnlyRicher(counter, second, naive.afterDeals(second, warning.round())))
        .isTrue();
  }

  private static Scene after(Table table, List<Step> play) {
    Scene scene = NaiveRules.of(table).start();
    for (Step step : play) {
      scene = NaiveRules.of(table).take(scene, step);
    }
    return scene;
  }
}
