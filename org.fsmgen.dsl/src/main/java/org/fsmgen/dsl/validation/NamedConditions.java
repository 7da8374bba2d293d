package org.fsmgen.dsl.validation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.fsmgen.dsl.game.ConditionDecl;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.NameExpr;
import org.fsmgen.dsl.game.Proposition;
import org.fsmgen.dsl.lowering.Expressions;
import org.fsmgen.jobs.report.Prose;

/**
 * The conditions and quests of a game in order of use, found without recursion: a chain may be
 * long.
 */
final class NamedConditions {
  private final List<Proposition> usedFirst = new ArrayList<>();
  private final Map<NameExpr, List<String>> circles = new LinkedHashMap<>();
  private final Set<Proposition> seen = new HashSet<>();

  NamedConditions(Tree tree) {
    for (Proposition named : tree.every(Proposition.class)) {
      if (Expressions.bodyOf(named).isPresent() && seen.add(named)) {
        visit(named);
      }
    }
  }

  /** Each comes after all that it uses, unless they form a circle. */
  List<Proposition> usedFirst() {
    return usedFirst;
  }

  /** A use that closes a circle, with the names around it. */
  Map<NameExpr, List<String>> circles() {
    return circles;
  }

  /**
   * For each {@code condition}, the first term that passes the test in it or in a condition that it
   * uses. Quests are left out, since they answer for their own terms.
   */
  Map<Proposition, Expr> reaching(Predicate<Expr> test) {
    Map<Proposition, Expr> found = new HashMap<>();
    for (Proposition named : usedFirst) {
      if (named instanceof ConditionDecl condition) {
        Expressions.terms(condition.getCondition()).stream()
            .map(
                term ->
                    test.test(term)
                        ? term
                        : term instanceof NameExpr use ? found.get(use.getTarget()) : null)
            .filter(Objects::nonNull)
            .findFirst()
            .ifPresent(term -> found.put(named, term));
      }
    }
    return found;
  }

  private void visit(Proposition start) {
    List<Proposition> path = new ArrayList<>(List.of(start));
    Map<Proposition, Integer> onPath = new HashMap<>(Map.of(start, 0));
    Deque<Iterator<NameExpr>> unvisited = new ArrayDeque<>(List.of(usesIn(start)));
    while (!unvisited.isEmpty()) {
      if (unvisited.getFirst().hasNext()) {
        NameExpr use = unvisited.getFirst().next();
        Integer earlier = onPath.get(use.getTarget());
        if (earlier != null) {
          noteCircle(use, path.subList(earlier, path.size()));
        } else if (seen.add(use.getTarget())) {
          onPath.put(use.getTarget(), path.size());
          path.add(use.getTarget());
          unvisited.push(usesIn(use.getTarget()));
        }
      } else {
        unvisited.pop();
        Proposition done = path.remove(path.size() - 1);
        onPath.remove(done);
        usedFirst.add(done);
      }
    }
  }

  private void noteCircle(NameExpr use, List<Proposition> circle) {
    circles.put(use, Prose.abridge(circle, Proposition::getName));
  }

  private static Iterator<NameExpr> usesIn(Proposition named) {
    return Expressions.terms(Expressions.bodyOf(named).orElseThrow()).stream()
        .filter(NameExpr.class::isInstance)
        .map(NameExpr.class::cast)
        .filter(use -> Expressions.bodyOf(use.getTarget()).isPresent())
        .iterator();
  }
}
