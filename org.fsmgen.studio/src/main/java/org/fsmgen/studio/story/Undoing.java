package org.fsmgen.studio.story;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.studio.web.Call;
import org.fsmgen.studio.web.Rejection;
import org.jspecify.annotations.Nullable;

/** Brings back what the studio has taken out of the history, the latest first. */
final class Undoing {
  /** The number tells a page's offer from a later one. */
  record Offer(long number, String words) {}

  private record Entry(Offer offer, UnaryOperator<History> undo) {}

  private final Deque<Entry> entries = new ArrayDeque<>();
  private long count;

  @Nullable Offer offer() {
    return entries.isEmpty() ? null : entries.getFirst().offer();
  }

  void noteRemoved(History.Parent parent, History before) {
    note(
        "removing " + parent.name(),
        now -> {
          List<History.Parent> parents = new ArrayList<>(now.parents());
          if (!parents.contains(parent)) {
            parents.add(Math.min(before.parents().indexOf(parent), parents.size()), parent);
          }
          return new History(parents, now.finalised());
        });
  }

  void noteReplaced(String key, String words, History before) {
    History.Finalised lost = before.finalised().get(key);
    if (lost != null) {
      note(
          words,
          now -> {
            Map<String, History.Finalised> finalised = new LinkedHashMap<>(now.finalised());
            finalised.put(key, lost);
            return new History(now.parents(), finalised);
          });
    }
  }

  UnaryOperator<History> of(Call call) throws Rejection {
    if (entries.isEmpty() || entries.getFirst().offer().number() != call.number("number")) {
      throw Rejection.impossible("that is no longer the last change");
    }
    return entries.getFirst().undo();
  }

  void done() {
    entries.pop();
  }

  private void note(String words, UnaryOperator<History> undo) {
    entries.push(new Entry(new Offer(++count, words), undo));
  }
}
