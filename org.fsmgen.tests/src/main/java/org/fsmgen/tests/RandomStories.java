package org.fsmgen.tests;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Seeded games without quests: flags, traits, counters, {@code or}, and costs from 0 up. */
public final class RandomStories {
  private static final List<String> ABILITIES = List.of("give", "mend", "steal", "lie", "use");
  private static final List<String> AGENTS = List.of("Ann", "Bob", "Cy");

  private final Dice dice;
  private final List<String> flags = new ArrayList<>();
  private final List<String> counters = new ArrayList<>();
  private final double tangle;

  private RandomStories(long seed) {
    dice = new Dice(seed);
    // Loosely tied deeds are where pruning acts; tightly tied ones are where plans are rare.
    tangle = dice.between(1, 5) / 10.0;
  }

  /** A game with three agents, small enough to search blindly. */
  public static String text(long seed) {
    return new RandomStories(seed).write();
  }

  private String write() {
    StringBuilder text = new StringBuilder("game \"Random\"\nstates Idle, Busy\ntraits fed\n");
    text.append("ability give : good\nability mend : good cost 2\nability steal : bad\n");
    text.append("ability lie : bad cost 0\nability use\n");
    for (int i = dice.between(0, 2); i > 0; i--) {
      int min = dice.between(-2, 0);
      counters.add("C" + i);
      text.append(
          "counter C%s %s..%s = %s\n".formatted(i, min, dice.between(2, 6), dice.between(min, 2)));
    }
    List<String> names = IntStream.range(0, dice.between(3, 8)).mapToObj(i -> "f" + i).toList();
    names.forEach(name -> flags.add("Thing." + name));
    flags.addAll(List.of("self.fed", "Ann.fed"));
    text.append("item Thing {\n  flags ").append(String.join(", ", names));
    text.append(dice.maybe(0.4, () -> "with " + dice.some(names, ", "))).append('\n');
    for (int i = flags.size() + dice.between(3, 14); i > 0; i--) {
      text.append("  to ").append(dice.one(ABILITIES));
      text.append(dice.maybe(0.6, () -> "cost " + dice.between(0, 7)));
      text.append(dice.maybe(0.75, () -> "if " + condition(2)));
      // Each flag has a deed that sets it, or few goals would have a plan.
      text.append(" then ").append(i <= flags.size() ? flags.get(i - 1) + ", " : "");
      text.append(several(this::effect, ", ", 1)).append('\n');
    }
    text.append("}\n");
    AGENTS.forEach(agent -> text.append(agent(agent)));
    return text.toString();
  }

  private String agent(String name) {
    return "agent %s { can %s reluctance %s wants %s%s }\n"
        .formatted(
            name,
            dice.chance(0.6) ? "any" : dice.some(ABILITIES, ", "),
            dice.between(0, 6),
            several(() -> condition(1), " and ", dice.between(2, 3)),
            dice.maybe(0.3, () -> "wants " + condition(1)));
  }

  private String condition(int depth) {
    if (depth > 0 && dice.chance(tangle)) {
      String joint = dice.oneOf(" and ", " and ", " or ");
      return dice.oneOf("(", "(", "not (") + several(() -> condition(depth - 1), joint, 2) + ")";
    } else if (!counters.isEmpty() && dice.chance(0.25)) {
      String comparison = dice.oneOf("<", "<=", "==", "!=", ">=", ">");
      return dice.one(counters) + " " + comparison + " " + dice.between(-1, 5);
    } else if (dice.chance(0.04)) {
      return dice.oneOf("Bob is Idle", "self is not Busy", "Cy is Busy");
    }
    return dice.oneOf("", "", "not ") + dice.one(flags);
  }

  private String effect() {
    return !counters.isEmpty() && dice.chance(0.3)
        ? dice.one(counters) + dice.oneOf(" += ", " += ", " -= ", " = ") + dice.between(0, 3)
        : dice.oneOf("", "", "not ") + dice.one(flags);
  }

  private String several(Supplier<String> part, String joint, int least) {
    List<String> parts = new ArrayList<>();
    while (parts.size() < least || (parts.size() < 4 && dice.chance(tangle))) {
      parts.add(part.get());
    }
    return String.join(joint, parts);
  }
}
