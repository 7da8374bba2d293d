package org.fsmgen.export.source;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Exchange;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Group;
import org.fsmgen.runtime.model.Line;
import org.fsmgen.runtime.model.May;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Renamed;
import org.fsmgen.runtime.model.Stage;
import org.jspecify.annotations.Nullable;

/**
 * A kind of thing that exported code knows by name.
 *
 * @param names as the author spells them, in order of their ids
 * @param phrases for each name, the words that its identifier is made of
 * @param texts for each name, what a player reads; null for a kind that has none
 */
record Kind(
    String type,
    String about,
    List<String> names,
    List<String> phrases,
    @Nullable List<String> texts) {

  /** An identifier has no signs, and would without these words merge prices that differ. */
  private static final Map<String, String> OPERATORS =
      Map.of(
          "+",
          "plus",
          "-",
          "minus",
          "*",
          "times",
          "<",
          "below",
          "<=",
          "at most",
          "==",
          "equals",
          "!=",
          "is not",
          ">=",
          "at least",
          ">",
          "above");

  static List<Kind> allOf(Game game) {
    Kind lines =
        declared("Line", "What is said.", game.lines())
            .withTexts(game.lines().stream().map(Line::text).toList());
    return Stream.of(basic(game), optional(game), List.of(lines), new CharacterNames(game).kinds())
        .flatMap(List::stream)
        .toList();
  }

  /** Those that a game may do without. */
  private static List<Kind> optional(Game game) {
    List<String> stages =
        game.objectives().stream()
            .flatMap(
                quest -> quest.stages().stream().map(stage -> quest.name() + "." + stage.name()))
            .toList();
    List<String> moves = game.mays().stream().map(each -> each.text(game)).toList();
    return List.of(
        new Kind("Move", "What the world and its people may do by themselves.", moves, moves, null),
        declared("Outcome", "How a step ends that the engine plays out.", game.outcomes()),
        declared("Limit", "Loads that no step may raise above a capacity.", game.limits()),
        declared("Place", "Where the player and the agents can be.", game.places()),
        declared("Build", "The characters that the player chooses from.", game.builds()),
        new Kind(
            "Stage",
            "How far a quest has come.",
            stages,
            stages,
            game.objectives().stream()
                .flatMap(quest -> quest.stages().stream())
                .map(Stage::text)
                .toList()));
  }

  private static List<Kind> basic(Game game) {
    return List.of(
        declared("State", "The states that an agent can be in.", game.states()),
        declared("Action", "What the player can do to an agent.", game.actions()),
        declared("Agent", "The people, creatures and places that react.", game.agents()),
        declared(
            "Group",
            "Agents that share a relation to the player.",
            game.groups().stream().filter(Group::declared).toList()),
        declared("Item", "Things that are in one place at a time.", game.items()),
        declared("Fact", "What the player can learn.", game.facts()),
        declared("Counter", "Numbers that stay within a range.", game.counters()),
        new Kind(
            "Exchange",
            "Offers of an item or an amount at a price.",
            game.exchanges().stream().map(each -> each.text(game)).toList(),
            game.exchanges().stream().map(each -> phrase(each, game)).toList(),
            null),
        declared("Quest", "The victory and the quests.", game.objectives())
            .withTexts(game.objectives().stream().map(Objective::title).toList()),
        of("Relation", "How a group stands to the player.", "friendly", "neutral", "hostile"),
        of("Status", "Where a quest stands.", "open", "won", "failed"));
  }

  /** The id for each name that the game has renamed. */
  Map<String, Integer> former(Game game) {
    if (type.equals("Move")) {
      return formerMoves(game);
    } else if (type.equals("Deed")) {
      return new CharacterNames(game).formerDeeds(names);
    } else if (type.equals("Flag")) {
      return new CharacterNames(game).formerFlags(names);
    }
    Map<String, String> present = new LinkedHashMap<>();
    game.patch().renames().stream()
        .filter(each -> each.kind().name().equalsIgnoreCase(type))
        .forEach(each -> present.put(each.from(), each.to()));
    if (type.equals("Stage")) {
      Map<String, String> stages = new LinkedHashMap<>(present);
      names.forEach(name -> stages.put(name, name));
      game.patch()
          .renamed(Renamed.Kind.QUEST)
          .forEach(
              (old, quest) ->
                  stages.forEach(
                      (from, to) -> {
                        if (from.startsWith(quest + ".")) {
                          present.put(old + from.substring(quest.length()), to);
                        }
                      }));
    }
    return Maps.transformValues(present, names::indexOf);
  }

  /** Whether every game has the same names of this kind. */
  boolean isFixed() {
    return type.equals("Relation") || type.equals("Status");
  }

  private Kind withTexts(List<String> given) {
    return new Kind(type, about, names, phrases, given);
  }

  /** A move has the name of its agent. */
  private static Map<String, Integer> formerMoves(Game game) {
    ListMultimap<String, String> formerNames = ArrayListMultimap.create();
    game.patch().renamed(Renamed.Kind.AGENT).forEach((old, agent) -> formerNames.put(agent, old));
    Map<String, Integer> former = new LinkedHashMap<>();
    for (int id = 0; id < game.mays().size(); id++) {
      May may = game.mays().get(id);
      if (may.self() != Player.ID) {
        for (String old : formerNames.get(game.agents().get(may.self()).name())) {
          former.put((old.equals(May.WORLD) ? "^" : "") + old + ": " + may.name(), id);
        }
      }
    }
    return former;
  }

  private static String phrase(Exchange exchange, Game game) {
    return Splitter.on(' ')
        .splitToStream(exchange.text(game))
        .map(word -> OPERATORS.getOrDefault(word, word))
        .collect(Collectors.joining(" ", exchange.isForMoney() ? "pay " : "give ", ""));
  }

  private static Kind declared(String type, String about, List<? extends Declared> things) {
    List<String> names = things.stream().map(Declared::name).toList();
    return new Kind(type, about, names, names, null);
  }

  private static Kind of(String type, String about, String... names) {
    return new Kind(type, about, List.of(names), List.of(names), null);
  }
}
