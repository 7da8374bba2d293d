package org.fsmgen.runtime.story;

import com.carrotsearch.hppc.IntArrayList;
import java.util.function.IntPredicate;
import org.fsmgen.runtime.play.World;

/** The values of some variables at one moment. */
final class Snapshot {
  private static final int[] NO_VARIABLES = {};

  private final int[] variables;
  private final int[] values;

  private Snapshot(int[] variables) {
    this.variables = variables;
    this.values = new int[variables.length];
  }

  static Snapshot of(int[] variables, World world) {
    Snapshot snapshot = new Snapshot(variables);
    snapshot.retake(world);
    return snapshot;
  }

  void retake(World world) {
    for (int i = 0; i < variables.length; i++) {
      values[i] = world.get(variables[i]);
    }
  }

  boolean matches(World world) {
    for (int i = 0; i < variables.length; i++) {
      if (values[i] != world.get(variables[i])) {
        return false;
      }
    }
    return true;
  }

  int[] changed(World world) {
    return changed(world, place -> true);
  }

  /** The variables that have changed, among those whose place in the snapshot matters. */
  int[] changed(World world, IntPredicate matters) {
    IntArrayList changed = null;
    for (int i = 0; i < variables.length; i++) {
      if (values[i] != world.get(variables[i]) && matters.test(i)) {
        changed = changed == null ? new IntArrayList() : changed;
        changed.add(variables[i]);
      }
    }
    return changed == null ? NO_VARIABLES : changed.toArray();
  }

  void restore(World world) {
    for (int i = 0; i < variables.length; i++) {
      world.set(variables[i], values[i]);
    }
  }
}
