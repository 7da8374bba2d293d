package org.fsmgen.runtime.plan;

import com.carrotsearch.hppc.BitMixer;

/** Derives the seeds of a story from its one seed, so that no draw depends on another's turn. */
public final class Seeds {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private Seeds() {}

  public static long derive(long seed, long part) {
    return BitMixer.mix64(BitMixer.mix64(seed + GOLDEN_RATIO) + part * GOLDEN_RATIO);
  }

  /** By name, so that a character keeps its draws when others are added to the game. */
  public static long derive(long seed, String name) {
    long derived = seed;
    for (int i = 0; i < name.length(); i++) {
      derived = derive(derived, name.charAt(i));
    }
    return derived;
  }
}
