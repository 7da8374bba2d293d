package org.fsmgen.runtime.author.trap;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.fsmgen.runtime.author.analysis.slice.ConeOfInfluence;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.move.Writers;
import org.fsmgen.runtime.need.Need;
import org.fsmgen.runtime.need.NeedWalk;
import org.fsmgen.runtime.need.Provider;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Phrases;
import org.fsmgen.runtime.variable.Repeats;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variable;
import org.jspecify.annotations.Nullable;

/** Explains why an objective cannot be won at all. */
public final class Obstacles {
  /**
   * One link in the chain of reasons why an objective is out of reach.
   *
   * @param missing a condition that no play can bring about, such as {@code has Crossbow}
   * @param reason why not, such as {@code trade Smith Gold for Crossbow needs Smith is Idle}
   * @param isRoot whether the chain ends here
   */
  public record Obstacle(String missing, String reason, boolean isRoot) {
    public String text() {
      return "'" + missing + "': " + reason;
    }
  }

  static final String FALLS_SHORT = "never gets it there";

  private static final int MOST_STEPS_NAMED = 3;

  /** Each costs some passes over all worlds. */
  private static final int MOST_STANDOFFS = 8;

  private final Game game;
  private final Phrases phrases;
  private final Mechanics mechanics;
  private final Writers writers;
  private final boolean isFromTheStart;

  /** From the situation, or else from the start. */
  Obstacles(Table table, @Nullable World situation) {
    World first = situation == null ? World.start(table.game()) : situation;
    Moves source = new Moves(table.rows(), first.variables().carried());
    this.isFromTheStart = situation == null;
    List<Move> moves = new ConeOfInfluence(source).moves(Picks.of(table));
    this.game = table.game();
    this.phrases = new Phrases(source.variables());
    this.mechanics = new Mechanics(moves, first);
    this.writers = new Writers(Move.withWholeEvents(moves));
  }

  /** The obstacles, from the objective's own condition down to the root causes. */
  List<Obstacle> find(Objective objective) {
    Question question =
        Question.of(objective, mechanics.start().variables()).firstWinFrom(mechanics.start());
    String whole = new Wording(game).of(objective.condition());
    if (question.goal().isFalse()) {
      return List.of(new Obstacle(whole, "that can never hold", true));
    } else if (question.repeat().isPresent()) {
      String holds = isFromTheStart ? "that holds at the start" : "that holds already";
      return List.of(new Obstacle(whole, holds + ", and no play makes it true anew", true));
    } else if (mechanics.start().holds(question.failure())) {
      return List.of(new Obstacle(whole, "the quest has failed at the start", true));
    }
    OpenWorlds worlds = new OpenWorlds(mechanics, question);
    if (question.goal().holds(worlds::allows)) {
      String reason =
          question.goal().conjuncts().size() > 1
              ? "these never hold at once"
              : "no play gets there";
      String before = question.failure().isFalse() ? "" : " before the quest fails";
      return List.of(new Obstacle(phrases.of(question.goal()), reason + before, true));
    }
    return new Chain(worlds, question).obstacles();
  }

  /** The links for one objective. */
  private final class Chain {
    private final OpenWorlds worlds;
    private final Standoffs standoffs;
    private final NeedWalk walk;
    private final List<Formula.Test> first;
    private final Map<Formula.Test, List<Obstacle>> told = new HashMap<>();
    private final Set<Formula> met = new HashSet<>();
    private int standoffsLeft = MOST_STANDOFFS;

    Chain(OpenWorlds worlds, Question question) {
      this.worlds = worlds;
      this.standoffs = new Standoffs(mechanics, worlds, question.failure());
      this.walk = new NeedWalk(mechanics.start().variables(), writers, worlds::allows);
      this.first = walk.lacking(question.goal()).tests();
      met.addAll(first);
    }

