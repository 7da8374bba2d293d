package org.fsmgen.dsl.report;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import org.fsmgen.runtime.analysis.Verdict;
import org.fsmgen.runtime.analysis.compose.Ways;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.score.Findings;

/** An objective with what is known about it. */
record Verdicts(Objective objective, Findings found) {
  private static final int MOST_DIGITS = 15;

  /** How much it needs the reader's attention, the most first. */
  enum Health {
    UNWINNABLE,
    SOFTLOCKED,
    UNKNOWN,
    SOFTLOCK_ALLOWED,
    SOUND
  }

  Health health() {
    if (found.win().isRuledOut()) {
      return Health.UNWINNABLE;
    }
    if (found.softlock().isShown()) {
      return objective.allowsSoftlocks() ? Health.SOFTLOCK_ALLOWED : Health.SOFTLOCKED;
    }
    return found.win().isShown() && found.softlock().isRuledOut() ? Health.SOUND : Health.UNKNOWN;
  }

  /** Such as {@code can be won in 4 steps, 2 ways, no softlock}. */
  String summary(Style style) {
    if (!(found.win() instanceof Verdict.Shown shortest)) {
      return found.win().isRuledOut() ? style.bad("cannot be won") : style.doubtful("unknown");
    }
    int steps = shortest.moves().size();
    String won = steps == 0 ? "won at the start" : "can be won in " + Words.count(steps, "step");
    Ways ways = found.ways();
    String count = ways == null ? style.doubtful("ways unknown") : ways(ways.count());
    String softlock =
        switch (health()) {
          case SOFTLOCKED -> style.bad("can be softlocked");
          case SOFTLOCK_ALLOWED -> "can be softlocked (allowed)";
          case SOUND -> style.good("no softlock");
          default -> style.doubtful("softlocks unknown");
        };
    return style.good(won) + ", " + count + ", " + softlock;
  }

  static String ways(BigInteger count) {
    int digits = count.toString().length();
    if (digits <= MOST_DIGITS) {
      return Words.count(count.longValue(), "way");
    }
    BigDecimal lead = new BigDecimal(count, digits - 1);
    return String.format(Locale.ROOT, "about %.1f x 10^%d ways", lead, digits - 1);
  }
}
