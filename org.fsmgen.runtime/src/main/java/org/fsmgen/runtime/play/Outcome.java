package org.fsmgen.runtime.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Player;

/**
 * Folds effects that run left to right into one change for each variable. Every effect reads only
 * the variable that it writes, so a price that is due midway becomes a test of the world before.
 */
final class Outcome {
  private final Variables variables;
  private final int self;
  private final Map<Integer, Change> changes = new LinkedHashMap<>();
  private final List<Formula> needs = new ArrayList<>();

  Outcome(Variables variables, int self) {
    this.variables = variables;
    this.self = self;
  }

  List<Change> changes() {
    return List.copyOf(changes.values());
  }

  /** The formula, and what must hold beforehand for every price to be paid. */
  Formula guard(Formula fires) {
    // Without a price, all of an open row's moves share one guard.
    return needs.isEmpty() ? fires : Formula.all(List.of(fires, Formula.all(needs)));
  }

  void require(Formula beforehand) {
    needs.add(beforehand);
  }

  void run(List<Effect> effects) {
    effects.forEach(this::run);
  }

  void run(Effect effect) {
    if (effect instanceof Effect.Price price) {
      afford(price);
      pay(price);
    } else if (effect instanceof Effect.Gains gains) {
      set(variables.place(gains.item()), Player.ID);
    } else if (effect instanceof Effect.Loses loses) {
      moveItem(loses.item(), Player.ID, Variables.NOWHERE);
    } else if (effect instanceof Effect.Learns learns) {
      set(variables.fact(learns.fact()), 1);
    } else if (effect instanceof Effect.Forgets forgets) {
      set(variables.fact(forgets.fact()), 0);
    } else if (effect instanceof Effect.BecomesState becomes) {
      set(variables.state(becomes.who().agentId(self)), becomes.state());
    } else if (effect instanceof Effect.BecomesRelated becomes) {
      int group = becomes.who().groupId(variables.game(), self);
      set(variables.relation(group), becomes.relation().ordinal());
    } else if (effect instanceof Effect.SetCounter set) {
      set(variables.counter(set.counter()), counter(set.counter()).clamp(set.value()));
    } else if (effect instanceof Effect.AddToCounter add) {
      add(add.counter(), add.amount());
    } else if (effect instanceof Effect.SetFlag set) {
      set(variables.flag(set.flag()), set.value() ? 1 : 0);
    } else {
      Effect.SetTrait set = (Effect.SetTrait) effect;
      set(variables.trait(set.who().agentId(self), set.trait()), set.value() ? 1 : 0);
    }
  }

  /** Demands that the player could pay the price at this point. */
  void afford(Effect.Price price) {
    if (price instanceof Effect.Pays pays) {
      long least = (long) counter(pays.counter()).min() + pays.amount();
      need(variables.counter(pays.counter()), Values.range(least, Integer.MAX_VALUE));
    } else {
      need(variables.place(((Effect.Gives) price).item()), Values.of(Player.ID));
    }
  }

  /** Moves the item if it is in that place. */
  void moveItem(int item, int from, int to) {
    change(new Change(variables.place(item), Values.of(from), 0, to, to));
  }

  void set(int variable, int value) {
    change(Change.set(variable, value));
  }

  private void pay(Effect.Price price) {
    if (price instanceof Effect.Pays pays) {
      add(pays.counter(), -(long) pays.amount());
    } else {
      set(variables.place(((Effect.Gives) price).item()), self);
    }
  }

  private void add(int id, long amount) {
    Counter counter = counter(id);
    change(new Change(variables.counter(id), Values.ALL, amount, counter.min(), counter.max()));
  }

  private void need(int variable, Values range) {
    Change sofar = changes.get(variable);
    if (sofar == null || range.isEmpty()) {
      needs.add(Formula.test(variable, range));
    } else {
      needs.add(Formula.test(variable, sofar.preimage(range.min(), range.max())));
    }
  }

  private void change(Change change) {
    changes.merge(change.variable(), change, Change::then);
  }

  private Counter counter(int id) {
    return variables.game().counters().get(id);
  }
}
