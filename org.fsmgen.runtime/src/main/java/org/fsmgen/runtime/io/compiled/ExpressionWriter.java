package org.fsmgen.runtime.io.compiled;

import static org.fsmgen.runtime.io.json.Json.array;
import static org.fsmgen.runtime.io.json.Json.object;
import static org.fsmgen.runtime.io.json.Json.with;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Flag;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Stage;
import org.fsmgen.runtime.model.Who;
import org.jspecify.annotations.Nullable;

/** Conditions and effects as JSON. */
final class ExpressionWriter implements Condition.Visitor<JsonObject>, Effect.Visitor<JsonObject> {
  private static final String TYPE = "type";

  private final Game game;
  private final Set<String> defined = new HashSet<>();
  private final JsonArray definitions = new JsonArray();
  private final Set<String> numbered = new HashSet<>();
  private final JsonArray numbers = new JsonArray();

  ExpressionWriter(Game game) {
    this.game = game;
  }

  /** The named conditions met so far, each after those that it uses. */
  JsonArray definitions() {
    return definitions;
  }

  JsonObject condition(Condition condition) {
    return condition.accept(this);
  }

  /** The named numbers met so far. */
  JsonArray numbers() {
    return numbers;
  }

  /** Digits are a JSON number. */
  Object amount(Amount amount) {
    if (amount instanceof Amount.OfCounter it) {
      return object(TYPE, "counter", "counter", game.counters().get(it.counter()));
    } else if (amount instanceof Amount.Named it) {
      if (numbered.add(it.name())) {
        numbers.add(object("name", it.name(), "amount", amount(it.body())));
      }
      return object(TYPE, "named", "name", it.name());
    } else if (amount instanceof Amount.When it) {
      return object(TYPE, "if", "amount", amount(it.amount()), "if", condition(it.condition()));
    } else if (amount instanceof Amount.Sum it) {
      return object(
          TYPE,
          "sum",
          "of",
          array(
              it.terms(), term -> object("times", term.factor(), "amount", amount(term.amount()))));
    }
    return amount.literal().orElseThrow();
  }

  JsonArray effects(List<Effect> effects) {
    return array(effects, effect -> effect.accept(this));
  }

  @Override
  public JsonObject visit(Condition.And it) {
    return object(TYPE, "all", "of", array(it.parts(), this::condition));
  }

  @Override
  public JsonObject visit(Condition.Or it) {
    return object(TYPE, "any", "of", array(it.parts(), this::condition));
  }

  @Override
  public JsonObject visit(Condition.Not it) {
    return object(TYPE, "not", "condition", condition(it.part()));
  }

  @Override
  public JsonObject visit(Condition.Named it) {
    if (defined.add(it.name())) {
      definitions.add(object("name", it.name(), "condition", condition(it.body())));
    }
    return object(TYPE, "named", "name", it.name());
  }

  @Override
  public JsonObject visit(Condition.Has it) {
    return object(TYPE, "has", "who", who(it.who()), "item", game.items().get(it.item()));
  }

  @Override
  public JsonObject visit(Condition.Knows it) {
    return object(TYPE, "knows", "fact", game.facts().get(it.fact()));
  }

  @Override
  public JsonObject visit(Condition.InState it) {
    return object(TYPE, "state", "who", who(it.who()), "state", game.states().get(it.state()));
  }

  @Override
  public JsonObject visit(Condition.Related it) {
    return object(TYPE, "relation", "who", who(it.who()), "relation", it.relation());
  }

  @Override
  public JsonObject visit(Condition.Compare it) {
    return with(
        counter("counter", it.counter(), "value", Amount.of(it.value())),
        "is",
        it.comparison().symbol());
  }

  @Override
  public JsonObject visit(Condition.CompareAmounts it) {
    return object(
        TYPE,
        "compare",
        "left",
        amount(it.left()),
        "is",
        it.comparison().symbol(),
        "right",
        amount(it.right()));
  }

  @Override
  public JsonObject visit(Condition.Together it) {
    return object(TYPE, "together", "who", who(it.who()), "with", who(it.other()));
  }

  @Override
  public JsonObject visit(Condition.At it) {
    return object(TYPE, "at", "who", who(it.who()), "place", place(it.place()));
  }

  @Override
  public JsonObject visit(Condition.Chosen it) {
    return object(TYPE, "build", "build", game.builds().get(it.build()));
  }

