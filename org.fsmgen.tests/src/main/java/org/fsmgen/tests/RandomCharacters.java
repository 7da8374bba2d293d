package org.fsmgen.tests;

import java.util.ArrayList;
import java.util.List;
import org.fsmgen.tests.RandomMatters.Matter;

/**
 * Small seeded games whose characters bear on the quests: Ann, often Bob, and now and then the
 * player do deeds on what the rules, the events and the objectives read. A game has an error if
 * plainly no play could win it.
 */
public final class RandomCharacters {
  private static final List<String> ABILITIES = List.of("work", "beg", "steal", "lie", "take");

  private final Dice dice;
  private final boolean bred;
  private final boolean tangled;
  private final List<String> places;
  private final boolean hasClock;
  private final RandomMatters matters;
  private final StringBuilder text = new StringBuilder();

  private RandomCharacters(long seed, boolean bred, boolean tangled) {
    this.tangled = tangled;
    this.dice = new Dice(seed);
    this.bred = bred;
    this.places = List.of("Inn", "Keep", "Yard").subList(0, List.of(0, 0, 2, 2, 3).get(fifth()));
    this.hasClock = dice.chance(0.2);
    this.matters = new RandomMatters(dice, !places.isEmpty(), hasClock);
    if (tangled) {
      matters.tangle(!places.isEmpty());
    }
  }

  /** A game whose rows and abilities are all written. */
  public static String written(long seed) {
    return new RandomCharacters(seed, false, false).game();
  }

  /** As {@link #written}, with more deeds, wide sums, a shared group, trade and more doubts. */
  public static String tangled(long seed) {
    return new RandomCharacters(seed, false, true).game();
  }

  /** Even seeds are {@link #written}, and odd ones {@link #tangled}. */
  public static String either(long seed) {
    return seed % 2 == 0 ? written(seed) : tangled(seed);
  }

  /** A game in which Ann's abilities are left to breeding, and sometimes Bob's. */
  public static String bred(long seed) {
    return new RandomCharacters(seed, true, false).game();
  }

  private int fifth() {
    return dice.between(0, 4);
  }

  private String game() {
    declarations();
    deeds();
    agents();
    map();
    world();
    objectives();
    if (tangled) {
      tangle();
    }
    return text.toString();
  }

  private void declarations() {
    line("game \"Characters\"\nstates Idle, Done\nfinal states Gone\ngenerate none");
    line("items Key\nfacts Rumour\ntraits fed");
    line("counter Coins " + dice.oneOf("0..2", "0..2 = 1", "0..3 = 1", "-1..2 = 0"));
    line("counter Watch 0..1 wraps" + (hasClock ? " into Day\nclock Day 0..2" : ""));
    line("action take { yields items }\naction talk\naction fight");
    line("ability work : good" + cost(0.3) + "\nability beg : good" + cost(0.3));
    line("ability steal : bad" + cost(0.3) + "\nability lie : bad\nability take");
    line(
        dice.maybe(
            0.25,
            () ->
                ("limit Bag: Coins + (1 if " + selfless(matters.test()) + ")")
                    + dice.maybe(0.3, () -> "+ (2 if has Key)")
                    + (" <= " + dice.between(1, 2))));
  }

  private void tangle() {
    line("counter Ore 0..40 = 20\ncounter Salt -20..20 = 0\ngroup Clan : neutral");
    line("counter Wool 0..8\ncounter Flax -4..4 = 0");
    line(dice.maybe(0.2, () -> "limit Cart: Ore + Salt" + (hasClock ? " + Day" : "") + " <= 40"));
    line("action trade { yields exchange }\nexchange 1 Coins for Key");
    line(dice.maybe(0.4, () -> "extend Ann { on trade -> same }"));
    line(dice.maybe(0.3, () -> "extend Bob { exchange Key for 2 Coins  on trade -> same }"));
    for (int left = dice.between(2, 4); left > 0; left--) {
      onAnything(" if " + matters.test() + " then " + matters.bringing() + ", " + matters.effect());
    }
  }

  /** Most matters have a few deeds that bring them about, so that plans compete. */
  private void deeds() {
    List<String> deeds = new ArrayList<>();
    for (Matter matter : matters.all) {
      for (int left = List.of(0, 1, 2, 2, 3).get(fifth()); left > 0; left--) {
        deeds.add(dice.between(0, deeds.size()), deed(dice.one(matter.brings())));
      }
      if (dice.chance(0.4)) {
        deeds.add(dice.between(0, deeds.size()), deed(dice.one(matter.undoes())));
      }
    }
    int before = dice.between(0, deeds.size());
    int after = dice.between(before, deeds.size());
    deeds.subList(0, before).forEach(this::onAnything);
    line("item Chest { flags open, lit  with lit");
    deeds.subList(before, after).forEach(deed -> line("to " + dice.one(ABILITIES) + deed));
    line("}");
    deeds.subList(after, deeds.size()).forEach(this::onAnything);
  }

  private void onAnything(String deed) {
    String target = dice.oneOf("Hoard", "Hoard", "Hoard", "Bob", "Ann", "Chest", "Key");
    line("to " + dice.one(ABILITIES) + " " + target + deed);
  }

  private String deed(String purpose) {
    String side = matters.effect();
    return cost(0.4)
        + dice.maybe(0.55, () -> "if " + matters.condition())
        + " then "
        + dice.oneOf(purpose, purpose, purpose + ", " + side, side + ", " + purpose);
  }

  private String cost(double probability) {
    return dice.maybe(probability, () -> "cost " + dice.between(0, 3));
  }

