package org.fsmgen.tests;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Seeded games built not to split: one map and one purse tie all agents together, and sometimes
 * health and a faction do too. They are small enough to check a prover against brute force.
 */
public final class RandomRealms {
  /**
   * A rule for one action from one state, which may be left open.
   *
   * @param other the state that a table may pick in place of {@code next}
   */
  private record Rule(
      String action, String from, String guard, String next, String other, String effects) {
    String written(String when) {
      return text(when, next);
    }

    /** Names one relation, so that the rule opens a single row. */
    String open() {
      return text(" when neutral", next + " | " + other) + written(" when friendly, hostile");
    }

    private String text(String when, String target) {
      return ("\n  on " + action + " from " + from + when)
          + (guard.isEmpty() ? "" : " if " + guard)
          + (" -> " + target)
          + (effects.isEmpty() ? "" : " then " + effects);
    }
  }

  private record Person(String head, List<Rule> rules) {}

  private final Dice dice;
  private final int places;
  private final boolean hero;
  private final boolean wide;
  private final int purse;
  private final boolean health;
  private final boolean faction;

  /** The chance of each trap. It varies by game, or nearly every game would have a softlock. */
  private final double danger;

  private final StringBuilder text = new StringBuilder();
  private final List<Person> people = new ArrayList<>();
  private final List<String> prizes = new ArrayList<>();
  private final List<String> items = new ArrayList<>();
  private final List<String> facts = new ArrayList<>();

  private RandomRealms(long seed) {
    this.dice = new Dice(seed);
    this.wide = dice.chance(0.25);
    this.purse = wide ? 10 * dice.between(2, 4) : dice.between(3, 7);
    this.places = dice.between(3, wide ? 4 : 5);
    this.hero = dice.chance(0.4);
    this.health = dice.chance(wide ? 0.1 : 0.4);
    this.faction = dice.chance(wide ? 0.35 : 0.6);
    this.danger = 0.15 * dice.between(0, 3) + 0.05;
  }

  /** A game whose rows are all written. */
  public static String written(long seed) {
    return new RandomRealms(seed).game(false);
  }

  /** The same game with three to six open rows. It has an error if plainly no table could win. */
  public static String open(long seed) {
    return new RandomRealms(seed).game(true);
  }

