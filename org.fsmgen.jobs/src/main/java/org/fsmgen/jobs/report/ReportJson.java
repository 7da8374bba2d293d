package org.fsmgen.jobs.report;

import static org.fsmgen.runtime.io.json.Json.array;
import static org.fsmgen.runtime.io.json.Json.object;
import static org.fsmgen.runtime.io.json.Json.with;

import com.google.gson.JsonArray;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.fsmgen.runtime.author.analysis.Findings;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.exhaustive.Ways;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.evolve.tuned.Concession;
import org.fsmgen.runtime.author.playthrough.Playthrough;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.StuckSave;
import org.fsmgen.runtime.author.score.Undecided;
import org.fsmgen.runtime.author.score.Unmet;
import org.fsmgen.runtime.author.trap.Review;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.author.trap.Traps;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Line;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Stage;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Intention;
import org.fsmgen.runtime.table.Table;

/** Reports and play-throughs as JSON. A field whose value is not known is left out. */
public final class ReportJson {
  private ReportJson() {}

  public static JsonObject of(Review review, WaySelection selection) {
    Game game = review.table().game();
    Report report = review.report();
    JsonObject json = object("penalty", report.penalty(), "exact", report.isExact());
    JsonArray objectives = new JsonArray();
    for (Findings found : report.objectives()) {
      JsonObject objective = objective(game, found, selection);
      addTraps(objective, game, review.traps().get(objectives.size()));
      if (report.saves().containsKey(found.name())) {
        objective.add("stuckSave", JsonNull.INSTANCE);
        report.stuckSave(found.name()).ifPresent(stuck -> addSave(objective, game, stuck));
      }
      objectives.add(objective);
    }
    json.add("objectives", objectives);
    if (report.shipping().versions() > 0) {
      json.add("shipped", shipping(game, report));
    }
    json.add("unmet", array(report.unmet(), each -> unmet(game, each)));
    if (!review.table().abilities().isEmpty()) {
      json.add("abilities", CastText.json(game, review.table().abilities()));
    }
    if (!review.concessions().isEmpty()) {
      json.add(
          "concessions", array(review.concessions(), each -> concession(review.table(), each)));
    }
    if (!review.warnings().isEmpty()) {
      json.add("warnings", array(review.warnings(), new WarningText(review.table())::json));
    }
    if (!report.isExact()) {
      json.add("unknown", array(report.unknown(), ReportJson::undecided));
    }
    return withAllowed(json, report);
  }

  /** Adds what passes without a proof, if anything does. */
  public static JsonObject withAllowed(JsonObject json, Report report) {
    List<String> allowed = Doubts.allowed(report);
    return allowed.isEmpty() ? json : with(json, "allowedUnknown", allowed);
  }

  public static JsonObject of(Playthrough play, Limits limits) {
    Game game = play.game();
    List<Playthrough.Status> statuses = play.statuses(limits);
    JsonObject objectives = new JsonObject();
    JsonArray unknown = new JsonArray();
    for (int id = 0; id < statuses.size(); id++) {
      String name = game.objectives().get(id).name();
      objectives.addProperty(name, statuses.get(id).keyword());
      play.doubt(id)
          .ifPresent(
              why -> unknown.add(undecided(Undecided.of(Demand.Kind.WINNABLE, name, why, ""))));
    }
    JsonObject json = object("steps", steps(game, play.steps()), "objectives", objectives);
    List<Step> possible = play.possible();
    json.add("possible", steps(game, possible));
    boolean hasCharacters = game.characters().findAny().isPresent();
    if (!game.mays().isEmpty() || hasCharacters) {
      json.add("worldMoves", steps(game, possible.stream().filter(Step::isOfTheWorld).toList()));
    }
    if (hasCharacters) {
      json.add("characters", characters(play));
    }
    if (!game.places().isEmpty()) {
      with(json, "place", game.places().get(play.world().whereIs(Player.ID)));
    }
    JsonObject stages = new JsonObject();
    JsonObject wins = new JsonObject();
    World world = play.world();
    for (int id = 0; id < statuses.size(); id++) {
      Objective quest = game.objectives().get(id);
      if (quest.isRepeatable()) {
        wins.addProperty(quest.name(), play.timesWon(id));
      }
      if (!quest.stages().isEmpty()) {
        stages.addProperty(
            quest.name(),
            world.stageOf(id) == Stage.NONE ? null : quest.stageName(world.stageOf(id)));
      }
    }
    if (!stages.isEmpty()) {
      json.add("stages", stages);
    }
    if (!wins.isEmpty()) {
      json.add("wins", wins);
    }
    if (!game.lines().isEmpty()) {
      json.add("says", said(play));
    }
    if (!unknown.isEmpty()) {
      json.add("unknown", unknown);
    }
    return json;
  }

  public static JsonArray steps(Game game, List<Step> play) {
    return array(play, step -> step.text(game));
  }

