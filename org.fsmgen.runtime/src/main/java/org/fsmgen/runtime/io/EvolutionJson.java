package org.fsmgen.runtime.io;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Locale;
import org.fsmgen.runtime.evolve.Evolution;
import org.fsmgen.runtime.evolve.proof.Clash;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.playtest.WaySelection;
import org.fsmgen.runtime.score.Demand;
import org.fsmgen.runtime.table.Rows;

/** The report of an evolved table as JSON, with how the search went. */
public final class EvolutionJson {
  private EvolutionJson() {}

  public static JsonObject of(Evolution evolution, long seed, WaySelection selection) {
    JsonObject json = ReportJson.of(evolution.table().game(), evolution.report(), selection);
    json.addProperty("seed", seed);
    json.addProperty("evaluations", evolution.evaluations());
    json.addProperty("searchSeconds", evolution.seconds());
    json.addProperty(
        "ending", evolution.ending().name().toLowerCase(Locale.ROOT).replace('_', '-'));
    Clash clash = evolution.clash();
    if (clash != null) {
      json.add("clash", clash(clash, evolution.table().rows()));
    } else if (!evolution.isSolved()) {
      json.addProperty("reason", evolution.reason());
    }
    return json;
  }

  private static JsonObject clash(Clash clash, Rows rows) {
    JsonObject json = new JsonObject();
    json.add("demands", ReportJson.array(clash.demands(), EvolutionJson::demand));
    json.addProperty("smallest", clash.isSmallest());
    json.add(
        "rows",
        ReportJson.array(clash.rows(), row -> new JsonPrimitive(Clash.describe(rows, row))));
    json.add("rules", ReportJson.array(clash.lines(rows), line -> at(line, new JsonObject())));
    return json;
  }

  private static JsonObject demand(Demand demand) {
    return at(demand.position(), ReportJson.about(demand.kind(), demand.subject()));
  }

  private static JsonObject at(Position position, JsonObject json) {
    json.addProperty("file", position.file());
    json.addProperty("line", position.line());
    return json;
  }
}
