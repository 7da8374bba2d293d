package org.fsmgen.dsl.repair;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.trap.Plays;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.author.trap.TrapConditions.Lack;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Consequence;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Phrases;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/** Proposes to give back what a trap took, through an agent or a road that the game has. */
final class Restorations {
  /** A step on an agent that gave the player something, and the world after it. */
  private record Source(Step.Act step, Row row, World after) {}

  private static final Set<Sort> SETTING = Set.of(Sort.PLACE, Sort.RELATION, Sort.BUILD);

  private final Plays plays;
  private final Scribe scribe;
  private final Game game;
  private final Interpreter interpreter;
  private final Variables variables;
  private final Phrases phrases;
  private final Trap trap;
  private final World before;
  private final World after;
  private final List<Lack> lacks;

  Restorations(Revision revision, Trap trap, List<Lack> lacks) {
    this.scribe = new Scribe(revision.sources());
    this.game = revision.game();
    this.plays = revision.plays();
    this.interpreter = revision.interpreter();
    this.trap = trap;
    this.before = interpreter.replay(trap.approach()).orElseThrow();
    this.after = interpreter.replay(trap.play()).orElseThrow();
    this.variables = before.variables();
    this.phrases = new Phrases(variables);
    this.lacks = lacks.stream().filter(this::isFair).toList();
  }

  /** A source restocks, or there is a way back. */
  Stream<Proposal> returns() {
    return lacks.stream()
        .flatMap(
            lack ->
                isGoods(lack)
                    ? sources(lack, interpreter.start(), trap.approach()).stream()
                        .flatMap(source -> restock(lack, source))
                    : wayBack(lack));
  }

  /** Whether the step ends an agent from whom the win would have had something. */
  boolean killsASource() {
    return lacks.stream().anyMatch(lack -> killed(lack).findAny().isPresent());
  }

  /** The dead leave what they would have given then and there, for the asking. */
  Stream<Proposal> legacies() {
    return lacks.stream()
        .filter(lack -> variables.get(lack.variable()).isOwnedAt(lack.value()))
        .flatMap(lack -> killed(lack).filter(this::isFree).map(source -> legacy(lack, source)));
  }

  /** The dead stay dead, and no objective is handed out or taken back. */
  boolean isFair(Lack lack) {
    int id = lack.variable();
    return !(variables.sortOf(id) == Sort.STATE && isFinal(after.get(id)))
        && game.objectives().stream()
            .noneMatch(
                objective ->
                    Formulas.of(objective.condition(), variables, Player.ID).tests().stream()
                        .anyMatch(
                            test ->
                                test.variable() == id
                                    && (variables.isNumber(id)
                                        || test.values().contains(lack.value())
                                            != test.values().contains(after.get(id)))
                                    && (objective.equals(trap.objective())
                                        || !isUndone(lack, test))));
  }

  /** Going back to where another objective is merely won on the way hands nothing out. */
  private boolean isUndone(Lack lack, Formula.Test goal) {
    return before.get(lack.variable()) == lack.value()
        && !variables.isNumber(lack.variable())
        && goal.values().contains(lack.value());
  }

  private boolean isGoods(Lack lack) {
    return variables.isNumber(lack.variable())
        || variables.get(lack.variable()).isOwnedAt(lack.value());
  }

  /** The steps of a play that bring the thing, or more of it. */
  private List<Source> sources(Lack lack, World from, List<Step> play) {
    int id = lack.variable();
    List<Source> sources = new ArrayList<>();
    World world = from;
    for (Step step : play) {
      World next = world.copy();
      interpreter.take(next, step);
      boolean brings =
          variables.isNumber(id)
              ? next.get(id) > world.get(id)
              : next.get(id) == lack.value() && world.get(id) != lack.value();
      if (brings && step.act().isPresent()) {
        Row row = interpreter.table().rows().get(interpreter.rowFor(world, step));
        sources.add(new Source(step.act().get(), row, next));
      }
      world = next;
    }
    return sources;
  }

  private Stream<Source> killed(Lack lack) {
    return sources(lack, before, trap.instead()).stream()
        .filter(source -> isGoods(lack) && isFinal(after.stateOf(source.step().agent())));
  }

  /** It is possible in place of the trap, sure to work, and asks nothing of what the player has. */
  private boolean isFree(Source source) {
    Step.Act step = source.step();
    return (step.agent() == trap.step().self() || DeedBars.isDeed(trap.step()))
        && interpreter.outcomes(before, step).size() == 1
        && interpreter.rowFor(before, step) != Rows.NO_ROW
        && interpreter.table().rows().get(interpreter.rowFor(before, step)).equals(source.row())
        && Formula.all(plays.conditionOf(step, before)).tests().stream()
            .allMatch(
                test ->
                    test.variable() == variables.state(step.agent())
                        || SETTING.contains(variables.sortOf(test.variable())));
  }

