package org.fsmgen.runtime.plan;

/** One draw of what a character is willing to do. Asked twice, it answers the same. */
public final class Willingness {
  /** Skips the draw. */
  public static final Willingness ALWAYS = new Willingness(0, true);

  private final long seed;
  private final boolean always;

  private Willingness(long seed, boolean always) {
    this.seed = seed;
    this.always = always;
  }

  /** The draw for a character's decision with this number, counted from 0. */
  public static Willingness drawn(long seed, Actor actor, long decision) {
    return new Willingness(Seeds.derive(Seeds.derive(seed, actor.salt()), decision), false);
  }

  public boolean allows(Actor actor, int ability) {
    return always || allows(ability, actor.chanceOf(ability));
  }

  boolean allows(int ability, double chance) {
    return always || chance >= 1 || (Seeds.derive(seed, ability) >>> 11) * 0x1.0p-53 < chance;
  }
}