  @Override
  public JsonObject visit(Condition.AtStage it) {
    Objective quest = game.objectives().get(it.quest());
    return object(
        TYPE,
        "stage",
        "quest",
        quest,
        "stage",
        it.stage() == Stage.NONE ? null : quest.stages().get(it.stage()));
  }

  /**
   * The body is defined once, as a named condition's is, under a name that no condition can have.
   */
  @Override
  public JsonObject visit(Condition.Failed it) {
    Objective quest = game.objectives().get(it.quest());
    return object(
        TYPE,
        "failed",
        "quest",
        quest,
        "condition",
        visit(new Condition.Named(quest.name() + " is failed", it.body())));
  }

  @Override
  public JsonObject visit(Condition.HasPurse it) {
    throw new IllegalArgumentException("no game can ask for a purse");
  }

  @Override
  public JsonObject visit(Condition.InMind it) {
    throw new IllegalArgumentException("no game can ask what a character has in mind");
  }

  @Override
  public JsonObject visit(Condition.FlagSet it) {
    return flag(it.flag());
  }

  @Override
  public JsonObject visit(Condition.TraitSet it) {
    return trait(it.who(), it.trait());
  }

  @Override
  public JsonObject visit(Effect.Gains it) {
    return object(TYPE, "gains", "item", game.items().get(it.item()));
  }

  @Override
  public JsonObject visit(Effect.Receives it) {
    return object(TYPE, "receives", "who", who(it.who()), "item", game.items().get(it.item()));
  }

  @Override
  public JsonObject visit(Effect.Loses it) {
    return object(TYPE, "loses", "item", game.items().get(it.item()));
  }

  @Override
  public JsonObject visit(Effect.Gives it) {
    return object(TYPE, "gives", "item", game.items().get(it.item()));
  }

  @Override
  public JsonObject visit(Effect.Pays it) {
    return counter("pays", it.counter(), "amount", it.amount());
  }

  @Override
  public JsonObject visit(Effect.Learns it) {
    return object(TYPE, "learns", "fact", game.facts().get(it.fact()));
  }

  @Override
  public JsonObject visit(Effect.Forgets it) {
    return object(TYPE, "forgets", "fact", game.facts().get(it.fact()));
  }

  @Override
  public JsonObject visit(Effect.BecomesState it) {
    return visit(new Condition.InState(it.who(), it.state()));
  }

  @Override
  public JsonObject visit(Effect.BecomesRelated it) {
    return visit(new Condition.Related(it.who(), it.relation()));
  }

  @Override
  public JsonObject visit(Effect.SetCounter it) {
    return counter("set", it.counter(), "value", it.amount());
  }

  @Override
  public JsonObject visit(Effect.AddToCounter it) {
    return counter("add", it.counter(), "amount", it.amount());
  }

  @Override
  public JsonObject visit(Effect.Enters it) {
    return visit(new Condition.At(it.who(), it.place()));
  }

  @Override
  public JsonObject visit(Effect.BecomesStage it) {
    return visit(new Condition.AtStage(it.quest(), it.stage()));
  }

  @Override
  public JsonObject visit(Effect.Says it) {
    return object(TYPE, "says", "line", game.lines().get(it.line()));
  }

  @Override
  public JsonObject visit(Effect.SetFlag it) {
    return with(flag(it.flag()), "value", it.value());
  }

  @Override
  public JsonObject visit(Effect.SetTrait it) {
    return with(trait(it.who(), it.trait()), "value", it.value());
  }

  @Nullable Place place(int id) {
    return id == Place.WITH_PLAYER ? null : game.places().get(id);
  }

  private JsonObject counter(String type, int counter, String key, Amount amount) {
    return object(TYPE, type, "counter", game.counters().get(counter), key, amount(amount));
  }

  private JsonObject flag(int id) {
    Flag flag = game.story().flags().get(id);
    return object(TYPE, "flag", "item", game.items().get(flag.item()), "flag", flag);
  }

  private JsonObject trait(Who who, int trait) {
    return object(TYPE, "trait", "who", who(who), "trait", game.story().traits().get(trait));
  }

  private Object who(Who who) {
    return switch (who.kind()) {
      case PLAYER, SELF -> who.kind();
      case AGENT -> object("agent", game.agents().get(who.id()));
      case GROUP -> object("group", game.groups().get(who.id()));
    };
  }
}
