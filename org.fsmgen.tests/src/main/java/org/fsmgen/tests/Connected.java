package org.fsmgen.tests;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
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

  /**
   * Forty levers that each move one weight by a large even amount of their own. No engine sees that
   * the weight stays even, and it has about as many values as the levers have positions.
   */
  public static String levers(String objective) {
    StringBuilder text =
        new StringBuilder(
            """
            game "Levers" generate none states Up, Down
            counter Weight 0..2000000000
            action pull
            """);
    SplittableRandom random = new SplittableRandom(1);
    for (int lever = 0; lever < 40; lever++) {
      text.append(
          """
          agent L%d { on pull from Up -> Down then Weight += %d  on pull from Down -> Up then Weight -= %2$d }
          """
              .formatted(lever, lever == 0 ? 2 : 2 * random.nextInt(10_000_000, 20_000_000)));
    }
    return text + objective + "\n";
  }
}
