package org.fsmgen.export.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Exchange;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Yield;
import org.fsmgen.runtime.table.Table;

/** The quest half of a game with its table, as names and records of integers. */
final class PackedGame {
  private static final String SAVE_FORMAT = "fsmgen-save 1";
  private static final int FINGERPRINT_DIGITS = 16;

  private final Game game;
  private final PackedConditions conditions;
  private final PackedEffects effects;
  private final PackedWorld world;
  private final List<Kind> kinds;
  private final List<Records> records = new ArrayList<>();

  PackedGame(Table table) {
    this.game = table.game();
    this.conditions = new PackedConditions(game);
    this.effects = new PackedEffects(game);
    this.world = new PackedWorld(game);
    this.kinds = Kind.allOf(game);
    records.addAll(new PackedAgents(table, conditions, effects).records());
    records.addAll(List.of(actions(), exchanges(), counters(), quests()));
    records.addAll(List.of(conditions.records(), effects.records()));
    records.addAll(world.records());
  }

  List<Kind> kinds() {
    return kinds;
  }

  List<Records> records() {
    return records;
  }

  Map<String, Integer> offsets() {
    return world.offsets();
  }

  /**
   * The first words of a save. The last is a fingerprint of the names, rules and table, because a
   * world that was reached under other rules may be one that the proof never met. Players' saves
   * hold it, so what goes into it must not change.
   */
  String saveHeader() {
    Hasher hasher = Hashing.sha256().newHasher();
    for (Kind kind : kinds) {
      hasher.putString(String.join("\n", kind.names()), UTF_8).putInt(kind.names().size());
    }
    for (Records block : records) {
      hasher.putInt(block.entries().size());
      for (Records.Entry entry : block.entries()) {
        hasher.putInt(entry.numbers().size());
        entry.numbers().forEach(hasher::putInt);
      }
    }
    return SAVE_FORMAT + " " + hasher.hash().toString().substring(0, FINGERPRINT_DIGITS);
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
      List<Integer> numbers = new ArrayList<>(List.of(conditions.idOf(action.requires())));
      for (Yield yielded : List.of(Yield.ITEMS, Yield.FACTS, Yield.EXCHANGE)) {
        numbers.add(action.yields().contains(yielded) ? 1 : 0);
      }
      numbers.add(effects.idOf(action.effects()));
      numbers.addAll(action.success());
      actions.add(numbers, action.name());
    }
    return actions;
  }

  private Records exchanges() {
    Records exchanges =
        new Records(
            "exchanges",
            "For each exchange: the item on offer, and the effects of paying for it and gaining it.",
            "exchange item",
            "exchange then");
    for (Exchange exchange : game.exchanges()) {
      int deal = effects.idOf(List.of(exchange.price(), new Effect.Gains(exchange.item())));
      exchanges.add(List.of(exchange.item(), deal), Kind.describe(exchange, game));
    }
    return exchanges;
  }

  private Records counters() {
    Records counters = new Records("counters", "For each counter: its least and greatest value.");
    game.counters().forEach(each -> counters.add(List.of(each.min(), each.max()), each.name()));
    return counters;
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
          List.of(conditions.idOf(quest.condition()), conditions.idOf(quest.unless())),
          quest.name());
    }
    return quests;
  }
}
