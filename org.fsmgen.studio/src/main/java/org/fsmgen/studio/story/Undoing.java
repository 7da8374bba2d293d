package org.fsmgen.studio.story;

import java.util.ArrayDeque;
import java.util.Deque;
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
        "removing " + CastView.nameOf(parent),
        now -> now.restoring(parent, before.parents().indexOf(parent)));
  }

  void noteReplaced(String key, String words, History before) {
    History.Finalised lost = before.finalised().get(key);
    if (lost != null) {
      note(words, now -> now.with(Map.of(key, lost)));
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
