package org.fsmgen.tests;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Games with one map and one purse, each as one text. */
public final class Connected {
  private static final Pattern IMPORT = Pattern.compile("(?m)^import \"(.*)\"$");

  private Connected() {}

  /** A dungeon or a court, such as {@code court-draft}. All their rows are written. */
  public static String game(String name) {
    return read(name + ".game");
  }

  /** An act of 61 agents with some open rows: its {@code draft}, or {@code mended}. */
  public static String cinderCoast(String version) {
    String game = read("cinder-coast/" + version + ".game");
    StringBuilder text = new StringBuilder(game);
    IMPORT
        .matcher(game)
        .results()
        .forEach(part -> text.append(read("cinder-coast/" + part.group(1))));
    return IMPORT.matcher(text).replaceAll("");
  }

  /** So many like pickups before a one-way drop, below which the boss needs three. */
  public static String pickups(int count, boolean dropNeedsThemToo) {
    StringBuilder text =
        new StringBuilder(
            """
            game "Pickups" generate none states Idle, Done
            action take action jump action fight
            counter Missiles 0..%d
            fixed agent Ledge { on jump from Idle %s -> Done }
            fixed agent Boss { on fight from Idle if Ledge is Done and Missiles >= 3 -> Done }
            victory Boss is Done
            """
                .formatted(count, dropNeedsThemToo ? "if Missiles >= 3" : ""));
    for (int pack = 1; pack <= count; pack++) {
      text.append(
          "fixed agent Pack%d { on take from Idle if Ledge is Idle -> Done then Missiles += 1 }\n"
              .formatted(pack));
    }
    return text.toString();
  }

  private static String read(String file) {
    try {
      return Resources.toString(
          Resources.getResource(Connected.class, "connected/" + file), StandardCharsets.UTF_8);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
