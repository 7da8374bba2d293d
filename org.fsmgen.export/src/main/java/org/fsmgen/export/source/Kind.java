package org.fsmgen.export.source;

import java.util.List;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Exchange;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Group;

/**
 * A kind of thing that exported code knows by name.
 *
 * @param names as the author spells them, in order of their ids
 * @param phrases for each name, the words that its identifier is made of
 */
record Kind(String type, String about, List<String> names, List<String> phrases) {
  static List<Kind> allOf(Game game) {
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
            "Offers of an item at a price.",
            game.exchanges().stream().map(each -> each.text(game)).toList(),
            game.exchanges().stream().map(each -> verb(each) + each.text(game)).toList()),
        declared("Quest", "The victory and the quests.", game.objectives()),
        of("Relation", "How a group stands to the player.", "friendly", "neutral", "hostile"),
        of("Status", "Where a quest stands.", "open", "won", "failed"));
  }

  private static String verb(Exchange exchange) {
    return exchange.isForMoney() ? "pay " : "give ";
  }

  private static Kind declared(String type, String about, List<? extends Declared> things) {
    List<String> names = things.stream().map(Declared::name).toList();
    return new Kind(type, about, names, names);
  }

  private static Kind of(String type, String about, String... names) {
    return new Kind(type, about, List.of(names), List.of(names));
  }
}
