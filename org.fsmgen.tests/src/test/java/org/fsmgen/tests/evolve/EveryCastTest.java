package org.fsmgen.tests.evolve;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.evolve.Evolution;
import org.fsmgen.runtime.author.evolve.Evolver;
import org.fsmgen.runtime.author.evolve.Progress;
import org.fsmgen.runtime.author.evolve.Settings;
import org.fsmgen.runtime.author.evolve.Variants;
import org.fsmgen.runtime.author.evolve.proof.Clash;
import org.fsmgen.runtime.author.evolve.proof.Miscast;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.Scorer;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.Seeds;
import org.junit.jupiter.api.Test;

/** The evolver's claims, against a look at every cast and table of seeded random games. */
class EveryCastTest {
  private static final int GAMES = Seeds.count(30, 300);
  private static final int MOST_TABLES = 100;

  private record Tried(Table table, Report report) {}

  private int rebred;
  private int clashes;
  private int counted;

  @Test
  void findsACastAndATableOrAProofWhicheverThereIs() {
    for (int seed = 0; seed < GAMES; seed++) {
      String text = seed % 4 == 0 ? tangled(seed) : village(seed);
      try {
        Optional<Rows> rows = Games.rowsIfValid(text);
        if (rows.isPresent()) {
          check(rows.get(), seed);
        }
      } catch (AssertionError | RuntimeException failure) {
        throw new AssertionError("seed " + seed + "\n" + text, failure);
      }
    }
    assertThat(List.of(rebred, clashes, counted)).allMatch(count -> count > 0);
  }

  /** Ann and Bob earn their pay by deeds that help the player, harm it, or do neither. */
  private static String village(int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Function<List<String>, String> any = all -> all.get(random.nextInt(all.size()));
    List<String> abilities = List.of("work", "pray", "bake", "pawn", "lie");
    StringBuilder text =
        new StringBuilder(
            """
            game "Village"
            states Idle, Done, Sulking
            generate none
            items Candles, Coin
            facts Word
            traits paid
            action ask { yields items }
            action light
            ability work : good cost 2
            ability pray : good
            ability bake : %s
            ability pawn : bad
            ability lie : bad cost 3
            item Oven { flags hot }
            fixed agent Altar { holds Candles  on ask -> same }
            quest Vigil: Grave is Done
            """
                .formatted(any.apply(List.of("good", "bad"))));
    List<String> deeds =
        List.of(
            " then self.paid",
            " then self.paid, Oven.hot",
            " if Oven.hot then self.paid, not Oven.hot",
            " if Altar has Candles then self gains Candles, self.paid",
            " if Altar has Candles then self gains Candles, self.paid",
            " if self has Candles then Altar gains Candles, not self.paid",
            " if Grave is Sulking then self.paid, Oven.hot");
    for (int left = 2 + random.nextInt(3); left > 0; left--) {
      text.append("to " + any.apply(abilities) + " Coin" + any.apply(deeds) + "\n");
    }
    String guard = any.apply(List.of("", "", " if Oven.hot", " if not Oven.hot"));
    text.append("agent Grave {\n on light from Idle when neutral" + guard + " -> ")
        .append(any.apply(List.of("Done then gives Candles", "Done | Sulking then gives Candles")))
        .append(any.apply(List.of("", "\n on ask from Idle when neutral -> Idle | Sulking")))
        .append("\n on ask from Sulking when neutral if Oven.hot -> Done\n}\n");
    List<String> lines =
        List.of("good", "bad", "random", "5", "6", "7").stream()
            .map(it -> "orientation " + it)
            .toList();
    text.append(
        "fixed agent Ann { "
            + any.apply(lines)
            + any.apply(List.of(" wants", " keeps"))
            + " self.paid }\n");
    text.append(
        any.apply(
            List.of(
                "",
                "fixed agent Bob { " + any.apply(lines) + " wants self.paid }\n",
                "player { " + any.apply(lines) + " }\n")));
    return text
        + any.apply(
            List.of(
                "",
                "",
                "never Fire: Oven.hot and has Candles",
                "desire ways >= 2",
                "desire steps 3..4",
                "desire all agents"));
  }

  /** Few of the generator's games have a solution, so these demand less, and leave more open. */
  private static String tangled(int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    String text =
        RandomCharacters.bred(seed)
            .replaceAll("(?m)^repeatable quest Round.*\n", random.nextInt(4) > 0 ? "" : "$0");
    if (random.nextInt(4) > 0) {
      text = text.replaceAll("(?m)^quest Errand:.*? \\{", "quest Errand: has Key {");
    }
    if (random.nextInt(3) == 0) {
      text =
          text.replaceAll(
              "(?m)^(player.*\\{) *(can [a-z, ]*?)?( wants.*)? \\}$", "$1 orientation random }");
    }
    if (random.nextBoolean()) {
      text =
          text.replace("fixed agent Hoard", "agent Hoard")
              .replaceFirst(
                  "on talk from Idle(.*) -> Done",
                  "on talk from Idle when neutral$1 -> Done | Idle | Gone");
    }
    return text
        + List.of("", "", "", "desire ways >= 2\n", "desire all agents\n", "desire steps 2..3\n")
            .get(random.nextInt(6));
  }

