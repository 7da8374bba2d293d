package org.fsmgen.runtime.author.trap;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.trap.LostNeeds.Need;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Writers;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Consequence;
import org.fsmgen.runtime.playtest.Refusal;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Phrases;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variable;

/** Says what a loss changed, what every win needed, and why nothing brings that back. */
final class ReasonText {
  private static final int MOST_NAMED = 3;
  private static final int MOST_STEPS = 8;

  private final Interpreter interpreter;
  private final Game game;
  private final ObjectiveSlice scope;
  private final LosingPlay loss;
  private final LostNeeds lostNeeds;
  private final World before;
  private final World after;

  ReasonText(Interpreter interpreter, ObjectiveSlice scope, LosingPlay loss, Limits limits) {
    this.interpreter = interpreter;
    this.game = interpreter.game();
    this.scope = scope;
    this.loss = loss;
    this.lostNeeds = new LostNeeds(scope, loss, limits);
    World start = scope.mechanics.start();
    this.before = interpreter.replay(start, Move.steps(loss.approach())).orElseThrow();
    this.after = interpreter.replay(start, Move.steps(loss.play())).orElseThrow();
  }

  /** A sum is named only where none of the things that it counts is. */
  private Stream<String> causes() {
    List<Integer> causes = lostNeeds.causes();
    List<Consequence> changes =
        Consequence.between(before, after).stream()
            .filter(each -> causes.contains(each.variable()))
            .toList();
    Stream<String> sums =
        causes.stream()
            .filter(id -> scope.variables().isOf(Sort.TALLY, id))
            .map(id -> "'" + scope.variables().get(id).name() + "' is now " + after.get(id) + ".");
    return changes.isEmpty() ? sums : changes.stream().map(this::took);
  }

  /** The play is the one that is shown, which may have steps that do not bear on the objective. */
  Reason reason(List<Step> play) {
    List<String> sentences = new ArrayList<>();
    if (!loss.isExact()) {
      sentences.add(
          "It is lost in one of steps "
              + numberOf(loss.open() + 1, play)
              + " to "
              + numberOf(loss.play().size(), play)
              + ".");
    }
    if (after.holds(scope.objective.condition(), Player.ID)) {
      sentences.add(
          after.holds(scope.objective.unless(), Player.ID)
              ? "Its condition still holds, so its 'unless' does not fail it, and no play wins it anew."
              : "Its condition holds, but no play wins it anew.");
    }
    if (loss.isExact() && loss.last().label() instanceof Step.Turn turn) {
      sentences.add(new Motives(interpreter).of(turn, before, after));
    }
    causes().limit(MOST_NAMED).forEach(sentences::add);
    List<Need> needs = lostNeeds.find();
    List<Formula.Test> lost = needs.stream().map(Need::test).toList();
    if (needs.isEmpty()) {
      sentences.add(spoiltWin());
    } else {
      sentences.add(
          needs.stream()
              .map(this::need)
              .collect(Collectors.joining(", or ", "Every win needs ", ".")));
      sentences.add(whyGone(lost));
    }
    return new Reason(lost, sentences);
  }

  /** The step of the play by which so many moves have been made. */
  private int numberOf(int moves, List<Step> play) {
    int steps = moves;
    for (int made; (made = scope.task.follow(play.subList(0, steps)).size()) < moves; ) {
      steps += moves - made;
    }
    return steps;
  }

  private String took(Consequence change) {
    Variable variable = scope.variables().get(change.variable());
    if (isKeptByTheActor(change)) {
      return variable.label(change.after()) + " never parts with " + variable.name() + ".";
    } else if (variable.sort() != Sort.STATE && variable.sort() != Sort.RELATION) {
      return (change.isOfThePlayer() ? "The player " : "") + change.text() + ".";
    }
    boolean isFinal = variable.sort() == Sort.STATE && game.states().get(change.after()).isFinal();
    String lasting = isFinal ? ", which is final" : ", for good";
    return variable.name()
        + " is now "
        + variable.label(change.after())
        + (lostNeeds.stays(change.variable()) ? lasting : "")
        + ".";
  }

