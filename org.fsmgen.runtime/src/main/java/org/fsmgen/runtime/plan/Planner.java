package org.fsmgen.runtime.plan;

import java.util.Optional;
import java.util.function.IntPredicate;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.plan.packed.PackedTask;
import org.fsmgen.runtime.plan.search.PlanSearch;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.PlanTable;
import org.fsmgen.runtime.will.Repertoire;
import org.jspecify.annotations.Nullable;

/**
 * Finds cheapest plans for the characters of one game. It reuses its memory, so each thread needs
 * its own.
 *
 * <p>A decision is read off the goal's table, if its task has one. A search starts as a plain A*,
 * which settles a game's everyday goals without allocating. One that outgrows it starts again with
 * landmarks, which cost more to set up and save far more.
 */
public final class Planner {
  private final Variables variables;
  private final Effort effort;
  private final Repertoire deeds;
  private final int[] values;
  private final Replay replay;
  private final PlanSearch small = new PlanSearch();
  private long[] prices = {};
  private @Nullable QuestSteps steps;

  public Planner(Game game) {
    this(game, Effort.DEFAULT);
  }

  public Planner(Game game, Effort effort) {
    this.variables = new Variables(game);
    this.effort = effort;
    this.deeds = new Repertoire(variables);
    this.values = new int[variables.count()];
    this.replay = new Replay(values);
  }

  public Repertoire deeds() {
    return deeds;
  }

  /**
   * Prepares a goal, and compiles its table unless that is too large. Keep the task for as long as
   * the character pursues it.
   */
  public Task task(Actor actor, Condition goal) {
    Optional<PlanTable> table =
        effort.stop().getAsBoolean() ? Optional.empty() : PlanTable.of(deeds, actor, goal);
    return task(actor, goal, actor::canDo, table);
  }

  /** Prepares a goal without a table, which would not pay for one decision. */
  public Task taskToSearch(Actor actor, Condition goal) {
    return task(actor, goal, actor::canDo);
  }

  /**
   * A cheapest plan from this world, which is not changed, among the deeds that the draw allows. A
   * character in a final state has none.
   */
  public Decision decide(Task task, World world, Willingness willingness) {
    PackedTask packed = task.packed();
    if (task.actor().hasStopped(world) && !world.holds(packed.goalFormula())) {
      return Decision.without(Decision.Outcome.NO_PLAN, 0);
    }
    TablePlans plans = task.plans();
    Decision read = plans == null ? null : plans.decide(world, willingness, values);
    if (read != null) {
      return read;
    }
    if (prices.length < packed.operators().length) {
      prices = new long[packed.operators().length];
    }
    task.price(willingness, prices);
    Decision found = search(packed, prices, world, effort);
    return task.mayHaveMissed(found.hasPlan() ? found.cost() : Long.MAX_VALUE, willingness)
        ? Decision.without(Decision.Outcome.GAVE_UP, found.worlds())
        : found;
  }

  Task task(Actor actor, Condition goal, IntPredicate allowed) {
    return task(actor, goal, allowed, Optional.empty());
  }

  private Task task(Actor actor, Condition goal, IntPredicate allowed, Optional<PlanTable> table) {
    Formula formula = Formulas.of(goal, variables, actor.id());
    ServingDeeds serving = new ServingDeeds(deeds, formula, actor.id(), allowed);
    return new Task(
        actor,
        PackedTask.of(formula, serving.moves(), variables),
        serving.unfollowed(),
        table.isPresent() ? new TablePlans(table.get(), formula, actor, deeds) : null);
  }

  /** Only an explanation asks for these. */
  QuestSteps steps() {
    if (steps == null) {
      steps = new QuestSteps(variables.game());
    }
    return steps;
  }

  Effort effort() {
    return effort;
  }

  Decision search(PackedTask task, long[] costs, World world, Effort limit) {
    PlanSearch.End end = small.plainly(task, costs, world, limit.worlds(), limit.stop());
    return end == PlanSearch.End.STOPPED
        ? searchByLandmarks(task, costs, world, limit)
        : conclude(end, small, task, costs, world);
  }

  /** With memory of its own, which the planner does not keep. */
  Decision searchByLandmarks(PackedTask task, long[] costs, World world, Effort limit) {
    PlanSearch large = new PlanSearch();
    PlanSearch.End end = large.byLandmarks(task, costs, world, limit.worlds(), limit.stop());
    return conclude(end, large, task, costs, world);
  }

  private Decision conclude(
      PlanSearch.End end, PlanSearch search, PackedTask task, long[] costs, World world) {
    if (end != PlanSearch.End.FOUND) {
      return Decision.without(
          end == PlanSearch.End.STOPPED ? Decision.Outcome.GAVE_UP : Decision.Outcome.NO_PLAN,
          search.worlds());
    }
    int[] plan = search.plan();
    replay.check(task, costs, world, plan, search.cost());
    for (int place = 0; place < plan.length; place++) {
      plan[place] = task.deeds()[plan[place]];
    }
    return Decision.planned(plan, search.cost(), search.worlds());
  }
}
