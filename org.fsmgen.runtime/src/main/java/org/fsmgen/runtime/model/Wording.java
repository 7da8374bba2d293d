package org.fsmgen.runtime.model;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Conditions and effects as canonical source text.
 *
 * <p>Stored tables hold this text for each {@code if}, so changing it outdates them.
 */
public final class Wording {
  private static final Set<String> RESERVED =
      Set.of(
          "any none same self not has knows victory friendly neutral hostile gains loses gives pays learns forgets"
              .split(" "));

  private final Game game;

  public Wording(Game game) {
    this.game = game;
  }

  /** A name as it must be written in source: a reserved word gets its mark. */
  public static String escape(String name) {
    return RESERVED.contains(name) ? "^" + name : name;
  }

  public String of(Condition condition) {
    if (condition instanceof Condition.Or or) {
      return or.parts().stream().map(this::of).collect(Collectors.joining(" or "));
    }
    if (condition instanceof Condition.And and) {
      return and.parts().stream()
          .map(part -> part instanceof Condition.Or ? "(" + of(part) + ")" : of(part))
          .collect(Collectors.joining(" and "));
    }
    if (condition instanceof Condition.Not not) {
      return negation(not.part());
    }
    return simple(condition);
  }

  public String of(Effect effect) {
    if (effect instanceof Effect.Gains gains) {
      return "gains " + name(game.items(), gains.item());
    } else if (effect instanceof Effect.Loses loses) {
      return "loses " + name(game.items(), loses.item());
    } else if (effect instanceof Effect.Gives gives) {
      return "gives " + name(game.items(), gives.item());
    } else if (effect instanceof Effect.Pays pays) {
      return "pays " + pays.amount() + " " + name(game.counters(), pays.counter());
    } else if (effect instanceof Effect.Learns learns) {
      return "learns " + name(game.facts(), learns.fact());
    } else if (effect instanceof Effect.Forgets forgets) {
      return "forgets " + name(game.facts(), forgets.fact());
    } else if (effect instanceof Effect.BecomesState becomes) {
      return of(becomes.who()) + " becomes " + name(game.states(), becomes.state());
    } else if (effect instanceof Effect.BecomesRelated becomes) {
      return of(becomes.who()) + " becomes " + becomes.relation().keyword();
    } else if (effect instanceof Effect.SetCounter set) {
      return name(game.counters(), set.counter()) + " = " + set.value();
    } else if (effect instanceof Effect.AddToCounter add) {
      String operator = add.amount() < 0 ? " -= " : " += ";
      return name(game.counters(), add.counter()) + operator + Math.abs(add.amount());
    } else if (effect instanceof Effect.SetFlag set) {
      return (set.value() ? "" : "not ") + flag(set.flag());
    }
    Effect.SetTrait set = (Effect.SetTrait) effect;
    return (set.value() ? "" : "not ") + trait(set.who(), set.trait());
  }

  public String of(Who who) {
    return switch (who.kind()) {
      case PLAYER -> "player";
      case SELF -> "self";
      case AGENT -> name(game.agents(), who.id());
      case GROUP -> name(game.groups(), who.id());
    };
  }

  private String negation(Condition part) {
    if (part instanceof Condition.InState in) {
      return of(in.who()) + " is not " + name(game.states(), in.state());
    }
    if (part instanceof Condition.Related related) {
      return of(related.who()) + " is not " + related.relation().keyword();
    }
    boolean compound = part instanceof Condition.And || part instanceof Condition.Or;
    return compound ? "not (" + of(part) + ")" : "not " + of(part);
  }

  private String simple(Condition condition) {
    if (condition instanceof Condition.Named named) {
      return escape(named.name());
    } else if (condition instanceof Condition.Has has) {
      String subject = has.who().equals(Who.PLAYER) ? "" : of(has.who()) + " ";
      return subject + "has " + name(game.items(), has.item());
    } else if (condition instanceof Condition.Knows knows) {
      return "knows " + name(game.facts(), knows.fact());
    } else if (condition instanceof Condition.InState in) {
      return of(in.who()) + " is " + name(game.states(), in.state());
    } else if (condition instanceof Condition.Related related) {
      return of(related.who()) + " is " + related.relation().keyword();
    } else if (condition instanceof Condition.Compare compare) {
      String counter = name(game.counters(), compare.counter());
      return counter + " " + compare.comparison().symbol() + " " + compare.value();
    } else if (condition instanceof Condition.FlagSet set) {
      return flag(set.flag());
    }
    Condition.TraitSet set = (Condition.TraitSet) condition;
    return trait(set.who(), set.trait());
  }

  private String flag(int id) {
    Flag flag = game.story().flags().get(id);
    return name(game.items(), flag.item()) + "." + escape(flag.name());
  }

  private String trait(Who who, int trait) {
    return of(who) + "." + name(game.story().traits(), trait);
  }

  private static String name(List<? extends Declared> things, int id) {
    return escape(things.get(id).name());
  }
}
