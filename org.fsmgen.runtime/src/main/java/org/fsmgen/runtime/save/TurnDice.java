package org.fsmgen.runtime.save;

import org.fsmgen.runtime.model.Decider;
import org.fsmgen.runtime.will.Nature;

/** How a shipped game draws willingness: by the same dice as a chance, which give 0 to 99. */
public final class TurnDice {
  private TurnDice() {}

  /** It is willing on a number below this. Rounding never rules a draw out. */
  public static int chanceOf(Nature nature, int ability) {
    long percent = Math.round(Decider.OUT_OF * nature.chanceOf(ability));
    return (int) Math.max(Decider.LEAST_CHANCE, Math.min(Decider.MOST_CHANCE, percent));
  }
}
