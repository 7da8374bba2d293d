package org.fsmgen.runtime.model;

import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A walk through conditions, effects and amounts that meets the innermost first. */
final class Expressions {
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Consumer<Condition.CompareAmounts> compared;
  private final Consumer<Amount> computed;
  private final Set<String> named = new HashSet<>();
  private boolean readsSelf;
  private boolean hasMetAFlag;

  Expressions(Consumer<Condition.CompareAmounts> compared, Consumer<Amount> computed) {
    this.compared = compared;
    this.computed = computed;
  }

  static boolean readsSelf(Condition condition) {
    Expressions walk = new Expressions(comparison -> {}, amount -> {});
    walk.of(condition);
    return walk.readsSelf;
  }

  /** The names of the conditions that it has met. */
  Set<String> named() {
    return named;
  }

  /** Or a trait. */
  boolean hasMetAFlag() {
    return hasMetAFlag;
  }

  void ofRules(List<ReactionRule> rules) {
    // Agents of one kind share the list.
    if (!rules.isEmpty() && seen.add(rules)) {
      for (ReactionRule rule : rules) {
        of(rule.guard(), rule.effects());
        rule.decider().chance().ifPresent(this::inside);
      }
    }
  }

  void of(Condition condition, List<Effect> effects) {
    of(condition);
    for (Effect effect : effects) {
      hasMetAFlag |= effect.isOnFlag();
      if (effect instanceof Effect.OnCounter it && it.amount().literal().isEmpty()) {
        inside(it.amount());
        computed.accept(it.amount());
      }
    }
  }

  void of(Condition condition) {
    hasMetAFlag |=
        condition instanceof Condition.FlagSet || condition instanceof Condition.TraitSet;
    if (condition instanceof Condition.And it) {
      it.parts().forEach(this::of);
    } else if (condition instanceof Condition.Or it) {
      it.parts().forEach(this::of);
    } else if (condition instanceof Condition.Not it) {
      of(it.part());
    } else if (condition instanceof Condition.Named it) {
      named.add(it.name());
      if (seen.add(it.body())) {
        of(it.body());
      }
    } else if (condition instanceof Condition.Failed it && seen.add(it.body())) {
      of(it.body());
    } else if (condition instanceof Condition.CompareAmounts it) {
      inside(it.left());
      inside(it.right());
      compared.accept(it);
    } else if (condition instanceof Condition.Together it) {
      readsSelf |= it.who().equals(Who.SELF) || it.other().equals(Who.SELF);
    } else if (condition instanceof Condition.About it) {
      readsSelf |= it.who().equals(Who.SELF);
    }
  }

  /** The conditions in an amount. */
  void inside(Amount amount) {
    if (amount instanceof Amount.Named it && seen.add(it.body())) {
      inside(it.body());
    } else if (amount instanceof Amount.Sum it) {
      it.terms().forEach(term -> inside(term.amount()));
    } else if (amount instanceof Amount.When it) {
      inside(it.amount());
      of(it.condition());
    }
  }
}
