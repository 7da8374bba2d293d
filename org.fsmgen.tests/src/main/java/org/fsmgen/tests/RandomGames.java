package org.fsmgen.tests;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Small seeded games that between them use every feature of actions and quests. */
public final class RandomGames {
  private static final List<String> STATES = List.of("Idle", "Wary", "Gone");
  private static final List<String> TARGETS = List.of("Idle", "Wary", "Gone", "same");
  private static final List<String> RELATIONS = List.of("friendly", "neutral", "hostile");
  private static final List<String> ITEMS = List.of("Key", "Gem", "Map");
  private static final List<String> FACTS = List.of("Rumour", "Secret");
  private static final List<String> ACTIONS = List.of("talk", "take", "trade");
  private static final List<String> PLACES = List.of("Inn", "Road", "Keep");
  private static final List<String> AGENTS = List.of("Ann", "Bob", "Cy");

  private final Dice dice;
  private final boolean open;
  private final StringBuilder text = new StringBuilder();

  private final boolean rpg;
  private boolean hasBuilds;
  private boolean knowsFailure;

  private RandomGames(long seed, boolean open, boolean rpg) {
    this.rpg = rpg;
    this.dice = new Dice(seed);
    this.open = open;
  }

  /** A game without errors whose rows are all written. */
  public static String written(long seed) {
    return new RandomGames(seed, false, false).game();
  }

  /** A game that may have open rows, and then an error if plainly no table could win it. */
  public static String open(long seed) {
    return new RandomGames(seed, true, false).game();
  }

  /** The same with places, events, chance, builds, amounts, stages, kinds and words. */
  public static String rpg(long seed, boolean open) {
    return new RandomGames(seed, open, true).game();
  }

  private String game() {
    hasBuilds = rpg && dice.chance(0.3);
    knowsFailure = true;
    line("game \"Random\"\nstates Idle, Wary\nfinal states Gone");
    line("items Key, Gem, Map\nfacts Rumour, Secret" + dice.maybe(0.2, () -> "starts Wary"));
    line("counter Coins " + dice.oneOf("0..3 = 1", "-1..2 = 2", "0..2"));
    line("exchange Key for Gem\nexchange " + dice.between(0, 2) + " Coins for " + dice.one(ITEMS));
    action("talk", "facts");
    action("take", dice.oneOf("items", "items, facts"));
    action("trade", dice.oneOf("exchange", "exchange", "items, exchange"));
    line("group Guild : " + dice.one(RELATIONS) + " {" + requires(0.15) + rules(0, 1, open) + " }");
    agents();
    if (rpg) {
      world();
    }
    line(rules(0, 2, open));
    generation();
    objectives();
    desires();
    return text.toString();
  }

  private void action(String name, String yields) {
    line(
        "action "
            + name
            + " {"
            + dice.maybe(0.3, () -> "from " + dice.some(STATES, ", "))
            + dice.maybe(0.3, () -> "success " + dice.some(STATES, ", "))
            + " yields "
            + yields
            + requires(0.1)
            + dice.maybe(0.15, () -> "then " + effects())
            + " }");
  }

  private void agents() {
    Map<String, String> holds = new HashMap<>();
    for (String item : ITEMS) {
      String holder = dice.oneOf("Ann", "Bob", "Cy", "Ann", "Bob", "Cy", "player", "nobody");
      holds.merge(holder, " holds " + item, String::concat);
    }
    line(
        "player"
            + (rpg ? " at Inn {" : " {")
            + holds.getOrDefault("player", "")
            + knows(0.2)
            + " }");
    for (String agent : AGENTS) {
      boolean fixed = dice.chance(0.3);
      line(
          (fixed ? "fixed agent " : "agent ")
              + agent
              + dice.oneOf("", " : Guild", " : Guild", " : hostile")
              + (rpg
                  ? dice.maybe(0.5, () -> "at " + dice.one(PLACES))
                      + dice.maybe(0.3, () -> "like Folk")
                      + " {"
                      + wares()
                  : " {")
              + holds.getOrDefault(agent, "")
              + knows(0.6)
              + dice.maybe(0.1, () -> "starts " + dice.one(STATES))
              + requires(0.2)
              + rules(1, 3, open && !fixed)
              + " }");
    }
  }

