package org.fsmgen.runtime.story;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.collect.Multimaps;
import org.fsmgen.runtime.fold.Ledger;
import org.fsmgen.runtime.fold.Writes;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.rule.Reads;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.Loads;
import org.fsmgen.runtime.will.Repertoire;

/** Who and what can bear on which characters, by the variables that each reads and changes. */
final class Influences {
  /**
   * All that can bear on some characters, those included.
   *
   * @param variables two worlds that agree on these have the same future, as far as these go
   */
  record Cone(List<Mind> minds, List<Rule> moves, int[] variables) {}

  private final Scene scene;
  private final Loads loads;
  private final List<Mind> minds;
  private final List<Rule> moves;

  /** By source: the minds, then the moves, then the events. */
  private final List<int[]> reads = new ArrayList<>();

  private final IntObjectHashMap<IntArrayList> writers = new IntObjectHashMap<>();

  Influences(Scene scene, List<Mind> minds, Collection<Rule> moves) {
    this.scene = scene;
    this.loads = new Loads(scene.world.variables());
    this.minds = List.copyOf(minds);
    this.moves = List.copyOf(moves);
    minds.forEach(mind -> add(mind.performer.actor()));
    Ledger blank = Ledger.blank(scene.world.variables());
    Stream.concat(moves.stream(), scene.rules.events().stream()).forEach(rule -> add(rule, blank));
  }

  Cone of(Predicate<Mind> chosen) {
    BitSet sources = new BitSet();
    BitSet variables = new BitSet();
    Deque<Integer> open = new ArrayDeque<>();
    IntConsumer enter =
        source -> {
          if (!sources.get(source)) {
            sources.set(source);
            open.add(source);
          }
        };
    IntStream.range(0, minds.size()).filter(at -> chosen.test(minds.get(at))).forEach(enter);
    while (!open.isEmpty()) {
      for (int variable : reads.get(open.remove())) {
        if (!variables.get(variable) && writers.containsKey(variable)) {
          Arrays.stream(writers.get(variable).toArray()).forEach(enter);
        }
        variables.set(variable);
      }
    }
    return new Cone(
        sources.get(0, minds.size()).stream().mapToObj(minds::get).toList(),
        sources.get(minds.size(), minds.size() + moves.size()).stream()
            .mapToObj(moves::get)
            .toList(),
        variables.stream().toArray());
  }

  private void add(Actor actor) {
    Variables variables = scene.world.variables();
    Repertoire deeds = scene.deeds;
    int id = actor.id();
    Repertoire.Reach reach =
        deeds.reach(
            actor.goals().stream().flatMapToInt(goal -> deeds.readsOf(goal.condition(), id)),
            id,
            actor::canDo);
    IntStream.Builder read = IntStream.builder();
    reach.variables().forEach(read::add);
    variables.ofDraw(id).forEach(read);
    variables.all(Sort.BUILD).forEach(read);
    read.add(variables.state(id));
    if (actor.goals().stream().anyMatch(goal -> !goal.isStanding())) {
      read.add(variables.done(id));
    }
    add(read.build(), reach.deeds().stream().flatMapToInt(deed -> deeds.writesOf(deed, id)));
  }

  private void add(Rule rule, Ledger blank) {
    Writes writes = new Writes(blank, WorldMoves.NOBODY);
    writes.note(rule.body());
    int[] written = writes.variables(List.of());
    IntStream.Builder read = IntStream.builder();
    new Reads(WorldMoves.NOBODY, read).of(rule);
    Arrays.stream(written).flatMap(loads::beside).forEach(read);
    add(read.build(), Arrays.stream(written));
  }

  private void add(IntStream read, IntStream written) {
    written.distinct().forEach(variable -> Multimaps.add(writers, variable, reads.size()));
    reads.add(read.filter(variable -> variable < scene.world.variables().count()).toArray());
  }
}
