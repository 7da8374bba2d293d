package org.fsmgen.runtime.author.analysis.exhaustive;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.exhaustive.Choice.Option;
import org.fsmgen.runtime.author.analysis.exhaustive.space.Predecessors;
import org.fsmgen.runtime.author.analysis.exhaustive.space.Prizes;
import org.fsmgen.runtime.author.analysis.exhaustive.space.Routes;
import org.fsmgen.runtime.author.analysis.exhaustive.space.Routes.Route;
import org.fsmgen.runtime.author.analysis.exhaustive.space.Space;
import org.fsmgen.runtime.author.analysis.exhaustive.split.DecisionDiagram;
import org.fsmgen.runtime.author.analysis.exhaustive.split.Part;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.variable.Formula;

/** The search of one part, and the choices that it offers to each kind of answer. */
final class PartSearch {
  private final Part part;
  private final Space space;

  private final Exits exits;
  private final BitSet done;

  /** Explores what is left of the part's space. */
  PartSearch(Part part, Space space, DecisionDiagram needs, Limits limits) {
    this.part = part;
    this.space = space.exploreAll(limits);

    this.exits = new Exits(part, space, needs);
    this.done = space.where(part.done());
  }

  static PartSearch of(Part part, DecisionDiagram needs, Limits limits) {
    return new PartSearch(part, new Space(part.slice(), part.ends()), needs, limits);
  }

  /**
   * What the part can do with no more than these moves' steps, if the player never knows a fact.
   */
  static List<Option> neverKnowing(
      Part part, int fact, List<Move> moves, DecisionDiagram needs, Limits limits) {
    List<Label> steps =
        Stream.concat(moves.stream(), part.slice().moves().stream().filter(Part::opensGate))
            .map(Move::label)
            .toList();
    Space space = new Space(part.slice().rationed(steps).neverKnowing(fact), part.ends());
    return new PartSearch(part, space, needs, limits).quickest();
  }

  int worlds() {
    return space.size();
  }

  long bytes() {
    return space.bytes();
  }

  /** A shortest play to each exit where the part is done. */
  List<Option> quickest() {
    return exits.divide(done).stream().map(worlds -> exits.playTo(worlds.nextSetBit(0))).toList();
  }

  /** Each multiset of steps that can be this part's share of a way. */
  List<Choice> ways(Limits limits) {

    Map<List<Step>, List<Option>> bySteps = new LinkedHashMap<>();
    for (Route route : Routes.find(space, prizes(), limits)) {
      Option option = exits.option(route.world(), route.moves());
      List<Step> steps = Move.steps(option.moves()).stream().map(Step::undrawn).sorted().toList();
      bySteps.computeIfAbsent(steps, key -> new ArrayList<>()).add(option);
    }
    // With one exit, no route is found that has all the steps of another.
    boolean oneExit = part.gates().isEmpty() && part.outputs().isEmpty();
    List<Choice> choices = new ArrayList<>();
    bySteps.forEach(
        (steps, plays) -> {
          List<Option> shortcuts = oneExit ? List.of() : shortcuts(steps, bySteps, limits);
          choices.add(new Choice(plays, plays, shortcuts, steps.size()));
        });
    return choices;
  }

  /**
   * A nearest world of each kind that a softlock could leave this part in: worlds are of one kind
   * if they have the same exit and can still get to the same exits.
   *
   * @param mustBeDone whether other parts rely on this one's outputs to get where they are
   * @param toll what it costs to get as far as this part
   */
  List<Choice> stops(boolean mustBeDone, int toll, Limits limits) {
    List<BitSet> targets = exits.divide(done);
    Predecessors predecessors = new Predecessors(space);
    List<BitSet> leading = new ArrayList<>();
    for (BitSet target : targets) {
      limits.check((long) leading.size() * space.size() / 4, space.size(), "worlds");
      leading.add(predecessors.leadingTo(target));
    }
    BitSet stops = space.where(Formula.any(List.of(part.failure(), part.tolerated())).negate());
    if (mustBeDone) {
      stops.and(done);
    }
    List<Choice> choices = new ArrayList<>();
    for (BitSet sameExit : exits.divide(stops)) {
      Set<BitSet> futures = new HashSet<>();
      limits.check();
      for (int world : sameExit.stream().toArray()) {
        BitSet future = Exits.column(leading, world);
        if (futures.add(future)) {
          Option play = exits.playTo(world);
          List<Option> onward =
              future.stream()
                  .mapToObj(i -> exits.onward(world, targets.get(i).nextSetBit(0)))
                  .toList();
          int cost = play.moves().isEmpty() ? 0 : toll + play.moves().size();
          choices.add(new Choice(List.of(play), onward, List.of(), cost));
        }
      }
    }
    return choices;
  }

  /** Each set of outputs that the part can be done with is a prize. */
  private Prizes prizes() {
    Map<BitSet, BitSet> worldsWith = new LinkedHashMap<>();
    for (BitSet worlds : exits.divide(done)) {
      worldsWith
          .computeIfAbsent(exits.outputsOf(worlds.nextSetBit(0)), key -> new BitSet())
          .or(worlds);
    }
    return Prizes.of(space, worldsWith);
  }

  private List<Option> shortcuts(
      List<Step> steps, Map<List<Step>, List<Option>> bySteps, Limits limits) {
    limits.spend(bySteps.size());
    Set<Option> shortcuts = new LinkedHashSet<>();
    bySteps.forEach(
        (fewer, plays) -> {
          if (fewer.size() < steps.size() && isWithin(fewer, steps)) {
            plays.forEach(
                play -> shortcuts.add(new Option(play.need(), play.outputs(), List.of())));
          }
        });
    return List.copyOf(shortcuts);
  }

  /** Both are sorted. */
  private static boolean isWithin(List<Step> fewer, List<Step> steps) {
    int matched = 0;
    for (int i = 0; i < steps.size() && matched < fewer.size(); i++) {
      matched += steps.get(i).equals(fewer.get(matched)) ? 1 : 0;
    }
    return matched == fewer.size();
  }
}
