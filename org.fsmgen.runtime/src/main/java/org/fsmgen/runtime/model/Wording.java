package org.fsmgen.runtime.model;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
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

  private static final Set<String> SOFT =
      Set.of(
          ("ability action actions agent agents all allow and appearance at bad becomes "
                  + "build can chance condition cost counter desire enters exchange extend facts "
                  + "final fixed flags follows for from game generate good group holds if import is "
                  + "item items kind like mend never on or orientation places player prefer quest random "
                  + "reluctance removed renamed requires road says softlocks spread stage starts states steps success "
                  + "then title to tolerating traits unless valid wants way ways weight when whenever "
                  + "with without yields ")
              .split(" "));

  /** Spells what a game declares, and the names of its numbers and conditions. */
  public interface Naming {
    default String of(Declared thing) {
      return thing.name();
    }

    default String ofNumber(String name) {
      return name;
    }

    default String ofCondition(String name) {
      return name;
    }
  }

  private final Game game;
  private final Naming naming;

  public Wording(Game game) {
    this(game, new Naming() {});
  }

  /** For the text that the game had, or will have, under other names. */
  public Wording(Game game, Naming naming) {
    this.game = game;
    this.naming = naming;
  }

  /** A name as it must be written in source: a reserved word gets its mark. */
  public static String escape(String name) {
    return RESERVED.contains(name) ? "^" + name : name;
  }

  /**
   * A name after {@code at}, {@code enters} or {@code says}, where every keyword needs the mark.
   */
  public static String escapeAnyKeyword(String name) {
    return SOFT.contains(name) ? "^" + name : escape(name);
  }

  /** Such as {@code allow softlocks for victory}. */
  public static String allowing(String what, String objective) {
    return "allow "
        + what
        + " for "
        + (objective.equals(Objective.VICTORY) ? objective : escape(objective));
  }

  public String of(Condition condition) {
    return condition.accept(new Conditions());
  }

  public String of(Effect effect) {
    return effect.accept(new Effects());
  }

  /** As it stands where a whole number may: a sum without brackets. */
  public String of(Amount amount) {
    if (!(amount instanceof Amount.Sum sum) || isBracketed(sum)) {
      return single(amount);
    }
    StringBuilder text = new StringBuilder();
    for (Amount.Term term : sum.terms()) {
      long factor = text.isEmpty() ? term.factor() : Math.abs(term.factor());
      text.append(text.isEmpty() ? "" : term.factor() < 0 ? " - " : " + ")
          .append(factor == 1 ? "" : factor + " * ")
          .append(single(term.amount()));
    }
    return text.toString();
  }

  /** What follows a rule's {@code if}, after a space; nothing for a row that is sure. */
  public String of(Decider decider) {
    OptionalInt outcome = decider.outcome();
    return outcome.isPresent()
        ? " outcome " + name(game.outcomes(), outcome.getAsInt())
        : decider.chance().map(chance -> " chance " + single(chance)).orElse("");
  }

  /** As it stands after {@code pays}, {@code +=} or {@code chance}. */
  public String single(Amount amount) {
    if (amount instanceof Amount.OfCounter it) {
      return name(game.counters(), it.counter());
    } else if (amount instanceof Amount.Named it) {
      return escape(naming.ofNumber(it.name()));
    } else if (amount instanceof Amount.When it) {
      return "(" + of(it.amount()) + " if " + of(it.condition()) + ")";
    } else if (amount instanceof Amount.Sum it) {
      return "(" + of(isBracketed(it) ? it.terms().get(0).amount() : it) + ")";
    }
    return Long.toString(amount.literal().orElseThrow());
  }

  /** As it stands in an exchange, where only digits need no brackets. */
  public String inGoods(Amount amount) {
    boolean isName = amount instanceof Amount.OfCounter || amount instanceof Amount.Named;
    return isName ? "(" + single(amount) + ")" : single(amount);
  }

  /** Whether it is one amount in brackets, and nothing more. */
  private static boolean isBracketed(Amount.Sum sum) {
    return sum.terms().size() == 1 && sum.terms().get(0).factor() == 1;
  }

  public String of(Mend mend) {
    return "mend"
        + (mend.condition().equals(Condition.ALWAYS) ? "" : " if " + of(mend.condition()))
        + mend.effects().stream().map(this::of).collect(Collectors.joining(", ", " then ", ""));
  }

  public String of(Who who) {
    return switch (who.kind()) {
      case PLAYER -> "player";
      case SELF -> "self";
      case AGENT -> name(game.agents(), who.id());
      case GROUP -> name(game.groups(), who.id());
    };
  }

  /** What stands before a verb whose subject is the player unless one is named. */
  private String subject(Who who) {
    return who.equals(Who.PLAYER) ? "" : of(who) + " ";
  }

  private String stage(int quest, String verb, int stage) {
    return name(game.objectives(), quest)
        + verb
        + (stage == Stage.NONE ? "none" : name(game.objectives().get(quest).stages(), stage));
  }

  private String flag(int id) {
    Flag flag = game.story().flags().get(id);
    return name(game.items(), flag.item()) + "." + escape(flag.name());
  }

  private String trait(Who who, int trait) {
    return of(who) + "." + name(game.story().traits(), trait);
  }

  private String name(List<? extends Declared> things, int id) {
    return escape(naming.of(things.get(id)));
  }

  private final class Conditions implements Condition.Visitor<String> {
    @Override
    public String visit(Condition.And it) {
      return it.parts().stream()
          .map(part -> part instanceof Condition.Or ? "(" + of(part) + ")" : of(part))
          .collect(Collectors.joining(" and "));
    }

    @Override
    public String visit(Condition.Or it) {
      return it.parts().stream().map(Wording.this::of).collect(Collectors.joining(" or "));
    }

    @Override
    public String visit(Condition.Not it) {
      Condition part = it.part();
      if (part instanceof Condition.InState in) {
        return of(in.who()) + " is not " + name(game.states(), in.state());
      }
      if (part instanceof Condition.Related related) {
        return of(related.who()) + " is not " + related.relation().keyword();
      }
      if (part instanceof Condition.AtStage at) {
        return stage(at.quest(), " is not ", at.stage());
      }
      if (part instanceof Condition.Failed failed) {
        return name(game.objectives(), failed.quest()) + " is not failed";
      }
      if (part instanceof Condition.InMind mind) {
        return new MindWording(game, Wording.this::of).denial(mind);
      }
      boolean compound = part instanceof Condition.And || part instanceof Condition.Or;
      return compound ? "not (" + of(part) + ")" : "not " + of(part);
    }

    @Override
    public String visit(Condition.Named it) {
      return escape(naming.ofCondition(it.name()));
    }

    @Override
    public String visit(Condition.Has it) {
      return subject(it.who()) + "has " + name(game.items(), it.item());
    }

    @Override
    public String visit(Condition.Knows it) {
      return "knows " + name(game.facts(), it.fact());
    }

    @Override
    public String visit(Condition.InState it) {
      return of(it.who()) + " is " + name(game.states(), it.state());
    }

    @Override
    public String visit(Condition.Related it) {
      return of(it.who()) + " is " + it.relation().keyword();
    }

    @Override
    public String visit(Condition.Compare it) {
      return name(game.counters(), it.counter())
          + " "
          + it.comparison().symbol()
          + " "
          + it.value();
    }

    @Override
    public String visit(Condition.CompareAmounts it) {
      return of(it.left()) + " " + it.comparison().symbol() + " " + of(it.right());
    }

    @Override
    public String visit(Condition.Together it) {
      Who other = it.other();
      return of(it.who())
          + " at "
          + (other.kind() == Who.Kind.AGENT
              ? escapeAnyKeyword(naming.of(game.agents().get(other.id())))
              : of(other));
    }

    @Override
    public String visit(Condition.At it) {
      return subject(it.who())
          + (it.place() == Place.WITH_PLAYER
              ? "follows"
              : "at " + escapeAnyKeyword(naming.of(game.places().get(it.place()))));
    }

    @Override
    public String visit(Condition.Chosen it) {
      return name(game.builds(), it.build());
    }

    @Override
    public String visit(Condition.AtStage it) {
      return stage(it.quest(), " is ", it.stage());
    }

    @Override
    public String visit(Condition.Failed it) {
      return name(game.objectives(), it.quest()) + " is failed";
    }

    @Override
    public String visit(Condition.InMind it) {
      return new MindWording(game, Wording.this::of).of(it);
    }

    @Override
    public String visit(Condition.HasPurse it) {
      return game.agents().get(it.agent()).purse().stream()
          .map(sum -> inGoods(sum.amount()) + " " + name(game.counters(), sum.counter()))
          .collect(Collectors.joining(", ", name(game.agents(), it.agent()) + " holds ", ""));
    }

    @Override
    public String visit(Condition.FlagSet it) {
      return flag(it.flag());
    }

    @Override
    public String visit(Condition.TraitSet it) {
      return trait(it.who(), it.trait());
    }
  }

  private final class Effects implements Effect.Visitor<String> {
    @Override
    public String visit(Effect.Gains it) {
      return "gains " + name(game.items(), it.item());
    }

    @Override
    public String visit(Effect.Receives it) {
      return of(it.who()) + " gains " + name(game.items(), it.item());
    }

    @Override
    public String visit(Effect.Loses it) {
      return "loses " + name(game.items(), it.item());
    }

    @Override
    public String visit(Effect.Gives it) {
      return "gives " + name(game.items(), it.item());
    }

    @Override
    public String visit(Effect.Pays it) {
      return "pays " + single(it.amount()) + " " + name(game.counters(), it.counter());
    }

    @Override
    public String visit(Effect.Learns it) {
      return "learns " + name(game.facts(), it.fact());
    }

    @Override
    public String visit(Effect.Forgets it) {
      return "forgets " + name(game.facts(), it.fact());
    }

    @Override
    public String visit(Effect.BecomesState it) {
      return of(it.who()) + " becomes " + name(game.states(), it.state());
    }

    @Override
    public String visit(Effect.BecomesRelated it) {
      return of(it.who()) + " becomes " + it.relation().keyword();
    }

    @Override
    public String visit(Effect.SetCounter it) {
      return name(game.counters(), it.counter()) + " = " + single(it.amount());
    }

    @Override
    public String visit(Effect.AddToCounter it) {
      Optional<Amount> taken = it.amount().subtracted();
      return name(game.counters(), it.counter())
          + (taken.isPresent() ? " -= " : " += ")
          + single(taken.orElse(it.amount()));
    }

    @Override
    public String visit(Effect.Enters it) {
      return subject(it.who())
          + (it.place() == Place.WITH_PLAYER
              ? "follows"
              : "enters " + escapeAnyKeyword(naming.of(game.places().get(it.place()))));
    }

    @Override
    public String visit(Effect.BecomesStage it) {
      return stage(it.quest(), " becomes ", it.stage());
    }

    @Override
    public String visit(Effect.Says it) {
      return "says " + escapeAnyKeyword(game.lines().get(it.line()).name());
    }

    @Override
    public String visit(Effect.SetFlag it) {
      return (it.value() ? "" : "not ") + flag(it.flag());
    }

    @Override
    public String visit(Effect.SetTrait it) {
      return (it.value() ? "" : "not ") + trait(it.who(), it.trait());
    }
  }
}
