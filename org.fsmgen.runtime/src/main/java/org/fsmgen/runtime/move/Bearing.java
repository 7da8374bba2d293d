package org.fsmgen.runtime.move;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.fold.Ledger;
import org.fsmgen.runtime.fold.Writes;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Never;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Rulebook;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.rule.Outcome;
import org.fsmgen.runtime.rule.Reads;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.rule.compile.Conditions;
import org.fsmgen.runtime.rule.compile.Goals;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.Loads;
import org.fsmgen.runtime.will.Repertoire;

/**
 * Finds the characters whose deeds can bear on an objective, a {@code never} or another question,
 * under any table and any cast. It reads only rules, so nobody is compiled to find that out.
 */
final class Bearing {
  private final Rulebook book;
  private final Variables variables;
  private final Game game;
  private final Loads loads;
  private final IntObjectHashMap<List<Runnable>> writers = new IntObjectHashMap<>();
  private final BitSet seen = new BitSet();
  private final Deque<Integer> open = new ArrayDeque<>();
  private final SortedSet<Integer> found = new TreeSet<>();

  private Bearing(Rulebook book) {
    this.book = book;
    this.variables = book.variables();
    this.game = variables.game();
    this.loads = new Loads(variables);
  }

  /** Their ids, with {@link Player#ID} if the player's own deeds can. */
  static SortedSet<Integer> of(Rulebook book, IntFunction<AgentSteps> steps) {
    Game game = book.variables().game();
    return game.story().deeds().isEmpty()
            || (game.objectives().isEmpty() && game.nevers().isEmpty())
        ? new TreeSet<>()
        : new Bearing(book).onObjectives(steps);
  }

  /** What bears on them or on these variables. */
  static Influence on(IntStream more, Rulebook book, IntFunction<AgentSteps> steps) {
    Bearing bearing = new Bearing(book);
    more.forEach(bearing::read);
    return new Influence(bearing.onObjectives(steps), bearing.seen);
  }

  /** Those who bear on some variables, and on what some characters do; those are among them. */
  static SortedSet<Integer> of(
      Rulebook book, IntFunction<AgentSteps> steps, IntStream asked, Collection<Integer> doers) {
    Bearing bearing = new Bearing(book);
    Variables variables = book.variables();
    asked
        .flatMap(
            id -> variables.isOf(Sort.TALLY, id) ? bearing.loads.termsOf(id) : IntStream.of(id))
        .forEach(bearing::read);
    doers.forEach(agent -> bearing.enter(agent, book.wills().deeds().reachOf(agent)));
    return bearing.run(steps);
  }

  private SortedSet<Integer> onObjectives(IntFunction<AgentSteps> steps) {
    Reads reads = reads(book.self(Player.ID));
    Conditions conditions = new Conditions(variables);
    Stream.concat(
            game.objectives().stream()
                .flatMap(it -> Stream.of(it.condition(), it.unless(), it.tolerating())),
            game.nevers().stream().map(Never::condition))
        .forEach(condition -> reads.of(conditions.of(condition)));
    return run(steps);
  }

  private SortedSet<Integer> run(IntFunction<AgentSteps> steps) {
    noteDeeds();
    for (int agent = 0; agent < game.agents().size(); agent++) {
      noteAgent(agent, steps.apply(agent));
    }
    Self player = book.self(Player.ID);
    book.events().forEach(event -> note(event, List.of()));
    for (Step step : book.stepsOf(Player.ID).toList()) {
      Rule rule = book.ruleOf(step).orElseThrow();
      IntStream roads =
          rule.choice().stream().flatMapToInt(it -> player.placesOf(List.of(it.topic())));
      note(rule, roads.mapToObj(player.outcomes()::get).toList());
    }

    Set<Runnable> entered = Collections.newSetFromMap(new IdentityHashMap<>());
    while (!open.isEmpty()) {
      writers.getOrDefault(open.remove(), List.of()).stream()
          .filter(entered::add)
          .forEach(Runnable::run);
    }
    return found;
  }

  private void noteDeeds() {
    Repertoire deeds = book.wills().deeds();
    for (int agent : game.characters().toArray()) {
      Repertoire.Reach reach = deeds.reachOf(agent);
      note(
          IntStream.concat(
              reach.deeds().stream().flatMapToInt(deed -> deeds.writesOf(deed, agent)).distinct(),
              mindOf(agent)),
          () -> enter(agent, reach));
    }
    for (int id = 0; id < game.story().deeds().size(); id++) {
      int deed = id;
      if (game.player().persona().mayDo(game.story().deeds().get(deed))) {
        note(
            deeds.writesOf(deed, Player.ID),
            () -> {
              found.add(Player.ID);
              deeds.readsOf(deed, Player.ID).forEach(this::read);
            });
      }
    }
  }

  private void enter(int agent, Repertoire.Reach reach) {
    found.add(agent);
    mindOf(agent).forEach(this::read);
    reach.variables().forEach(this::read);
    new Goals(variables, agent).pursuits().forEach(reads(book.self(agent))::of);
  }

  /** A later version may read these from a save. */
  private IntStream mindOf(int agent) {
    return IntStream.concat(
        variables.ofDraw(agent),
        game.personaOf(agent).wants().isEmpty()
            ? IntStream.empty()
            : IntStream.of(variables.done(agent)));
  }

  private void noteAgent(int agent, AgentSteps steps) {
    note(
        IntStream.of(steps.changed()),
        () -> {
          Self self = book.self(agent);
          Reads reads = reads(self);
          steps.steps().forEach(step -> reads.of(book.ruleOf(step).orElseThrow()));
          steps.holdings().forEach(this::read);
          read(self.outcomes(), reads, steps.changed());
        });
  }

  private void note(Rule rule, List<Outcome> outcomes) {
    Self player = book.self(Player.ID);
    Writes writes = new Writes(Ledger.blank(variables), player);
    writes.note(rule.body());
    outcomes.forEach(outcome -> writes.note(outcome.effects()));
    int[] changed = writes.variables(List.of());
    note(
        IntStream.of(changed),
        () -> {
          Reads reads = reads(player);
          reads.of(rule);
          read(outcomes, reads, changed);
        });
  }

  /** Once one of these variables counts, so does all that their writer reads. */
  private void note(IntStream written, Runnable entering) {
    for (int variable : written.toArray()) {
      if (!writers.containsKey(variable)) {
        writers.put(variable, new ArrayList<>(1));
      }
      writers.get(variable).add(entering);
    }
  }

  private void read(List<Outcome> outcomes, Reads reads, int[] changed) {
    for (Outcome outcome : outcomes) {
      reads.of(outcome.guard());
      reads.of(outcome.effects());
    }
    IntStream.of(changed).flatMap(loads::beside).forEach(this::read);
  }

  private Reads reads(Self self) {
    return new Reads(
        self,
        variable -> {
          if (variables.has(variable, self.id())) {
            read(variables.bound(variable, self.id()));
          }
        });
  }

  private void read(int variable) {
    if (!seen.get(variable)) {
      seen.set(variable);
      open.add(variable);
    }
  }
}
