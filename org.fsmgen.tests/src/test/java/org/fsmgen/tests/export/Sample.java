package org.fsmgen.tests.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.fsmgen.dsl.Compilation;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.export.Casts;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.ExportOptions;
import org.fsmgen.export.Exporter;
import org.fsmgen.export.Format;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.RandomGames;
import org.fsmgen.tests.RandomLives;
import org.fsmgen.tests.RandomPatches;
import org.fsmgen.tests.Seeds;

/** A game to export, with a random table where it has open rows. */
record Sample(String name, Table table, List<String> earlierSaves, int steps) {
  Sample(String name, Table table, List<String> earlierSaves) {
    this(name, table, earlierSaves, 24);
  }

  Sample(String name, Table table) {
    this(name, table, List.of());
  }

  static final ExportOptions OPTIONS = ExportOptions.of(Path.of("game.game"));

  private static final int RANDOM_GAMES = Seeds.count(12, 40);

  static Sample of(String name, String text) {
    return new Sample(name, Games.randomTable(Games.rows(text), 1));
  }

  static Sample stored(String name) {
    return of(name, resource(name));
  }

  /** The examples, the awkward games, and random ones that between them use every feature. */
  static List<Sample> all() {
    List<Sample> samples = new ArrayList<>(examples());
    samples.add(stored("awkward.game"));
    samples.add(stored("extremes.game"));
    samples.add(stored("sample2.game"));
    samples.add(patch());
    samples.add(living());
    samples.add(new Sample("sums.game", stored("sums.game").table(), List.of(), 120));
    samples.add(stored("sample4.game"));
    samples.add(stored("wide.game"));
    samples.add(stored("macros.game"));
    samples.add(longTexts());
    samples.add(of("empty", "game \"\""));
    samples.add(of("stateless", "game \"S\" items Pie agent Cook { holds Pie }"));
    for (int seed = 0; seed < RANDOM_GAMES; seed++) {
      String rpg = "random rpg " + seed;
      List<String> saves =
          savesOf(
              RandomGames.rpg(seed + 1, false),
              RandomGames.rpg(seed, seed % 4 == 1),
              RandomGames.written(seed));
      Games.rowsIfValid(RandomPatches.of(RandomGames.rpg(seed, seed % 4 == 1), seed))
          .ifPresent(rows -> samples.add(new Sample(rpg, Games.randomTable(rows, 1), saves)));
      String name = "random " + seed;
      if (seed % 2 == 0) {
        Games.rowsIfValid(seed % 4 == 0 ? RandomGames.written(seed) : RandomGames.open(seed))
            .ifPresent(rows -> samples.add(new Sample(name, Games.randomTable(rows, 1), saves)));
      }
      if (seed % 4 != 0) {
        Table table = Games.randomTable(Games.rows(RandomLives.written(seed)), 1);
        samples.add(
            new Sample("random life " + seed, table, savesOf(RandomLives.written(seed + 1))));
      }
    }
    return samples;
  }

  /** These, and games whose characters bear on the quests, each with saves of others. */
  static List<Sample> withCharacters(List<Sample> others) {
    List<Sample> samples = new ArrayList<>(others);
    samples.add(characters());
    for (int seed = 0; seed < RANDOM_GAMES; seed++) {
      String name = "random characters " + seed;
      List<String> saves =
          savesOf(RandomCharacters.written(seed + 1), RandomCharacters.written(seed + 2));
      Games.rowsIfValid(
              seed % 3 == 2 ? RandomCharacters.bred(seed) : RandomCharacters.written(seed))
          .ifPresent(rows -> samples.add(new Sample(name, Games.randomTable(rows, 1), saves)));
    }
    return samples.stream().map(Sample::bred).toList();
  }

  /** As the command breeds it before an export. */
  private Sample bred() {
    try {
      return new Sample(name, Casts.completing(table, OPTIONS), earlierSaves, steps);
    } catch (ExportException unreadable) {
      throw new IllegalStateException(unreadable);
    }
  }

  /** With saves of a version that had other names, and of one that had other goals. */
  static Sample characters() {
    String text = resource("characters.game");
    String former =
        text.substring(0, text.indexOf("renamed"))
            .replace("Öfen", "Oven")
            .replace("Zoë", "Zoe")
            .replace("work", "toil");
    List<String> saves = new ArrayList<>();
    for (String version : List.of(former, text.replace("keeps self.fed", "wants self.weary"))) {
      Campaign play = Campaign.start(Games.written(version));
      for (int turn = 0; turn < 14; turn++) {
        play.takeTurn(turn % 3 == 0 ? 2 : 1, () -> 40);
        saves.add(play.save());
      }
    }
    return new Sample("characters.game", Games.written(text), saves, 60);
  }

