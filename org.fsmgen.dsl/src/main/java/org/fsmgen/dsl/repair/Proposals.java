package org.fsmgen.dsl.repair;

import com.google.common.collect.Streams;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.fsmgen.dsl.resource.Manuscript.Insertion;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.author.trap.TrapConditions;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Phrases;

/** The edits worth trying for a trap. Those that a designer is likeliest to want come first. */
final class Proposals {
  /** A longer condition spells out "cannot be won", and names no event of the story. */
  private static final int SHORT = 2;

  /** Nobody would keep a guard that is longer. */
  private static final int LONGEST_GUARD = 4;

  private final Scribe scribe;
  private final Trap trap;
  private final TrapConditions conditions;
  private final World before;
  private final World after;
  private final Phrases phrases;
  private final Restorations restorations;
  private final Handovers handovers;
  private final Bars bars;
  private final DeedBars deedBars;
  private final Routines routines;
  private final Renewals renewals;

  Proposals(Revision revision, Trap trap, Limits limits) {
    this.scribe = new Scribe(revision.sources());
    this.trap = trap;
    TrapConditions found = revision.trapAnalysis().conditions(trap, limits);
    this.conditions = Sayable.of(found, revision.variables());
    this.before = revision.interpreter().replay(trap.approach()).orElseThrow();
    this.after = revision.interpreter().replay(trap.play()).orElseThrow();
    this.phrases = new Phrases(before.variables());
    this.restorations = new Restorations(revision, trap, conditions.lacks());
    this.handovers = new Handovers(revision, trap, restorations);
    this.bars = new Bars(revision, trap, found.doom(), limits);
    this.deedBars = new DeedBars(revision, trap);
    this.routines = new Routines(revision, trap, conditions.doom());
    this.renewals = new Renewals(revision, trap, limits);
  }

  Stream<Proposal> all() {
    Stream<Proposal> guard =
        conditions.harm().tests().size() > LONGEST_GUARD
            ? Stream.empty()
            : barring(conditions.harm(), conditions.isSure());
    Stream<Proposal> ban = barring(Formula.constant(true), false);
    List<Proposal> legacies = restorations.legacies().toList();
    Stream<Proposal> rest;
    if (isDeadline()) {
      // Nobody would stop the clocks for it.
      rest = Streams.concat(failure(), tolerance(), legacies.stream(), guard, ban);
    } else if (trap.objective().name().equals(Objective.VICTORY)) {
      // A victory that fails or is given up ends the game, which keeps less than any guard does.
      rest = Streams.concat(guard, legacies.stream(), ban, failure(), tolerance());
    } else if (restorations.killsASource() || trap.step().isOfTheWorld()) {
      rest = Streams.concat(guard, legacies.stream(), failure(), tolerance(), ban);
    } else if (conditions.harm().tests().size() <= SHORT) {
      rest = Streams.concat(failure(), guard, tolerance(), ban);
    } else {
      rest = Streams.concat(failure(), tolerance(), guard, ban);
    }
    Set<List<Insertion>> edits = new HashSet<>();
    return Streams.concat(
            renewals.all(), routines.all(), handovers.all(), restorations.returns(), rest)
        .filter(proposal -> edits.add(proposal.edit()));
  }

  static String comment(Game game, Trap trap) {
    return "So that '"
        + trap.step().text(game)
        + "' cannot softlock "
        + trap.objective().name()
        + ".";
  }

  /** What a title adds where one line serves several agents or actions. */
  static String andOthers(long count, String thing) {
    return count == 0 ? "" : ", and " + Words.count(count, "other " + thing) + " of that line,";
  }

  /** A fight that cannot be won is worse than one that cannot be picked. */
  private Stream<Proposal> barring(Formula harm, boolean isSure) {
    if (DeedBars.isDeed(trap.step())) {
      return deedBars.of(harm, isSure);
    }
    return restorations.killsASource()
        ? Stream.concat(bars.of(harm, isSure), bars.ofOutcome(harm, isSure))
        : Stream.concat(bars.ofOutcome(harm, isSure), bars.of(harm, isSure));
  }

  /** Whether the step loses by what it does to a clock. */
  private boolean isDeadline() {
    return Stream.of(conditions.doom(), conditions.harm())
        .flatMap(formula -> formula.tests().stream())
        .map(Formula.Test::variable)
        .anyMatch(id -> before.variables().isClock(id) && before.get(id) != after.get(id));
  }

  private Stream<Proposal> failure() {
    Formula doom = conditions.doom();
    // To be short of something for a while is no event of the story, but to go somewhere is.
    boolean isEvent =
        !conditions.lasting().isTrue()
            || doom.tests().stream()
                .noneMatch(test -> before.variables().isNumber(test.variable()));
    if (!conditions.isSure() || doom.tests().size() > SHORT || !isEvent) {
      return Stream.empty();
    }
    Proposal failure =
        new Proposal(
            "Let " + trap.objective().name() + " fail once " + phrases.of(doom),
            scribe.failWhen(trap.objective(), phrases.of(doom)));
    return Stream.of(
        trap.objective().name().equals(Objective.VICTORY) ? failure.asLastResort() : failure);
  }

  private Stream<Proposal> tolerance() {
    Formula lasting = conditions.lasting();
    Formula fresh =
        Formula.all(lasting.conjuncts().stream().filter(part -> !before.holds(part)).toList());
    Formula loss =
        conditions.doom().tests().size() <= SHORT || fresh.isTrue() ? conditions.doom() : fresh;
    return loss.tests().isEmpty()
        ? Stream.empty()
        : Stream.of(
            new Proposal(
                    "Tolerate losing " + trap.objective().name() + " when " + phrases.of(loss),
                    scribe.tolerate(trap.objective(), phrases.of(loss)))
                .asLastResort());
  }
}
