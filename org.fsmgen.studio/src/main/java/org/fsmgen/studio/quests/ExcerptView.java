package org.fsmgen.studio.quests;

import java.util.Map;
import java.util.Set;
import org.fsmgen.export.chart.Chart;
import org.fsmgen.export.chart.Excerpt;
import org.fsmgen.studio.web.Call;
import org.fsmgen.studio.web.Rejection;

/**
 * As much of an objective's chart as the author has unfolded.
 *
 * @param folded for each node that lacks some of what points to it, how many arrows
 * @param isFull whether no more can be drawn
 */
record ExcerptView(Picture picture, Map<String, Integer> folded, boolean isFull) {
  /** What the call may unfold besides a node. */
  private static final String ALL = "all";

  private static final String WAY = "way";

  static ExcerptView of(Chart whole, Call call) throws Rejection {
    Set<String> way = Set.copyOf(call.texts("way"));
    Excerpt excerpt = Excerpt.opening(whole, way, Set.copyOf(call.texts("lost")));
    for (String part : call.texts("unfolded")) {
      switch (part) {
        case ALL -> excerpt.unfoldAll(arrow -> true);
        case WAY -> excerpt.unfoldAll(way::contains);
        default -> excerpt.unfold(part);
      }
    }
    return new ExcerptView(Picture.of(excerpt.chart()), excerpt.folded(), excerpt.isFull());
  }
}