  private void check(Rows rows, int seed) {
    Leeway leeway = Leeway.of(rows);
    List<Tried> all = leeway.picked().isEmpty() ? List.of() : everyTable(rows, leeway);
    if (all.isEmpty() || !all.stream().allMatch(each -> each.report().isExact())) {
      return;
    }
    List<Tried> solutions = all.stream().filter(each -> each.report().isSolution()).toList();
    Variants found =
        new Evolver(rows, Settings.withSeed(seed), Limits.none(), Progress.NONE)
            .reporting(Detail.WAYS)
            .variants(50, variant -> rows.writtenStates());
    Set<Object> different =
        solutions.stream().map(each -> ways(each.report())).collect(Collectors.toSet());
    assertThat(found.solutions().stream().map(each -> ways(each.report())))
        .containsExactlyInAnyOrderElementsOf(different);
    assertThat(found.areAll()).isTrue();
    for (Evolution each : found.solutions()) {
      assertThat(solutions).anyMatch(it -> it.table().abilities().equals(each.table().abilities()));
    }
    if (solutions.isEmpty()) {
      checkClash(Objects.requireNonNull(found.first().clash()), all);
    } else {
      Map<Integer, List<Integer>> bySeed = new HashMap<>();
      leeway.picked().forEach(who -> bySeed.put(who, leeway.bredBy(seed, who)));
      boolean willDo = solutions.stream().anyMatch(it -> it.table().abilities().equals(bySeed));
      assertThat(found.first().table().abilities().equals(bySeed)).isEqualTo(willDo);
      rebred += willDo ? 0 : 1;
      counted += different.size() > 1 ? 1 : 0;
    }
  }

  private void checkClash(Clash clash, List<Tried> all) {
    assertThat(all).noneMatch(each -> meets(each.report(), clash.demands()));
    for (Miscast miscast : clash.miscasts()) {
      assertThat(all)
          .filteredOn(
              each ->
                  each.table().abilities().entrySet().containsAll(miscast.abilities().entrySet()))
          .isNotEmpty()
          .noneMatch(each -> meets(each.report(), miscast.clash().demands()));
    }
    clashes += clash.characters().isEmpty() ? 0 : 1;
  }

  private static boolean meets(Report report, List<Demand> demands) {
    List<String> asked = demands.stream().map(Demand::text).toList();
    return report.unmet().stream().noneMatch(unmet -> asked.contains(unmet.demand().text()));
  }

  private static Object ways(Report report) {
    return report.objectives().stream().map(each -> each.ways().stepSets(1000)).toList();
  }

  /** None if there are too many. */
  private static List<Tried> everyTable(Rows rows, Leeway leeway) {
    List<List<List<Integer>>> sets =
        leeway.picked().stream().map(who -> everySet(rows.game(), leeway, who)).toList();
    List<List<Integer>> genomes =
        Lists.cartesianProduct(
            Arrays.stream(rows.openRows()).mapToObj(row -> rows.get(row).choices()).toList());
    List<List<List<Integer>>> casts = Lists.cartesianProduct(sets);
    List<Tried> all = new ArrayList<>();
    for (List<List<Integer>> cast :
        casts.size() * genomes.size() > MOST_TABLES ? List.<List<List<Integer>>>of() : casts) {
      Map<Integer, List<Integer>> abilities = new HashMap<>();
      IntStream.range(0, cast.size())
          .forEach(at -> abilities.put(leeway.picked().get(at), cast.get(at)));
      for (List<Integer> genome : genomes) {
        Table table = Table.ofGenome(rows.bred(abilities), Ints.toArray(genome));
        all.add(
            new Tried(table, Scorer.score(table, Detail.WAYS, Limits.none().withBytes(4 << 20))));
        if (!all.get(all.size() - 1).report().isExact()) {
          return List.of();
        }
      }
    }
    return all;
  }

  private static List<List<Integer>> everySet(Game game, Leeway leeway, int who) {
    Set<Integer> abilities =
        new TreeSet<>(IntStream.range(0, game.story().abilities().size()).boxed().toList());
    return Sets.powerSet(abilities).stream()
        .map(List::copyOf)
        .filter(set -> leeway.allows(who, set))
        .toList();
  }
}
