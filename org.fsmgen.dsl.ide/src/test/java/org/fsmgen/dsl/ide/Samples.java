package org.fsmgen.dsl.ide;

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

  private Samples() {}
}
