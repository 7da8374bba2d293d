package org.fsmgen.tests;

import java.util.List;

/**
 * Later versions of {@link RandomGames}: renamed, with things gone, moved and new, and with mends.
 */
public final class RandomPatches {
  private RandomPatches() {}

  /** It may have errors. */
  public static String of(String game, long seed) {
    Dice dice = new Dice(seed * 31 + 7);
    String text = game;
    StringBuilder more = new StringBuilder();
    for (String thing :
        List.of(
            "agent Ann",
            "state Wary",
            "item Gem",
            "fact Secret",
            "counter Coins",
            "place Keep",
            "quest Errand",
            "group Guild",
            "build Monk",
            "stage Asked")) {
      String name = thing.split(" ")[1];
      if (text.contains(name) && dice.chance(0.15)) {
        text = text.replaceAll("\\b" + name + "\\b", name + "é");
        String owner =
            thing.startsWith("stage") ? (text.contains("Errandé") ? "Errandé." : "Errand.") : "";
        more.append(
            dice.maybe(
                0.7,
                () ->
                    "\nrenamed " + thing.replace(" ", " " + owner) + " to " + owner + name + "é"));
      }
    }
    if (!text.contains("Waryé") && dice.chance(0.15)) {
      text = text.replace("states Idle, Wary", "states Idle").replace("Wary", "Idle");
      more.append("\nrenamed state Wary to Idle");
    }
    for (String edit :
        List.of(
            "0..3 = 1>0..1 = 1",
            "-1..2 = 2>0..2 = 2",
            "agent Cy at Inn>agent Cy at Road",
            "holds Key>",
            "yields facts>yields facts requires has Map",
            "states Idle, Wary>states Wary, Idle")) {
      if (dice.chance(0.15)) {
        text =
            text.replace(
                edit.substring(0, edit.indexOf('>')), edit.substring(edit.indexOf('>') + 1));
      }
    }
    return text + more + additions(dice);
  }

  private static String additions(Dice dice) {
    StringBuilder more = new StringBuilder();
    more.append(
        dice.maybe(
            0.3,
            () ->
                "\nfacts Omen\nfixed agent Seer { on talk if "
                    + dice.oneOf("has Key", "Bob is Idle")
                    + " -> same then learns Omen }\nquest Fate: knows Omen"
                    + dice.maybe(0.5, () -> "unless has Map")));
    for (int left = dice.between(-1, 2); left > 0; left--) {
      more.append(
          "\nmend"
              + dice.maybe(
                  0.7,
                  () ->
                      "if "
                          + dice.oneOf(
                              "has Key",
                              "not has Key",
                              "Bob is Gone",
                              "not knows Rumour",
                              "Cy is Idle"))
              + " then "
              + dice.oneOf(
                  "gains Key",
                  "loses Key",
                  "learns Rumour",
                  "Bob becomes Idle, says mended",
                  "Cy becomes Gone",
                  "gains Map"));
    }
    return more.toString();
  }
}