  private void world() {
    line("places Inn, Road, Keep");
    for (String road :
        List.of("Inn # Road", "Road # Keep", dice.one(PLACES) + " # " + dice.one(PLACES))) {
      line(
          "road "
              + road.replace("#", dice.oneOf("<->", "<->", "->"))
              + dice.maybe(0.25, () -> "if " + condition(1, false))
              + dice.maybe(0.25, () -> "then " + dice.oneOf("pays 1 Coins", ownEffects())));
    }
    for (int left = dice.between(0, 4); left > 0; left--) {
      line("whenever " + condition(1, false) + " then " + ownEffects());
    }
    line(hasBuilds ? "build Rogue then " + ownEffects() + "\nbuild Monk" : "");
    line("kind Folk {" + wares() + rules(1, 1, open) + " }");
    line("extend " + dice.one(AGENTS) + " {" + wares() + rules(0, 1, false) + " }");
    line(
        dice.maybe(
            0.2,
            () -> "allow softlocks" + dice.maybe(0.5, () -> "for Errand") + " if " + test(false)));
    line(dice.maybe(0.3, () -> "desire way without " + dice.some(ACTIONS, ", ")));
  }

  private String wares() {
    return dice.maybe(0.2, () -> "holds " + dice.between(1, 2) + " Coins")
        + dice.maybe(
            0.25,
            () ->
                "exchange "
                    + dice.oneOf("1 Coins", dice.one(ITEMS))
                    + " for "
                    + dice.oneOf("2 Coins", dice.one(ITEMS)));
  }

  /** Such as need no agent and have no price. */
  private String ownEffects() {
    return effects()
        .replace("self", dice.one(AGENTS))
        .replace("gives", "loses")
        .replaceAll("pays (.) Coins", "Coins -= $1");
  }

  /** A `valid` line here matches no cell that a rule names a state for, so it is never an error. */
  private void generation() {
    if (!open) {
      line("generate none");
    } else if (dice.chance(0.7)) {
      line("generate " + pattern());
    } else {
      line(
          "action wave { from Idle }\nvalid on wave -> Wary | same | Gone\nvalid on wave when hostile -> Idle | Wary");
    }
  }

  private void objectives() {
    line("condition Rich: " + condition(1, false));
    knowsFailure = false;
    line(
        "quest Errand: "
            + goal()
            + endings()
            + (rpg ? " { title \"An errand\" stage Asked \"Go.\" stage Done }" : ""));
    knowsFailure = true;
    line(
        "victory "
            + goal()
            + dice.maybe(0.3, () -> dice.oneOf("and Errand", "or Rich"))
            + endings());
    line(dice.maybe(0.5, () -> "never Ruin: " + condition(1, false) + " and " + goal()));
  }

  private void desires() {
    for (String desire :
        List.of(
            "all actions",
            "all agents",
            "all facts",
            "agents Ann",
            "facts Secret",
            "spread facts",
            "ways >= 2",
            "ways >= 3 for Errand",
            "steps 2..3 for victory")) {
      line(dice.maybe(0.2, () -> "desire " + desire + dice.maybe(0.3, () -> "weight 7")));
    }
    line(dice.maybe(0.3, () -> "allow softlocks" + dice.maybe(0.5, () -> "for Errand")));
  }

  private String goal() {
    String prize = dice.oneOf("has " + dice.one(ITEMS), "knows " + dice.one(FACTS));
    return prize + dice.maybe(0.6, () -> "and (" + condition(1, false) + ")");
  }

  private String endings() {
    return dice.maybe(0.25, () -> "unless " + test(false))
        + dice.maybe(0.25, () -> "tolerating " + test(false));
  }

  private String knows(double probability) {
    return dice.maybe(probability, () -> "knows " + dice.some(FACTS, ", "));
  }

  private String requires(double probability) {
    return dice.maybe(probability, () -> "requires " + condition(1, true));
  }

