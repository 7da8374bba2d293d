package org.fsmgen.runtime.analysis;

import java.util.List;
import org.fsmgen.runtime.analysis.abstraction.Precision;
import org.fsmgen.runtime.play.Step;

/**
 * What decided a question that was too large to search whole. Nothing here is believed: the plays
 * are replayed and the proof is made again, but neither has to be looked for.
 *
 * @param precision never changed once it is here
 */
public record Clues(List<Step> win, List<Step> softlock, Precision precision) {
  public static final Clues NONE = new Clues(List.of(), List.of(), new Precision());

  public boolean isEmpty() {
    return win.isEmpty() && precision.size() == 0;
  }
}
