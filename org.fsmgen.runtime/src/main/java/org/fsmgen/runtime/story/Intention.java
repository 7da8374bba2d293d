package org.fsmgen.runtime.story;

import com.carrotsearch.hppc.IntHashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.plan.Decision;
import org.fsmgen.runtime.play.Formula;
import org.fsmgen.runtime.play.Formulas;
import org.fsmgen.runtime.play.World;

/** A plan under way, and the values that the rest of it counts on. */
final class Intention {
  private final Decision plan;

  /** The goal's variables, then the deeds' from last to first: the rest reads a prefix. */
  private final Snapshot reads;

  /** How many variables the plan reads from each place on. */
  private final int[] readFrom;

  private int next;

  Intention(Decision plan, Formula goal, World world, int self) {
    this.plan = plan;
    Set<Integer> variables = new LinkedHashSet<>();
    goal.forEachTest(test -> variables.add(test.variable()));
    readFrom = new int[plan.length()];
    IntHashSet seen = new IntHashSet();
    List<Deed> deeds = world.variables().game().story().deeds();
    for (int place = plan.length() - 1; place >= 0; place--) {
      if (seen.add(plan.deed(place))) {
        Formulas.of(deeds.get(plan.deed(place)).condition(), world.variables(), self)
            .forEachTest(test -> variables.add(test.variable()));
      }
      readFrom[place] = variables.size();
    }
    reads = Snapshot.of(variables.stream().mapToInt(Integer::intValue).toArray(), world);
  }

  int nextDeed() {
    return plan.deed(next);
  }

  List<Integer> rest() {
    return IntStream.range(next, plan.length()).mapToObj(plan::deed).toList();
  }

  boolean isDisturbed(World world) {
    return reads.differs(world, readFrom[next]);
  }

  int[] disturbances(World world) {
    return reads.changed(world, readFrom[next]);
  }

  /** Moves on after the character's own deed, which disturbs nothing. */
  void advance(World world) {
    next++;
    reads.retake(world);
  }
}
