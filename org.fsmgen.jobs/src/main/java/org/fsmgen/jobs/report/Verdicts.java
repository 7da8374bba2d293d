package org.fsmgen.jobs.report;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.Findings;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.exhaustive.Ways;
import org.fsmgen.runtime.model.Objective;

/** An objective with what is known about it. */
public record Verdicts(Objective objective, Findings found) {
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

  /** Its name, and its title if that says more. */
  String label() {
    String title = objective.title();
    return title.isBlank() || title.equals(found.name())
        ? found.name()
        : found.name() + " \"" + Style.harmless(title) + "\"";
  }

  /** Whether it is a known fault. */
  public boolean isTroubled() {
    return health() == Health.UNWINNABLE || health() == Health.SOFTLOCKED;
  }

  /** Such as {@code can be won, no softlock}. */
  public String brief(Style style) {
    return sentence(style, win -> style.good("can be won"));
  }

  /** Such as {@code can be won in 4 steps, 2 ways, no softlock}. */
  String summary(Style style) {
    Ways ways = found.ways();
    return sentence(
        style, win -> style.good(length(win)) + (ways == null ? "" : ", " + ways(ways.count())));
  }

  /** Such as {@code 3 ways · shortest 4 · no softlock}, for a margin of an editor. */
  public String inAMargin(SaveVerdicts saves) {
    if (!(found.win() instanceof Verdict.Shown win)) {
      return found.win().isRuledOut()
          ? "cannot be won"
          : unknown() + ": the search reached its limit";
    }
    Ways ways = found.ways();
    int steps = win.moves().size();
    boolean strands = saves.of(objective) == SaveVerdicts.Fate.STUCK;
    return Stream.of(
            ways == null ? "" : ways(ways.count()),
            win.isShortest() ? "shortest " + steps : "a win in " + Words.count(steps, "step"),
            switch (health()) {
              case SOFTLOCKED -> "softlock";
              case SOFTLOCK_ALLOWED -> "softlock allowed";
              case SOUND -> strands ? "" : "no softlock";
              default -> found.softlock().isPending() ? "softlocks …" : "softlocks " + unknown();
            },
            saves.inAMargin(objective))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" · "));
  }

  private static String length(Verdict.Shown win) {
    if (win.moves().isEmpty()) {
      return "won at the start";
    }
    return "can be won in "
        + (win.isShortest() ? "" : "at most ")
        + Words.count(win.moves().size(), "step");
  }

  private String sentence(Style style, Function<Verdict.Shown, String> won) {
    if (!(found.win() instanceof Verdict.Shown win)) {
      return found.win().isRuledOut() ? style.bad("cannot be won") : style.doubtful(unknown());
    } else if (found.softlock() instanceof Verdict.NotAsked) {
      return won.apply(win);
    }
    return won.apply(win)
        + ", "
        + switch (health()) {
          case SOFTLOCKED -> style.bad("can be softlocked");
          case SOFTLOCK_ALLOWED -> "can be softlocked (allowed)";
          case SOUND -> style.good("no softlock");
          default -> style.doubtful("softlocks " + unknown());
        };
  }

  private String unknown() {
    return objective.allowsUnknown() ? "unknown (allowed)" : "unknown";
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
