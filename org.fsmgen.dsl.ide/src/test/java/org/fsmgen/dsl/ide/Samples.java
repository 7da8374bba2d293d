package org.fsmgen.dsl.ide;

import java.util.SplittableRandom;

/** Small games without a warning. */
final class Samples {
  static final String WORLD =
      """
      states Idle, Talking, Silent
      /** What opens the gate. */
      facts Password
      action ask { from Idle  success Talking  yields facts }
      """;

  static final String TOWN =
      """
      game "Town"
      import "world.game"

      agent Spy {
        knows Password
        on ask when neutral, friendly -> Talking
        on ask from Idle when hostile -> Silent
      }
      victory knows Password
      """;

  /** The world and the town in one file. */
  static final String WHOLE = TOWN.replace("import \"world.game\"\n", WORLD);

  static final String OPEN =
      "game \"Open\"\n"
          + WORLD
          + """
          agent Spy {
            knows Password
            on ask -> Talking | Silent
          }
          victory knows Password
          """;

  static final String SOFTLOCKED =
      WHOLE.replace(
          "victory knows Password",
          """
          agent Thug { on ask -> Silent then Spy becomes Silent }
          victory knows Password // The goal.\
          """);

  private Samples() {}

  /** Forty agents on one counter, each with its own even amount: no engine rules out an odd sum. */
  static String endless(String targets) {
    StringBuilder game =
        new StringBuilder(
            """
            game "Endless"
            states Idle, Talking, Silent
            counter Sum 0..2000000000
            action ask { from Idle }
            victory Sum == 600000001
            """);
    SplittableRandom random = new SplittableRandom(1);
    for (int agent = 1; agent <= 40; agent++) {
      game.append(
          "agent A%d { on ask when hostile -> Silent  on ask -> %s then Sum += %d }\n"
              .formatted(agent, targets, 2 * random.nextInt(10_000_000, 20_000_000)));
    }
    return game.toString();
  }
}
