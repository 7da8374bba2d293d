package org.fsmgen.runtime.plan;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.collect.IntLists;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.plan.graph.Levels;
import org.fsmgen.runtime.plan.packed.Literals;
import org.fsmgen.runtime.plan.packed.Operator;
import org.fsmgen.runtime.plan.packed.PackedTask;
import org.fsmgen.runtime.variable.Variables;

/**
 * The planning graph of one goal, cut down to the deeds that can serve it and what they need.
 *
 * <p>Deed level {@code n} lies between condition levels {@code n - 1} and {@code n}. Whatever is in
 * a level is in all later ones: a deed stays possible, and a no-op carries each condition on.
 */
public final class PlanningGraph {
  /** The level of what never enters the graph. */
  public static final int NEVER = Levels.NEVER;

  /**
   * A simple condition, or the negation of one.
   *
   * @param id its place in {@link #conditions}
   * @param level the first level that has it, or {@link #NEVER}
   * @param wanted whether the goal mentions it
   */
  public record ConditionNode(
      int id, Condition condition, String text, int level, boolean wanted) {}

  /**
   * A deed that can serve the goal.
   *
   * @param level the first level that has it
   * @param needs the conditions that its {@code if} mentions
   * @param brings the conditions that it makes true, or for a counter moves toward
   * @param ends the conditions that it makes false
   */
  public record DeedNode(
      int deed,
      String text,
      int level,
      List<Integer> needs,
      List<Integer> brings,
      List<Integer> ends) {}

  /** Two conditions of a level that cannot hold together there. */
  public record Exclusion(int one, int other) {}

  private final Levels levels;
  private final int[] literals;
  private final List<Integer> leftOut;
  private final List<ConditionNode> conditions = new ArrayList<>();
  private final List<DeedNode> deeds = new ArrayList<>();

  PlanningGraph(
      PackedTask task, Levels levels, BitSet serving, List<Integer> leftOut, Variables variables) {
    this.leftOut = leftOut;
    this.levels = levels;
    IntArrayList needed = IntArrayList.from(task.goal().mentioned());
    List<Integer> operators =
        IntStream.range(0, task.operators().length)
            .filter(
                operator ->
                    serving.get(task.deeds()[operator]) && levels.ofOperator(operator) != NEVER)
            .boxed()
            .toList();
    operators.forEach(operator -> needed.add(task.operators()[operator].guard().mentioned()));
    literals = IntLists.distinct(needed);
    Wording wording = new Wording(variables.game());
    int[] wanted = task.goal().mentioned();
    for (int literal : literals) {
      Condition condition = task.literals().conditionOf(literal);
      conditions.add(
          new ConditionNode(
              conditions.size(),
              condition,
              wording.of(condition),
              levels.ofLiteral(literal),
              Arrays.binarySearch(wanted, literal) >= 0));
    }
    operators.stream()
        .collect(Collectors.groupingBy(at -> task.deeds()[at], TreeMap::new, Collectors.toList()))
        .forEach((deed, cases) -> deeds.add(node(task, cases, Deeds.text(variables.game(), deed))));
    deeds.sort(Comparator.comparingInt(DeedNode::level));
  }

  /** The deeds that might serve, but whose amounts have too many cases to follow. */
  public List<Integer> leftOut() {
    return leftOut;
  }

  public List<ConditionNode> conditions() {
    return Collections.unmodifiableList(conditions);
  }

  /** By level, then in order of declaration. */
  public List<DeedNode> deeds() {
    return Collections.unmodifiableList(deeds);
  }

  /** The level at which it levels off: the next would be the same. */
  public int lastLevel() {
    return levels.last();
  }

  /** The first level that has the goal without an exclusion in it, or {@link #NEVER}. */
  public int goalLevel() {
    return levels.goalLevel();
  }

  /** False for a graph of over 2,000 simple conditions, which is grown without exclusions. */
  public boolean hasExclusions() {
    return levels.hasExclusions();
  }

  /** The conditions that a no-op carries into the level. */
  public List<ConditionNode> noOps(int level) {
    return conditions.stream().filter(condition -> condition.level() < level).toList();
  }

  /** The first level at which the two conditions can hold together, or {@link #NEVER}. */
  public int together(int one, int other) {
    return levels.together(literals[one], literals[other]);
  }

  /** The exclusions of a level, but for those between a condition and its own negation. */
  public Stream<Exclusion> exclusions(int level) {
    int[] present =
        IntStream.range(0, hasExclusions() ? literals.length : 0)
            .filter(id -> conditions.get(id).level() <= level)
            .toArray();
    return Arrays.stream(present)
        .boxed()
        .flatMap(
            one ->
                Arrays.stream(present)
                    .filter(other -> other > one && together(one, other) > level)
                    .filter(other -> literals[other] != Literals.negation(literals[one]))
                    .mapToObj(other -> new Exclusion(one, other)));
  }

  /** One node for all cases of a deed: it brings what any does, and ends what all do. */
  private DeedNode node(PackedTask task, List<Integer> places, String text) {
    List<Operator> cases = places.stream().map(at -> task.operators()[at]).toList();
    List<Integer> ends = new ArrayList<>(ids(cases.get(0).ends()));
    cases.forEach(each -> ends.retainAll(ids(each.ends())));
    return new DeedNode(
        cases.get(0).deed(),
        text,
        places.stream().mapToInt(levels::ofOperator).min().orElseThrow(),
        cases.stream().flatMap(each -> ids(each.guard().mentioned()).stream()).distinct().toList(),
        cases.stream().flatMap(each -> ids(each.brings()).stream()).distinct().toList(),
        List.copyOf(ends));
  }

  private List<Integer> ids(int[] some) {
    return Arrays.stream(some)
        .map(literal -> Arrays.binarySearch(literals, literal))
        .filter(id -> id >= 0)
        .boxed()
        .toList();
  }
}