  private String game(boolean open) {
    declarations();
    int size = dice.between(3, wide || health ? 4 : 5);
    person("A1");
    String pass = prizes.get(0);
    for (int number = 2; number <= size; number++) {
      person("A" + number);
    }
    roads(pass);
    inn();
    objectives();
    List<Rule> closed = new ArrayList<>();
    people.forEach(person -> closed.addAll(person.rules()));
    // By identity, since two agents may have equal rules.
    Set<Rule> opened = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int left = open ? dice.between(3, 6) : 0; left > 0 && !closed.isEmpty(); left--) {
      opened.add(closed.remove(dice.between(0, closed.size() - 1)));
    }
    for (Person person : people) {
      text.append(person.head());
      for (Rule rule : person.rules()) {
        text.append(opened.contains(rule) ? rule.open() : rule.written(""));
      }
      line(" }");
    }
    return text.toString();
  }

  private void declarations() {
    line(
        """
        game "Realm"
        generate none
        states Idle, Wary, Done
        final states Dead
        action ask { success Done  yields facts }
        action rob { success Dead  yields items }
        action buy  action sell  action give  action work  action rest  action atone
        action onward  action back  action leap\
        """);
    line("counter Gold 0.." + purse + " = " + dice.between(purse / 3, purse));
    line(health ? "counter Health 0..3 = " + dice.between(2, 3) : "");
    line(faction ? "group Clan : neutral {}" : "");
    line(
        hero
            ? IntStream.range(0, places)
                .mapToObj(place -> "P" + place)
                .collect(Collectors.joining(", ", "states ", ""))
            : "counter Place 0.." + (places - 1));
  }

  /** A chain of places, so that each can be reached, and sometimes a short cut or a way home. */
  private void roads(String pass) {
    text.append(hero ? "agent Hero { starts P0" : "agent Road {");
    for (int place = 1; place < places; place++) {
      road("onward", place - 1, place, dice.chance(0.15) ? pass : "");
      if (!dice.chance(danger * 0.7)) {
        road("back", place, place - 1, faction && dice.chance(danger / 2) ? peace() : "");
      }
    }
    if (dice.chance(0.5)) {
      int from = dice.between(0, places - 1);
      road("leap", from, (from + dice.between(1, places - 1)) % places, "");
    }
    line(" }");
  }

  private void road(String action, int from, int to, String guard) {
    String toll = dice.chance(danger * 0.6) ? cost() : "";
    String move = dice.chance(0.7) ? "= " + to : (to > from ? "+= " : "-= ") + Math.abs(to - from);
    String condition = hero ? guard : join(" and ", at(from), guard);
    String effects = hero ? toll : join(", ", toll, "Place " + move);
    text.append("\n  on " + action + (hero ? " from P" + from : ""))
        .append(condition.isEmpty() ? "" : " if " + condition)
        .append(hero ? " -> P" + to : " -> same")
        .append(effects.isEmpty() ? "" : " then " + effects);
  }

  /** Whatever can be renewed is renewed here, so that being cut off from one place matters. */
  private void inn() {
    text.append("agent Inn { requires " + at(dice.between(0, places - 1)));
    if (dice.chance(0.55)) {
      String wage =
          switch (dice.between(0, 5)) {
            case 0 -> " -> same then Gold = " + dice.between(purse / 2, purse);
            case 1 -> " if Gold < " + amount() + " -> same then Gold += " + amount();
            case 2 -> " -> same then pays 1 Gold, Gold += " + (1 + amount());
            case 3 -> " -> same then " + (health ? "pays 1 Health, " : "") + "Gold += " + amount();
            default -> " -> same then Gold += " + amount();
          };
      text.append("\n  on work" + wage);
    } else {
      text.append("\n  on work from Idle -> Done then Gold += " + amount());
    }
    if (health && dice.chance(0.7)) {
      text.append("\n  on rest -> same then ")
          .append(dice.oneOf("Health = 3", "Health += 1", price() + ", Health += 2"));
    }
    if (faction && dice.chance(0.6)) {
      text.append("\n  on atone if Clan is hostile -> same then ")
          .append(join(", ", dice.oneOf("", "Gold = 0", price()), "Clan becomes neutral"));
    }
    line(" }");
  }

  private void person(String name) {
    boolean member = faction && (people.isEmpty() || dice.chance(0.5));
    // The first lives at the start, since a road may ask for its prize.
    String where = at(people.isEmpty() ? 0 : dice.between(0, places - 1));
    String requires = join(" and ", where, member && dice.chance(0.7) ? peace() : "");
    String guard = !prizes.isEmpty() && dice.chance(0.8) ? need() : "";
    List<Rule> rules = new ArrayList<>();
    String owns =
        switch (dice.between(0, items.isEmpty() ? 2 : 4)) {
          case 0 -> teller(name, guard, rules);
          case 1 -> foe(name, guard, rules);
          case 2 -> trader(name, guard, rules);
          default -> patron(name, rules);
        };
    boolean buysBack = rules.stream().anyMatch(rule -> rule.action().equals("sell"));
    if (!items.isEmpty() && !buysBack && dice.chance(danger)) {
      String sale = "gives " + dice.one(items) + ", Gold += " + amount();
      rules.add(new Rule("sell", dice.oneOf("Idle", "Done"), "", "Done", "Wary", sale));
    }
    String head = "agent " + name + (member ? " : Clan" : "");
    people.add(new Person(head + " { " + owns + "  requires " + requires, rules));
  }

  private String teller(String name, String guard, List<Rule> rules) {
    String fact = "F" + name;
    line("facts " + fact);
    rules.add(new Rule("ask", "Idle", guard, "Done", "Wary", dice.chance(0.3) ? cost() : ""));
    if (!guard.isEmpty() && dice.chance(0.5)) {
      rules.add(new Rule("ask", "Idle", "", "Wary", "Idle", ""));
      if (!dice.chance(danger)) {
        rules.add(new Rule("give", "Wary", "", "Idle", "Done", price()));
      }
    }
    if (dice.chance(danger)) {
      rules.add(new Rule("rob", "Idle", "", "Dead", "Wary", crime("Gold += " + amount())));
    }
    facts.add(fact);
    prizes.add("knows " + fact);
    return "knows " + fact;
  }

  private String foe(String name, String guard, List<Rule> rules) {
    String loot = dice.chance(0.4) ? "Gold += " + amount() : "";
    String spoils = join(", ", health ? wound() : "", loot);
    rules.add(new Rule("rob", "Idle", guard, "Dead", "Wary", crime(spoils)));
    if (!guard.isEmpty() && dice.chance(0.5)) {
      rules.add(new Rule("rob", "Idle", "", "Wary", "Idle", cost()));
      rules.add(new Rule("rob", "Wary", dice.chance(0.6) ? guard : "", "Dead", "Idle", cost()));
    }
    return holding(name);
  }

  private String trader(String name, String guard, List<Rule> rules) {
    String gain = ", gains I" + name;
    rules.add(new Rule("buy", "Idle", guard, "Done", "Wary", price() + gain));
    if (!guard.isEmpty() && dice.chance(0.4)) {
      rules.add(new Rule("buy", "Idle", "", "Done", "Dead", price() + ", " + price() + gain));
    }
    if (dice.chance(0.3)) {
      rules.add(new Rule("rob", "Idle", "", "Dead", "Wary", crime(cost())));
    }
    if (dice.chance(0.25)) {
      String refund = "gives I" + name + ", Gold += " + amount();
      rules.add(new Rule("sell", "Done", "", "Idle", "Wary", refund));
    }
    return holding(name);
  }

  private String patron(String name, List<Rule> rules) {
    String item = dice.one(items);
    String reward = dice.chance(0.5) ? "Gold += " + amount() : "";
    if (!facts.isEmpty() && dice.chance(0.25)) {
      reward = join(", ", reward, dice.oneOf("learns ", "forgets ") + dice.one(facts));
    }
    String guard = dice.chance(0.4) ? need() : "";
    rules.add(new Rule("give", "Idle", guard, "Done", "Wary", join(", ", "gives " + item, reward)));
    if (dice.chance(0.3)) {
      rules.add(new Rule("buy", "Idle", "", "Done", "Dead", price()));
    }
    // Later agents mostly ask for the favour, since the item is gone.
    if (dice.chance(0.7)) {
      prizes.replaceAll(prize -> prize.equals("has " + item) ? name + " is Done" : prize);
    }
    prizes.add(name + " is Done");
    return "";
  }

  private String holding(String name) {
    line("items I" + name);
    items.add("I" + name);
    prizes.add("has I" + name);
    return "holds I" + name;
  }

  private void objectives() {
    line("victory " + prizes.get(prizes.size() - 1) + extra() + endings());
    for (int quest = dice.between(0, 2); quest > 0; quest--) {
      line("quest Q" + quest + ": " + need() + extra() + endings());
    }
    if (dice.chance(0.35)) {
      line("never Ruin: " + dice.one(prizes) + " and " + mishap() + extra());
    }
  }

  private String extra() {
    return switch (dice.between(0, 6)) {
      case 0, 1 -> " and " + dice.one(prizes);
      case 2 -> " and " + at(dice.between(0, places - 1));
      case 3 -> " and Gold >= " + dice.between(purse / 2, purse);
      case 4 -> " and Gold " + dice.oneOf("== ", "<= ") + dice.between(0, purse / 2);
      default -> "";
    };
  }

  private String endings() {
    return dice.maybe(0.3, () -> "unless " + mishap())
        + dice.maybe(
            0.25, () -> "tolerating " + mishap() + dice.maybe(0.4, () -> "or " + mishap()));
  }

  private String mishap() {
    int kind = dice.between(0, 5);
    if (kind == 0 && health) {
      return "Health == 0";
    }
    if (kind <= 1 && faction) {
      return "Clan is hostile";
    }
    if (kind == 2) {
      return "Gold < " + dice.between(1, purse / 3);
    }
    if (kind == 3) {
      return at(places - 1);
    }
    return "A" + dice.between(1, people.size()) + dice.oneOf(" is Dead", " is Wary");
  }

  /** Mostly the latest prize, which makes for long wins and few worlds. */
  private String need() {
    String last = prizes.get(prizes.size() - 1);
    return switch (dice.between(0, 8)) {
      case 0 -> "(" + last + " or " + dice.one(prizes) + ")";
      case 1 -> "(" + last + dice.oneOf(" or", " and") + " Gold >= " + amount() + ")";
      case 2, 3 -> dice.one(prizes);
      default -> last;
    };
  }

  private String crime(String effects) {
    return join(", ", effects, faction && dice.chance(0.6) ? "Clan becomes hostile" : "");
  }

  private String cost() {
    return switch (dice.between(0, 7)) {
      case 0 -> "Gold -= " + amount();
      case 1 -> "Gold = " + dice.between(0, purse / 2);
      case 2, 3 -> health ? wound() : price();
      default -> price();
    };
  }

  private String price() {
    int price = amount();
    return "pays " + price + " Gold" + (dice.chance(0.15) ? ", Gold += 1" : "");
  }

  private String wound() {
    return dice.oneOf("pays 1 Health", "pays 2 Health", "Health -= 1", "Health -= 2");
  }

  private int amount() {
    return dice.between(1, Math.max(2, purse * 2 / 5));
  }

  private String at(int place) {
    return (hero ? "Hero is P" : "Place == ") + place;
  }

  private static String peace() {
    return "Clan is not hostile";
  }

  private static String join(String separator, String first, String second) {
    return first.isEmpty() || second.isEmpty() ? first + second : first + separator + second;
  }

  private void line(String line) {
    text.append(line).append('\n');
  }
}
