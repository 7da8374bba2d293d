package org.fsmgen.runtime.fold;

import com.carrotsearch.hppc.IntHashSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Self;

/** What some programs may change, whatever they ask first and whatever their amounts are. */
public final class Writes {
  private final Ledger ledger;
  private final Self self;
  private final IntHashSet changed = new IntHashSet();
  private final List<Integer> handedOver = new ArrayList<>();
  private boolean releases;

  public Writes(Ledger ledger, Self self) {
    this.ledger = ledger;
    this.self = self;
  }

  public void note(List<Instruction> program) {
    self.forEachIn(program, this::note);
  }

  /** The variables of the items that pass to {@code self}, in the order in which they were met. */
  public List<Integer> handedOver() {
    return handedOver;
  }

  /** With their tallies. The holdings are those of the items that {@code self} may hold. */
  public int[] variables(Collection<Integer> holdings) {
    if (releases) {
      holdings.forEach(this::change);
    }
    return changed.toArray();
  }

  private void note(Instruction instruction) {
    if (instruction instanceof Instruction.Assign it) {
      change(ledger.variables().bound(it.variable(), self.id()));
      if (it.value() == Instruction.Open.SELF) {
        handedOver.add(it.variable());
      }
    } else if (instruction instanceof Instruction.Add it) {
      change(it.variable());
    } else if (instruction instanceof Instruction.Put it) {
      change(it.variable());
    } else if (instruction instanceof Instruction.Count it) {
      it.wheels().forEach(wheel -> change(wheel.variable()));
    }
    releases |= instruction instanceof Instruction.Release;
  }

  private void change(int variable) {
    if (changed.add(variable)) {
      ledger.entriesOf(variable).forEach(entry -> change(entry.tally()));
    }
  }
}
