package org.fsmgen.runtime.move;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.fsmgen.runtime.fold.Ledger;
import org.fsmgen.runtime.fold.Writes;
import org.fsmgen.runtime.play.Rulebook;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Outcome;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.variable.Variables;

/**
 * All that steps on one agent may come to, under any table. Its moves touch only these items, and
 * not every item of the game.
 *
 * @param steps those for which it has rows, in order
 * @param holdings the variables of the items that it may ever hold, ascending
 * @param changed the variables that those steps may change
 */
record AgentSteps(List<Step> steps, List<Integer> holdings, int[] changed) {
  static AgentSteps of(Rulebook book, Ledger ledger, int agent) {
    return new Closure(book, ledger, book.self(agent)).run();
  }

  /** An item that the agent is given may open an exchange, whose price is another. */
  private static final class Closure {
    private final Rulebook book;
    private final Variables variables;
    private final Self self;
    private final Set<Step> steps = new TreeSet<>();
    private final Set<Integer> holdings = new TreeSet<>();
    private final Writes writes;
    private final Deque<Step> pending = new ArrayDeque<>();

    Closure(Rulebook book, Ledger ledger, Self self) {
      this.writes = new Writes(ledger, self);
      this.book = book;
      this.variables = book.variables();
      this.self = self;
    }

    AgentSteps run() {
      book.stepsOf(self.id()).forEach(pending::add);
      variables
          .game()
          .agents()
          .get(self.id())
          .holds()
          .forEach(item -> hold(variables.holder(item)));
      variables.itemsPassedTo(self.id()).forEach(item -> hold(variables.holder(item)));
      for (Outcome outcome : self.outcomes()) {
        if (!outcome.effects().isEmpty()) {
          note(outcome.effects());
        }
      }
      while (!pending.isEmpty()) {
        Step step = pending.remove();
        Rule rule = book.ruleOf(step).orElseThrow();
        if (self.reactsTo(rule.choice().orElseThrow().topic()) && steps.add(step)) {
          note(rule.body());
        }
      }
      return new AgentSteps(List.copyOf(steps), List.copyOf(holdings), writes.variables(holdings));
    }

    private void note(List<Instruction> program) {
      int known = writes.handedOver().size();
      writes.note(program);
      writes.handedOver().subList(known, writes.handedOver().size()).forEach(this::hold);
    }

    private void hold(int variable) {
      if (holdings.add(variable)) {
        book.stepsOpenedBy(variable, self.id()).forEach(pending::add);
      }
    }
  }
}
