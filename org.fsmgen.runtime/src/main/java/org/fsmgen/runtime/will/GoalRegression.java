package org.fsmgen.runtime.will;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/**
 * Regresses from a goal through a character's deeds, cheapest first, and keeps each condition that
 * no better one covers. What is kept, in that order, is the goal's {@link PlanTable}.
 */
final class GoalRegression {
  /** In comparisons of two conditions: a fraction of a second. */
  private static final long MOST_WORK = 30_000_000;

  private static final int WORK_OF_A_CONDITION = 100;

  /**
   * From where the cube holds, so many deeds reach the goal at that cost.
   *
   * @param needs a bit for each doubted ability that they use
   * @param next the place of the kept condition that the first deed leads to
   */
  private record Node(Cube cube, long needs, long cost, int length, int deed, int next, int age) {}

  /** The contract's order first. Among equals the widest, as it may cover the others. */
  private static final Comparator<Node> ORDER =
      Comparator.comparingLong(Node::cost)
          .thenComparingInt(Node::length)
          .thenComparingInt(Node::deed)
          .thenComparingInt(node -> node.cube().size() + Long.bitCount(node.needs()))
          .thenComparingInt(Node::age);

  private static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;

    TooLarge() {
      super(null, null, false, false);
    }
  }

  private final Repertoire deeds;
  private final Variables variables;
  private final Nature nature;
  private final Condition goal;
  private final Repertoire.Reach reach;
  private final FlagMutexes mutexes;
  private final SumBounds sums;
  private final List<Integer> doubted = new ArrayList<>();
  private final Map<Integer, Values> domains = new HashMap<>();
  private final Map<Integer, List<Folded>> cases = new HashMap<>();
  private final PriorityQueue<Node> open = new PriorityQueue<>(ORDER);
  private final List<Node> kept = new ArrayList<>();
  private int nodes;
  private long work;

  GoalRegression(Repertoire deeds, Nature nature, Condition goal) {
    this.deeds = deeds;
    this.variables = deeds.variables();
    this.nature = nature;
    this.goal = goal;
    this.reach = deeds.reach(deeds.readsOf(goal, nature.id()), nature.id(), nature::canDo);
    this.mutexes = new FlagMutexes(deeds, nature.id(), reach.variables());
    this.sums = new SumBounds(variables, this::domainOf);
  }

  Optional<PlanTable> run() {
    try {
      List<Cube> ends = cubes(Cube.EVERYWHERE, Formulas.of(goal, variables, nature.id()));
      ends.forEach(cube -> offer(new Node(sums.loosened(cube), 0, 0, 0, -1, -1, nodes++)));
      while (!open.isEmpty()) {
        Node node = open.remove();
        if (isNew(node)) {
          kept.add(node);
          require(kept.size() <= PlanTable.MOST_ROWS + ends.size());
          regress(kept.size() - 1);
        }
      }
      return Optional.of(table());
    } catch (TooLarge tooLarge) {
      return Optional.empty();
    }
  }

  private void regress(int place) {
    Node after = kept.get(place);
    int[] writers =
        after
            .cube()
            .variables()
            .flatMap(variable -> deeds.writersOf(variable, nature.id()))
            .filter(nature::canDo)
            .sorted()
            .distinct()
            .toArray();
    for (int deed : writers) {
      for (Folded way : cases.computeIfAbsent(deed, id -> deeds.casesOf(id, nature.id()))) {
        require(way.isFollowed());
        Cube before = before(after.cube(), way.changes());
        if (before != null && !after.cube().covers(before)) {
          long needs = after.needs() | bitOf(deed);
          long cost = after.cost() + nature.costOf(deed);
          for (Cube cube : cubes(before, way.needs())) {
            Cube loose = sums.loosened(cube);
            offer(new Node(loose, needs, cost, after.length() + 1, deed, place, nodes++));
          }
        }
      }
    }
  }

  private @Nullable Cube before(Cube after, List<Change> changes) {
    spend(changes.size());
    Cube cube = after;
    for (int at = 0; at < changes.size() && cube != null; at++) {
      int variable = changes.get(at).variable();
      Values side = after.get(variable);
      if (!side.equals(Values.ALL)) {
        cube = cube.with(variable, changes.get(at).preimage(side), domainOf(variable));
      }
    }
    return cube;
  }

  /** The part of the cube in which the formula holds, in disjunctive normal form. */
  private List<Cube> cubes(Cube cube, Formula formula) {
    spend(1 + cube.size());
    if (formula instanceof Formula.Test test) {
      int id = test.variable();
      Cube part = cube.with(id, cube.get(id).intersect(test.values()), domainOf(id));
      return part == null ? List.of() : List.of(part);
    } else if (formula instanceof Formula.Any) {
      List<Cube> parts = new ArrayList<>();
      formula.parts().forEach(part -> parts.addAll(cubes(cube, part)));
      spend((long) WORK_OF_A_CONDITION * parts.size());
      return parts.stream().anyMatch(part -> part.covers(cube)) ? List.of(cube) : parts;
    }
    // The tests first, since they may settle the alternatives.
    List<Formula> conjuncts = new ArrayList<>(formula.parts());
    conjuncts.sort(Comparator.comparing(Formula.Any.class::isInstance));
    List<Cube> parts = List.of(cube);
    for (Formula conjunct : conjuncts) {
      List<Cube> narrowed = new ArrayList<>();
      parts.forEach(part -> narrowed.addAll(cubes(part, conjunct)));
      parts = narrowed;
    }
    return parts;
  }

  private void offer(Node node) {
    spend(WORK_OF_A_CONDITION + 10L * node.cube().size());
    if (isNew(node) && mutexes.allows(node.cube())) {
      open.add(node);
    }
  }

  /** Whether some world meets it, and no kept condition covers it. */
  private boolean isNew(Node node) {
    spend(kept.size());
    Cube tight = sums.tightened(node.cube());
    if (tight == null) {
      return false;
    }
    for (Node better : kept) {
      if ((better.needs() & ~node.needs()) == 0 && better.cube().covers(tight)) {
        return false;
      }
    }
    return true;
  }

  private long bitOf(int deed) {
    int ability = variables.game().story().deeds().get(deed).ability();
    if (!nature.doubts(ability)) {
      return 0;
    } else if (!doubted.contains(ability)) {
      doubted.add(ability);
      require(doubted.size() <= Long.SIZE);
    }
    return 1L << doubted.indexOf(ability);
  }

  private Values domainOf(int variable) {
    return domains.computeIfAbsent(
        variable,
        id ->
            isAgentsPlace(id)
                ? variables.placesOf(variables.subjectOf(id) + Player.ID).stream()
                    .map(Values::of)
                    .reduce(Values.NONE, Values::union)
                : variables.get(id).values());
  }

  private boolean isAgentsPlace(int variable) {
    return variables.isOf(Sort.PLACE, variable) && variable != variables.place(Player.ID);
  }

  /** The goal's own conditions came first, and are no rows. */
  private PlanTable table() {
    int ends = (int) kept.stream().filter(node -> node.length() == 0).count();
    List<PlanTable.Row> rows = new ArrayList<>();
    for (Node node : kept.subList(ends, kept.size())) {
      List<Integer> needs =
          BitSet.valueOf(new long[] {node.needs()}).stream()
              .mapToObj(doubted::get)
              .sorted()
              .toList();
      rows.add(
          new PlanTable.Row(
              node.cube().formula(variables, this::domainOf),
              needs,
              node.deed(),
              node.cost(),
              node.length(),
              Math.max(PlanTable.NO_ROW, node.next() - ends)));
    }
    List<Formula> assumed = new ArrayList<>(mutexes.used());
    reach.variables().stream()
        .filter(this::isAgentsPlace)
        .forEach(id -> assumed.add(Formula.test(id, domainOf(id))));
    PlanTable table = new PlanTable(rows, Formula.all(assumed), deeds);
    require(rows.size() <= PlanTable.MOST_ROWS && table.doubts().size() <= PlanTable.MOST_DOUBTS);
    return table;
  }

  private void spend(long more) {
    work += more;
    require(work <= MOST_WORK);
  }

  private static void require(boolean fits) {
    if (!fits) {
      throw new TooLarge();
    }
  }
}
