package org.fsmgen.runtime.io.compiled;

import static org.fsmgen.runtime.io.json.Json.array;
import static org.fsmgen.runtime.io.json.Json.names;
import static org.fsmgen.runtime.io.json.Json.object;

import com.google.gson.JsonObject;
import org.fsmgen.runtime.model.Abilities;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Flag;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Story;

/** Characters and their deeds as JSON. Walks follow from the roads, and are left out. */
final class StoryWriter {
  private final Game game;
  private final Story story;
  private final ExpressionWriter expressions;

  StoryWriter(Game game, ExpressionWriter expressions) {
    this.game = game;
    this.story = game.story();
    this.expressions = expressions;
  }

  void addTo(JsonObject json) {
    json.add("traits", array(story.traits(), each -> each));
    json.add("flags", array(story.flags(), this::flag));
    json.add(
        "abilities",
        array(story.abilities(), each -> object("name", each, "orientation", each.orientation())));
    json.add("deeds", array(story.written(), this::deed));
    json.add(
        "appearance",
        array(story.appearance(), each -> object("name", each, "types", each.types())));
  }

  void addPersona(JsonObject json, Persona persona) {
    json.add("with", names(story.traits(), persona.traits()));
    json.add("can", abilities(persona.abilities()));
    json.addProperty("reluctance", persona.reluctance());
    json.add("wants", array(persona.goals(), this::goal));
    if (persona.roams()) {
      json.addProperty("roams", true);
    }
    persona.bred().ifPresent(ids -> json.add("bred", names(story.abilities(), ids)));
  }

  private JsonObject goal(Goal it) {
    JsonObject condition = expressions.condition(it.condition());
    return it.isStanding() ? object("keeps", condition) : condition;
  }

  private JsonObject flag(Flag it) {
    return object("item", game.items().get(it.item()), "name", it, "startsSet", it.startsSet());
  }

  private JsonObject deed(Deed it) {
    String kind = Keywords.of(it.target().kind());
    JsonObject json =
        object(kind, it.target().in(game), "ability", story.abilities().get(it.ability()));
    json.addProperty("cost", it.cost());
    json.add("if", expressions.condition(it.condition()));
    json.add("then", expressions.effects(it.effects()));
    return json;
  }

  private JsonObject abilities(Abilities abilities) {
    if (abilities instanceof Abilities.Listed listed) {
      return object("type", "listed", "abilities", names(story.abilities(), listed.ids()));
    } else if (abilities instanceof Abilities.BredToSum bred) {
      return object("type", "sum", "sum", bred.sum());
    } else if (abilities instanceof Abilities.BredMostly bred) {
      return object("type", "mostly", "orientation", bred.orientation());
    }
    return object("type", "random");
  }
}
