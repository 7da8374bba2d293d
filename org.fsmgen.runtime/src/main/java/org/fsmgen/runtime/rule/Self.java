package org.fsmgen.runtime.rule;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * What {@code self} stands for in a rule: all that sets one agent, or the player, apart.
 *
 * @param id an agent's, or {@link Player#ID}
 * @param routines for {@link Instruction.Own}
 * @param outcomes sorted by cell. An agent's are its rows, and alike agents share the list
 */
public record Self(int id, List<List<Instruction>> routines, List<Outcome> outcomes) {
  /** For rules that ask nothing of {@code self} but who it is. */
  public static Self plain(int id) {
    return new Self(id, List.of(), List.of());
  }

  /** The places of the outcomes whose cell starts like this. */
  public IntStream placesOf(List<Integer> cell) {
    return IntStream.range(bound(cell, 0), bound(cell, 1));
  }

  /** Shows the visitor each instruction that the program may come to. */
  public void forEachIn(List<Instruction> program, Consumer<Instruction> visitor) {
    for (Instruction instruction : program) {
      if (instruction instanceof Instruction.If it) {
        forEachIn(it.then(), visitor);
        forEachIn(it.otherwise(), visitor);
      } else if (instruction instanceof Instruction.Own it) {
        forEachIn(routines.get(it.routine()), visitor);
      } else {
        visitor.accept(instruction);
      }
    }
  }

  /** The place of the first outcome for rules of that topic, if it has one. */
  public int firstOf(int topic) {
    int low = 0;
    for (int high = outcomes.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (outcomes.get(middle).cell().get(0) < topic) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The place after the last such outcome. */
  public int endOf(int topic) {
    return firstOf(topic + 1);
  }

  /** Whether it has any outcome for rules of that topic. */
  public boolean reactsTo(int topic) {
    return firstOf(topic) < endOf(topic);
  }

  /** The first place whose cell is not below that one; for an excess of 1, above it. */
  private int bound(List<Integer> cell, int excess) {
    int low = 0;
    for (int high = outcomes.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      int order = 0;
      for (int at = 0; order == 0 && at < cell.size(); at++) {
        order = Integer.compare(outcomes.get(middle).cell().get(at), cell.get(at));
      }
      if (order < excess) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
