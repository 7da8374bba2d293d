package org.fsmgen.cli.story;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.util.List;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.dsl.report.Style;
import org.fsmgen.dsl.report.Words;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Deeds;
import org.fsmgen.runtime.story.Event;
import org.fsmgen.runtime.story.OpenGoal;
import org.fsmgen.runtime.story.Simulation;

/** Tells a story as it runs, or gathers it into the document of {@code simulate --json}. */
final class StoryReport {
  private static final int MOST_EXPLAINED = 20;

  private final Simulation story;
  private final Game game;
  private final Terminal terminal;
  private final boolean asJson;
  private final JsonArray deeds = new JsonArray();
  private final JsonArray events = new JsonArray();
  private int lastTick = -1;

  StoryReport(Simulation story, Terminal terminal, boolean asJson) {
    this.story = story;
    this.game = story.world().variables().game();
    this.terminal = terminal;
    this.asJson = asJson;
  }

  void tell(List<Event> news) {
    news.forEach(asJson ? this::gather : this::print);
  }

  void end(boolean outOfTicks) {
    if (asJson) {
      terminal.json(document(outOfTicks));
      return;
    }
    Style style = terminal.style();
    String after = Words.count(story.ticks(), "tick");
    PrintWriter out = terminal.out();
    if (lastTick < 0 && story.status() == Simulation.Status.FINISHED) {
      out.println("No agent has a goal, so there is no story; give one a goal with 'wants'.");
      return;
    }
    out.println();
    out.println(
        switch (story.status()) {
          case FINISHED -> style.good("The end") + ": every goal is done after " + after + ".";
          case STUCK -> style.bad("Stuck") + " after " + after + ". Nobody can reach these goals:";
          case GAVE_UP ->
              style.doubtful("Gave up")
                  + " after %s, since a search ran out of time or memory. Still open:"
                      .formatted(after);
          case RUNNING, WAITING ->
              style.doubtful("Gave up")
                  + (outOfTicks
                          ? " at the limit of %s (--ticks); characters may be undoing each other."
                          : " after %s, at the time limit (--time-limit).")
                      .formatted(after)
                  + " Still open:";
        });
    int place = 0;
    for (OpenGoal goal : story.openGoals()) {
      String reason = reason(goal, place++ < MOST_EXPLAINED);
      out.println("  " + name(goal.agent()) + " wants " + goal.text() + reason);
    }
  }

  private String reason(OpenGoal goal, boolean explained) {
    if (!goal.reached()) {
      return ", after the goal above";
    } else if (!explained || story.status() != Simulation.Status.STUCK) {
      return "";
    }
    return story.explain(goal.agent()).stream()
        .flatMap(why -> why.obstacles().stream())
        .findFirst()
        .map(obstacle -> ": " + obstacle.text())
        .orElse("");
  }

  private void print(Event event) {
    Style style = terminal.style();
    String tick = event.tick() == lastTick ? "" : Integer.toString(event.tick());
    lastTick = event.tick();
    String text = event.text();
    if (event.kind().isTurningPoint()) {
      text = style.doubtful(text);
    } else if (event.kind() == Event.Kind.ACHIEVES) {
      text = style.good(text);
    }
    terminal.out().println(style.faint("%4s".formatted(tick)) + "  " + text);
  }

  private void gather(Event event) {
    JsonObject json = entry(event);
    json.addProperty("kind", Json.word(event.kind()));
    json.addProperty("text", event.text());
    events.add(json);
    if (event.kind() == Event.Kind.DOES) {
      JsonObject deed = entry(event);
      deed.addProperty("deed", Deeds.text(game, event.deeds().get(0)));
      deeds.add(deed);
    }
  }

  private JsonObject entry(Event event) {
    JsonObject json = new JsonObject();
    json.addProperty("tick", event.tick());
    json.addProperty("agent", name(event.agent()));
    return json;
  }

  private JsonObject document(boolean outOfTicks) {
    Simulation.Status status = story.status();
    JsonObject json = new JsonObject();
    json.addProperty("finished", status == Simulation.Status.FINISHED);
    String limit = outOfTicks ? "tick-limit" : Json.word(Simulation.Status.GAVE_UP);
    json.addProperty("outcome", status == Simulation.Status.RUNNING ? limit : Json.word(status));
    json.addProperty("ticks", story.ticks());
    json.add("deeds", deeds);
    json.add("openGoals", Json.array(story.openGoals(), this::json));
    json.add("story", events);
    return json;
  }

  private JsonObject json(OpenGoal goal) {
    JsonObject json = new JsonObject();
    json.addProperty("agent", name(goal.agent()));
    json.addProperty("goal", goal.text());
    return json;
  }

  private String name(int agent) {
    return Actor.nameOf(game, agent);
  }
}
