package org.fsmgen.runtime.plan;

import java.util.List;
import org.fsmgen.runtime.model.Condition;

/**
 * A decision, and why it came out so.
 *
 * @param options what the three passes made of each deed, in the order of the graph's deeds
 * @param rivals other plans, and why each lost
 * @param obstacles without a plan, what is missing
 */
public record Explanation(
    Actor actor,
    Condition goal,
    Decision decision,
    PlanningGraph graph,
    List<Option> options,
    List<Rival> rivals,
    List<Obstacle> obstacles) {

  /**
   * A deed after the three passes.
   *
   * @param cost what it costs this character
   * @param unavailable the character lacks its ability
   * @param dearer it is of the opposite orientation, so reluctance is in its cost
   * @param refused the character is not willing this time
   * @param chosen the plan has it
   */
  public record Option(
      PlanningGraph.DeedNode node,
      long cost,
      boolean unavailable,
      boolean dearer,
      boolean refused,
      boolean chosen) {}

  /** Why a plan was not taken. */
  public enum Loss {
    UNAVAILABLE,
    REFUSED,
    /** It would have been cheaper but for reluctance. */
    DEARER,
    /** It is the cheapest that does without one of the chosen deeds, and costs no less. */
    RUNNER_UP
  }

  /**
   * A plan that was not taken.
   *
   * @param cost what it would cost this character
   * @param abilities those that are lacking, refused or dearer
   */
  public record Rival(List<Integer> deeds, long cost, Loss loss, List<Integer> abilities) {}

  /** One reason that there is no plan, as a sentence without its full stop. */
  public record Obstacle(Kind kind, String text) {
    /** What is in the way. */
    public enum Kind {
      /** The character is in a final state. */
      STOPPED,
      /** A plan needs abilities that the character will not use this time. */
      WILLINGNESS,
      /** A plan needs abilities that the character lacks. */
      ABILITY,
      /**
       * A plan needs a condition that only other characters, the player's steps or the world can
       * bring about.
       */
      WAITING,
      /** No deed brings about a condition that is needed. */
      CONDITION,
      /** A deed is on an agent that the character never meets. */
      PLACE,
      /** Two conditions that are needed never hold together. */
      EXCLUSION,
      /** Each part can be had, but the search tried every order and none has them all. */
      ORDER
    }
  }
}
