package org.fsmgen.tests.analysis;

import java.util.ArrayList;
import java.util.List;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Whenever;
import org.fsmgen.tests.analysis.NaiveRules.Scene;

/** The effects and events of one step, straight from the language reference. */
final class NaiveTurn {
  static final int NOWHERE = -2;

  /** As the turn has left it so far. */
  final Scene scene;

  final List<Integer> said = new ArrayList<>();

  /** Whether the player handed over an item, or paid more than nothing. */
  boolean hasSpent;

  private final Game game;
  private final int unknowable;
  private final boolean clocksStand;

  NaiveTurn(Game game, Scene before, int unknowable, boolean clocksStand) {
    this.game = game;
    this.scene = before.copy();
    this.unknowable = unknowable;
    this.clocksStand = clocksStand;
  }

  static boolean holds(Game game, Whenever event, Scene scene) {
    NaiveReading now = new NaiveReading(game, scene, event.self());
    return now.holds(event.condition())
        && (!event.isRoutine()
            || (!now.isInFinalState(event.self()) && now.hasOwnPlace(event.self())));
  }

  /** Fires the first of the events that holds and disarms it, and so on. */
  NaiveTurn settle(List<Whenever> events) {
    List<Whenever> armed = new ArrayList<>(events);
    for (int at = 0; at < armed.size(); at++) {
      if (holds(game, armed.get(at), scene)) {
        Whenever event = armed.remove(at);
        runAll(event.effects(), event.self());
        return settle(armed);
      }
    }
    for (int who = Player.ID; who < game.agents().size(); who++) {
      new NaiveMind(game, scene, who).review();
    }
    return this;
  }

  /** Whether the effects so far break a limit. */
  boolean overloads(Scene before) {
    NaiveReading then = new NaiveReading(game, before, Player.ID);
    NaiveReading now = new NaiveReading(game, scene, Player.ID);
    return game.limits().stream().anyMatch(it -> now.excessOver(it) > then.excessOver(it));
  }

  /** False if a price could not be paid. */
  boolean runAll(List<? extends Effect> effects, int self) {
    scene.known().remove(unknowable);
    return effects.stream().allMatch(effect -> run(effect, self));
  }

  private boolean run(Effect effect, int self) {
    NaiveReading now = new NaiveReading(game, scene, self);
    if (effect instanceof Effect.Gains e) {
      scene.holders().set(e.item(), Player.ID);
    } else if (effect instanceof Effect.Receives e) {
      scene.holders().set(e.item(), e.who().agentId(self));
    } else if (effect instanceof Effect.Loses e && scene.holders().get(e.item()) == Player.ID) {
      scene.holders().set(e.item(), NOWHERE);
    } else if (effect instanceof Effect.Gives e) {
      hasSpent = true;
      return scene.holders().set(e.item(), self) == Player.ID;
    } else if (effect instanceof Effect.OnCounter e) {
      return count(e, now.value(e.amount()));
    } else if (effect instanceof Effect.Learns e && e.fact() != unknowable) {
      scene.known().add(e.fact());
    } else if (effect instanceof Effect.Forgets e) {
      scene.known().remove(e.fact());
    } else if (effect instanceof Effect.BecomesState e && !now.isThePlayer(e.who())) {
      scene.states().set(e.who().agentId(self), e.state());
    } else if (effect instanceof Effect.BecomesRelated e && !now.isThePlayer(e.who())) {
      scene.relations().set(e.who().groupId(game, self), e.relation());
    } else if (effect instanceof Effect.Enters e && (e.place() >= 0 || !now.isThePlayer(e.who()))) {
      scene.notes().put("place " + e.who().agentId(self), e.place());
    } else if (effect instanceof Effect.BecomesStage e) {
      scene.notes().put("stage " + e.quest(), e.stage());
    } else if (effect instanceof Effect.Says e) {
      said.add(e.line());
    } else if (effect instanceof Effect.SetFlag e) {
      mark("flag " + e.flag(), e.value());
    } else if (effect instanceof Effect.SetTrait e) {
      mark("trait " + e.who().agentId(self) + " " + e.trait(), e.value());
    }
    return true;
  }

  private void mark(String note, boolean isSet) {
    scene.notes().compute(note, (key, old) -> isSet ? Integer.valueOf(1) : null);
  }

  private boolean count(Effect.OnCounter effect, long amount) {
    if (effect instanceof Effect.Pays) {
      long left = scene.counters().get(effect.counter()) - Math.max(0, amount);
      hasSpent |= amount > 0;
      set(effect.counter(), left);
      return left >= game.counters().get(effect.counter()).min();
    } else if (effect instanceof Effect.SetCounter) {
      set(effect.counter(), amount);
    } else {
      add(effect.counter(), amount);
    }
    return true;
  }

  private void add(int id, long amount) {
    Counter counter = game.counters().get(id);
    long sum = scene.counters().get(id) + amount;
    long round = 1L + counter.max() - counter.min();
    while (counter.kind() == Counter.Kind.WRAPS && sum > counter.max()) {
      sum -= round;
      counter.into().ifPresent(next -> add(next, 1));
    }
    while (counter.kind() == Counter.Kind.WRAPS && sum < counter.min()) {
      sum += round;
    }
    set(id, sum);
  }

  private void set(int id, long value) {
    Counter counter = game.counters().get(id);
    if (!(clocksStand && counter.kind() == Counter.Kind.CLOCK)) {
      scene.counters().set(id, (int) Math.min(counter.max(), Math.max(counter.min(), value)));
    }
  }
}
