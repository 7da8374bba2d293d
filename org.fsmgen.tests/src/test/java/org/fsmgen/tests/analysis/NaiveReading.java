package org.fsmgen.tests.analysis;

import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Comparison;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Limit;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Who;
import org.fsmgen.tests.analysis.NaiveRules.Scene;

/** What conditions and numbers come to in a scene, straight from the language reference. */
record NaiveReading(Game game, Scene scene, int self) {
  boolean holds(Condition condition) {
    if (condition instanceof Condition.And c) {
      return c.parts().stream().allMatch(this::holds);
    } else if (condition instanceof Condition.Or c) {
      return c.parts().stream().anyMatch(this::holds);
    } else if (condition instanceof Condition.Not c) {
      return !holds(c.part());
    } else if (condition instanceof Condition.Named c) {
      return holds(c.body());
    } else if (condition instanceof Condition.Has c) {
      return scene.holders().get(c.item()) == c.who().agentId(self);
    } else if (condition instanceof Condition.At c) {
      return whereIs(c.who().agentId(self)) == c.place();
    } else if (condition instanceof Condition.Together c) {
      return whereIs(c.who().agentId(self)) == whereIs(c.other().agentId(self));
    } else if (condition instanceof Condition.Chosen c) {
      return scene.notes().getOrDefault("build", -1) == c.build();
    } else if (condition instanceof Condition.AtStage c) {
      return scene.notes().getOrDefault("stage " + c.quest(), -1) == c.stage();
    } else if (condition instanceof Condition.Failed c) {
      Objective quest = game.objectives().get(c.quest());
      return holds(quest.unless()) && !holds(quest.condition());
    } else if (condition instanceof Condition.Knows c) {
      return scene.known().contains(c.fact());
    } else if (condition instanceof Condition.FlagSet c) {
      return scene.notes().containsKey("flag " + c.flag());
    } else if (condition instanceof Condition.TraitSet c) {
      return scene.notes().containsKey("trait " + c.who().agentId(self) + " " + c.trait());
    } else if (condition instanceof Condition.InState c) {
      return !isThePlayer(c.who()) && scene.states().get(c.who().agentId(self)) == c.state();
    } else if (condition instanceof Condition.Related c) {
      return !isThePlayer(c.who())
          && scene.relations().get(c.who().groupId(game, self)) == c.relation();
    } else if (condition instanceof Condition.CompareAmounts c) {
      return compares(value(c.left()), c.comparison(), value(c.right()));
    }
    Condition.Compare c = (Condition.Compare) condition;
    return compares(scene.counters().get(c.counter()), c.comparison(), c.value());
  }

  long value(Amount amount) {
    if (amount instanceof Amount.Literal a) {
      return a.value();
    } else if (amount instanceof Amount.OfCounter a) {
      return scene.counters().get(a.counter());
    } else if (amount instanceof Amount.Named a) {
      return value(a.body());
    } else if (amount instanceof Amount.When a) {
      return holds(a.condition()) ? value(a.amount()) : 0;
    }
    return ((Amount.Sum) amount)
        .terms().stream().mapToLong(term -> term.factor() * value(term.amount())).sum();
  }

  /** As the {@code self} of a deed or a goal, it has no state and no relation. */
  boolean isThePlayer(Who who) {
    return who.equals(Who.SELF) && self == Player.ID;
  }

  long excessOver(Limit limit) {
    return Math.max(0, value(limit.load()) - value(limit.capacity()));
  }

  int whereIs(int who) {
    return scene.notes().get("place " + (hasOwnPlace(who) ? who : Player.ID));
  }

  boolean hasOwnPlace(int who) {
    return scene.notes().get("place " + who) >= 0;
  }

  boolean isInFinalState(int who) {
    return who != Player.ID
        && scene.states().get(who) >= 0
        && game.states().get(scene.states().get(who)).isFinal();
  }

  private static boolean compares(long left, Comparison comparison, long right) {
    String sign = left < right ? "<" : left > right ? ">" : "=";
    return comparison.symbol().equals("!=") ? left != right : comparison.symbol().contains(sign);
  }
}