  private String rules(int least, int most, boolean mayChoose) {
    StringBuilder rules = new StringBuilder();
    for (int i = dice.between(least, most); i > 0; i--) {
      String pattern = pattern();
      boolean rolls = rpg && dice.chance(0.25);
      for (int left = rolls ? dice.between(1, 2) : 0; left > 0; left--) {
        rules.append(
            "\n  "
                + pattern
                + dice.maybe(0.4, () -> "if " + test(true))
                + " chance 30 -> "
                + (mayChoose ? dice.some(TARGETS, " | ") : dice.one(TARGETS))
                + dice.maybe(0.6, () -> "then " + effects()));
      }
      rules
          .append("\n  ")
          .append(pattern)
          .append(dice.maybe(0.35, () -> "if " + condition(1, true)));
      if (dice.chance(0.08)) {
        rules.append(" -> none");
        continue;
      }
      boolean choose = mayChoose && dice.chance(0.4) && !rolls;
      String targets = choose ? dice.oneOf("any", dice.some(TARGETS, " | ")) : dice.one(TARGETS);
      rules.append(" -> ").append(targets).append(dice.maybe(0.45, () -> "then " + effects()));
    }
    return rules.toString();
  }

  private String pattern() {
    return "on "
        + (!open && dice.chance(0.1) ? "any" : dice.some(ACTIONS, ", "))
        + dice.maybe(0.3, () -> "from " + dice.some(STATES, ", "))
        + dice.maybe(0.15, () -> "when " + dice.some(RELATIONS, ", "));
  }

  private String condition(int depth, boolean self) {
    if (depth == 0 || dice.chance(0.55)) {
      return dice.chance(0.2) ? "not " + test(self) : test(self);
    }
    String both =
        condition(depth - 1, self) + dice.oneOf(" and ", " or ") + condition(depth - 1, self);
    return dice.chance(0.15) ? "not (" + both + ")" : both;
  }

  private String test(boolean self) {
    String who = self && dice.chance(0.4) ? "self" : dice.one(AGENTS);
    if (rpg && dice.chance(0.3)) {
      return dice.oneOf(
          "at " + dice.one(PLACES),
          who + " at " + dice.one(PLACES),
          hasBuilds ? "Rogue" : "at Road",
          "Errand"
              + dice.oneOf(" is ", " is not ")
              + dice.oneOf("none", "Asked", "Done", knowsFailure ? "failed" : "Done"));
    }
    return switch (dice.between(0, 7)) {
      case 0, 1 -> "has " + dice.one(ITEMS);
      case 2, 3 -> "knows " + dice.one(FACTS);
      case 4 -> who + dice.oneOf(" is ", " is not ") + dice.one(STATES);
      case 5 -> dice.oneOf(who, "Guild") + dice.oneOf(" is ", " is not ") + dice.one(RELATIONS);
      case 6 -> "Coins " + dice.oneOf("<", "<=", "==", "!=", ">=", ">") + " " + dice.between(0, 2);
      default -> who + " has " + dice.one(ITEMS);
    };
  }

  private String effects() {
    return dice.chance(0.4) ? effect() + ", " + effects() : effect();
  }

  private String effect() {
    String who = dice.oneOf("self", dice.one(AGENTS));
    if (rpg && dice.chance(0.35)) {
      return dice.oneOf(
          "enters " + dice.one(PLACES),
          who + " enters " + dice.one(PLACES),
          who + " follows",
          "Errand becomes " + dice.oneOf("Asked", "Done"),
          "says " + dice.oneOf("hello \"Hello.\"", "bye"));
    }
    return switch (dice.between(0, 7)) {
      case 0, 1 -> dice.oneOf("gains ", "loses ", "gives ") + dice.one(ITEMS);
      case 2 -> dice.oneOf("learns ", "forgets ") + dice.one(FACTS);
      case 3 -> "pays " + dice.between(0, 2) + " Coins";
      case 4 -> who + " becomes " + dice.one(STATES);
      case 5 -> dice.oneOf(who, "Guild") + " becomes " + dice.one(RELATIONS);
      default -> "Coins " + dice.oneOf("=", "+=", "+=", "-=") + " " + dice.between(-1, 3);
    };
  }

  private void line(String line) {
    text.append(line).append('\n');
  }
}
