package org.fsmgen.runtime.plan;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/** One draw of what a character is willing to do. Asked twice, it answers the same. */
public final class Willingness {
  /** Skips the draw. */
  public static final Willingness ALWAYS = refusing(List.of());

  private final long seed;

  /** Null for a draw that follows from its seed. */
  private final @Nullable BitSet refused;

  private Willingness(long seed, @Nullable BitSet refused) {
    this.seed = seed;
    this.refused = refused;
  }

  /** The draw that the world holds for the character's goal at this place, if it holds one. */
  public static Optional<Willingness> held(World world, Actor actor, int goal) {
    Variables variables = world.variables();
    int id = actor.id();
    if (!variables.hasDraws(id) || world.get(variables.draw(id)) != goal + 1) {
      return Optional.empty();
    }
    return Optional.of(
        refusing(
            variables
                .ofDraw(id)
                .filter(it -> it != variables.draw(id) && world.get(it) == 1)
                .mapToObj(variables::abilityOf)
                .toList()));
  }

  /** The draw that refuses just these abilities, as far as a character can doubt them. */
  public static Willingness refusing(Collection<Integer> abilities) {
    BitSet refused = new BitSet();
    abilities.forEach(refused::set);
    return new Willingness(0, refused);
  }

  /** The draw for a character's decision with this number, counted from 0. */
  public static Willingness drawn(long seed, Actor actor, long decision) {
    return new Willingness(Seeds.derive(Seeds.derive(seed, actor.salt()), decision), null);
  }

  public boolean allows(Actor actor, int ability) {
    return allows(ability, actor.chanceOf(ability));
  }

  boolean allows(int ability, double chance) {
    return chance >= 1
        || (refused != null
            ? !refused.get(ability)
            : (Seeds.derive(seed, ability) >>> 11) * 0x1.0p-53 < chance);
  }
}
