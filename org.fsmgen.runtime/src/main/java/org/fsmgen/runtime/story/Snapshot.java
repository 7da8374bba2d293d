package org.fsmgen.runtime.story;

import java.util.stream.IntStream;
import org.fsmgen.runtime.play.World;

/** The values of some variables at one moment. */
final class Snapshot {
  static final Snapshot NONE = new Snapshot(new int[0], new int[0]);

  private final int[] variables;
  private final int[] values;

  private Snapshot(int[] variables, int[] values) {
    this.variables = variables;
    this.values = values;
  }

  static Snapshot of(int[] variables, World world) {
    Snapshot snapshot = new Snapshot(variables, new int[variables.length]);
    snapshot.retake(world);
    return snapshot;
  }

  int size() {
    return variables.length;
  }

  void retake(World world) {
    for (int i = 0; i < variables.length; i++) {
      values[i] = world.get(variables[i]);
    }
  }

  /** Whether one of the first so many variables has changed. */
  boolean differs(World world, int count) {
    for (int i = 0; i < count; i++) {
      if (values[i] != world.get(variables[i])) {
        return true;
      }
    }
    return false;
  }

  int[] changed(World world, int count) {
    return IntStream.range(0, count)
        .filter(i -> values[i] != world.get(variables[i]))
        .map(i -> variables[i])
        .sorted()
        .toArray();
  }

  void restore(World world) {
    for (int i = 0; i < variables.length; i++) {
      world.set(variables[i], values[i]);
    }
  }
}
