package org.fsmgen.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** The games that tests run. Maven starts tests in this module's folder. */
public final class Samples {
  public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  public static final Path EXAMPLES = ROOT.resolve("examples");

  /** Games with answers from an independent brute-force search, in {@code expected.json}. */
  public static final Path CASES = Path.of("src/test/resources/cases").toAbsolutePath();

  public static final Path PASSWORD = CASES.resolve("quests/guard-hides-a-fallback.game");
  public static final Path TWO_PATHS = CASES.resolve("quests/two-paths.game");
  public static final Path MARKET = CASES.resolve("quests/market.game");
  public static final Path MAGIC_SWORD = EXAMPLES.resolve("magic-sword.game");

  private Samples() {}

  public static Path copy(Path game, Path folder) throws IOException {
    return Files.copy(game, folder.resolve(game.getFileName()));
  }

  public static void edit(Path file, UnaryOperator<String> change) throws IOException {
    String before = Files.readString(file);
    String after = change.apply(before);
    if (after.equals(before)) {
      throw new IllegalArgumentException("the edit changes nothing in " + file);
    }
    Files.writeString(file, after);
  }

  /** A chain of doors, each opened by either of two keepers once the one before it is open. */
  public static String chain(int doors) {
    StringBuilder text = new StringBuilder(opening() + "facts Open0\nplayer { knows Open0 }\n");
    for (int door = 1; door <= doors; door++) {
      text.append("facts Open" + door + "\n");
      for (String side : new String[] {"Left", "Right"}) {
        text.append(
            "agent %s%s { knows Open%2$s  requires knows Open%s }\n"
                .formatted(side, door, door - 1));
      }
    }
    return text + "victory knows Open" + doors + "\n";
  }

  /** Quests of one step that have nothing to do with each other. */
  public static String errands(int quests) {
    StringBuilder text = new StringBuilder(opening());
    for (int id = 1; id <= quests; id++) {
      text.append(
          "facts F%1$s  agent A%1$s { knows F%1$s }  quest Q%1$s: knows F%1$s\n".formatted(id));
    }
    return text.toString();
  }

  private static String opening() {
    return "game \"Large\"\nstates Idle\naction ask { yields facts }\non ask -> same\n";
  }
}
