package org.fsmgen.jobs.report;

import static org.fsmgen.runtime.io.json.Json.array;
import static org.fsmgen.runtime.io.json.Json.object;
import static org.fsmgen.runtime.io.json.Json.with;

import com.google.gson.JsonObject;
import org.fsmgen.runtime.author.evolve.Evolution;
import org.fsmgen.runtime.author.evolve.proof.Clash;
import org.fsmgen.runtime.author.evolve.proof.Miscast;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Unmet;
import org.fsmgen.runtime.author.trap.Review;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.table.Rows;

/** The report of an evolved table as JSON, with how the search went. */
public final class EvolutionJson {
  private EvolutionJson() {}

  public static JsonObject of(
      Evolution evolution, Leeway leeway, Review review, long seed, WaySelection selection) {
    JsonObject json = ReportJson.of(review, selection);
    with(json, "seed", seed, "evaluations", evolution.evaluations());
    with(json, "searchSeconds", evolution.seconds(), "ending", evolution.ending());
    Clash clash = evolution.clash();
    if (clash != null) {
      json.add("clash", clash(clash, evolution.table().rows(), leeway));
    } else if (!evolution.isSolved()) {
      json.addProperty("reason", evolution.reason());
    }
    return json;
  }

  private static JsonObject clash(Clash clash, Rows rows, Leeway leeway) {
    JsonObject json = object("demands", array(clash.demands(), EvolutionJson::demand));
    with(json, "smallest", clash.isSmallest());
    with(json, "rows", array(clash.rows(), row -> Clash.describe(rows, row)));
    with(json, "rules", array(clash.lines(rows), line -> at(line, object())));
    if (!clash.characters().isEmpty()) {
      with(
          json,
          "characters",
          array(clash.characters(), who -> character(rows.game(), leeway, who)));
      with(json, "cases", array(clash.miscasts(), miscast -> miscast(rows.game(), miscast)));
    }
    return json;
  }

  private static JsonObject character(Game game, Leeway leeway, int who) {
    JsonObject json = object("name", History.keyOf(game, who), "bredBy", leeway.orientationOf(who));
    with(json, "finalised", leeway.finalised(who).isPresent());
    return who == Player.ID ? json : at(CastText.positionOf(game, who), json);
  }

  private static JsonObject miscast(Game game, Miscast miscast) {
    JsonObject json = object("abilities", CastText.json(game, miscast.abilities()));
    with(json, "demands", array(miscast.clash().demands(), EvolutionJson::demand));
    miscast
        .fault()
        .map(Unmet::play)
        .filter(play -> !play.isEmpty())
        .ifPresent(play -> json.add("play", ReportJson.steps(game, play)));
    return json;
  }

  private static JsonObject demand(Demand demand) {
    return at(demand.position(), ReportJson.about(demand.kind(), demand.subject()));
  }

  private static JsonObject at(Position position, JsonObject json) {
    return with(json, "file", position.file(), "line", position.line());
  }
}
