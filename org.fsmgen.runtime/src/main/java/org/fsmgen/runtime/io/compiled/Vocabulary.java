package org.fsmgen.runtime.io.compiled;

/** Every name that a stored game declares. */
record Vocabulary(
    Ids states,
    Ids items,
    Ids facts,
    Ids counters,
    Ids actions,
    Ids groups,
    Ids agents,
    Ids objectives,
    Ids traits,
    Ids flags,
    Ids abilities) {

  static Vocabulary of(Node game) {
    return new Vocabulary(
        Ids.ofObjects(game.get("states")),
        Ids.ofNames(game.get("items")),
        Ids.ofNames(game.get("facts")),
        Ids.ofObjects(game.get("counters")),
        Ids.ofObjects(game.get("actions")),
        Ids.ofObjects(game.get("groups")),
        Ids.ofObjects(game.get("agents")),
        Ids.ofObjects(game.get("objectives")),
        Ids.ofNames(game.get("traits")),
        new Ids(game.get("flags"), flag -> flagName(flag, "name")),
        Ids.ofObjects(game.get("abilities")));
  }

  /** The flag that a condition or an effect is about. */
  int flag(Node use) {
    return flags.of(flagName(use, "flag"), use.get("flag"));
  }

  private static String flagName(Node node, String key) {
    return node.get("item").text() + "." + node.get(key).text();
  }
}
