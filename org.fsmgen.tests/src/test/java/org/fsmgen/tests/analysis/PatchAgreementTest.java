package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.google.common.collect.Maps;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.patch.TableProof;
import org.fsmgen.runtime.author.score.Criteria;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.LostThing;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.Shipped;
import org.fsmgen.runtime.author.score.StuckSave;
import org.fsmgen.runtime.author.score.Undecided;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.Extras;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.io.compiled.CompiledGame;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomCharacterPatches;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.RandomGames;
import org.fsmgen.tests.RandomLifePatches;
import org.fsmgen.tests.RandomLives;
import org.fsmgen.tests.RandomPatches;
import org.fsmgen.tests.Seeds;
import org.fsmgen.tests.analysis.NaiveSaves.Fate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Chains of random versions, against brute force. Each stuck save that is found also goes through
 * real saves.
 */
class PatchAgreementTest {
  private static final int CHAINS = Seeds.count(30, 120);

  @ParameterizedTest
  @CsvSource({"false, 2", "true, 2", "false, 3", "true, 3", "true, 4"})
  void stuckSavesAgreeWithBruteForce(boolean rpg, int length) {
    Set<Fate> seen = EnumSet.noneOf(Fate.class);
    LongFunction<String> games =
        seed -> rpg ? RandomGames.rpg(seed, false) : RandomGames.written(seed);
    for (long seed = 0; seed < CHAINS; seed++) {
      // Every fourth chain rewrites the whole game under the same names.
      String text = games.apply(seed % 4 == 0 ? seed + 1 : seed);
      List<Table> versions = new ArrayList<>();
      Games.rowsIfValid(games.apply(seed)).map(Table::written).ifPresent(versions::add);
      for (int patch = 1; patch < length; patch++) {
        text = RandomPatches.of(text, seed + 10_000L * (patch - 1));
        Games.rowsIfValid(text).map(Table::written).ifPresent(versions::add);
      }
      try {
        seen.addAll(versions.size() == length ? compare(versions, text, "seed " + seed) : Set.of());
      } catch (NaiveSaves.TooLarge skipped) {
        continue;
      }
    }
    assertThat(seen).containsExactly(Fate.values());
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void stuckSavesOfAMovingWorldAgreeWithBruteForce(int length) {
    Set<Fate> seen = EnumSet.noneOf(Fate.class);
    for (long seed = 2; seed < Seeds.count(8, 30); seed++) {
      String text = RandomLives.written(seed % 4 == 0 ? seed + 1 : seed);
      List<Table> versions = new ArrayList<>(List.of(shipped(RandomLives.written(seed))));
      for (int patch = 1; patch < length; patch++) {
        text = RandomLifePatches.of(text, seed + 10_000L * patch);
        if (Games.rowsIfValid(text).isPresent()) {
          versions.add(patch == length - 1 ? Games.written(text) : shipped(text));
        }
      }
      try {
        seen.addAll(versions.size() == length ? compare(versions, text, "seed " + seed) : Set.of());
      } catch (NaiveSaves.TooLarge skipped) {
        continue;
      }
    }
    assertThat(seen).contains(Fate.SAFE, Fate.STUCK);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void stuckSavesWithCharactersAgreeWithBruteForce(int length) {
    Set<Fate> seen = EnumSet.noneOf(Fate.class);
    for (long seed = 0; seed < Seeds.count(12, 80); seed++) {
      String text = RandomCharacters.written(seed);
      String first = seed % 3 == 0 ? RandomCharacterPatches.bearingOnNothing(text) : text;
      List<Table> versions = new ArrayList<>();
      Games.rowsIfValid(first).ifPresent(rows -> versions.add(shipped(first)));
      for (int patch = 1; patch < length; patch++) {
        text = RandomCharacterPatches.of(text, seed + 10_000L * patch);
        Games.rowsIfValid(text).map(Table::written).ifPresent(versions::add);
      }
      try {
        if (versions.size() == length) {
          seen.addAll(
              compare(
                  new NaiveSaves<>(versions, Edition.Interpreted::new),
                  versions,
                  text,
                  "seed " + seed));
        }
      } catch (NaiveSaves.TooLarge skipped) {
        continue;
      }
    }
    assertThat(seen).contains(Fate.SAFE, Fate.STUCK);
  }

  /** The shipped version does not tell its cast, so an answer must hold for any. */
  @Test
  void whatIsSaidOfAnUnknownCastHoldsForARandomOne() {
    Set<Fate> seen = EnumSet.noneOf(Fate.class);
    for (long seed = 0; seed < Seeds.count(12, 80); seed++) {
      String text = RandomCharacters.bred(seed);
      Optional<Rows> old = Games.rowsIfValid(RandomCharacterPatches.bearingOnNothing(text));
      Optional<Rows> patch = Games.rowsIfValid(RandomCharacterPatches.of(text, seed));
      if (old.isEmpty() || patch.isEmpty()) {
        continue;
      }
      Table now = cast(patch.get(), seed);
      Report report =
          new TableProof(now, List.of(new Shipped("old", Table.written(old.get()))), Limits.none())
              .run(Criteria.of(now.rows()), Detail.FULL);
      try {
        NaiveSaves<?> naive =
            new NaiveSaves<>(List.of(cast(old.get(), seed + 1), now), Edition.Interpreted::new);
        for (int id = 0; id < now.game().objectives().size(); id++) {
          Optional<StuckSave> found = report.saves().get(now.game().objectives().get(id).name());
          if (report.saves().containsKey(now.game().objectives().get(id).name())) {
            assertThat(naive.fateOf(id)).as("seed %s", seed).isEqualTo(fateOf(found));
            seen.add(fateOf(found));
          }
        }
      } catch (NaiveSaves.TooLarge skipped) {
        continue;
      }
    }
    assertThat(seen).contains(Fate.SAFE, Fate.STUCK);
  }

  private static Table cast(Rows rows, long seed) {
    return Extras.cast(Table.written(rows), new Casting(rows.game(), History.EMPTY, seed));
  }

  private static Fate fateOf(Optional<StuckSave> found) {
    return found.map(stuck -> stuck.isRefused() ? Fate.REFUSED : Fate.STUCK).orElse(Fate.SAFE);
  }

  /** As its JSON loads. */
  private static Table shipped(String text) {
    byte[] json = CompiledGame.text(Games.written(text)).getBytes(StandardCharsets.UTF_8);
    return assertDoesNotThrow(() -> CompiledGame.load(new ByteArrayInputStream(json)));
  }

  private static Set<Fate> compare(List<Table> versions, String patch, String about) {
    return compare(new NaiveSaves<>(versions, Edition.Naive::new), versions, patch, about);
  }

  private static Set<Fate> compare(
      NaiveSaves<?> naive, List<Table> versions, String patch, String about) {
    Table now = versions.get(versions.size() - 1);
    List<Shipped> shipped =
        versions.subList(0, versions.size() - 1).stream()
            .map(each -> new Shipped("old", each))
            .toList();
    Report report =
        new TableProof(now, shipped, Limits.none()).run(Criteria.of(now.rows()), Detail.FULL);
    Map<String, Fate> expected = new HashMap<>();
    IntStream.range(0, now.game().objectives().size())
        .forEach(id -> expected.put(now.game().objectives().get(id).name(), naive.fateOf(id)));
    boolean isBrokenAnyway =
        report.unmet().stream().anyMatch(each -> each.demand().kind() == Demand.Kind.NEVER);
    if (!isBrokenAnyway && !expected.containsValue(Fate.REFUSED)) {
      now.game().nevers().forEach(never -> expected.put(never.name(), naive.fateOf(never)));
    }

    for (Undecided open : report.unknown()) {
      assertThat(open.reason()).as(about).contains("cannot follow");
      if (!report.saves().containsKey(open.subject())) {
        expected.remove(open.subject());
      }
    }
    assertThat(Maps.transformValues(report.saves(), PatchAgreementTest::fateOf))
        .as(about)
        .isEqualTo(expected);
    assertThat(
            report.shipping().lost().stream()
                .map(each -> each.thing().text())
                .filter(text -> !text.matches("(group|relation) .*")))
        .as(about)
        .hasSameElementsAs(
            shipped.stream()
                .flatMap(old -> new NaiveLoad(old.table().game(), now.game()).lost().stream())
                .toList());
    Stream.concat(
            report.saves().values().stream().flatMap(Optional::stream).map(StuckSave::lines),
            report.shipping().lost().stream().map(LostThing::lines))
        .flatMap(List::stream)
        .distinct()
        .forEach(
            line ->
                assertThat(Games.rowsIfValid(patch + "\n" + line))
                    .as("%s: %s", about, line)
                    .isPresent());
    return Set.copyOf(expected.values());
  }
}
