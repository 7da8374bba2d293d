package org.fsmgen.dsl.repair;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.patch.Cut;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.StuckSave;
import org.fsmgen.runtime.author.score.Undecided;
import org.fsmgen.runtime.author.score.Unmet;
import org.fsmgen.runtime.author.trap.Plays;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;

/**
 * What a proposal does to one game that it edits. Each check holds by a proof, or by reading the
 * moves; what is unknown fails it.
 */
final class Harms {
  private final Revision before;
  private final Revision after;
  private final Limits limits;

  Harms(Revision before, Revision after, Limits limits) {
    this.before = before;
    this.after = after;
    this.limits = limits;
  }

  /** The checks that no caveat excuses, the cheapest first. */
  boolean harmsNothing(Proposal proposal) {
    return (proposal.gift().equals(Optional.of(new Proposal.Renewal()))
            || after.plays().income().isWithin(before.plays().income()))
        && holdsForEach(this::keepsEveryBuild)
        && holdsForEach(this::failsNoWin)
        && holdsForEach(this::toleratesForGood)
        && ((!proposal.bars().isEmpty() && !changesPlans())
            || holdsForEach(id -> skipsNothing(id, proposal)))
        && addsNoFault()
        && strandsNoSave();
  }

  /** A character that loses one deed may take up another. */
  boolean changesPlans() {
    return !Ambitions.replanning(before, after).isEmpty();
  }

  /** Which character can no longer achieve which goal, as a clause. */
  Optional<String> thwartedGoal() {
    return Ambitions.thwarted(before, after, limits);
  }

  /** The first step that is a trap for an objective, and was not known to be one. */
  Optional<Trap> newTrap(int objective) {
    Set<Step> known =
        before.traps(objective, limits).found().stream()
            .map(trap -> after.adopted(stepOf(trap), before))
            .collect(Collectors.toSet());
    return after.traps(objective, limits).found().stream()
        .filter(trap -> !known.contains(stepOf(trap)))
        .findFirst();
  }

  boolean addsNoTrap(int objective) {
    return newTrap(objective).isEmpty() && after.traps(objective, limits).areAll();
  }

  boolean doubtsSaves(int objective) {
    return doubts(after.report(limits))
        .contains(Demand.Kind.SAVES + after.game().objectives().get(objective).name());
  }

  /** The objectives that can still be softlocked, and whose steps are not what they were. */
  IntStream unsettled() {
    return after.faulty(Demand.Kind.SOFTLOCKS, limits).filter(id -> !playsAlike(id));
  }

  Optional<Unmet> newMiss() {
    Set<String> missed =
        before.report(limits).unmet().stream()
            .map(each -> each.demand().text())
            .collect(Collectors.toSet());
    return after.report(limits).unmet().stream()
        .filter(each -> !missed.contains(each.demand().text()))
        .findFirst();
  }

  /** Nothing is failed, excused, late or lost anew at the start, or at the choice of a build. */
  private boolean keepsEveryBuild(int objective) {
    Question old = before.question(objective);
    Question now = after.question(objective);
    Stream<List<Step>> choices =
        IntStream.range(0, before.game().builds().size())
            .mapToObj(id -> List.of(new Step.Choose(id)));
    return Stream.concat(Stream.of(List.<Step>of()), choices)
        .allMatch(
            play -> {
              World was = before.interpreter().replay(play).orElseThrow();
              World is = after.interpreter().replay(play).orElseThrow();
              return (was.holds(old.failure()) || !is.holds(now.failure()))
                  && (was.holds(old.tolerated()) || !is.holds(now.tolerated()))
                  && (play.isEmpty()
                      || playsAlike(objective)
                      || Stream.<Function<Revision, Plays>>of(
                              Revision::plays, it -> it.plays().unhurried())
                          .allMatch(
                              plays ->
                                  plays
                                          .apply(after)
                                          .reachFrom(is, now.goal(), now.ends(), limits)
                                          .isShown()
                                      || plays
                                          .apply(before)
                                          .reachFrom(was, old.goal(), old.ends(), limits)
                                          .isRuledOut()));
            });
  }

