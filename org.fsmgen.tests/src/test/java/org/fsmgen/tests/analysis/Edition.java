package org.fsmgen.tests.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.save.SaveException;
import org.fsmgen.runtime.save.SaveFormat;
import org.fsmgen.runtime.save.SaveLayout;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Pace;

/** One version of a game as {@link NaiveSaves} plays it, in worlds of some type. */
interface Edition<W> {
  Table table();

  W start();

  /** The worlds one step on; if unhurried, that step is taken with the clocks standing still. */
  List<W> successors(W world, boolean isUnhurried);

  boolean holds(Condition condition, W world);

  /**
   * What becomes of a save of the earlier version, mends and events included; null for a refusal.
   */
  UnaryOperator<W> loaderOf(Edition<W> earlier);

  /** By the manual alone. */
  record Naive(Table table, NaiveRules rules) implements Edition<NaiveRules.Scene> {
    Naive(Table table) {
      this(table, new NaiveRules(table, -1));
    }

    @Override
    public NaiveRules.Scene start() {
      return rules.start();
    }

    @Override
    public List<NaiveRules.Scene> successors(NaiveRules.Scene world, boolean isUnhurried) {
      return List.copyOf((isUnhurried ? rules.unhurried() : rules).successors(world).values());
    }

    @Override
    public boolean holds(Condition condition, NaiveRules.Scene world) {
      return rules.holds(condition, world, Player.ID);
    }

    @Override
    public UnaryOperator<NaiveRules.Scene> loaderOf(Edition<NaiveRules.Scene> earlier) {
      NaiveLoad load = new NaiveLoad(earlier.table().game(), table.game());
      List<Mend> mends = load.mends();
      return saved -> {
        NaiveRules.Scene scene = load.of(saved, start());
        return scene == null ? null : rules.mended(scene, mends);
      };
    }
  }

  /**
   * By the interpreter, whose characters follow their tables even in worlds that only a save brings
   * about.
   */
  record Interpreted(Interpreter rules, SaveFormat format) implements Edition<World> {
    Interpreted(Table table) {
      this(new Interpreter(table), new SaveFormat(table));
    }

    @Override
    public Table table() {
      return rules.table();
    }

    @Override
    public World start() {
      return rules.start();
    }

    @Override
    public List<World> successors(World world, boolean isUnhurried) {
      World from = world.copy();
      if (isUnhurried) {
        rules.follow(from, new Label.Pacing(Pace.STILL));
      }
      List<World> all = new ArrayList<>();
      for (Step step : rules.possible(from)) {
        World next = from.copy();
        rules.take(next, step);
        all.add(
            World.of(
                next.variables(), id -> next.variables().isAtRestInPlay(id) ? 0 : next.get(id)));
      }
      return all;
    }

    @Override
    public boolean holds(Condition condition, World world) {
      return world.holds(condition, Player.ID);
    }

    @Override
    public UnaryOperator<World> loaderOf(Edition<World> earlier) {
      SaveFormat writer = new SaveFormat(earlier.table());
      List<SaveLayout.Slot> slots = writer.layout().slots();
      int[] saved =
          IntStream.range(0, earlier.start().variables().playCount())
              .filter(id -> slots.get(id).isSaved())
              .toArray();
      Map<Integer, Integer> places =
          format.layout().match(IntStream.of(saved).mapToObj(id -> slots.get(id).key()).toList());
      List<Mend> mends = format.mendsFor(writer.header());
      World start = start();
      return old -> {
        Map<Integer, Integer> values = new HashMap<>();
        try {
          for (Map.Entry<Integer, Integer> place : places.entrySet()) {
            int id = saved[place.getValue()];
            format
                .layout()
                .read(place.getKey(), slots.get(id).domain().label(old.get(id)))
                .ifPresent(value -> values.put(place.getKey(), value));
          }
        } catch (SaveException refused) {
          return null;
        }
        int count = start.variables().playCount();
        World world =
            World.of(
                start.variables(),
                id -> id < count ? values.getOrDefault(id, start.get(id)) : start.get(id));
        rules.mend(world, mends);
        return world;
      };
    }
  }
}