  private Proposal legacy(Lack lack, Source source) {
    int id = lack.variable();
    int state = variables.state(source.step().agent());
    Formula dead = Formula.is(state, after.get(state));
    boolean isHeld = variables.isOf(Sort.HOLDER, id) && after.get(id) == source.step().agent();
    Formula when = isHeld ? Formula.all(List.of(dead, Formula.is(id, after.get(id)))) : dead;
    return declaring(
            "Let the player come by " + variables.get(id).name() + " once " + phrases.of(dead),
            List.of("whenever " + phrases.of(when) + " then " + bringing(lack)))
        .giving(new Proposal.Legacy(source.step()));
  }

  /** The source's step is possible again, on the same terms, while the thing is lacking. */
  private Stream<Proposal> restock(Lack lack, Source source) {
    Step.Act step = source.step();
    int id = lack.variable();
    int state = source.after().stateOf(step.agent());
    if (step.exchange().isPresent()
        || !source.row().isSure()
        || isFinal(state)
        || !isIdle(step, source.after())) {
      return Stream.empty();
    }
    Wording wording = new Wording(game);
    Set<String> effects = new LinkedHashSet<>();
    source.row().effects().forEach(effect -> effects.add(wording.of(effect)));
    if (!variables.isNumber(id)) {
      effects.add(bringing(lack));
    } else if (effects.isEmpty()) {
      return Stream.empty();
    }
    Condition guard = source.row().guard();
    String terms =
        guard instanceof Condition.Or ? "(" + wording.of(guard) + ")" : wording.of(guard);
    Proposal proposal =
        extending(
            "Let "
                + game.agents().get(step.agent()).name()
                + " restock "
                + variables.get(id).name(),
            step,
            state,
            " if "
                + (source.row().isGuarded() ? terms + " and " : "")
                + phrases.of(lack.when())
                + " -> same then "
                + String.join(", ", effects));
    Formula had =
        variables.isNumber(id)
            ? Formula.test(id, Values.range(source.after().get(id), Integer.MAX_VALUE))
            : Formula.is(id, lack.value());
    // From the source's own state, the rule gives nothing sooner than the source does.
    Formula sooner =
        state == source.row().cell().state()
            ? Formula.constant(false)
            : Formula.is(variables.state(step.agent()), state);
    String means =
        "at '"
            + step.text(game)
            + "' while "
            + phrases.of(Formula.is(variables.state(step.agent()), state));
    return Stream.of(proposal.by(means).giving(new Proposal.Return(had, sooner)));
  }

  /** Whether the step does nothing there, so that a new rule for it hides none that matters. */
  boolean isIdle(Step step, World world) {
    return interpreter.outcomes(world, step).stream()
        .allMatch(
            odds -> {
              World next = world.copy();
              interpreter.take(next, odds.step());
              return Consequence.between(world, next).isEmpty();
            });
  }

  /** A road, or the same action again where all that it did was to move its agent. */
  private Stream<Proposal> wayBack(Lack lack) {
    int id = lack.variable();
    if (before.get(id) != lack.value()) {
      return Stream.empty();
    }
    String title = "Add a way back from '" + phrases.of(Formula.is(id, after.get(id))) + "'";
    Stream<Proposal> back;
    if (variables.isOf(Sort.PLACE, id) && id == variables.place(Player.ID)) {
      String road = name(game.places(), after.get(id)) + " -> " + name(game.places(), lack.value());
      back = Stream.of(declaring(title, List.of("road " + road)));
    } else {
      back =
          trap.step().act().stream()
              .filter(step -> id == variables.state(step.agent()))
              .filter(step -> Consequence.between(before, after).size() == 1)
              .filter(step -> isIdle(step, after))
              .map(
                  step ->
                      extending(
                          title, step, after.get(id), " -> " + name(game.states(), lack.value())));
    }
    return back.map(
        each ->
            each.giving(
                new Proposal.Return(Formula.is(id, lack.value()), Formula.is(id, after.get(id)))));
  }

  private Proposal extending(String title, Step.Act step, int state, String rest) {
    String rule =
        "on " + name(game.actions(), step.action()) + " from " + name(game.states(), state) + rest;
    return declaring(
        title, Scribe.block("extend " + name(game.agents(), step.agent()), List.of(rule)));
  }

  private Proposal declaring(String title, List<String> lines) {
    return new Proposal(title, scribe.declare(Proposals.comment(game, trap), lines));
  }

  private String bringing(Lack lack) {
    return new Wording(game).of(variables.bringing(lack.variable(), lack.value()).orElseThrow());
  }

  private boolean isFinal(int state) {
    return game.states().get(state).isFinal();
  }

  static String name(List<? extends Declared> things, int id) {
    return Wording.escape(things.get(id).name());
  }
}
