package org.fsmgen.cli.story;

import com.google.gson.JsonObject;
import java.math.BigDecimal;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Decision;
import org.fsmgen.runtime.plan.Deeds;
import org.fsmgen.runtime.plan.Explanation;
import org.fsmgen.runtime.plan.PlanningGraph;
import org.jspecify.annotations.Nullable;

/** The document of {@code plan --json}. */
final class PlanJson {
  private PlanJson() {}

  static JsonObject of(
      Actor actor, Condition goal, Decision decision, double seconds, @Nullable Explanation why) {
    Game game = actor.game();
    JsonObject json = new JsonObject();
    json.addProperty("agent", actor.name());
    json.addProperty("orientation", actor.orientation().keyword());
    json.addProperty("goal", new Wording(game).of(goal));
    json.addProperty("outcome", Json.word(decision.outcome()));
    json.addProperty("cost", decision.hasPlan() ? (Long) decision.cost() : null);
    json.add("plan", decision.hasPlan() ? Json.texts(Deeds.texts(game, decision.deeds())) : null);
    json.addProperty("worlds", decision.worlds());
    json.addProperty("searchSeconds", BigDecimal.valueOf(Math.round(seconds * 1e6), 6));
    if (why != null) {
      json.add("why", why(why));
    }
    return json;
  }

  private static JsonObject why(Explanation why) {
    PlanningGraph graph = why.graph();
    JsonObject json = new JsonObject();
    json.addProperty("goalLevel", level(graph.goalLevel()));
    json.addProperty("lastLevel", graph.lastLevel());
    json.add("conditions", Json.array(graph.conditions(), PlanJson::condition));
    json.add("deeds", Json.array(why.options(), PlanJson::deed));
    json.add("rivals", Json.array(why.rivals(), rival -> rival(why.actor().game(), rival)));
    json.add(
        "missing", Json.texts(why.obstacles().stream().map(Explanation.Obstacle::text).toList()));
    return json;
  }

  private static JsonObject condition(PlanningGraph.ConditionNode node) {
    JsonObject json = new JsonObject();
    json.addProperty("condition", node.text());
    json.addProperty("level", level(node.level()));
    return json;
  }

  private static JsonObject deed(Explanation.Option option) {
    JsonObject json = new JsonObject();
    json.addProperty("deed", option.node().text());
    json.addProperty("level", option.node().level());
    json.addProperty("cost", option.cost());
    json.addProperty("unavailable", option.unavailable());
    json.addProperty("dearer", option.dearer());
    json.addProperty("refused", option.refused());
    json.addProperty("chosen", option.chosen());
    return json;
  }

  private static JsonObject rival(Game game, Explanation.Rival rival) {
    JsonObject json = new JsonObject();
    json.add("plan", Json.texts(Deeds.texts(game, rival.deeds())));
    json.addProperty("cost", rival.cost());
    json.addProperty("lost", Json.word(rival.loss()));
    return json;
  }

  private static @Nullable Integer level(int level) {
    return level == PlanningGraph.NEVER ? null : level;
  }
}
