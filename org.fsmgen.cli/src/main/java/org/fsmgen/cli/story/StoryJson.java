package org.fsmgen.cli.story;

import com.carrotsearch.hppc.IntArrayList;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.PrintWriter;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.cli.story.SimulateCommand.Teller;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.May;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.plan.Deeds;
import org.fsmgen.runtime.story.Event;
import org.fsmgen.runtime.story.LoopingGoal;
import org.fsmgen.runtime.story.OpenGoal;
import org.fsmgen.runtime.story.Simulation;

/** The document of {@code simulate --json}. It is streamed, since a crowd can say a great deal. */
final class StoryJson implements Teller {
  private final Simulation story;
  private final Game game;
  private final PrintWriter out;
  private final JsonWriter json;

  /** The tick, the agent and the id of each deed. */
  private final IntArrayList deeds = new IntArrayList();

  private boolean isWorld;

  StoryJson(Simulation story, Terminal terminal) throws IOException {
    this.story = story;
    this.game = story.world().variables().game();
    this.out = terminal.out();
    this.json = terminal.jsonStream();
    json.beginObject().name("story").beginArray();
  }

  @Override
  public void tell(Event event) throws IOException {
    // What is said or comes about belongs to whoever moved last.
    if (event.kind() != Event.Kind.SAYS && event.kind() != Event.Kind.RESULT) {
      isWorld = event.kind() == Event.Kind.HAPPENS && event.agent() == Player.ID;
    }
    begin(event.tick(), isWorld ? May.WORLD : game.nameOf(event.agent()));
    json.name("kind").value(Keywords.of(event.kind())).name("text").value(event.text()).endObject();
    if (event.kind() == Event.Kind.DOES) {
      deeds.add(event.tick(), event.agent(), event.deeds().get(0));
    }
  }

  @Override
  public void end(boolean outOfTicks, String reason) throws IOException {
    json.endArray().name("deeds").beginArray();
    for (int at = 0; at < deeds.size(); at += 3) {
      begin(deeds.get(at), game.nameOf(deeds.get(at + 1)));
      json.name("deed").value(Deeds.text(game, deeds.get(at + 2))).endObject();
    }
    json.endArray().name("openGoals").beginArray();
    for (OpenGoal goal : story.openGoals()) {
      json.beginObject().name("agent").value(game.nameOf(goal.agent()));
      json.name("goal").value(goal.text()).endObject();
    }
    Simulation.Status status = story.status();
    String limit = outOfTicks ? "tick-limit" : Keywords.of(Simulation.Status.GAVE_UP);
    json.endArray().name("finished").value(status == Simulation.Status.FINISHED);
    json.name("outcome").value(status == Simulation.Status.RUNNING ? limit : Keywords.of(status));
    if (status == Simulation.Status.GAVE_UP
        || (status == Simulation.Status.RUNNING && !outOfTicks)) {
      json.name("reason").value(reason);
    }
    if (status == Simulation.Status.LOOP) {
      writeLoop();
    }
    json.name("ticks").value(story.ticks()).endObject();
    out.println();
  }

  private void writeLoop() throws IOException {
    json.name("loop").beginArray();
    for (LoopingGoal goal : story.loop()) {
      json.beginObject().name("agent").value(game.nameOf(goal.agent()));
      json.name("goal").value(new Wording(game).of(goal.goal().condition()));
      json.name("deeds").beginArray();
      for (String deed : Deeds.texts(game, goal.deeds())) {
        json.value(deed);
      }
      json.endArray().endObject();
    }
    json.endArray();
  }

  private void begin(int tick, String agent) throws IOException {
    json.beginObject().name("tick").value(tick).name("agent").value(agent);
  }
}