  /** Each line with the number of its step, which is 0 for what is said at the start. */
  private static JsonObject characters(Playthrough play) {
    Game game = play.game();
    World world = play.world();
    JsonObject all = new JsonObject();
    for (int agent : game.characters().toArray()) {
      Intention intention = Intention.of(play.interpreter().turns(), world, agent);
      JsonObject json = new JsonObject();
      intention.goal().ifPresent(goal -> json.addProperty("goal", goal.text(game)));
      intention.idleness().ifPresent(why -> json.addProperty("idle", why));
      all.add(game.nameOf(agent), json);
    }
    return all;
  }

  private static JsonArray said(Playthrough play) {
    List<List<Line>> lines =
        new ArrayList<>(
            List.of(
                play.isFromASave() ? List.of() : play.interpreter().opening().said(play.game())));
    play.turns().forEach(turn -> lines.add(turn.said()));
    JsonArray said = new JsonArray();
    for (int step = 0; step < lines.size(); step++) {
      for (Line line : lines.get(step)) {
        said.add(
            object("step", step, "name", line, "text", line.text().isEmpty() ? null : line.text()));
      }
    }
    return said;
  }

  private static JsonObject objective(Game game, Findings found, WaySelection selection) {
    JsonObject json = object("name", found.name());
    if (found.win() instanceof Verdict.Shown win) {
      with(json, "winnable", true, "win", steps(game, win.play()));
      found.shortest().ifPresent(shortest -> json.addProperty("shortest", shortest.size()));
    } else if (found.win().isRuledOut()) {
      with(json, "winnable", false, "shortest", null);
    }
    Ways ways = found.ways();
    json.addProperty("wayCount", ways == null ? null : ways.count().toString());
    if (ways != null) {
      json.add("ways", array(selection.from(ways), way -> steps(game, way.steps())));
    }
    if (found.softlock() instanceof Verdict.Shown softlock) {
      json.add("softlock", steps(game, softlock.play()));
    } else if (found.softlock().isRuledOut()) {
      json.add("softlock", JsonNull.INSTANCE);
    }
    return json;
  }

  private static void addTraps(JsonObject json, Game game, Traps traps) {
    Function<Trap, Object> plays =
        it -> {
          JsonObject trap =
              object("play", steps(game, it.play()), "instead", steps(game, it.instead()));
          return it.isUnhurried() ? with(trap, "unhurried", true) : trap;
        };
    with(json, "traps", array(traps.found(), plays), "allTraps", traps.areAll());
  }

  /** With the stuck saves that belong to no objective. */
  private static JsonObject shipping(Game game, Report report) {
    JsonArray others = new JsonArray();
    Set<String> objectives = game.objectivesByName().keySet();
    for (String name : report.saves().keySet()) {
      report
          .stuckSave(name)
          .filter(stuck -> !objectives.contains(name))
          .ifPresent(
              stuck -> {
                JsonObject other = object("name", name);
                addSave(other, game, stuck);
                others.add(other);
              });
    }
    return object(
        "versions",
        report.shipping().versions(),
        "lost",
        array(
            report.shipping().lost(),
            it ->
                object(
                    "kind",
                    it.thing().kind(),
                    "name",
                    it.thing().name(),
                    "version",
                    it.version().name(),
                    "lines",
                    array(it.lines(), line -> line))),
        "others",
        others);
  }

  private static void addSave(JsonObject json, Game game, StuckSave stuck) {
    JsonObject plays = object("before", steps(stuck.version().table().game(), stuck.before()));
    if (stuck.isRefused()) {
      with(plays, "refused", stuck.refusal());
    } else {
      with(plays, "after", steps(game, stuck.after()));
    }
    JsonObject about = object("version", stuck.version().name(), "save", stuck.save());
    with(about, "wasStuck", stuck.wasStuck(), "mend", stuck.mend().isEmpty() ? null : stuck.mend());
    if (!stuck.earlier().isEmpty()) {
      with(
          plays,
          "earlier",
          array(
              stuck.earlier(),
              leg ->
                  object(
                      "version",
                      leg.version().name(),
                      "play",
                      steps(leg.version().table().game(), leg.steps()))));
    }
    with(json, "stuckSave", plays, "aboutSave", about);
  }

  private static JsonObject concession(Table table, Concession concession) {
    Demand demand = concession.demand();
    return object(
        "row",
        table.describe(concession.row()),
        "preferred",
        table.game().states().get(concession.preferred()),
        "demand",
        about(demand.kind(), demand.subject()));
  }

  private static JsonObject unmet(Game game, Unmet unmet) {
    JsonObject json = about(unmet.demand().kind(), unmet.demand().subject());
    json.addProperty("penalty", unmet.penalty());
    if (unmet.demand().kind() == Demand.Kind.NEVER) {
      json.add("play", steps(game, unmet.play()));
    }
    return json;
  }

  private static JsonObject undecided(Undecided undecided) {
    JsonObject json = about(undecided.kind(), undecided.subject());
    json.addProperty("reason", undecided.reason());
    if (!undecided.settled().isEmpty()) {
      json.addProperty("settled", undecided.settled());
    }
    if (!undecided.help().isEmpty()) {
      json.addProperty("help", undecided.help());
    }
    if (undecided.isAllowed()) {
      json.addProperty("allowed", true);
    }
    return json;
  }

  static JsonObject about(Demand.Kind kind, String subject) {
    return object("kind", kind, "subject", subject);
  }
}
