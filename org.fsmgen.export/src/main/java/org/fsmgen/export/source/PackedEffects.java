package org.fsmgen.export.source;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Wording;

/** The lists of effects of the quest half as records, each stored once. */
final class PackedEffects {
  private final Game game;
  private final Wording wording;
  private final Records records =
      new Records("effects", "Lists of effects, three numbers to each: verb, subject and value.");

  PackedEffects(Game game) {
    this.game = game;
    this.wording = new Wording(game);
    records.share(List.of(), () -> "nothing");
  }

  Records records() {
    return records;
  }

  int idOf(List<? extends Effect> effects) {
    List<Integer> numbers = new ArrayList<>();
    effects.forEach(effect -> numbers.addAll(pack(effect)));
    return records.share(numbers, () -> effects.stream().map(wording::of).collect(joining(", ")));
  }

  /** The effects by which the player takes those of the items that the agent acted on holds. */
  int idOfTaking(List<Integer> items) {
    List<Integer> numbers = new ArrayList<>();
    items.forEach(item -> numbers.addAll(triple(Op.TAKES, item, 0)));
    return records.share(
        numbers,
        () ->
            items.stream()
                .map(item -> "takes " + game.items().get(item).name())
                .collect(joining(", ")));
  }

  private List<Integer> pack(Effect effect) {
    if (effect instanceof Effect.Gains gains) {
      return triple(Op.GAINS, gains.item(), 0);
    } else if (effect instanceof Effect.Loses loses) {
      return triple(Op.LOSES, loses.item(), 0);
    } else if (effect instanceof Effect.Gives gives) {
      return triple(Op.GIVES, gives.item(), 0);
    } else if (effect instanceof Effect.Pays pays) {
      return triple(Op.PAYS, pays.counter(), -pays.amount());
    } else if (effect instanceof Effect.Learns learns) {
      return triple(Op.LEARNS, learns.fact(), 1);
    } else if (effect instanceof Effect.Forgets forgets) {
      return triple(Op.LEARNS, forgets.fact(), 0);
    } else if (effect instanceof Effect.BecomesState becomes) {
      return triple(Op.BECOMES, PackedConditions.agent(becomes.who()), becomes.state());
    } else if (effect instanceof Effect.BecomesRelated becomes) {
      int group = PackedConditions.group(becomes.who(), game);
      return triple(Op.TURNS, group, becomes.relation().ordinal());
    } else if (effect instanceof Effect.SetCounter set) {
      return triple(Op.SETS, set.counter(), game.counters().get(set.counter()).clamp(set.value()));
    } else if (effect instanceof Effect.AddToCounter add) {
      return sum(add);
    }
    throw new IllegalArgumentException("the quest half cannot do " + wording.of(effect));
  }

  /** Taking away the least integer adds one more than the greatest, so that takes two sums. */
  private static List<Integer> sum(Effect.AddToCounter add) {
    int first = (int) Math.min(add.amount(), Integer.MAX_VALUE);
    List<Integer> numbers = new ArrayList<>(triple(Op.ADDS, add.counter(), first));
    if (first != add.amount()) {
      numbers.addAll(triple(Op.ADDS, add.counter(), (int) (add.amount() - first)));
    }
    return numbers;
  }

  private static List<Integer> triple(Op verb, int subject, int value) {
    return List.of(verb.ordinal(), subject, value);
  }
}
