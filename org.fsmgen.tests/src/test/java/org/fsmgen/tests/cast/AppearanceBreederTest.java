package org.fsmgen.tests.cast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.cast.Appearance;
import org.fsmgen.runtime.cast.AppearanceBreeder;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.cast.Role;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.tests.Stories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AppearanceBreederTest {
  private static final Game GAME =
      Stories.game("appearance { Head 50, Hat 50, Feet 50 } agent Ann");

  @Test
  void withoutParentsEveryTypeComesUp() {
    assertThat(heads(List.of(), 1, 1_000).distinct().sorted())
        .containsExactlyElementsOf(IntStream.rangeClosed(1, 50).boxed().toList());
  }

  @Test
  void offersDriftTowardWhatIsKept() {
    assertThat(heads(parents(5, 10, 15), 3, 200).average().orElseThrow()).isBetween(10.0, 18.0);
    assertThat(heads(parents(44), 3, 200).average().orElseThrow()).isBetween(34.0, 44.0);
  }

  @Test
  void moreGenerationsComeNearerToTheMean() {
    List<History.Parent> kept = parents(5, 45);
    assertThat(heads(kept, 30, 100).filter(type -> Math.abs(type - 25) < 3).count())
        .isGreaterThan(heads(kept, 1, 100).filter(type -> Math.abs(type - 25) < 3).count() * 3 / 2);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 200})
  void aCastLooksLikeDifferentPeople(int generations) {
    Game game =
        Stories.game(
            "appearance { A 50, B 50, C 50, D 50, E 50, F 50, G 50, H 50 }"
                + IntStream.range(0, 8)
                    .mapToObj(id -> " agent P" + id)
                    .collect(Collectors.joining()));
    History history =
        History.EMPTY.finalising(new Casting(game, History.EMPTY, 1).cast(3).role(0), 1);

    List<Role> roles = new Casting(game, history, 2).cast(generations).agents();

    for (Role one : roles) {
      for (Role other : roles.subList(0, roles.indexOf(one))) {
        assertThat(
                one.appearance().parts().entrySet().stream()
                    .mapToInt(
                        it -> Math.abs(it.getValue() - other.appearance().parts().get(it.getKey())))
                    .sum())
            .isGreaterThan(15);
      }
    }
  }

  @Test
  void keepingCharactersLeavesTheirCastAsItWas() {
    Game game = Stories.game("appearance { Head 50, Hat 3 } agent Ann agent Bob agent Cy");
    History history = new History(parents(2), Map.of());
    Cast before = new Casting(game, history, 4).cast(3);

    history = history.finalising(before.role(0), 4).withParent(before.role(1), 4);

    assertThat(new Casting(game, history, 4).cast(3).agents())
        .extracting(Role::appearance)
        .isEqualTo(before.agents().stream().map(Role::appearance).toList());
  }

  @Test
  void partsAndTypesThatTheGameNoLongerHasArePassedBy() {
    List<History.Parent> kept =
        List.of(parent(Map.of("Head", 7, "Tail", 3)), parent(Map.of("Head", 90)));

    assertThat(new AppearanceBreeder(GAME, kept).offer(3, 1))
        .isEqualTo(new AppearanceBreeder(GAME, List.of(parent(Map.of("Head", 7)))).offer(3, 1));
  }

  private static History.Parent parent(Map<String, Integer> parts) {
    return new History.Parent("Ann", new Appearance(parts), OptionalLong.empty());
  }

  private static IntStream heads(List<History.Parent> parents, int generations, int count) {
    AppearanceBreeder breeder = new AppearanceBreeder(GAME, parents);
    return IntStream.range(0, count)
        .map(seed -> breeder.offer(generations, seed).parts().get("Head"));
  }

  private static List<History.Parent> parents(int... types) {
    return Arrays.stream(types)
        .mapToObj(type -> parent(Map.of("Head", type, "Hat", type, "Feet", type)))
        .toList();
  }
}
