package org.fsmgen.tests;

import java.util.List;

/**
 * Large games with a known answer. A world is chapters of 3 to 7 agents: a guide who alone knows
 * where the chapter's boss lives, the boss, and helpers who stand between the player and the boss
 * in a random tree of facts, loot and barter. Every world has a table with penalty 0.
 */
public final class Worlds {
  /** How the chapters hang together. */
  public enum Shape {
    /** Each is a quest of its own. */
    TOWNS,

    /** Each boss asks for the last one's relic, and some helpers for what earlier guides knew. */
    SAGA
  }

  /** Who decides the rows. */
  public enum Controllers {
    OPEN,
    WRITTEN,

    /** Written, but one guide can be killed before talking: the only cause of a softlock. */
    FLAWED
  }

  private static final String VERBS =
      """
      states Idle, Flee, Fight, Answer, Abstain, Accept, Refuse
      final states Dead
      action attack { success Dead yields items }
      action ask { from Idle, Flee, Answer, Accept, Refuse success Answer yields facts }
      action intimidate { from Abstain success Answer yields facts }
      action trade { from Idle, Flee, Answer, Accept success Accept yields exchange }
      valid on attack -> Flee | Fight | Dead
      valid on ask, intimidate -> Abstain | Answer
      valid on trade -> Accept | Refuse
      desire actions attack, ask
      desire all agents
      desire all facts
      """;

  private final Shape shape;
  private final Controllers controllers;
  private final Dice dice;
  private final StringBuilder text = new StringBuilder();
  private int chapter;
  private int names;

  private Worlds(Shape shape, Controllers controllers, long seed) {
    this.shape = shape;
    this.controllers = controllers;
    this.dice = new Dice(seed);
  }

  /** A world of at least 3 agents. The guide of chapter N is GuideN, and its quest QuestN. */
  public static String of(Shape shape, int agents, Controllers controllers, long seed) {
    return new Worlds(shape, controllers, seed).world(agents);
  }

  private String world(int agents) {
    line("game \"" + shape + " of " + agents + "\"\n" + VERBS);
    if (controllers != Controllers.OPEN) {
      line("on attack -> Flee\non ask, intimidate -> Answer\non trade -> Accept");
    }
    for (int left = agents; left > 0; ) {
      int size = left <= 7 ? left : dice.between(3, Math.min(7, left - 3));
      boolean middle = left > agents / 2 && left - size <= agents / 2;
      chapter(size, middle && controllers == Controllers.FLAWED);
      left -= size;
    }
    if (shape == Shape.SAGA) {
      line("victory has Relic" + chapter);
    }
    return text.toString();
  }

  private void chapter(int size, boolean flawed) {
    chapter++;
    String grudge = controllers == Controllers.OPEN ? "any" : "Flee";
    line("group Town# : " + dice.oneOf("friendly", "neutral"));
    line("{ on attack from Idle -> " + grudge + " then self becomes hostile }");
    line("items Relic#  facts Lair#");
    line("agent Guide# : Town# { knows Lair#" + (flawed ? " on attack from Flee -> Dead }" : " }"));
    String before = shape == Shape.SAGA && chapter > 1 ? " and has Relic" + (chapter - 1) : "";
    String gate = "knows Lair# and " + errand(size - 2) + before;
    line("fixed agent Boss# : hostile { holds Relic#  requires " + gate + "  on attack -> Dead }");
    if (shape == Shape.TOWNS) {
      line("quest Quest#: has Relic#");
    }
  }

  /** Adds so many helpers, and gives a condition that they are there to meet. */
  private String errand(int helpers) {
    int some = dice.between(1, Math.max(1, helpers - 1));
    int kind = dice.between(0, helpers == 1 ? 1 : 3);
    if (kind == 0) {
      return "has " + loot(helpers);
    }
    if (kind == 2) {
      return errand(some) + " and " + errand(helpers - some);
    }
    String fact = "Fact" + ++names;
    line("facts " + fact);
    for (int share : kind == 1 ? List.of(helpers) : List.of(some, helpers - some)) {
      helper("knows " + fact, share - 1);
    }
    return "knows " + fact;
  }

  private String loot(int helpers) {
    String item = "Item" + ++names;
    line("items " + item);
    int forThePrice = helpers > 1 && dice.chance(0.6) ? dice.between(1, helpers - 1) : 0;
    if (forThePrice > 0) {
      line("exchange " + loot(forThePrice) + " for " + item);
    }
    String mortal = controllers == Controllers.OPEN ? "" : "  on attack -> Dead";
    helper("holds " + item + mortal, helpers - 1 - forThePrice);
    return item;
  }

  private void helper(String offer, int behind) {
    String gate = "";
    if (behind > 0) {
      gate = "  requires " + errand(behind);
    } else if (shape == Shape.SAGA && chapter > 1 && dice.chance(0.15)) {
      gate = "  requires knows Lair" + dice.between(1, chapter - 1);
    }
    line("agent Helper" + ++names + " : Town# { " + offer + gate + " }");
  }

  /** A # stands for the chapter's number. */
  private void line(String line) {
    text.append(line.replace("#", Integer.toString(chapter))).append('\n');
  }
}
