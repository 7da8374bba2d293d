package org.fsmgen.runtime.will;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.collect.Multimaps;
import org.fsmgen.runtime.fold.Fold;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.fold.Ledger;
import org.fsmgen.runtime.fold.Writes;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.ReactionRule;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Reads;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.rule.compile.Conditions;
import org.fsmgen.runtime.rule.compile.Effects;
import org.fsmgen.runtime.rule.compile.Rules;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/**
 * A game's deeds, by what they change. Work on one goal reads only the deeds that can serve it, so
 * the size of the rest of the game does not matter. Threads may share it.
 */
public final class Repertoire {
  /**
   * What a walk back from some variables comes to.
   *
   * @param deeds those that change one of the variables, ascending
   * @param variables the first ones, and all that those deeds read; no tallies
   */
  public record Reach(SortedSet<Integer> deeds, SortedSet<Integer> variables) {}

  private static final Self ANYBODY = Self.plain(Variables.SELF);

  private final Variables variables;
  private final Game game;
  private final Ledger ledger;
  private final Rules compiler;
  private final List<Rule> rules = new ArrayList<>();
  private final List<int[]> writes = new ArrayList<>();
  private final IntObjectHashMap<IntArrayList> writers = new IntObjectHashMap<>();
  private final Loads loads;
  private final int[] namesakes;
  private final Map<Integer, Rule> playersRules = new HashMap<>();
  private @Nullable Map<Integer, Values> setOutside;

  public Repertoire(Variables variables) {
    this.variables = variables;
    this.game = variables.game();
    this.ledger = new Ledger(variables);
    this.compiler = new Rules(variables);
    this.loads = new Loads(variables);
    this.namesakes = new int[game.story().deeds().size()];
    Map<List<Object>, Integer> firsts = new HashMap<>();
    Ledger blank = Ledger.blank(variables);
    for (int id = 0; id < namesakes.length; id++) {
      Deed deed = game.story().deeds().get(id);
      namesakes[id] = firsts.merge(List.of(deed.ability(), deed.target()), id, Math::min);
      rules.add(compiler.deed(id));
      Writes written = new Writes(blank, ANYBODY);
      written.note(rules.get(id).body());
      writes.add(written.variables(List.of()));
      for (int variable : writes.get(id)) {
        Multimaps.add(writers, variable, id);
      }
    }
  }

  public Variables variables() {
    return variables;
  }

  /** The first deed that reads the same as a step. */
  public int namesakeOf(int deed) {
    return namesakes[deed];
  }

  /** All agents share one rule, which is run with the doer as {@code self}. */
  public Rule ruleOf(int deed, int who) {
    return who == Player.ID ? playersRule(deed) : rules.get(deed);
  }

  /** What the deed comes to in real plays, in each case of its amounts. */
  public List<Folded> casesOf(int deed, int who) {
    Rule rule = ruleOf(deed, who);
    return new Fold(ledger, Self.plain(who), List.of(), 0).of(rule.guard(), rule.body());
  }

  /** The variables that the deed may change when this one does it; no tallies. */
  public IntStream writesOf(int deed, int who) {
    return bound(IntStream.of(writes.get(deed)), who);
  }

  /** Those that decide whether it is possible and what it does. */
  public IntStream readsOf(int deed, int who) {
    IntStream.Builder read = IntStream.builder();
    new Reads(ANYBODY, read).of(rules.get(deed));
    return IntStream.concat(bound(read.build(), who), writesOf(deed, who).flatMap(loads::beside));
  }

  /** The deeds that may change the variable when this one does them; some come twice. */
  public IntStream writersOf(int variable, int who) {
    if (variables.isOf(Sort.TALLY, variable)) {
      return loads.termsOf(variable).flatMap(term -> writersOf(term, who));
    }
    return IntStream.concat(IntStream.of(variable), variables.asOwn(variable, who).stream())
        .filter(writers::containsKey)
        .flatMap(key -> IntStream.of(writers.get(key).toArray()));
  }

  /** The variables that a goal of this one reads. */
  public IntStream readsOf(Condition goal, int who) {
    IntStream.Builder read = IntStream.builder();
    new Reads(ANYBODY, read).of(new Conditions(variables).of(goal));
    return bound(read.build(), who);
  }

  /** Walks back from some variables, through the deeds that are allowed. */
  public Reach reach(IntStream from, int who, IntPredicate allowed) {
    Reach reach = new Reach(new TreeSet<>(), new TreeSet<>());
    Deque<Integer> open = new ArrayDeque<>();
    IntConsumer read =
        variable -> {
          if (reach.variables().add(variable)) {
            open.add(variable);
          }
        };
    from.forEach(read);
    while (!open.isEmpty()) {
      for (int deed : writersOf(open.remove(), who).toArray()) {
        if (allowed.test(deed) && reach.deeds().add(deed)) {
          readsOf(deed, who).forEach(read);
        }
      }
    }
    return reach;
  }

  /** The same from all goals of a character, through each deed that some cast lets it do. */
  public Reach reachOf(int agent) {
    Persona persona = game.personaOf(agent);
    return reach(
        persona.goals().stream().flatMapToInt(goal -> readsOf(goal.condition(), agent)),
        agent,
        deed -> persona.mayDo(game.story().deeds().get(deed)));
  }

  /** The values that anything but a deed may give this flag, or this trait of that character. */
  synchronized Values setOutsideDeeds(int variable, int who) {
    if (setOutside == null) {
      setOutside = new HashMap<>();
      List<Effect> effects =
          Stream.concat(game.everyRule().map(ReactionRule::effects), game.effectsOutsideRules())
              .flatMap(List::stream)
              .filter(Effect::isOnFlag)
              .distinct()
              .toList();
      for (Instruction each : Effects.of(effects, variables)) {
        if (each instanceof Instruction.Assign it
            && it.value() instanceof Instruction.Constant to) {
          setOutside.merge(it.variable(), Values.of(to.value()), Values::union);
        }
      }
    }
    return setOutside
        .getOrDefault(variable, Values.NONE)
        .union(
            setOutside.getOrDefault(variables.asOwn(variable, who).orElse(variable), Values.NONE));
  }

  private synchronized Rule playersRule(int deed) {
    return playersRules.computeIfAbsent(deed, compiler::deedOfThePlayer);
  }

  private IntStream bound(IntStream open, int who) {
    return open.filter(id -> variables.has(id, who)).map(id -> variables.bound(id, who));
  }
}
