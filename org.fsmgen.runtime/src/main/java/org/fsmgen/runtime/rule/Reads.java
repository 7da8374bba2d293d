package org.fsmgen.runtime.rule;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;

/** Tells the variables that guards and programs may read. What they share is walked once. */
public final class Reads {
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Self self;
  private final IntConsumer reader;

  /** The reader is shown {@code self}'s own variables as they stand in rules, and some twice. */
  public Reads(Self self, IntConsumer reader) {
    this.self = self;
    this.reader = reader;
  }

  public void of(Rule rule) {
    of(rule.guard());
    of(rule.body());
    rule.choice().ifPresent(choice -> choice.selectors().forEach(reader::accept));
  }

  public void of(Guard guard) {
    if (seen.add(guard)) {
      guard.variables().forEach(reader);
      guard.parts().forEach(this::of);
    }
  }

  /** Without the loads of limits, which count only where the program adds to them. */
  public void of(List<Instruction> program) {
    if (seen.add(program)) {
      program.forEach(this::of);
    }
  }

  private void of(Instruction instruction) {
    if (instruction instanceof Instruction.Require it) {
      of(it.guard());
    } else if (instruction instanceof Instruction.If it) {
      of(it.guard());
      of(it.then());
      of(it.otherwise());
    } else if (instruction instanceof Instruction.Own it) {
      of(self.routines().get(it.routine()));
    } else if (instruction instanceof Instruction.Reckon it) {
      it.quantity().variables().forEach(reader);
    } else if (instruction instanceof Instruction.Afford it) {
      reader.accept(it.variable());
    } else if (instruction instanceof Instruction.Count it) {
      // What one wheel hands on to the next depends on where it stood.
      it.wheels().subList(0, it.wheels().size() - 1).forEach(at -> reader.accept(at.variable()));
    }
  }
}
