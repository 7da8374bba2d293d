package org.fsmgen.runtime.plan;

import java.time.Duration;

/**
 * How far one search may go before it gives up. It also gives up before memory runs out.
 *
 * @param worlds how many worlds it may keep
 */
public record Effort(int worlds, Duration time) {
  private static final Duration UNTIMED = Duration.ofDays(365);

  /** Has no time limit, so it gives the same answers on every machine. */
  public static final Effort DEFAULT = ofWorlds(2_000_000);

  public Effort {
    if (worlds < 1 || time.isNegative()) {
      throw new IllegalArgumentException("no search fits " + worlds + " worlds and " + time);
    }
    time = time.compareTo(UNTIMED) > 0 ? UNTIMED : time;
  }

  public static Effort ofWorlds(int worlds) {
    return new Effort(worlds, UNTIMED);
  }

  public static Effort ofTime(Duration time) {
    return new Effort(Integer.MAX_VALUE, time);
  }
}