  private void agents() {
    line(
        ("player" + (places.isEmpty() ? "" : " at Inn") + " {")
            + dice.maybe(0.3, () -> "can " + dice.some(ABILITIES, ", "))
            + dice.maybe(0.08, () -> "wants " + selfless(matters.test()))
            + " }");
    line("fixed agent Hoard" + somewhere(0.9) + " { holds Key");
    line("on take" + guard(0.25) + " -> same" + dice.maybe(0.2, () -> "then " + matters.effect()));
    line("on talk from Idle" + guard(0.7) + " -> Done then " + dice.oneOf("gives Key", price()));
    line("}");
    agent("Ann", true, bred);
    agent("Bob", dice.chance(0.4), bred && dice.chance(0.4));
  }

  private String price() {
    return matters.undoing() + dice.maybe(0.2, () -> ", says thanks");
  }

  private void agent(String name, boolean isCharacter, boolean isBred) {
    String group = tangled ? dice.maybe(0.6, () -> ": Clan") : "";
    line(
        "fixed agent "
            + name
            + group
            + somewhere(0.85)
            + " {"
            + dice.maybe(0.15, () -> "with fed"));
    if (isCharacter) {
      character(isBred);
    }
    line(dice.maybe(0.55, () -> "on talk" + guard(0.4) + " -> same then " + matters.effect()));
    line(dice.maybe(0.15, () -> "on take" + guard(0.5) + " -> same"));
    line(dice.maybe(0.2, () -> "on fight -> Gone"));
    line(dice.maybe(0.12, this::event));
    line(dice.maybe(0.1, () -> "may fidget" + guard(0.5) + " then " + matters.effect()));
    if (!places.isEmpty()) {
      line(dice.maybe(0.2, () -> "routine " + dice.one(places) + " if " + matters.literal()));
    }
    line("}");
  }

  private void character(boolean isBred) {
    line(
        isBred
            ? "orientation " + dice.oneOf("good", "bad", "random", "2", "3")
            : "can " + dice.oneOf("any", "work, beg, steal, take", abilities(), abilities()));
    line(dice.maybe(0.6, () -> "reluctance " + dice.between(0, 2)));
    line(places.isEmpty() ? "" : dice.maybe(0.75, () -> "roams"));
    for (int left = List.of(1, 1, 2, 2, 3).get(fifth()); left > 0; left--) {
      line(
          dice.oneOf("wants ", "keeps ")
              + (dice.chance(0.8) ? matters.test() : matters.literal())
              + dice.maybe(0.3, () -> dice.oneOf("and ", "and ", "or ") + matters.test()));
    }
  }

  private String abilities() {
    if (tangled) {
      return dice.oneOf(
          "work, beg, steal, lie, take", "work, steal, lie, take", "work, beg, lie, take");
    }
    return dice.oneOf("work, steal", "work, beg", "steal, lie", "beg, steal, lie") + ", take";
  }

  private String somewhere(double probability) {
    return places.isEmpty() ? "" : dice.maybe(probability, () -> "at " + dice.one(places));
  }

  private void map() {
    if (places.isEmpty()) {
      return;
    }
    line("places " + String.join(", ", places));
    line(dice.maybe(0.15, () -> "road Inn -> Keep if " + selfless(matters.literal())));
    road("Inn", "Keep");
    if (places.size() > 2) {
      road("Yard", "Keep");
      line(dice.maybe(0.6, () -> "road Inn <-> Yard"));
    }
  }

  private void road(String from, String to) {
    line(
        ("road " + from + dice.oneOf(" <-> ", " <-> ", " <-> ", " <-> ", " -> ") + to)
            + dice.maybe(0.1, () -> "if " + selfless(matters.literal()))
            + dice.maybe(0.2, () -> "then " + selfless(matters.effect())));
  }

  private void world() {
    line(dice.maybe(0.3, () -> selfless(event())));
    line(dice.maybe(0.15, () -> selfless("may stir" + guard(0.5) + " then " + matters.effect())));
    line(
        dice.maybe(
            0.15, () -> "build Rogue then " + selfless(matters.bringing()) + "\nbuild Monk"));
  }

  /** An event pays nothing. */
  private String event() {
    String effect = matters.effect().replaceAll("pays (\\(.*\\)|\\w+) (\\w+)", "$2 -= 1");
    return "whenever " + matters.condition() + " then " + effect;
  }

  private String guard(double probability) {
    return dice.maybe(probability, () -> "if " + matters.condition());
  }

  private void objectives() {
    line("quest Errand: " + goal() + endings() + " { stage Asked stage Begun }");
    line("victory Hoard is Done" + endings());
    line(dice.maybe(0.35, () -> "repeatable quest Round: " + selfless(matters.test()) + endings()));
    line(dice.maybe(0.3, () -> "never Ruin: " + goal() + " and " + selfless(matters.literal())));
  }

  private String goal() {
    return selfless(matters.test())
        + dice.maybe(0.5, () -> "and " + dice.oneOf("has Key", selfless(matters.literal())));
  }

  private String endings() {
    return (hasClock && dice.chance(0.6)
            ? " unless Day >= 2"
            : dice.maybe(0.15, () -> "unless Ann is Gone"))
        + dice.maybe(0.08, () -> "tolerating " + selfless(matters.literal()));
  }

  private String selfless(String phrase) {
    return phrase.replace("self", dice.oneOf("Ann", "Ann", "Ann", "Bob"));
  }

  private void line(String line) {
    if (!line.isBlank()) {
      text.append(line.strip()).append('\n');
    }
  }
}
