package org.fsmgen.runtime.playtest;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Road;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.Turns;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Machine;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.rule.compile.Effects;

/** Says what the amounts that an author computes come to in one world. */
public final class Figures {
  private static final int MOST_TOLD = 4;

  private Figures() {}

  /**
   * The computed prices and gains of a possible step, such as {@code Gold -9}; empty if it has
   * none.
   */
  public static String prices(Interpreter interpreter, World world, Step step) {
    Game game = interpreter.game();
    List<String> told = new ArrayList<>();
    Set<Integer> traded = new HashSet<>();
    for (int exchange : step.get(Step.Part.EXCHANGE).stream().toArray()) {
      for (Computed each : computed(game.exchanges().get(exchange).deal(), world)) {
        Instruction.Reckon sum = each.sum();
        long value = Machine.valueOf(sum.quantity(), step.self(), world);
        told.add(
            signed(
                world,
                each.variable(),
                each.sign() * Math.max(sum.min(), Math.min(sum.max(), value))));
        traded.add(each.variable());
      }
    }
    // These are worked out as their effects run, so the step is tried.
    int[] counters =
        computed(effectsOf(interpreter, world, step), world).stream()
            .mapToInt(Computed::variable)
            .filter(variable -> !traded.contains(variable))
            .distinct()
            .toArray();
    if (counters.length > 0) {
      Trace trace = interpreter.perform(world.copy(), step).orElseThrow();
      for (int variable : counters) {
        told.add(signed(world, variable, ownGain(trace, variable)));
      }
    }
    return String.join(", ", told);
  }

  /** What the sums of some conditions come to, in brackets after a space; nothing without sums. */
  static String of(List<Condition> conditions, World world, int self) {
    Set<Amount> sums = new LinkedHashSet<>();
    Set<String> seen = new HashSet<>();
    conditions.forEach(condition -> gather(condition, sums, seen));
    return sums.isEmpty()
        ? ""
        : sums.stream()
            .limit(MOST_TOLD)
            .map(sum -> of(sum, world, self))
            .collect(Collectors.joining(", ", " (", ")"));
  }

  /** Such as {@code 'Herbs + 2 * Stones' is 6}. */
  static String of(Amount amount, World world, int self) {
    String text = new Wording(world.variables().game()).of(amount);
    return (text.contains(" ") ? "'" + text + "'" : text) + " is " + world.valueOf(amount, self);
  }

  private static void gather(Condition condition, Set<Amount> sums, Set<String> seen) {
    if (condition instanceof Condition.And it) {
      it.parts().forEach(part -> gather(part, sums, seen));
    } else if (condition instanceof Condition.Or it) {
      it.parts().forEach(part -> gather(part, sums, seen));
    } else if (condition instanceof Condition.Not it) {
      gather(it.part(), sums, seen);
    } else if (condition instanceof Condition.Named it && seen.add(it.name())) {
      gather(it.body(), sums, seen);
    } else if (condition instanceof Condition.CompareAmounts it) {
      Stream.of(it.left(), it.right()).filter(side -> side.literal().isEmpty()).forEach(sums::add);
    }
  }

  /** A sum that is added to a counter, or taken off it. */
  private record Computed(int variable, int sign, Instruction.Reckon sum) {}

  private static List<Computed> computed(List<Effect> effects, World world) {
    List<Computed> found = new ArrayList<>();
    Instruction.Reckon last = null;
    for (Instruction instruction : Effects.of(effects, world.variables())) {
      if (instruction instanceof Instruction.Reckon it) {
        last = it;
      } else if (instruction instanceof Instruction.Count it
          && last != null
          && !last.quantity().terms().isEmpty()
          && !it.wheels().get(0).wraps()) {
        found.add(new Computed(it.wheels().get(0).variable(), it.sign(), last));
      }
    }
    return found;
  }

  private static List<Effect> effectsOf(Interpreter interpreter, World world, Step step) {
    Game game = interpreter.game();
    if (step.act().isPresent()) {
      return Stream.concat(
              game.actions().get(step.act().get().action()).effects().stream(),
              interpreter.table().rows().get(interpreter.rowFor(world, step)).effects().stream())
          .toList();
    }
    if (step instanceof Step.Do it) {
      return game.story().deeds().get(it.deed()).effects();
    } else if (step instanceof Step.Turn turn) {
      return interpreter
          .turns()
          .of(world, turn)
          .flatMap(Turns.Choice::row)
          .map(row -> game.story().deeds().get(row.deed()).effects())
          .orElse(List.of());
    }
    return step instanceof Step.Happen happen
        ? game.mays().get(happen.may()).effects()
        : interpreter.roadFor(world, step).map(Road::effects).orElse(List.of());
  }

  private static long ownGain(Trace trace, int variable) {
    long gain = 0;
    for (Trace.Entry entry : trace.entries().subList(0, trace.own())) {
      if (entry instanceof Trace.Changed change && change.variable() == variable) {
        gain += (long) change.after() - change.before();
      }
    }
    return gain;
  }

  private static String signed(World world, int variable, long gain) {
    return world.variables().get(variable).name() + (gain < 0 ? " " : " +") + gain;
  }
}
