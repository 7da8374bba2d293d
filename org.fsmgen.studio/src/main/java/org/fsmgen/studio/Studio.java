package org.fsmgen.studio;

import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import org.fsmgen.studio.project.Outline;
import org.fsmgen.studio.project.Project;
import org.fsmgen.studio.project.Status;
import org.fsmgen.studio.quests.QuestRoutes;
import org.fsmgen.studio.story.DraftCast;
import org.fsmgen.studio.story.StoryRoutes;
import org.fsmgen.studio.web.Server;
import org.fsmgen.studio.web.Server.Route;
import org.jspecify.annotations.Nullable;

/** A running studio: one project, served on one port. */
public final class Studio implements AutoCloseable {
  private final Project project;
  private final Server server;

  public Studio(Project project, int port, @Nullable URI origin, long seed) throws IOException {
    this.project = project;
    Map<String, Route> routes = new HashMap<>();
    routes.put("status", call -> Status.of(project.refresh(), seed));
    routes.put("outline", call -> Outline.of(project.editionOf(call), project.tableFile()));
    DraftCast drafts = new DraftCast(project);
    routes.putAll(QuestRoutes.of(project, drafts));
    routes.putAll(StoryRoutes.of(project, drafts));
    this.server = new Server(port, origin, routes);
  }

  /** The page's address, with its token. */
  public URI address() {
    return server.address();
  }

  @Override
  public void close() {
    server.close();
    project.close();
  }
}
