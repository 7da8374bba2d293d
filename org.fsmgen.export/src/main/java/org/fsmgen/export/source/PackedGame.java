package org.fsmgen.export.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Exchange;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Stage;
import org.fsmgen.runtime.model.Yield;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.table.Table;

/** The quest half of a game with its table, as names and records of integers. */
final class PackedGame {
  private final Game game;
  private final PackedExpressions expressions;
  private final PackedWorld world;
  private final List<Records> records = new ArrayList<>();
  private final PackedAgents agents;
  private final PackedEvents events;

  PackedGame(Table table, PackedExpressions expressions) {
    this.game = table.game();
    this.expressions = expressions;
    this.world = new PackedWorld(game);
    this.agents = new PackedAgents(table, expressions);
    records.addAll(agents.records());
    records.addAll(List.of(actions(), exchanges(), quests()));
    this.events = new PackedEvents(game, expressions);
    records.addAll(expressions.records());
    records.addAll(world.records());
  }

  List<Records> records() {
    return Stream.of(
            records,
            optional(),
            events.derived(),
            List.of(journal(), agents.wares(), open(), mends()))
        .flatMap(List::stream)
        .toList();
  }

  /** Those that every game has. */
  List<Records> basic() {
    return records;
  }

  /** Those that are empty in a game without places, builds or events. */
  List<Records> optional() {
    return events.records();
  }

  Map<String, Integer> offsets() {
    return world.offsets();
  }

  private Records actions() {
    Records actions =
        new Records(
            "actions",
            "For each action: what it requires, yields and does, and the states in which it succeeds.",
            "action requires",
            "action items",
            "action facts",
            "action exchanges",
            "action then",
            "action success");
    for (Action action : game.actions()) {
      List<Integer> numbers = new ArrayList<>(List.of(expressions.idOf(action.requires())));
      for (Yield yielded : List.of(Yield.ITEMS, Yield.FACTS, Yield.EXCHANGE)) {
        numbers.add(action.yields().contains(yielded) ? 1 : 0);
      }
      numbers.add(expressions.idOf(action.effects()));
      numbers.addAll(action.success());
      actions.add(numbers, action.name());
    }
    return actions;
  }

  private Records exchanges() {
    Records exchanges =
        new Records(
            "exchanges",
            "For each exchange: the item on offer, if it is one, and the effects of the deal.",
            "exchange item",
            "exchange then");
    for (Exchange exchange : game.exchanges()) {
      int deal = expressions.idOf(exchange.deal());
      exchanges.add(List.of(exchange.item().orElse(Step.NONE), deal), exchange.text(game));
    }
    return exchanges;
  }

  private Records quests() {
    Records quests =
        new Records(
            "quests",
            "For each quest: the conditions on which it is won and failed.",
            "quest won",
            "quest failed");
    for (Objective quest : game.objectives()) {
      quests.add(
          List.of(expressions.idOf(quest.condition()), expressions.idOf(quest.unless())),
          quest.name());
    }
    return quests;
  }

  private Records open() {
    Records open =
        new Records(
            "open offers", "For each exchange, whether any agent that holds its item offers it.");
    open.add(game.exchanges().stream().map(each -> each.isOpen() ? 1 : 0).toList(), "");
    return open;
  }

  private Records mends() {
    Records mends =
        new Records(
            "mends", "What is done to a save from another version.", "mend if", "mend then");
    game.patch()
        .mends()
        .forEach(
            mend ->
                mends.add(
                    List.of(expressions.idOf(mend.condition()), expressions.idOf(mend.effects())),
                    ""));
    return mends;
  }

  private Records journal() {
    Records journal =
        new Records("stages", "For each quest: its first stage, if it has any.", "stages first");
    int first = 0;
    for (Objective quest : game.objectives()) {
      journal.add(List.of(quest.stages().isEmpty() ? Stage.NONE : first), quest.name());
      first += quest.stages().size();
    }
    return journal;
  }
}
