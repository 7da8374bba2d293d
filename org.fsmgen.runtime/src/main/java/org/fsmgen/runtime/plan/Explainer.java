package org.fsmgen.runtime.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToLongFunction;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.plan.Explanation.Loss;
import org.fsmgen.runtime.plan.Explanation.Obstacle;
import org.fsmgen.runtime.plan.Explanation.Option;
import org.fsmgen.runtime.plan.Explanation.Rival;
import org.fsmgen.runtime.plan.graph.Levels;
import org.fsmgen.runtime.plan.packed.PackedTask;
import org.fsmgen.runtime.play.World;

/**
 * Decides as the planner does, and works out why. It takes several searches and the whole graph.
 */
public final class Explainer {
  /** Beside a plan, its rivals are only a courtesy: they share this many tries of a deed. */
  private static final int RIVAL_TRIES = 2_000_000;

  private static final int WORLDS_FOR_OBSTACLES = 200_000;
  private static final int MOST_DEEDS_TO_DO_WITHOUT = 20;

  private final Planner planner;
  private final Actor actor;
  private final World world;
  private final Willingness willingness;
  private final Condition goal;

  /** With every written deed of the game, whether the character can do it or not. */
  private final PackedTask task;

  /** The deeds that it lacks for their many cases. With any, no other plan is known to be best. */
  private final List<Integer> unfollowed;

  private Explainer(
      Planner planner, Actor actor, Condition goal, World world, Willingness willingness) {
    this.planner = planner;
    this.actor = actor;
    this.goal = goal;
    this.world = world;
    this.willingness = willingness;
    Task whole = planner.task(actor, goal, deed -> abilityOf(deed) != Deed.WALK || isAble(deed));
    this.task = whole.packed();
    this.unfollowed = whole.unfollowed();
  }

  public static Explanation explain(
      Planner planner, Actor actor, Condition goal, World world, Willingness willingness) {
    Decision decision = planner.decide(planner.taskToSearch(actor, goal), world, willingness);
    return explain(planner, actor, goal, world, willingness, decision);
  }

  /** For a decision that the planner has already made from the same arguments. */
  public static Explanation explain(
      Planner planner,
      Actor actor,
      Condition goal,
      World world,
      Willingness willingness,
      Decision decision) {
    return new Explainer(planner, actor, goal, world, willingness).explain(decision);
  }

  private Explanation explain(Decision decision) {
    Levels levels = new Levels(task, prices(deed -> 0), world);
    PlanningGraph graph =
        new PlanningGraph(task, levels, serving(levels), unfollowed, world.variables());
    Set<Integer> chosen = new LinkedHashSet<>(decision.deeds());
    List<Option> options = graph.deeds().stream().map(node -> option(node, chosen)).toList();
    List<Rival> rivals = new ArrayList<>();
    List<Obstacle> obstacles = new ArrayList<>();
    if (!unfollowed.isEmpty()) {
      if (decision.outcome() == Decision.Outcome.NO_PLAN) {
        obstacles.add(new Obstacles(actor, task, levels, world).inGeneral(false));
      }
    } else if (decision.hasPlan()) {
      Effort effort = rivalEffort(1);
      hindered(options, effort, decision.cost(), rivals);
      runnerUp(chosen)
          .filter(rival -> rivals.stream().noneMatch(other -> other.deeds().equals(rival.deeds())))
          .ifPresent(rivals::add);
    } else if (decision.outcome() == Decision.Outcome.NO_PLAN) {
      boolean sure =
          hindered(options, planner.effort().atMost(WORLDS_FOR_OBSTACLES), Long.MAX_VALUE, rivals);
      Optional<Obstacle> awaited =
          actor.hasStopped(world) || rivals.stream().anyMatch(it -> it.loss() == Loss.REFUSED)
              ? Optional.empty()
              : new AwaitedConditions(planner, planner.taskToSearch(actor, goal), world)
                  .find(!rivals.isEmpty(), rivalEffort(MOST_DEEDS_TO_DO_WITHOUT));
      obstacles.addAll(
          awaited
              .map(List::of)
              .orElseGet(() -> new Obstacles(actor, task, levels, world).find(rivals, sure)));
    }
    return new Explanation(
        actor, goal, decision, graph, options, List.copyOf(rivals), List.copyOf(obstacles));
  }

