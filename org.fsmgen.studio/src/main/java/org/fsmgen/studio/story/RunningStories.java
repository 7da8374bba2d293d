package org.fsmgen.studio.story;

import java.util.LinkedHashMap;
import java.util.Map;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.studio.project.Edition;
import org.fsmgen.studio.web.Call;
import org.fsmgen.studio.web.Rejection;

/** The running stories: one for each page, as long as there are only a few. */
final class RunningStories {
  private static final int MOST_SHOWS = 8;

  /** A story that has just been set up. Later calls name it by its number. */
  record Opening(long show, Playbill playbill, Frame frame) {}

  private final Map<Long, Show> shows = new LinkedHashMap<>(MOST_SHOWS, 1, true);
  private long opened;

  synchronized Opening open(Edition edition, Cast cast, long seed) {
    shows.values().removeIf(Show::isOutdated);
    if (shows.size() == MOST_SHOWS) {
      shows.remove(shows.keySet().iterator().next());
    }
    Show show = new Show(edition, cast, seed);
    shows.put(++opened, show);
    return new Opening(opened, show.playbill(), show.opening());
  }

  synchronized Show showOf(Call call) throws Rejection {
    Show show = shows.get(call.number("show"));
    if (show == null) {
      throw Rejection.impossible("this story has made way for newer ones; start it again");
    }
    return show;
  }
}
