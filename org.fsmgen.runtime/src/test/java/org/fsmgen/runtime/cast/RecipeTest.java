package org.fsmgen.runtime.cast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Abilities;
import org.fsmgen.runtime.model.Ability;
import org.fsmgen.runtime.model.Orientation;
import org.fsmgen.runtime.model.Position;
import org.junit.jupiter.api.Test;

class RecipeTest {
  /** Against every subset, by the words of the language's manual. */
  @Test
  void completesASetWheneverTheLineAllowsOne() {
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 400; round++) {
      int size = random.nextInt(9);
      int good = random.nextInt(size + 1);
      Abilities line =
          List.of(
                  new Abilities.BredToSum(random.nextInt(25)),
                  new Abilities.BredMostly(Orientation.GOOD),
                  new Abilities.BredMostly(Orientation.BAD),
                  new Abilities.BredAtRandom())
              .get(round % 4);
      GenePool pool = pool(good, size);
      List<List<Integer>> allowed = allowed(line, good, size);
      assertThat(subsets(size).filter(set -> pool.allows(line, set)))
          .containsExactlyElementsOf(allowed);

      Map<Integer, Boolean> decided = new HashMap<>();
      IntStream.range(0, size)
          .filter(id -> random.nextInt(3) == 0)
          .forEach(id -> decided.put(id, random.nextBoolean()));
      List<List<Integer>> fitting =
          allowed.stream()
              .filter(
                  set ->
                      decided.keySet().stream()
                          .allMatch(id -> decided.get(id).equals(set.contains(id))))
              .toList();
      Recipe recipe = new Recipe(pool, line);
      List<List<Integer>> found =
          recipe
              .goodCounts()
              .boxed()
              .flatMap(count -> recipe.complete(decided, count, Set.of(1, 4)).stream())
              .toList();
      assertThat(fitting).containsAll(found);
      assertThat(found.stream().map(set -> goodIn(set, good)))
          .containsExactlyInAnyOrderElementsOf(
              fitting.stream().map(set -> goodIn(set, good)).distinct().toList());
    }
  }

  private static List<List<Integer>> allowed(Abilities line, int good, int size) {
    List<List<Integer>> halves = subsets(size).filter(set -> set.size() == (size + 1) / 2).toList();
    if (line instanceof Abilities.BredToSum bred) {
      ToIntFunction<List<Integer>> gap =
          set -> Math.abs(set.stream().mapToInt(id -> id).sum() - bred.sum());
      int least = halves.stream().mapToInt(gap).min().orElseThrow();
      return halves.stream().filter(set -> gap.applyAsInt(set) == least).toList();
    } else if (line instanceof Abilities.BredMostly bred) {
      boolean isGood = bred.orientation() == Orientation.GOOD;
      return halves.stream()
          .filter(
              set -> {
                long own = isGood ? goodIn(set, good) : set.size() - goodIn(set, good);
                return 2 * own > set.size() || own == (isGood ? good : size - good);
              })
          .toList();
    }
    return halves;
  }

  private static long goodIn(List<Integer> set, int good) {
    return set.stream().filter(id -> id < good).count();
  }

  private static Stream<List<Integer>> subsets(int size) {
    return IntStream.range(0, 1 << size)
        .mapToObj(bits -> BitSet.valueOf(new long[] {bits}).stream().boxed().toList());
  }

  private static GenePool pool(int good, int size) {
    return new GenePool(
        IntStream.range(0, size)
            .mapToObj(
                id ->
                    new Ability(
                        "a" + id, id < good ? Orientation.GOOD : Orientation.BAD, Position.NOWHERE))
            .toList());
  }
}
