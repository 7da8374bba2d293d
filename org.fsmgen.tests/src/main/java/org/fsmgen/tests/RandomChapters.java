package org.fsmgen.tests;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Seeded games built to split: chapters that each give something which later ones ask for. Each has
 * a chance of what makes splitting unsound if overlooked: shared facts, negative conditions,
 * guarded rows with a fallback, things that can be lost again, a shared counter, {@code unless}.
 */
public final class RandomChapters {
  private final Dice dice;
  private final boolean open;
  private final StringBuilder text = new StringBuilder();
  private final List<String> prizes = new ArrayList<>();
  private final List<String> agents = new ArrayList<>();
  private final List<String> facts = new ArrayList<>();

  private RandomChapters(long seed, boolean open) {
    this.dice = new Dice(seed);
    this.open = open;
  }

  /** A game of so many agents whose rows are all written. */
  public static String written(long seed, int agents) {
    return new RandomChapters(seed, false).game(agents);
  }

  /** The same kind of game with a few open rows. It has an error if plainly no table could win. */
  public static String open(long seed, int agents) {
    return new RandomChapters(seed, true).game(agents);
  }

  private String game(int size) {
    text.append(
        """
        game "Chapters"
        generate none
        states Idle, Wary, Done
        final states Dead
        counter Coins 0..2 = 1
        action ask { success Done  yields facts }
        action rob { success Dead  yields items }
        action nudge
        """);
    for (int number = 1; number <= size; number++) {
      agent(number);
    }
    String last = prizes.get(prizes.size() - 1);
    line(
        "victory "
            + last
            + dice.maybe(0.7, () -> dice.oneOf("and ", "and ", "or ") + need())
            + endings());
    line(dice.maybe(0.3, () -> "quest Side: " + need() + " and " + state() + endings()));
    line(dice.maybe(0.4, () -> "never Ruin: " + state() + " and " + need()));
    line(dice.maybe(open ? 0.4 : 1, () -> "desire all facts desire all agents"));
    line(dice.maybe(0.3, () -> "desire ways >= 2 desire steps 3..5"));
    return text.toString();
  }

  private void agent(int number) {
    String name = "A" + number;
    boolean teller = dice.chance(0.55);
    String fact = !facts.isEmpty() && dice.chance(0.2) ? dice.one(facts) : "F" + number;
    if (teller && !facts.contains(fact)) {
      facts.add(fact);
      line("facts " + fact + (number == 1 ? dice.maybe(0.3, () -> "player { knows F1 }") : ""));
    }
    line(teller ? "" : "items I" + number);
    agents.add(name);
    line(
        "agent "
            + name
            + " { "
            + (teller ? "knows " + fact : "holds I" + number)
            + (prizes.isEmpty() ? "" : dice.maybe(0.55, () -> "requires " + need()))
            + rules(teller ? "ask" : "rob", teller ? "Done" : "Dead", teller ? "Dead" : "Wary")
            + " }");
    prizes.add(teller ? "knows " + fact : "has I" + number);
    if (dice.chance(0.15)) {
      prizes.add(name + " is " + (teller ? "Done" : "Dead"));
    }
  }

  private String rules(String action, String success, String setback) {
    String target = open && dice.chance(0.5) ? success + " | " + setback : success;
    String direct = "\n  on " + action;
    String detour = "\n  on nudge from Idle -> Wary" + direct + " from Wary -> " + target;
    String main =
        switch (prizes.isEmpty() ? dice.between(0, 2) : dice.between(0, 6)) {
          case 0, 1 -> direct + " -> " + target + effect();
          case 2 -> detour + effect();
          case 3 -> direct + " from Idle if " + need() + " -> " + target + detour;
          case 4 ->
              direct
                  + " if "
                  + need()
                  + " -> "
                  + target
                  + direct
                  + " -> "
                  + dice.oneOf("none", "none", setback);
          case 5 ->
              direct + " if " + need() + " or self is Wary -> " + target + "\n  on nudge -> Wary";
          default ->
              "\n  on nudge from Idle if "
                  + need()
                  + " -> Wary"
                  + direct
                  + " from Wary -> "
                  + target;
        };
    String harm = "on nudge from " + dice.oneOf("Wary", "Done", "Idle") + " -> ";
    return main
        + dice.maybe(
            0.3, () -> harm + (open ? "any" : dice.oneOf("Dead", "Idle", "Done")) + effect());
  }

  private String effect() {
    return dice.maybe(
        0.2,
        () ->
            "then "
                + dice.oneOf(
                    "pays 1 Coins",
                    "Coins += 1",
                    dice.one(agents) + " becomes Wary",
                    facts.isEmpty()
                        ? "Coins = 0"
                        : dice.oneOf("learns ", "learns ", "forgets ") + dice.one(facts)));
  }

  private String need() {
    return switch (dice.between(0, 11)) {
      case 0, 1, 2 -> "(" + prize() + " or " + prize() + ")";
      case 3, 4 -> "(" + prize() + " and " + prize() + ")";
      case 5 -> "(" + prize() + dice.oneOf(" or ", " and ") + "not " + prize() + ")";
      default -> prize();
    };
  }

  private String prize() {
    return dice.chance(0.04) ? "Coins >= 2" : dice.one(prizes);
  }

  private String state() {
    return dice.one(agents)
        + dice.oneOf(" is ", " is ", " is not ")
        + dice.oneOf("Wary", "Done", "Dead");
  }

  private String endings() {
    Supplier<String> ending = () -> dice.one(agents) + " is " + dice.oneOf("Wary", "Dead");
    Supplier<String> two =
        () -> ending.get() + dice.maybe(0.4, () -> dice.oneOf("or ", "and ") + ending.get());
    return dice.maybe(0.25, () -> "unless " + two.get())
        + dice.maybe(0.25, () -> "tolerating " + two.get());
  }

  private void line(String line) {
    text.append(line).append('\n');
  }
}
