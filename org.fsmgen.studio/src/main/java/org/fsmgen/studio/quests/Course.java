package org.fsmgen.studio.quests;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.cast.Extras;
import org.fsmgen.studio.project.CastSource;
import org.fsmgen.studio.project.Edition;
import org.fsmgen.studio.web.Call;
import org.fsmgen.studio.web.Rejection;

/**
 * A play as the page names it.
 *
 * @param save what it goes on from; empty for the start
 * @param extras the abilities that the cast gives the {@link Extras}
 */
record Course(String save, List<String> steps, Map<Integer, List<Integer>> extras) {
  static Course of(Call call, Edition edition, CastSource casts) throws Rejection {
    return new Course(
        call.has("save") ? call.text("save") : "",
        call.texts("steps"),
        extras(call, edition, casts));
  }

  static Map<Integer, List<Integer>> extras(Call call, Edition edition, CastSource casts)
      throws Rejection {
    Map<Integer, List<Integer>> abilities = new HashMap<>();
    List<Integer> extras =
        Extras.of(edition.game()).stream().filter(who -> !edition.picked().contains(who)).toList();
    if (!extras.isEmpty()) {
      Cast cast = casts.cast(call);
      extras.forEach(who -> abilities.put(who, cast.role(who).actor().abilities()));
    }
    return abilities;
  }
}