  /**
   * No report shows a play that fails where it could have won, be it a new player's or a save's.
   */
  private boolean failsNoWin(int objective) {
    Question old = before.question(objective);
    Formula failure = before.adopted(after.question(objective).failure(), after);
    return failure.equals(old.failure())
        || (before
                .plays()
                .unhurried()
                .reachThrough(failure, old.goal(), old.ends(), limits)
                .isRuledOut()
            && before.spares(
                new Cut(before.game().objectives().get(objective), failure, Optional.empty(), true),
                limits));
  }

  /** A loss that is tolerated only for a while is the same softlock some steps later. */
  private boolean toleratesForGood(int objective) {
    Formula old = after.adopted(before.question(objective).tolerated(), before);
    Question now = after.question(objective);
    return now.tolerated().equals(old)
        || after
            .plays()
            .reachThrough(
                Formula.all(List.of(now.tolerated(), old.negate())),
                Formula.any(now.formulas()).negate(),
                now.ends(),
                limits)
            .isRuledOut();
  }

  /** Each step that every win took, and each thing that every win had to get, is still needed. */
  private boolean skipsNothing(int objective, Proposal proposal) {
    if (playsAlike(objective)
        || !(before.report(limits).objectives().get(objective).win()
            instanceof Verdict.Shown win)) {
      return true;
    }
    Question now = after.question(objective);
    Landmarks marks = Landmarks.of(before, before.question(objective), win.play(), limits);
    return marks.steps().stream()
            .filter(step -> !proposal.standsFor(step))
            .map(step -> after.adopted(step, before))
            .allMatch(step -> after.plays().winWithout(step, now, limits).isRuledOut())
        && marks.needs().stream()
            .filter(
                need ->
                    !(proposal.savesAWalk()
                        && before.variables().isOf(Sort.PLACE, need.variable())))
            .allMatch(
                need ->
                    after
                        .plays()
                        .winWithout(after.adopted(need, before), now, limits)
                        .isRuledOut());
  }

  private boolean addsNoFault() {
    return doubts(before.report(limits)).containsAll(doubts(after.report(limits)));
  }

  /** One stuck save hides all others of its objective, so the one that is found must be no news. */
  private boolean strandsNoSave() {
    return openSaves(before.report(limits)).containsAll(openSaves(after.report(limits)))
        && after
            .faulty(Demand.Kind.SAVES, limits)
            .allMatch(
                id -> {
                  StuckSave stuck = after.stuckSave(id, limits).orElseThrow();
                  // A repair only adds text, so it refuses no save anew.
                  return stuck.isRefused()
                      || !stuck.after().isEmpty()
                      || before.winFrom(stuck, id, limits).isRuledOut();
                });
  }

  private boolean playsAlike(int objective) {
    Question now = after.question(objective);
    return now.goal().equals(before.question(objective).goal())
        && before.game().tallies().equals(after.game().tallies())
        && before.plays().agreeOn(now, after.plays());
  }

  private boolean holdsForEach(IntPredicate check) {
    return IntStream.range(0, before.game().objectives().size()).allMatch(check);
  }

  /**
   * An edit may renumber the outcomes of a chance, but those that the engine decides keep their
   * names.
   */
  private static Step stepOf(Trap trap) {
    return trap.step().outcomeName().isPresent() ? trap.step() : trap.step().unrolled();
  }

  private static List<String> openSaves(Report report) {
    return report.unknown().stream()
        .filter(each -> each.kind() == Demand.Kind.SAVES)
        .map(Undecided::subject)
        .toList();
  }

  /** The faults that a report shows or cannot rule out. */
  private static Set<String> doubts(Report report) {
    return Stream.concat(
            report.unmet().stream()
                .map(Unmet::demand)
                .filter(each -> each.kind().isFault())
                .map(each -> each.kind() + each.subject()),
            report.unknown().stream()
                .filter(each -> each.kind().isFault())
                .map(each -> each.kind() + each.subject()))
        .collect(Collectors.toSet());
  }
}
