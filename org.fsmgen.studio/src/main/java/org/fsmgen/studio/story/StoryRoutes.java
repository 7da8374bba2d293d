package org.fsmgen.studio.story;

import java.util.Map;
import org.fsmgen.studio.project.Project;
import org.fsmgen.studio.web.Server.Route;

/** The calls about the cast and the story. */
public final class StoryRoutes {
  private StoryRoutes() {}

  public static Map<String, Route> of(Project project, DraftCast drafts) {
    RunningStories stories = new RunningStories();
    return Map.of(
        "cast", drafts::show,
        "cast/change", drafts::change,
        "story/start",
            call -> stories.open(project.editionOf(call), drafts.cast(call), call.number("seed")),
        "story/tick", call -> stories.showOf(call).tick(),
        "story/deed", call -> stories.showOf(call).setOut(call),
        "story/step", call -> stories.showOf(call).take(call.text("step")),
        "story/graph", call -> stories.showOf(call).graph(call));
  }
}
