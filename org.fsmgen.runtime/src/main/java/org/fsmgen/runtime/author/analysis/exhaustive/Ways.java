package org.fsmgen.runtime.author.analysis.exhaustive;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.fsmgen.runtime.author.analysis.exhaustive.Choice.Option;
import org.fsmgen.runtime.author.analysis.exhaustive.split.DecisionDiagram;
import org.fsmgen.runtime.author.analysis.exhaustive.split.Part;
import org.fsmgen.runtime.author.analysis.exhaustive.split.Split;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.model.Desire;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/** All the ways of an objective, which may be far too many to list. */
public final class Ways {
  private record Ignorance(int depth, int fact, List<Move> moves) {}

  private final Split split;
  private final List<List<Choice>> choices;
  private final Variables variables;

  private final Lattice lattice;
  private final Lattice.Node root;
  private final Map<Ignorance, List<Option>> withoutFact = new HashMap<>();
  private final Set<Use> used = new LinkedHashSet<>();
  private Limits limits;
  private Consumer<List<Step>> check = steps -> {};

  Ways(Split split, List<List<Choice>> choices, Variables variables, Limits limits) {
    this.split = split;
    this.choices = choices;
    this.variables = variables;
    this.limits = limits;
    this.lattice = lattice(choices, choice -> false);
    this.root = lattice.root(false);
    findUses();
    // Listing takes about as long as this did, and must work after other searches used up the time.
    this.limits = Limits.none();
  }

  /** The ways of an objective that cannot be won. */
  public static Ways none(Variables variables) {
    return new Ways(
        new Split(List.of(), new DecisionDiagram(), DecisionDiagram.HOPELESS),
        List.of(),
        variables,
        Limits.none());
  }

  /** Has each way shown to the check before it is listed. */
  public void checkEach(Consumer<List<Step>> replay) {
    check = replay;
  }

  public BigInteger count() {
    return root.paths;
  }

  /** All that some way uses. */
  public Set<Use> used() {
    return Collections.unmodifiableSet(used);
  }

  /** Up to so many ways, the shortest first; with {@code using}, only ways that use it. */
  public synchronized List<Way> list(int most, @Nullable Use using) {
    if (using != null && !used.contains(using)) {
      return List.of();
    }
    Lattice.Node from = using == null ? root : rootUsing(using);
    List<Way> ways =
        Paths.cheapest(from, most).stream()
            .map(path -> new Way(steps(from, path), factsUsed(path)))
            .toList();
    ways.forEach(way -> check.accept(way.steps()));
    return ways;
  }

  /** Up to so many of the shortest ways, each as its sorted steps, to compare with others. */
  public Set<List<Step>> stepSets(int most) {
    return Paths.cheapest(root, most).stream()
        .map(path -> steps(root, path).stream().map(Step::undrawn).sorted().toList())
        .collect(Collectors.toSet());
  }

  private List<Step> steps(Lattice.Node from, List<Lattice.Edge> path) {
    return Move.steps(Paths.play(split, from, path));
  }

  private Lattice.Node rootUsing(Use use) {
    if (use.kind() != Desire.Usable.FACTS) {
      Predicate<Choice> wanted = each -> Move.steps(each.moves()).stream().anyMatch(use::isIn);
      return lattice(choices, wanted).root(true);
    }
    int fact = variables.fact(use.id());
    List<List<Choice>> stricter = new ArrayList<>(choices);
    for (int depth = 0; depth < choices.size(); depth++) {
      int at = depth;
      if (factsOf(depth).contains(fact)) {
        stricter.set(at, choices.get(at).stream().map(each -> needing(at, each, fact)).toList());
      }
    }
    return lattice(stricter, choice -> false).root(false);
  }

  private void findUses() {
    Set<Lattice.Node> layer = root.isLive() ? Set.of(root) : Set.of();
    for (int depth = 0; depth < choices.size(); depth++) {
      List<Integer> facts = factsOf(depth);
      Set<Lattice.Node> next = new LinkedHashSet<>();
      for (Lattice.Node node : layer) {
        for (Lattice.Edge edge : node.edges) {
          next.add(edge.target());
          for (Move move : edge.choice().moves()) {
            used.addAll(Use.of(move));
          }
          facts.forEach(fact -> noteIfUsed(node.asked, edge.choice(), fact));
        }
      }
      layer = next;
    }
  }

  private void noteIfUsed(Lattice.Asked asked, Choice choice, int fact) {
    Use use = Use.fact(variables.subjectOf(fact));
    if (!used.contains(use)) {
      Lattice.Asked next = lattice.after(asked, needing(asked.depth(), choice, fact));
      if (!lattice.isHopeless(next) && lattice.solve(next).isLive()) {
        used.add(use);
      }
    }
  }

  private List<Integer> factsUsed(List<Lattice.Edge> path) {
    List<Lattice.Asked> plain = new ArrayList<>(List.of(root.asked));
    path.forEach(edge -> plain.add(lattice.after(plain.get(plain.size() - 1), edge.choice())));
    List<Integer> facts = new ArrayList<>();
    for (int depth = 0; depth < path.size(); depth++) {
      for (int fact : factsOf(depth)) {
        int id = variables.subjectOf(fact);
        if (!used.contains(Use.fact(id))) {
          continue;
        }
        Lattice.Asked asked =
            lattice.after(plain.get(depth), needing(depth, path.get(depth).choice(), fact));
        // Once it asks the same as the way itself, doing without the fact has come to nothing.
        while (!lattice.isHopeless(asked) && !asked.equals(plain.get(asked.depth()))) {
          asked = lattice.after(asked, path.get(asked.depth()).choice());
        }
        if (!lattice.isHopeless(asked)) {
          facts.add(id);
        }
      }
    }
    Collections.sort(facts);
    return facts;
  }

  /** The choice, for which winning without the fact counts as a shortcut. */
  private Choice needing(int depth, Choice choice, int fact) {
    Part part = split.parts().get(depth);
    return choice.withShortcuts(
        withoutFact.computeIfAbsent(
            new Ignorance(depth, fact, choice.moves()),
            key -> PartSearch.neverKnowing(part, fact, choice.moves(), split.needs(), limits)));
  }

  private List<Integer> factsOf(int depth) {
    return split.parts().get(depth).slice().variables().stream()
        .filter(Slice.Variable::isFact)
        .map(Slice.Variable::id)
        .toList();
  }

  private Lattice lattice(List<List<Choice>> of, Predicate<Choice> wanted) {
    return new Lattice(split, of, Lattice.Purpose.WAYS, wanted, limits);
  }
}
