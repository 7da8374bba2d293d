package org.fsmgen.export.source;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.fsmgen.runtime.model.Comparison;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Who;
import org.fsmgen.runtime.model.Wording;

/** The conditions of the quest half as records, each stored once. */
final class PackedConditions {
  /** Stands for the agent acted on, or its group. */
  static final int SELF = -3;

  private final Game game;
  private final Wording wording;
  private final IdentityHashMap<Condition, Integer> seen = new IdentityHashMap<>();
  private final Records records =
      new Records("conditions", "For each condition, a verb and what it is about.");

  PackedConditions(Game game) {
    this.game = game;
    this.wording = new Wording(game);
    records.share(List.of(Op.ALL.ordinal()), () -> "always");
    records.share(List.of(Op.ANY.ordinal()), () -> "never");
  }

  static int agent(Who who) {
    return who.kind() == Who.Kind.SELF ? SELF : who.agentId(Player.ID);
  }

  static int group(Who who, Game game) {
    return who.kind() == Who.Kind.SELF ? SELF : who.groupId(game, Player.ID);
  }

  Records records() {
    return records;
  }

  int idOf(Condition condition) {
    Integer id = seen.get(condition);
    if (id == null) {
      id =
          condition instanceof Condition.Named named
              ? idOf(named.body())
              : records.share(pack(condition), () -> wording.of(condition));
      seen.put(condition, id);
    }
    return id;
  }

  int idOfBoth(Condition one, Condition other) {
    if (one.equals(Condition.ALWAYS) || other.equals(Condition.ALWAYS)) {
      return idOf(one.equals(Condition.ALWAYS) ? other : one);
    }
    return idOf(new Condition.And(List.of(one, other)));
  }

  private List<Integer> pack(Condition condition) {
    if (condition instanceof Condition.And and) {
      return compound(Op.ALL, and.parts());
    } else if (condition instanceof Condition.Or or) {
      return compound(Op.ANY, or.parts());
    } else if (condition instanceof Condition.Not not) {
      return compound(Op.NOT, List.of(not.part()));
    } else if (condition instanceof Condition.Has has) {
      return List.of(Op.HAS.ordinal(), agent(has.who()), has.item());
    } else if (condition instanceof Condition.Knows knows) {
      return List.of(Op.KNOWS.ordinal(), knows.fact());
    } else if (condition instanceof Condition.InState in) {
      return List.of(Op.IS.ordinal(), agent(in.who()), in.state());
    } else if (condition instanceof Condition.Related related) {
      return List.of(Op.STANDS.ordinal(), group(related.who(), game), related.relation().ordinal());
    } else if (condition instanceof Condition.Compare compare) {
      return comparison(compare);
    }
    throw new IllegalArgumentException("the quest half cannot read " + wording.of(condition));
  }

  private List<Integer> compound(Op op, List<Condition> parts) {
    List<Integer> numbers = new ArrayList<>(List.of(op.ordinal()));
    parts.forEach(part -> numbers.add(idOf(part)));
    return numbers;
  }

  private List<Integer> comparison(Condition.Compare compare) {
    int counter = compare.counter();
    int value = compare.value();
    return switch (compare.comparison()) {
      case AT_LEAST -> between(counter, value, game.counters().get(counter).max());
      case AT_MOST -> between(counter, game.counters().get(counter).min(), value);
      case EQUAL -> between(counter, value, value);
      case LESS -> not(compare, Comparison.AT_LEAST);
      case GREATER -> not(compare, Comparison.AT_MOST);
      case UNEQUAL -> not(compare, Comparison.EQUAL);
    };
  }

  private static List<Integer> between(int counter, int low, int high) {
    return List.of(Op.BETWEEN.ordinal(), counter, low, high);
  }

  private List<Integer> not(Condition.Compare compare, Comparison opposite) {
    return compound(
        Op.NOT, List.of(new Condition.Compare(compare.counter(), opposite, compare.value())));
  }
}
