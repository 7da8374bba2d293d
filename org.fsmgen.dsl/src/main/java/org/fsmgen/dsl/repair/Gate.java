package org.fsmgen.dsl.repair;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.patch.Cut;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.variable.Formula;

/** The one way from a proposal to a repair. */
final class Gate {
  /** One proposal that is hard to prove must not use up the time of the others. */
  private static final double SECONDS_FOR_A_PROOF = 30;

  private final Revision before;
  private final Revision after;
  private final Proposal proposal;
  private final Fault fault;
  private final Limits limits;
  private final Harms own;

  private Gate(Revision before, Revision after, Proposal proposal, Fault fault, Limits limits) {
    this.before = before;
    this.after = after;
    this.proposal = proposal;
    this.fault = fault;
    this.limits = limits;
    this.own = new Harms(before, after, limits);
  }

  static Optional<Repair> pass(Revision before, Proposal proposal, Fault fault, Limits limits) {
    // Later repairs start from this report too, so it gets the whole time.
    before.report(limits);
    Limits share = limits.within(SECONDS_FOR_A_PROOF);
    try {
      return before
          .with(proposal.edit())
          .map(after -> new Gate(before, after, proposal, fault, share))
          .filter(Gate::isPassed)
          .map(Gate::repair);
    } catch (LimitException unproved) {
      return Optional.empty();
    }
  }

  private boolean isPassed() {
    return fault.isMendedIn(after, limits)
        && barsWhatItNames()
        && opensNothing()
        && givesBackOnly()
        && own.harmsNothing(proposal)
        && barsNoWinOfASave()
        && movesNoTrap()
        && sparesOtherGames();
  }

  private boolean barsWhatItNames() {
    Formula open = Terms.open(after, after.game().objectives().get(fault.objective()));
    return proposal.bars().stream()
        .map(
            cut ->
                List.of(
                    after.adopted(cut.when(), before),
                    open,
                    after.plays().possible(cut.step().orElseThrow())))
        .allMatch(through -> after.plays().reach(Formula.all(through), limits).isRuledOut());
  }

  /**
   * Without one of its outcomes, a step could become possible where that one was not, or fall to a
   * row below.
   */
  private boolean opensNothing() {
    List<Formula> opened = new ArrayList<>();
    for (Cut cut : proposal.bars()) {
      Step step = cut.step().orElseThrow();
      if (step.outcomeName().isPresent()) {
        Map<Label, Formula> old = before.plays().outcomesOf(step);
        after
            .plays()
            .outcomesOf(step)
            .forEach(
                (outcome, now) ->
                    opened.add(
                        Formula.all(
                            List.of(
                                before.adopted(now, after),
                                old.getOrDefault(outcome, Formula.constant(false)).negate()))));
      }
    }
    return opened.isEmpty()
        || before.plays().unhurried().reach(Formula.any(opened), limits).isRuledOut();
  }

  /** No play can use a way back, or a restock, before it has had the thing. */
  private boolean givesBackOnly() {
    return !(proposal.gift().orElse(null) instanceof Proposal.Return back)
        || before
            .plays()
            .reach(Formula.all(List.of(back.when(), back.thing().negate())), back.thing(), limits)
            .isRuledOut();
  }

  /** Where no save is stuck, the report has shown this. A new plan takes away more than a cut. */
  private boolean barsNoWinOfASave() {
    return !own.doubtsSaves(fault.objective())
        || (!own.changesPlans()
            && proposal.bars().stream().allMatch(cut -> before.spares(cut, limits)));
  }

  /** A bar that takes wins away, and so makes another step the trap, gains nothing. */
  private boolean movesNoTrap() {
    return proposal.bars().stream().allMatch(Cut::isSure)
        || own.newTrap(fault.objective()).isEmpty();
  }

  /** The author is not looking at them, so no caveat will do. */
  private boolean sparesOtherGames() {
    return before.neighbours().touchedBy(proposal.edit()).stream()
        .allMatch(
            game ->
                before
                    .neighbours()
                    .compare(game, after.manuscript(), limits)
                    .filter(other -> other.harmsNothing(proposal) && other.newMiss().isEmpty())
                    .filter(other -> other.thwartedGoal().isEmpty())
                    .filter(other -> other.unsettled().allMatch(other::addsNoTrap))
                    .isPresent());
  }

  private Repair repair() {
    List<String> costs = new ArrayList<>();
    fault.leftIn(after, limits).ifPresent(costs::add);
    boolean isListed = true;
    for (int id : own.unsettled().filter(this::mayGainATrap).toArray()) {
      // Where the proof did not list an objective's worlds, seeking its traps is dear and seldom
      // ends.
      boolean isSought = id == fault.objective() || after.isSmall(id, limits);
      if (isSought) {
        own.newTrap(id).map(trap -> "then " + Fault.text(after.game(), trap)).ifPresent(costs::add);
      }
      isListed &= isSought && after.traps(id, limits).areAll();
    }
    own.newMiss().ifPresent(miss -> costs.add("then " + miss.text()));
    // The other ways to mend the victory give up the game, which a mere doubt does not justify.
    boolean isWhole =
        costs.isEmpty() && (isListed || fault.objective() == before.idOf(Objective.VICTORY));
    if (!isListed) {
      costs.add("it may add traps to objectives that have some already");
    }
    Optional<String> thwarted = own.thwartedGoal();
    thwarted.ifPresent(goal -> costs.add("then " + goal));
    return new Repair(
        proposal.title(),
        String.join("; ", costs),
        isWhole,
        thwarted.isPresent(),
        proposal.edit(),
        after);
  }

  /** To bar only steps that lose leaves every world as winnable as it was. */
  private boolean mayGainATrap(int objective) {
    return objective != fault.objective()
        || proposal.bars().isEmpty()
        || !proposal.bars().stream().allMatch(Cut::isSure);
  }
}
