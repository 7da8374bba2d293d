package org.fsmgen.runtime.model;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The names that a game declares, as a {@code renamed} line spells them. */
public final class DeclaredNames {
  private DeclaredNames() {}

  /**
   * In their order. A game does not list its conditions, so there are none of that kind; its
   * numbers are those that a table, a goal or a {@code mend} line spells.
   *
   * @param owners respells the quest in a stage's name, or the item in a flag's
   */
  public static List<String> of(Game game, Renamed.Kind kind, UnaryOperator<String> owners) {
    return switch (kind) {
      case AGENT -> names(game.agents());
      case GROUP -> names(game.groups().stream().filter(Group::declared).toList());
      case ITEM -> names(game.items());
      case FACT -> names(game.facts());
      case COUNTER -> names(game.counters());
      case STATE -> names(game.states());
      case ACTION -> names(game.actions());
      case PLACE -> names(game.places());
      case BUILD -> names(game.builds());
      case QUEST -> names(game.objectives());
      case ABILITY -> names(game.story().abilities());
      case PART -> names(game.story().appearance());
      case OUTCOME -> names(game.outcomes());
      case TRAIT -> names(game.story().traits());
      case FLAG ->
          game.story().flags().stream()
              .map(flag -> owners.apply(game.items().get(flag.item()).name()) + "." + flag.name())
              .toList();
      case NUMBER -> numbers(game);
      case CONDITION -> List.of();
      case STAGE ->
          game.objectives().stream()
              .flatMap(
                  quest ->
                      quest.stages().stream()
                          .map(stage -> owners.apply(quest.name()) + "." + stage.name()))
              .toList();
    };
  }

  /** The named conditions, which a game keeps only where they are used. */
  public static Set<String> usedConditions(Game game) {
    Expressions walk = new Expressions(comparison -> {}, amount -> {});
    game.limits().forEach(limit -> walk.inside(limit.excess()));
    game.walk(walk);
    return walk.named();
  }

  /** One of them as it must be written in source. */
  public static String written(String name) {
    return Arrays.stream(name.split("\\.")).map(Wording::escape).collect(Collectors.joining("."));
  }

  private static List<String> numbers(Game game) {
    Set<String> names = new LinkedHashSet<>();
    Wording wording =
        new Wording(
            game,
            new Wording.Naming() {
              @Override
              public String ofNumber(String name) {
                names.add(name);
                return name;
              }
            });
    game.everyRule().forEach(rule -> wording.of(rule.guard()));
    game.patch().mends().forEach(wording::of);
    IntStream.range(Player.ID, game.agents().size())
        .mapToObj(game::personaOf)
        .forEach(persona -> persona.goals().forEach(goal -> wording.of(goal.condition())));
    return List.copyOf(names);
  }

  private static List<String> names(List<? extends Declared> things) {
    return things.stream().map(Declared::name).toList();
  }
}