  /** Backtracks from the goal through the deeds that entered the graph. */
  private BitSet serving(Levels levels) {
    BitSet entered = new BitSet();
    for (int i = 0; i < task.operators().length; i++) {
      if (levels.ofOperator(i) != Levels.NEVER) {
        entered.set(task.operators()[i].deed());
      }
    }
    BitSet serving = new BitSet();
    Arrays.stream(planner.task(actor, goal, entered::get).packed().deeds()).forEach(serving::set);
    return serving;
  }

  private Option option(PlanningGraph.DeedNode node, Set<Integer> chosen) {
    int deed = node.deed();
    boolean able = isAble(deed);
    return new Option(
        node,
        able ? actor.costOf(deed) : ownCost(deed),
        !able,
        able && isDearer(deed),
        able && !isWilling(deed),
        chosen.contains(deed));
  }

  /**
   * Undoes the passes, last first, and notes each plan that is cheaper for it. Says whether every
   * search came to an answer.
   */
  private boolean hindered(List<Option> options, Effort effort, long cost, List<Rival> rivals) {
    long best = cost;
    boolean sure = true;
    for (Loss loss : List.of(Loss.REFUSED, Loss.DEARER, Loss.UNAVAILABLE)) {
      if (options.stream().noneMatch(option -> suffers(option.node().deed(), loss))
          || (cost == Long.MAX_VALUE && (loss == Loss.DEARER || !rivals.isEmpty()))) {
        continue;
      }
      Decision other =
          planner.search(task, prices(deed -> priceWithout(loss, deed)), world, effort);
      sure &= other.outcome() != Decision.Outcome.GAVE_UP;
      if (other.hasPlan() && other.cost() < best) {
        best = other.cost();
        Rival rival = rival(other, loss);
        if (!rival.abilities().isEmpty()
            && rivals.stream().noneMatch(known -> known.deeds().equals(rival.deeds()))) {
          rivals.add(rival);
        }
      }
    }
    return sure;
  }

  private long priceWithout(Loss loss, int deed) {
    if (loss != Loss.UNAVAILABLE && !isAble(deed)) {
      return PackedTask.BARRED;
    }
    return loss == Loss.REFUSED ? actor.costOf(deed) : ownCost(deed);
  }

  private Optional<Rival> runnerUp(Set<Integer> chosen) {
    if (chosen.size() > MOST_DEEDS_TO_DO_WITHOUT) {
      return Optional.empty();
    }
    Decision best = null;
    for (int without : chosen) {
      long[] prices =
          prices(
              deed ->
                  deed != without && isAble(deed) && isWilling(deed)
                      ? actor.costOf(deed)
                      : PackedTask.BARRED);
      Decision other = planner.search(task, prices, world, rivalEffort(chosen.size()));
      if (other.outcome() == Decision.Outcome.GAVE_UP) {
        return Optional.empty();
      }
      if (other.hasPlan() && (best == null || other.cost() < best.cost())) {
        best = other;
      }
    }
    return Optional.ofNullable(best).map(found -> rival(found, Loss.RUNNER_UP));
  }

  private Effort rivalEffort(int searches) {
    int worlds = Math.max(1, RIVAL_TRIES / searches / (task.operators().length + 1));
    return planner.effort().atMost(worlds);
  }

  private Rival rival(Decision plan, Loss loss) {
    List<Integer> deeds = plan.deeds();
    return new Rival(
        deeds,
        deeds.stream().mapToLong(deed -> isAble(deed) ? actor.costOf(deed) : ownCost(deed)).sum(),
        loss,
        deeds.stream()
            .filter(deed -> suffers(deed, loss))
            .map(this::abilityOf)
            .distinct()
            .toList());
  }

  private boolean suffers(int deed, Loss loss) {
    return switch (loss) {
      case UNAVAILABLE -> !isAble(deed);
      case REFUSED -> isAble(deed) && !isWilling(deed);
      case DEARER -> isAble(deed) && isDearer(deed);
      case RUNNER_UP -> false;
    };
  }

  private long[] prices(IntToLongFunction ofDeed) {
    return Arrays.stream(task.deeds()).mapToLong(ofDeed).toArray();
  }

  private boolean isAble(int deed) {
    return actor.can(abilityOf(deed));
  }

  private boolean isWilling(int deed) {
    return willingness.allows(actor, abilityOf(deed));
  }

  private boolean isDearer(int deed) {
    return actor.costOf(deed) > ownCost(deed);
  }

  private int abilityOf(int deed) {
    return actor.game().story().deeds().get(deed).ability();
  }

  private long ownCost(int deed) {
    return actor.game().story().deeds().get(deed).cost();
  }
}