  /** Texts that no literal of Java or of Microsoft's C++ holds. */
  static Sample longTexts() {
    return of(
        "long texts",
        """
        game "%1$s" states Idle, Done  action ask
        agent Bard { on ask from Idle -> Done then says saga "%1$s" }
        """
            .formatted("It's 剣😀 \\\"? ".repeat(6_000)));
  }

  /** Towns of five agents, each with a group, a relic, a secret and a quest. */
  static Sample towns(int agents) {
    StringBuilder text =
        new StringBuilder(
            """
            game "Towns"
            states Idle, Flee, Fight, Answer, Abstain, Accept, Refuse
            final states Dead
            action attack { success Dead  yields items }
            action ask { success Answer  yields facts }
            action trade { from Idle, Flee, Answer  success Accept  yields exchange }
            """);
    for (int town = 0; town < agents / 5; town++) {
      text.append(
          """
          group Town# : friendly { on attack from Idle -> any then self becomes hostile }
          items Relic#, Key#, Coin#  facts Lair#  exchange Coin# for Key#
          agent Scout# : Town# { knows Lair# }  agent Miser# : Town# { holds Coin# }
          agent Smith# : Town# { holds Key# }  agent Idler# : Town#
          agent Boss# : hostile { holds Relic#  requires knows Lair# and has Key# }
          quest Quest#: has Relic#
          """
              .replace("#", String.valueOf(town)));
    }
    return of("towns " + agents, text.toString());
  }

  static String resource(String name) {
    try (InputStream in = Sample.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException trouble) {
      throw new UncheckedIOException(trouble);
    }
  }

  Map<String, String> export(Format format) throws ExportException {
    return Exporter.render(table, format, OPTIONS).texts();
  }

  @Override
  public String toString() {
    return name;
  }

  /** With saves of versions in which its quest did not repeat, and ones that a mend makes win. */
  static Sample living() {
    List<String> saves =
        Stream.of("quest:Thatch=won", "quest:Thatch=failed", "quest:Thatch=open")
            .flatMap(
                status ->
                    Stream.of("quest:Thatch:stage=Paid", "agent:Ysolde=Dead", "counter:Reeds=9")
                        .map(
                            more ->
                                "fsmgen-save 2 0 game:Saltmarsh %s %s end=2"
                                    .formatted(status, more)))
            .toList();
    String text =
        resource("living.game") + "mend if Reeds == 9 then Thatch becomes Paid, Watch -= Reeds";
    return new Sample("living.game", of("", text).table(), saves, 120);
  }

  /**
   * With saves of versions that had each, some or none of its lines, other titles, and a state that
   * it gives up.
   */
  private static Sample patch() {
    String first =
        "game \"Market\" states Idle, Drunk counter Gold 0..99 action drink fixed agent Bo { on drink -> Drunk } ";
    return new Sample(
        "patch",
        stored("sample3.game").table(),
        savesOf(
            first,
            first + "mend if Gold < 50 then Gold += 7",
            resource("sample3.game"),
            first.replace("Market", "Sequel")));
  }

  /** One from a random play of each game. */
  private static List<String> savesOf(String... games) {
    List<String> saves = new ArrayList<>();
    SplittableRandom random = new SplittableRandom(1);
    for (String game : games) {
      Games.rowsIfValid(game)
          .ifPresent(
              rows -> {
                Campaign play = Campaign.start(Games.randomTable(rows, 1));
                for (int step = 0; step < 6; step++) {
                  play.take(Walk.next(play.interpreter(), play.world(), random));
                }
                saves.add(play.save());
              });
    }
    return saves;
  }

  private static List<Sample> examples() {
    try (Stream<Path> files = Files.walk(Path.of("../examples"))) {
      List<Sample> samples = new ArrayList<>();
      for (Path file : files.filter(it -> it.toString().endsWith(".game")).sorted().toList()) {
        Compilation compilation = new GameLoader().load(file);
        if (!compilation.isPart() && !compilation.hasErrors()) {
          samples.add(new Sample(file.toString(), Games.randomTable(compilation.rows(), 1)));
        }
      }
      return samples;
    } catch (Exception trouble) {
      throw new IllegalStateException(trouble);
    }
  }
}
