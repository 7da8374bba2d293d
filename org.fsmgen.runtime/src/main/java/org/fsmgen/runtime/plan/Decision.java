package org.fsmgen.runtime.plan;

import java.util.AbstractList;
import java.util.List;

/** What a search for a plan came to. */
public final class Decision {
  /** The three answers. */
  public enum Outcome {
    /** A cheapest plan was found, and replayed. It is empty if the goal holds. */
    PLANNED,
    /** It is proved that there is none. */
    NO_PLAN,
    /** A limit was hit: there may be a plan or not. */
    GAVE_UP
  }

  private static final int[] NO_DEEDS = {};

  private final Outcome outcome;
  private final int[] deeds;
  private final long cost;
  private final int worlds;

  private Decision(Outcome outcome, int[] deeds, long cost, int worlds) {
    this.outcome = outcome;
    this.deeds = deeds;
    this.cost = cost;
    this.worlds = worlds;
  }

  static Decision planned(int[] deeds, long cost, int worlds) {
    return new Decision(Outcome.PLANNED, deeds, cost, worlds);
  }

  static Decision without(Outcome outcome, int worlds) {
    return new Decision(outcome, NO_DEEDS, 0, worlds);
  }

  public Outcome outcome() {
    return outcome;
  }

  public boolean hasPlan() {
    return outcome == Outcome.PLANNED;
  }

  /** The plan's cost, reluctance included. */
  public long cost() {
    if (!hasPlan()) {
      throw new IllegalStateException("no plan, so no cost: " + outcome);
    }
    return cost;
  }

  /** How many deeds the plan has; 0 without one. */
  public int length() {
    return deeds.length;
  }

  /** The id of the deed at this place in the plan. */
  public int deed(int place) {
    return deeds[place];
  }

  public List<Integer> deeds() {
    return new AbstractList<>() {
      @Override
      public Integer get(int place) {
        return deeds[place];
      }

      @Override
      public int size() {
        return deeds.length;
      }
    };
  }

  /** How many worlds the search looked at. */
  public int worlds() {
    return worlds;
  }
}
