package org.fsmgen.tests;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Other versions of {@link RandomCharacters}: with other goals, deeds, flags, names and quests. */
public final class RandomCharacterPatches {
  private static final String GOAL = "(wants|keeps) .*";
  private static final String DEED = "to \\w+ [A-Z].*";
  private static final String DEMAND = "(quest|victory|repeatable|never) .*";

  private RandomCharacterPatches() {}

  /** A version whose only quest no character bears on. */
  public static String bearingOnNothing(String game) {
    return game.replaceAll("(?m)^" + DEMAND, "")
        + """
        facts Sign
        fixed agent Post { on talk -> same then learns Sign }
        quest Errand: knows Sign { stage Asked stage Begun }
        """;
  }

  /** It may have errors. The game may be a patch itself. */
  public static String of(String game, long seed) {
    Dice dice = new Dice(seed * 31 + 11);
    List<String> lines = new ArrayList<>(game.lines().toList());
    for (String kind : List.of(GOAL, GOAL, DEED, "road .*", "can .*", "roams")) {
      List<Integer> places =
          IntStream.range(0, lines.size())
              .filter(at -> lines.get(at).matches(kind))
              .boxed()
              .toList();
      if (!places.isEmpty() && dice.chance(kind.equals(GOAL) ? 0.45 : 0.2)) {
        int at = places.get(dice.between(0, places.size() - 1));
        int other = places.get(dice.between(0, places.size() - 1));
        switch (dice.between(0, 2)) {
          case 0 -> Collections.swap(lines, at, other);
          case 1 -> lines.set(at, altered(lines.get(at), dice));
          default -> lines.set(at, "");
        }
      }
    }
    String text = String.join("\n", lines);
    for (String edit :
        List.of(
            "  with lit>",
            "with fed>",
            "steal : bad>steal",
            "work : good>work : bad",
            "Coins 0..3>Coins 0..1",
            "Ann at Inn>Ann at Keep",
            "holds Key>")) {
      String[] sides = edit.split(">", -1);
      text = dice.chance(0.12) ? text.replace(sides[0], sides[1]) : text;
    }
    for (String thing : List.of("agent Ann", "item Chest", "ability steal", "place Yard")) {
      String name = thing.split(" ")[1];
      if (text.contains(name) && !text.contains(name + "_") && dice.chance(0.12)) {
        text = text.replaceAll("\\b" + name + "\\b", name + "_");
        text += dice.maybe(0.7, () -> "\nrenamed " + thing + " to " + name + "_");
      }
    }
    return text + dice.maybe(0.35, () -> mend(dice));
  }

  private static String altered(String line, Dice dice) {
    if (line.matches(GOAL)) {
      String goal = line.substring(line.indexOf(' '));
      return dice.oneOf(
          (line.startsWith("wants") ? "keeps" : "wants") + goal,
          "wants not (" + goal + ")\n" + line,
          line + "\nwants self has Key");
    }
    return line.startsWith("can") ? dice.oneOf("can any", "can work, take") : line;
  }

  private static String mend(Dice dice) {
    return "\nmend"
        + dice.maybe(
            0.6, () -> "if " + dice.oneOf("Chest.open", "Bob.fed", "not has Key", "Coins == 0"))
        + " then "
        + dice.oneOf(
            "Hoard gains Key", "gains Key", "Chest.open", "not Chest.lit", "Bob.fed", "Coins += 1");
  }
}
