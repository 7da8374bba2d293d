package org.fsmgen.studio.project;

import java.util.List;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Trait;
import org.fsmgen.runtime.play.World;

/** Reads a character's traits off a world. */
public final class Traits {
  private Traits() {}

  /** The names of those that are set for an agent, or for {@link Player#ID}. */
  public static List<String> setIn(World world, int who) {
    List<Trait> traits = world.variables().game().story().traits();
    return IntStream.range(0, traits.size())
        .filter(trait -> world.get(world.variables().trait(who, trait)) == 1)
        .mapToObj(trait -> traits.get(trait).name())
        .toList();
  }
}
