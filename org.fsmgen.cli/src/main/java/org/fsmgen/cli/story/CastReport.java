package org.fsmgen.cli.story;

import static org.fsmgen.runtime.io.json.Json.array;
import static org.fsmgen.runtime.io.json.Json.object;
import static org.fsmgen.runtime.io.json.Json.with;

import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.runtime.cast.Appearance;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.cast.GenePool;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.cast.Role;
import org.fsmgen.runtime.model.Player;

/** A cast and its parents, as text or JSON. */
final class CastReport {
  private final Cast cast;
  private final List<History.Parent> parents;
  private final Predicate<Role> finalised;
  private final GenePool pool;

  CastReport(Cast cast, List<History.Parent> parents, Predicate<Role> finalised) {
    this.cast = cast;
    this.parents = parents;
    this.finalised = finalised;
    this.pool = new GenePool(cast.game());
  }

  JsonObject json() {
    JsonObject agents = new JsonObject();
    cast.agents().forEach(role -> agents.add(role.actor().name(), json(role)));
    JsonObject json = object("agents", agents);
    if (Characters.hasMain(cast.game())) {
      json.add("player", json(cast.role(Player.ID)));
    }
    return with(
        json,
        "parents",
        array(parents, it -> object("name", it.name(), "appearance", json(it.appearance()))));
  }

  void print(Terminal terminal) {
    PrintWriter out = terminal.out();
    List<Role> roles = new ArrayList<>(cast.agents());
    if (Characters.hasMain(cast.game())) {
      roles.add(cast.role(Player.ID));
    }
    roles.removeIf(
        role -> role.actor().abilities().isEmpty() && role.appearance().parts().isEmpty());
    if (roles.isEmpty()) {
      out.println("Nobody has abilities or an appearance.");
    }
    for (Role role : roles) {
      out.printf(
          "%s: %s, sum %s%s%n",
          terminal.style().strong(role.actor().name()),
          role.actor().orientation().keyword(),
          pool.sumOf(role.actor()),
          (finalised.test(role) ? ", finalised" : "") + (isPicked(role) ? ", from the table" : ""));
      if (!role.actor().abilities().isEmpty()) {
        out.println("  can    " + String.join(", ", role.abilityNames()));
      }
      if (!role.appearance().parts().isEmpty()) {
        out.println("  looks  " + text(role.appearance()));
      }
    }
    if (!parents.isEmpty()) {
      out.println();
      out.println(terminal.style().strong("Parents") + ":");
    }
    int number = 0;
    for (History.Parent parent : parents) {
      out.println(
          Style.harmless(
              "  " + ++number + ". " + parent.name() + ": " + text(parent.appearance())));
    }
  }

  private JsonObject json(Role role) {
    JsonObject json =
        object("orientation", role.actor().orientation(), "abilities", role.abilityNames());
    with(json, "sum", pool.sumOf(role.actor()), "appearance", json(role.appearance()));
    with(json, "finalised", finalised.test(role));
    return isPicked(role) ? with(json, "fromTable", true) : json;
  }

  private boolean isPicked(Role role) {
    return cast.game().personaOf(role.actor().id()).bred().isPresent();
  }

  private static JsonObject json(Appearance appearance) {
    JsonObject json = new JsonObject();
    appearance.parts().forEach(json::addProperty);
    return json;
  }

  private static String text(Appearance appearance) {
    return appearance.parts().entrySet().stream()
        .map(part -> part.getKey() + " " + part.getValue())
        .collect(Collectors.joining(", "));
  }
}
