package org.fsmgen.runtime.author.warning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.author.warning.PlayWarning.StageGoesBack;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;

/**
 * Finds steps that leave a quest at an earlier stage than it was at. Like an objective, a stage is
 * judged after a step's events.
 */
final class Setbacks {
  // The values of a made-up variable, which follows a play.
  private static final int UNSEEN = 0;
  private static final int AHEAD = 1;
  private static final int SET_BACK = 2;

  /** A site that moves the quest of this variable to this stage. */
  private record Suspect(int variable, int stage, Position position) {}

  private final RealPlays plays;
  private final Map<Suspect, PlayWarning> found = new LinkedHashMap<>();

  Setbacks(RealPlays plays) {
    this.plays = plays;
  }

  static boolean canGoBack(Objective quest) {
    return !quest.isRepeatable() && quest.stages().size() > 1;
  }

  List<PlayWarning> find(Limits limits) {
    Set<Suspect> suspects = new LinkedHashSet<>();
    Map<Integer, Set<Integer>> stagesByEvents = new HashMap<>();
    for (Move move : plays.moves) {
      for (Suspect suspect : suspectsOf(move).toList()) {
        if (couldSetBack(move, suspect)) {
          suspects.add(suspect);
        }
        if (move.isEvent()) {
          stagesByEvents
              .computeIfAbsent(suspect.variable(), key -> new TreeSet<>())
              .add(suspect.stage());
        }
      }
    }
    List<Lead> leads = new ArrayList<>();
    for (Suspect suspect : suspects) {
      leads.add(effort -> follow(suspect, suspect.stage(), effort));
      // An event may move the quest on again within the step, but not as far as it was.
      stagesByEvents.getOrDefault(suspect.variable(), Set.of()).stream()
          .filter(last -> last > suspect.stage())
          .forEach(last -> leads.add(effort -> follow(suspect, last, effort)));
    }
    Lead.followAll(leads, limits);
    return List.copyOf(found.values());
  }

  private Stream<Suspect> suspectsOf(Move move) {
    return move.changes().stream()
        .filter(change -> plays.variables.isOf(Sort.STAGE, change.variable()))
        .filter(change -> canGoBack(questOf(change.variable())))
        .flatMap(change -> suspectOf(move, change.variable()).stream());
  }

  /** Of several effects on one stage, the last counts. */
  private Optional<Suspect> suspectOf(Move move, int variable) {
    return move.writes()
        .filter(write -> write.change().variable() == variable)
        .reduce((earlier, later) -> later)
        .flatMap(
            write ->
                plays
                    .positionOf(write, move)
                    .map(position -> new Suspect(variable, write.change().min(), position)));
  }

  /** Most sites test the stage themselves, and need no search. */
  private boolean couldSetBack(Move move, Suspect suspect) {
    Values later = plays.mechanics.valuesOf(suspect.variable()).intersect(after(suspect.stage()));
    return !later.isEmpty()
        && !move.guard()
            .within(id -> id == suspect.variable() ? later : plays.mechanics.valuesOf(id))
            .isFalse();
  }

  /** Asks for a step that begins after the last stage, and by the suspect ends at it or before. */
  private boolean follow(Suspect suspect, int last, Lead.Effort effort) {
    Formula isAhead = plays.mechanics.simplify(Formula.test(suspect.variable(), after(last)));
    if (found.containsKey(suspect) || isAhead.isFalse()) {
      return true;
    }
    Slice cone = plays.mechanics.slice(List.of(Formula.is(suspect.variable(), last)));
    int mark = plays.variables.count();
    List<Slice.Variable> variables = new ArrayList<>(cone.variables());
    variables.add(new Slice.Variable(mark, UNSEEN, Values.range(UNSEEN, SET_BACK), false));
    List<Move> rules = new ArrayList<>(cone.rules());
    rules.replaceAll(rule -> marking(rule, suspect, last, mark));
    rules.add(
        new Move(
            new Label.Assumption(0),
            Rows.NO_ROW,
            Formula.all(List.of(isAhead, Formula.is(mark, UNSEEN))),
            List.of(Change.set(mark, AHEAD))));
    Formula goal = Formula.all(List.of(Formula.is(mark, SET_BACK), isAhead.negate()));
    Verdict verdict = effort.reaches(goal, Slice.of(variables, rules), plays.mechanics);
    if (verdict instanceof Verdict.Shown shown) {
      replay(suspect, shown.play());
    }
    return !verdict.isUnknown();
  }

  /** The mark stays ahead only for as long as the quest is. */
  private Move marking(Move rule, Suspect suspect, int last, int mark) {
    if (rule.changeOf(suspect.variable()).filter(it -> it.min() <= last).isEmpty()) {
      return rule;
    }
    boolean isSuspect = suspectOf(rule, suspect.variable()).equals(Optional.of(suspect));
    List<Change> changes = new ArrayList<>(rule.changes());
    changes.add(Change.move(mark, AHEAD, isSuspect ? SET_BACK : UNSEEN));
    return rule.with(rule.guard(), changes);
  }

  /**
   * Where events have undone the suspect's work, a later step has taken the quest back in its
   * stead. That step's own site has a lead of its own.
   */
  private void replay(Suspect suspect, List<Step> play) {
    World world = plays.start();
    play.subList(0, play.size() - 1).forEach(step -> plays.replay(world, step));
    int from = world.get(suspect.variable());
    Step step = play.get(play.size() - 1);
    Optional<Move> own = plays.moveFor(step, world);
    Stream<Move> events =
        plays.replay(world, step).events().stream().map(Label.Event::new).flatMap(plays::movesOf);
    int to = world.get(suspect.variable());
    boolean hasRun =
        Stream.concat(own.stream(), events)
            .anyMatch(move -> suspectOf(move, suspect.variable()).equals(Optional.of(suspect)));
    if (to < from && hasRun) {
      found.put(
          suspect,
          new StageGoesBack(questOf(suspect.variable()), from, to, play, suspect.position()));
    }
  }

  private Objective questOf(int variable) {
    return plays.game.objectives().get(plays.variables.subjectOf(variable));
  }

  private static Values after(int stage) {
    return Values.range(stage + 1L, Integer.MAX_VALUE);
  }
}
