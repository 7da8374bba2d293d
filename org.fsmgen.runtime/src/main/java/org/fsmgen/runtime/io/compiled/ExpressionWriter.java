package org.fsmgen.runtime.io.compiled;

import static org.fsmgen.runtime.io.compiled.Json.array;
import static org.fsmgen.runtime.io.compiled.Json.object;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Flag;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Who;

/** Conditions and effects as JSON. */
final class ExpressionWriter {
  private static final String TYPE = "type";

  private final Game game;
  private final Set<String> defined = new HashSet<>();
  private final JsonArray definitions = new JsonArray();

  ExpressionWriter(Game game) {
    this.game = game;
  }

  /** The named conditions met so far, each after those that it uses. */
  JsonArray definitions() {
    return definitions;
  }

  JsonObject condition(Condition condition) {
    if (condition instanceof Condition.And and) {
      return object(TYPE, "all", "of", array(and.parts(), this::condition));
    } else if (condition instanceof Condition.Or or) {
      return object(TYPE, "any", "of", array(or.parts(), this::condition));
    } else if (condition instanceof Condition.Not not) {
      return object(TYPE, "not", "condition", condition(not.part()));
    } else if (condition instanceof Condition.Named named) {
      if (defined.add(named.name())) {
        definitions.add(object("name", named.name(), "condition", condition(named.body())));
      }
      return object(TYPE, "named", "name", named.name());
    } else if (condition instanceof Condition.Has has) {
      return object(TYPE, "has", "who", who(has.who()), "item", game.items().get(has.item()));
    } else if (condition instanceof Condition.Knows knows) {
      return object(TYPE, "knows", "fact", game.facts().get(knows.fact()));
    } else if (condition instanceof Condition.InState in) {
      return object(TYPE, "state", "who", who(in.who()), "state", game.states().get(in.state()));
    } else if (condition instanceof Condition.Related related) {
      return object(TYPE, "relation", "who", who(related.who()), "relation", related.relation());
    } else if (condition instanceof Condition.Compare compare) {
      JsonObject json = counter("counter", compare.counter(), "value", compare.value());
      json.addProperty("is", compare.comparison().symbol());
      return json;
    } else if (condition instanceof Condition.FlagSet set) {
      return flag(set.flag());
    }
    Condition.TraitSet set = (Condition.TraitSet) condition;
    return trait(set.who(), set.trait());
  }

  JsonArray effects(List<Effect> effects) {
    return array(effects, this::effect);
  }

  JsonObject effect(Effect effect) {
    if (effect instanceof Effect.Gains gains) {
      return object(TYPE, "gains", "item", game.items().get(gains.item()));
    } else if (effect instanceof Effect.Loses loses) {
      return object(TYPE, "loses", "item", game.items().get(loses.item()));
    } else if (effect instanceof Effect.Gives gives) {
      return object(TYPE, "gives", "item", game.items().get(gives.item()));
    } else if (effect instanceof Effect.Pays pays) {
      return counter("pays", pays.counter(), "amount", pays.amount());
    } else if (effect instanceof Effect.Learns learns) {
      return object(TYPE, "learns", "fact", game.facts().get(learns.fact()));
    } else if (effect instanceof Effect.Forgets forgets) {
      return object(TYPE, "forgets", "fact", game.facts().get(forgets.fact()));
    } else if (effect instanceof Effect.BecomesState becomes) {
      return condition(new Condition.InState(becomes.who(), becomes.state()));
    } else if (effect instanceof Effect.BecomesRelated becomes) {
      return condition(new Condition.Related(becomes.who(), becomes.relation()));
    } else if (effect instanceof Effect.SetCounter set) {
      return counter("set", set.counter(), "value", set.value());
    } else if (effect instanceof Effect.AddToCounter add) {
      return counter("add", add.counter(), "amount", add.amount());
    } else if (effect instanceof Effect.SetFlag set) {
      return withValue(flag(set.flag()), set.value());
    }
    Effect.SetTrait set = (Effect.SetTrait) effect;
    return withValue(trait(set.who(), set.trait()), set.value());
  }

  private JsonObject counter(String type, int counter, String key, long number) {
    return object(TYPE, type, "counter", game.counters().get(counter), key, number);
  }

  private JsonObject flag(int id) {
    Flag flag = game.story().flags().get(id);
    return object(TYPE, "flag", "item", game.items().get(flag.item()), "flag", flag);
  }

  private JsonObject trait(Who who, int trait) {
    return object(TYPE, "trait", "who", who(who), "trait", game.story().traits().get(trait));
  }

  private static JsonObject withValue(JsonObject effect, boolean value) {
    effect.addProperty("value", value);
    return effect;
  }

  private Object who(Who who) {
    return switch (who.kind()) {
      case PLAYER, SELF -> who.kind();
      case AGENT -> object("agent", game.agents().get(who.id()));
      case GROUP -> object("group", game.groups().get(who.id()));
    };
  }
}
