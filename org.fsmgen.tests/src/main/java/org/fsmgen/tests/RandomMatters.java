package org.fsmgen.tests;

import java.util.ArrayList;
import java.util.List;

/**
 * The conditions and effects of one of the {@link RandomCharacters}. All are about a few matters,
 * so that goals, deeds, rules and quests meet, and the worlds stay few. Any phrase may hold {@code
 * self}.
 */
final class RandomMatters {
  /** Something that can be wanted, with ways to test it, to bring it about and to undo it. */
  record Matter(List<String> tests, List<String> brings, List<String> undoes) {}

  private static final Matter KEY =
      matter(
          "self has Key|self has Key|not Hoard has Key",
          "self gains Key",
          "Hoard gains Key|gains Key|loses Key");
  private static final Matter DOOR = matter("Chest.open", "Chest.open", "not Chest.open");
  private static final Matter LAMP = matter("not Chest.lit", "not Chest.lit", "Chest.lit");
  private static final Matter MEAL =
      matter("self.fed|self.fed|Ann.fed", "self.fed|self.fed|Ann.fed", "not self.fed|not Ann.fed");
  private static final Matter PURSE =
      matter(
          "Coins >= 1|Coins >= 2|Coins == 2|Coins + (1 if Chest.open) >= 2",
          "Coins += 1|Coins += 1|Coins = 2|Coins += (1 + (1 if self.fed))|Coins += Coins",
          "pays 1 Coins|pays 1 Coins|Coins -= 1|Coins = 0|pays (2 - (1 if self has Key)) Coins");
  private static final Matter MOOD =
      matter(
          "self is Done|Bob is Done|Bob is not Idle",
          "self becomes Done|Bob becomes Done",
          "self becomes Idle|Bob becomes Idle|Ann becomes Idle");
  private static final Matter FEUD =
      matter(
          "self is hostile|Ann is hostile",
          "self becomes hostile|Ann becomes hostile",
          "Ann becomes neutral");
  private static final Matter NEWS = matter("knows Rumour", "learns Rumour", "forgets Rumour");
  private static final Matter STAGE =
      matter("Errand is Begun|Errand is not none", "Errand becomes Begun", "Errand becomes Asked");
  private static final Matter HOUR =
      matter("Watch == 1|Watch >= 1", "Watch += 1|Watch += 1|Watch -= 1", "Watch += 1|Watch = 0");
  private static final Matter PLACE =
      matter(
          "self at Keep|self at Keep|self at player|self at Hoard|Bob at Keep",
          "self enters Keep|self follows|Bob enters Keep",
          "self enters Inn|self follows|enters Inn|Ann enters Inn");

  /** Those whose rules take many cases: tallies, wheels, two who may follow, and a shared side. */
  private static final List<Matter> KNOTS =
      List.of(
          matter(
              "Ore + Salt >= 40|Ore - Salt + (20 if self.fed) > 20|Ore + Salt + Coins == 21",
              "Ore += 20|Salt += 20|Ore = (20 + Salt)",
              "pays 20 Ore|Salt -= 20|pays (Salt + 20) Ore"),
          matter(
              "Coins + 2 * Wool - Salt >= 4|Coins + Wool + Flax > 3|Wool - Flax - Coins == 1",
              "Wool += 2|Wool += 1, Coins += 1|Flax += 2|Flax -= 1, Wool += 1",
              "pays 2 Wool|Flax = 0|Wool -= 1, Flax += 1"),
          matter(
              "Watch + Coins >= 2|Watch == 1 and Coins > 0",
              "Watch += (1 + Coins)|Coins += Watch|Watch += 3, Coins += 1",
              "pays Watch Coins|Watch -= Coins|pays 1 Watch"),
          matter(
              "Coins >= 2|Coins >= 3",
              "pays 1 Coins, Coins += 2|not Chest.lit, Coins += 1|pays 1 Watch, Coins += 1",
              "pays 1 Coins, Watch = 1|pays 2 Coins, Chest.lit"),
          matter(
              "Bob is hostile|self is hostile and not Chest.open|Clan is friendly",
              "self becomes hostile|Clan becomes friendly|Bob becomes hostile, not Chest.open",
              "self becomes neutral|Chest.open"),
          matter(
              "Bob has Key|has Key|self has Key and Bob.fed",
              "Bob gains Key|gains Key|self gains Key, Bob.fed",
              "loses Key|gains Key, loses Key|Ann gains Key, not self.fed"),
          matter(
              "Chest.open and not Chest.lit|Chest.open and Chest.lit",
              "Chest.open, Chest.lit|not Chest.lit, not Chest.open|Chest.open",
              "not Chest.open, Chest.lit|not Chest.lit"));

  private static final Matter COMPANY =
      matter(
          "self at Bob|Ann at Bob|self at Ann and at Keep|not self at player",
          "Bob follows|self follows, enters Keep|Ann enters Keep",
          "Bob enters Inn|enters Inn|Ann follows");

  final List<Matter> all = new ArrayList<>();
  private final Dice dice;
  private final boolean hasClock;

  RandomMatters(Dice dice, boolean hasPlaces, boolean hasClock) {
    this.dice = dice;
    this.hasClock = hasClock;
    List<Matter> pool =
        new ArrayList<>(
            List.of(KEY, KEY, KEY, DOOR, DOOR, LAMP, MEAL, MEAL, PURSE, PURSE, PURSE, MOOD));
    pool.addAll(List.of(FEUD, NEWS, STAGE, HOUR));
    if (hasPlaces && dice.chance(0.5)) {
      all.add(PLACE);
    }
    for (int count = dice.between(2, hasPlaces ? 3 : 4); all.size() < count; ) {
      Matter drawn = pool.get(dice.between(0, pool.size() - 1));
      all.add(drawn);
      pool.removeIf(drawn::equals);
    }
  }

  /** Puts a knotty matter in place of the last, and sometimes adds one about company. */
  void tangle(boolean hasPlaces) {
    all.set(all.size() - 1, KNOTS.get(dice.between(0, KNOTS.size() - 1)));
    if (hasPlaces && dice.chance(0.4)) {
      all.add(COMPANY);
    }
  }

  Matter any() {
    return all.get(dice.between(0, all.size() - 1));
  }

  String test() {
    return dice.one(any().tests());
  }

  String literal() {
    return hasClock && dice.chance(0.08) ? "Day >= 1" : (dice.chance(0.4) ? "not " : "") + test();
  }

  String condition() {
    return dice.chance(0.7) ? literal() : literal() + dice.oneOf(" and ", " or ") + literal();
  }

  String bringing() {
    return dice.one(any().brings());
  }

  String undoing() {
    return dice.one(any().undoes());
  }

  String effect() {
    return switch (dice.between(0, 19)) {
      case 0, 1, 2 -> "says " + dice.oneOf("hello", "bye", "hush");
      case 3 -> hasClock ? "Day += 1" : dice.oneOf("self", "Bob") + " becomes Gone";
      case 4, 5, 6, 7, 8, 9, 10 -> bringing();
      default -> undoing();
    };
  }

  private static Matter matter(String tests, String brings, String undoes) {
    return new Matter(options(tests), options(brings), options(undoes));
  }

  private static List<String> options(String joined) {
    return List.of(joined.split("\\|"));
  }
}