  private boolean isKeptByTheActor(Consequence change) {
    return loss.isExact()
        && loss.last().label() instanceof Step.Turn turn
        && scope.variables().isOf(Sort.HOLDER, change.variable())
        && change.after() == turn.actor()
        && lostNeeds.neverChanges(change.variable());
  }

  private String need(Need need) {
    Move by = need.by();
    String thing = new Phrases(scope.variables()).of(PlainTests.of(need.test(), scope.mechanics));
    return "'" + thing + "'" + (by == null ? "" : ", as '" + by.label().text(game) + "' does");
  }

  private String whyGone(List<Formula.Test> lost) {
    if (lostNeeds.comesWithFailure(Formula.any(lost))) {
      return "Every way to that now fails the quest.";
    }
    Writers writers = new Writers(scope.slice.rules());
    List<Label> providers =
        lost.stream()
            .flatMap(test -> lostNeeds.asSaid(test).tests().stream())
            .flatMap(test -> writers.providers(test, scope.mechanics.valuesOf(test.variable())))
            .map(move -> move.label() instanceof Step step ? step.unrolled() : move.label())
            .distinct()
            .toList();
    if (providers.isEmpty()) {
      return "No step brings that back.";
    }
    return soleKeeper(lost, providers)
        .orElseGet(
            () ->
                providers.size() > MOST_NAMED
                    ? "Nothing that is left to do brings that about."
                    : providers.stream()
                        .map(step -> "'" + step.text(game) + "'")
                        .collect(
                            Collectors.joining(
                                " or ", "Only ", " could bring that about, and no longer can.")));
  }

  /** Such as "Only Scout knows Lair." */
  private Optional<String> soleKeeper(List<Formula.Test> lost, List<Label> providers) {
    int id = lost.get(0).variable();
    int agent = providers.get(0).self();
    Variable thing = scope.variables().get(id);
    if (lost.size() > 1
        || agent == Player.ID
        || providers.stream().anyMatch(step -> step.self() != agent)
        || !lost.get(0).values().isSingle()
        || !thing.isOwnedAt(lost.get(0).values().min())) {
      return Optional.empty();
    }
    int subject = scope.variables().subjectOf(id);
    Agent keeper = game.agents().get(agent);
    boolean keeps =
        thing.sort() == Sort.HOLDER
            ? after.holderOf(subject) == agent
            : game.agents().stream()
                .filter(each -> each.knows().contains(subject))
                .toList()
                .equals(List.of(keeper));
    return thing
        .sort()
        .owning()
        .filter(verbs -> keeps)
        .map(verbs -> "Only " + keeper.name() + " " + verbs.has() + " " + thing.name() + ".");
  }

  private String spoiltWin() {
    List<Step> win = Move.steps(loss.instead());
    String steps =
        win.stream()
            .limit(MOST_STEPS)
            .map(step -> step.text(game))
            .collect(Collectors.joining(", "));
    String lead =
        (new Verdict.Shown(loss.instead(), false).isUnhurried() ? "An unhurried win" : "A win")
            + " that was open, '"
            + steps
            + (win.size() > MOST_STEPS ? ", ..." : "")
            + "', now ";
    World world = after.copy();
    int taken = 0;
    for (Move move : loss.instead()) {
      if (!(move.label() instanceof Step step)) {
        interpreter.follow(world, move.label());
        continue;
      }
      String where = " at step " + ++taken + ", '" + step.text(game) + "'";
      if (!interpreter.take(world, step)) {
        return lead + "breaks" + where + ": " + Refusal.of(interpreter, world, step) + ".";
      }
      if (Interpreter.standing(scope.objective, world) == Interpreter.Standing.FAILED) {
        return lead + "fails the quest" + where + ".";
      }
    }
    return lead + "ends short of the goal.";
  }
}