    List<Obstacle> obstacles() {
      return walk.from(first, this::explain).stream()
          .flatMap(link -> Objects.requireNonNull(told.get(link.need().test())).stream())
          .toList();
    }

    /** Tells the need and the standoffs behind it, and gives the tests to go on to. */
    private List<Formula.Test> explain(Need need) {
      List<Obstacle> links = new ArrayList<>();
      List<Formula.Test> tests = new ArrayList<>();
      Deque<Formula> pending = new ArrayDeque<>(List.of(need.test()));
      while (!pending.isEmpty()) {
        Formula missing = pending.remove();
        Standoffs.Standoff why = links.isEmpty() ? whyNot(need) : standoff(missing);
        List<Formula> onward = why.onward().stream().filter(met::add).toList();
        for (Formula next : onward) {
          if (next instanceof Formula.Test test) {
            tests.add(test);
          } else {
            pending.add(next);
          }
        }
        String otherwise = need.providers().isEmpty() ? noStep(need.test()) : "no play gets there";
        links.add(new Obstacle(phrases.of(missing), text(why, otherwise), onward.isEmpty()));
      }
      told.put(need.test(), links);
      return tests;
    }

    /** A counter may have steps that move it, though none of them that far. */
    private String noStep(Formula.Test test) {
      String name = mechanics.start().variables().get(test.variable()).name();

      return (isFromTheStart ? "" : asItIs(test.variable()))
          + "no step brings that about"
          + worlds.bound(test).map(it -> ", and " + name + " " + it).orElse("");
    }

    /** Such as "Scout is Dead, and ". */
    private String asItIs(int id) {
      Variable variable = mechanics.start().variables().get(id);
      return variable.sort() == Sort.STATE || variable.sort() == Sort.RELATION
          ? variable.name() + " is " + variable.label(mechanics.start().get(id)) + ", and "
          : "";
    }

    private Standoffs.Standoff standoff(Formula missing) {
      return standoffsLeft-- > 0
          ? standoffs.of(missing)
          : new Standoffs.Standoff(new LinkedHashMap<>(), new ArrayList<>());
    }

    private Standoffs.Standoff whyNot(Need need) {
      Map<Label, List<Provider>> steps = new LinkedHashMap<>();
      for (Provider provider : need.nearestFirst(test -> 1)) {
        steps.computeIfAbsent(provider.move().label(), step -> new ArrayList<>()).add(provider);
      }
      Standoffs.Standoff why =
          need.providers().stream().anyMatch(it -> it.lacks().isTrue())
              ? standoff(need.test())
              : new Standoffs.Standoff(new LinkedHashMap<>(), new ArrayList<>());
      steps.forEach(
          (step, providers) -> {
            if (why.shortfalls().size() < MOST_STEPS_NAMED && !why.shortfalls().containsKey(step)) {
              why.shortfalls().put(step, shortfall(providers));
              why.onward().addAll(providers.get(0).lacks().tests());
            }
          });
      return why;
    }
  }

  private String text(Standoffs.Standoff why, String otherwise) {
    return why.shortfalls().isEmpty()
        ? otherwise
        : why.shortfalls().entrySet().stream()
            .map(step -> step.getKey().text(game) + " " + step.getValue())
            .collect(Collectors.joining("; "));
  }

  /** Of one step's moves, the nearest first. Any of them would do. */
  private String shortfall(List<Provider> providers) {
    Formula lacks = Repeats.dropped(Formula.any(providers.stream().map(Provider::lacks).toList()));
    if (lacks.isFalse()) {
      return "needs something that can never hold";
    } else if (lacks.isTrue()) {
      return FALLS_SHORT;
    }
    Formula nearest = providers.get(0).lacks();
    return lacks.tests().size() > nearest.tests().size() + MOST_STEPS_NAMED
        ? "needs " + phrases.conjunct(nearest) + ", or something else that is out of reach"
        : "needs " + phrases.of(lacks);
  }
}
