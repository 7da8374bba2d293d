package org.fsmgen.runtime.play;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Machine;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.rule.compile.Goals;
import org.fsmgen.runtime.will.PlanTable;
import org.fsmgen.runtime.will.Will;
import org.fsmgen.runtime.will.Wills;

/**
 * What the characters' turns come to in a world, by their tables. One that has no {@link Will}
 * takes none. Threads may share it.
 */
public final class Turns {
  /**
   * One turn that can be taken.
   *
   * @param goal the place of the goal that it is for
   * @param row the one that decides, unless the character waits
   * @param refused the abilities that the draw behind it refuses
   * @param rule with the character as {@code self}: the draw, and then the deed
   */
  public record Choice(
      Step.Turn step, int goal, Optional<PlanTable.Row> row, List<Integer> refused, Rule rule) {}

  private static final Machine TRIAL = new Machine(List.of(), List.of());

  private final Wills wills;

  public Turns(Wills wills) {
    this.wills = wills;
  }

  public Wills wills() {
    return wills;
  }

  /** One for each draw that can come up and changes something. */
  public List<Choice> possible(World world, int agent) {
    return choices(world, agent, table -> IntStream.rangeClosed(0, table.refusingAll())).stream()
        .sorted(Comparator.comparing(Choice::step))
        .toList();
  }

  /**
   * The turn that it takes now; empty if that changes nothing.
   *
   * @param isWilling asked about each doubted ability in order, and only if it draws anew
   */
  public Optional<Choice> drawn(World world, int agent, IntPredicate isWilling) {
    return choices(world, agent, table -> IntStream.of(table.draw(isWilling.negate()))).stream()
        .findFirst();
  }

  /** Empty if the step is not possible. */
  public Optional<Choice> of(World world, Step.Turn step) {
    Function<PlanTable, IntStream> draws =
        table -> {
          if (step.deed() == Step.Turn.WAITS) {
            return IntStream.of(table.refusingAll());
          }
          return step.refusing()
              .map(refused -> IntStream.of(table.draw(refused::contains)))
              .orElseGet(() -> table.plainDrawsFor(step.deed()).stream().mapToInt(draw -> draw));
        };
    return choices(world, step.actor(), draws).stream()
        .filter(choice -> choice.step().equals(step))
        .findFirst();
  }

  private List<Choice> choices(World world, int agent, Function<PlanTable, IntStream> draws) {
    Will will =
        wills.game().personaOf(agent).goals().isEmpty() ? null : wills.of(agent).orElse(null);
    OptionalInt goal = will == null ? OptionalInt.empty() : will.goalIn(world);
    if (will == null || goal.isEmpty()) {
      return List.of();
    }
    Situation now = new Situation(will, goal.getAsInt(), world);
    int lasting = will.lastingRow(goal.getAsInt(), world);
    if (lasting != PlanTable.NO_ROW) {
      int held = will.heldDraw(goal.getAsInt(), world);
      return now.doing(lasting, held, true, List.of()).stream().toList();
    }
    Map<Step, Choice> choices = new LinkedHashMap<>();
    draws
        .apply(now.table)
        .forEach(draw -> now.drawing(draw).ifPresent(it -> choices.putIfAbsent(it.step(), it)));
    return List.copyOf(choices.values());
  }

  /** A character that pursues one goal in one world. */
  private final class Situation {
    final PlanTable table;
    private final Will will;
    private final int goal;
    private final World world;

    Situation(Will will, int goal, World world) {
      this.will = will;
      this.goal = goal;
      this.world = world;
      this.table = will.tables().get(goal);
    }

    Optional<Choice> drawing(int draw) {
      int row = table.rowFor(world, draw);
      if (row == PlanTable.NO_ROW) {
        Step.Turn waits = new Step.Turn(will.agent(), Step.Turn.WAITS);
        Rule drops = new Rule(List.of(), Goals.dropDraw(world.variables(), will.agent()));
        return will.holdsADraw(world)
            ? Optional.of(new Choice(waits, goal, Optional.empty(), table.refusedBy(draw), drops))
            : Optional.empty();
      }
      int name = nameOf(row);
      int plainest =
          table.plainDrawsFor(name).stream()
              .filter(other -> nameOf(table.rowFor(world, other)) == name)
              .findFirst()
              .orElseThrow();
      return doing(row, draw, draw == plainest, will.drawing(goal, draw, world.variables()));
    }

    /** A save of another version may hold a world in which the table's deed is impossible. */
    Optional<Choice> doing(int place, int draw, boolean isPlain, List<Instruction> drawing) {
      List<Integer> refused = table.refusedBy(draw);
      PlanTable.Row row = table.rows().get(place);
      Rule deed = wills.deeds().ruleOf(row.deed(), will.agent());
      if (TRIAL.outcomes(deed, Self.plain(will.agent()), world).isEmpty()) {
        return Optional.empty();
      }
      return Optional.of(
          new Choice(
              new Step.Turn(
                  will.agent(), nameOf(place), isPlain ? Optional.empty() : Optional.of(refused)),
              goal,
              Optional.of(row),
              refused,
              new Rule(
                  deed.guard(), Stream.concat(drawing.stream(), deed.body().stream()).toList())));
    }

    private int nameOf(int row) {
      return row == PlanTable.NO_ROW
          ? Step.Turn.WAITS
          : wills.deeds().namesakeOf(table.rows().get(row).deed());
    }
  }
}
