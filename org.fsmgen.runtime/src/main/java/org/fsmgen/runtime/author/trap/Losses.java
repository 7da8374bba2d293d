package org.fsmgen.runtime.author.trap;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.fsmgen.runtime.play.Label;

/** One play for each step that is a trap. A turn is one step, whatever draw it spells out. */
final class Losses {
  private final Map<Label, LosingPlay> byStep = new LinkedHashMap<>();

  /** Whether the step has a play, and one that needs no more words than this one would. */
  boolean has(Label step) {
    LosingPlay known = byStep.get(step.undrawn());
    return known != null && (isPlain(known.last().label()) || !isPlain(step));
  }

  /** Keeps the plainer, and of two that are as plain the shorter or else the earlier. */
  void add(LosingPlay loss) {
    Comparator<LosingPlay> order =
        Comparator.comparing((LosingPlay each) -> !isPlain(each.last().label()))
            .thenComparingInt(each -> each.play().size());
    byStep.merge(loss.last().label().undrawn(), loss, BinaryOperator.minBy(order));
  }

  /** In the order in which their steps were first met. */
  List<LosingPlay> all() {
    return List.copyOf(byStep.values());
  }

  private static boolean isPlain(Label step) {
    return step.undrawn().equals(step);
  }
}
