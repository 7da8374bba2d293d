package org.fsmgen.dsl.repair;

import java.util.List;
import java.util.Optional;
import org.fsmgen.dsl.resource.Manuscript.Insertion;
import org.fsmgen.runtime.author.patch.Cut;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.variable.Formula;

/**
 * An edit that might repair a fault. It only ever adds text, so comments and layout stay, and it
 * declares no new name, so ids stay too, but for those of events and exchanges.
 *
 * @param means what sets it apart from others of its title, which is said only beside those
 * @param bars the plays that it takes away, if all that it does is to bar a step
 * @param isLastResort whether it gives up more than a character's goal is worth
 */
record Proposal(
    String title,
    String means,
    List<Insertion> edit,
    List<Cut> bars,
    Optional<Gift> gift,
    boolean isLastResort) {
  /** What an edit hands to the player. */
  sealed interface Gift {}

  /** Something that the player had, which can be had again while a condition holds. */
  record Return(Formula thing, Formula when) implements Gift {}

  /** What one step would have given, so that a win may do without that step. */
  record Legacy(Step source) implements Gift {}

  /**
   * An item that a deed has taken. A win may do without the step that would have given it, and
   * without the way there, since its holder may carry it anywhere.
   */
  record Handover(Optional<Step> source) implements Gift {}

  /** Another round of a repeatable quest, whose reward is meant to come again. */
  record Renewal() implements Gift {}

  Proposal(String title, List<Insertion> edit) {
    this(title, edit, List.of(), Optional.empty());
  }

  Proposal(String title, List<Insertion> edit, List<Cut> bars, Optional<Gift> gift) {
    this(title, "", edit, bars, gift, false);
  }

  Proposal giving(Gift given) {
    return new Proposal(title, means, edit, bars, Optional.of(given), isLastResort);
  }

  Proposal by(String how) {
    return new Proposal(title, how, edit, bars, gift, isLastResort);
  }

  Proposal asLastResort() {
    return new Proposal(title, means, edit, bars, gift, true);
  }

  /** Whether a win may now do without the step. */
  boolean standsFor(Step step) {
    return gift.orElse(null) instanceof Handover back
        ? step instanceof Step.Go || back.source().equals(Optional.of(step))
        : gift.equals(Optional.of(new Legacy(step)));
  }

  /** Whether a win may now do without being at some place. */
  boolean savesAWalk() {
    return gift.orElse(null) instanceof Handover;
  }
}
