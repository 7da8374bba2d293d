package org.fsmgen.studio.story;

import java.util.Map;
import org.fsmgen.studio.project.Project;
import org.fsmgen.studio.web.Route;

/** The calls about the story half. */
public final class StoryRoutes {
  private StoryRoutes() {}

  public static Map<String, Route> of(Project project) {
    DressingRoom room = new DressingRoom(project);
    Theatre theatre = new Theatre();
    return Map.of(
        "cast", room::show,
        "cast/change", room::change,
        "story/start",
            call -> theatre.open(project.editionOf(call), room.cast(call), call.number("seed")),
        "story/tick", call -> theatre.showOf(call).tick(),
        "story/deed", call -> theatre.showOf(call).setOut(call),
        "story/step", call -> theatre.showOf(call).take(call.text("step")),
        "story/graph", call -> theatre.showOf(call).graph(call));
  }
}
