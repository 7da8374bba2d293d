package org.fsmgen.runtime.variable;

import java.util.Optional;
import org.fsmgen.runtime.model.Player;
import org.jspecify.annotations.Nullable;

/**
 * What a variable stands for. Whatever reads the core asks a sort what it needs to know, so a new
 * sort is described here and in {@link Variables}, and nowhere else.
 */
public enum Sort {
  STATE(Scale.CHOICE, "the state of", "in-state", "states", null),
  RELATION(Scale.CHOICE, "the relation of", "stands", "relations", null),
  HOLDER(
      Scale.CHOICE,
      "the item",
      "placed",
      "holders",
      new Owning(Player.ID, "has", "gains", "loses")),
  FACT(Scale.YES_OR_NO, "the fact", "knows", "knows", new Owning(1, "knows", "learns", "forgets")),
  COUNTER(Scale.NUMBER, "the counter", "counts", "counters", null),
  PLACE(Scale.CHOICE, "the place of", "is-at", "places", null),
  STAGE(Scale.CHOICE, "the stage of", "at-stage", "stages", null),
  BUILD(Scale.CHOICE, "the build of", "built-as", "builds", null),
  PURSE(Scale.YES_OR_NO, "the purse of", "has-purse", "purses", null),
  FLAG(Scale.YES_OR_NO, "the flag", "is-set", "flags", null),
  TRAIT(Scale.YES_OR_NO, "the trait", "is-set", "traits", null),
  /** How many of its {@code wants} a character has done. */
  DONE(Scale.CHOICE, "the goals of", "has-done", "done", null),
  /** The goal, numbered from 1, for which a character holds a draw of willingness; else 0. */
  DRAW(Scale.CHOICE, "the draw of", "has-drawn", "draws", null),
  /** Whether that draw refuses an ability. */
  REFUSAL(Scale.YES_OR_NO, "the refusal", "refuses", "refusals", null),

  // Only proofs need the rest. No rule writes them, and no save or export holds them.
  /** The value of a {@link org.fsmgen.runtime.model.Tally}. */
  TALLY(Scale.NUMBER, "the sum", "sums-to", "sums", null),
  /** Set only between the two moves of an event whose effects have several cases. */
  PENDING(Scale.YES_OR_NO, "the event", "is-pending", "pending", null),
  /** A {@link Pace}. */
  PACE(Scale.CHOICE, "the pace of", "runs", "paces", null),
  /** Whether a repeatable quest's next win is the one that is asked for. */
  AWAITED(Scale.YES_OR_NO, "the next win of", "is-awaited", "awaited", null);

  /**
   * The value at which the player owns the thing, and the verbs for having, getting and losing it.
   */
  public record Owning(int value, String has, String gains, String loses) {}

  private enum Scale {
    CHOICE,
    YES_OR_NO,
    NUMBER
  }

  private final Scale scale;
  private final String noun;
  private final String predicate;
  private final String plural;

  @SuppressWarnings("ImmutableEnumChecker") // It is a record of a number and texts.
  private final @Nullable Owning owning;

  Sort(Scale scale, String noun, String predicate, String plural, @Nullable Owning owning) {
    this.scale = scale;
    this.noun = noun;
    this.predicate = predicate;
    this.plural = plural;
    this.owning = owning;
  }

  /** Whether its values are 0 and 1. */
  public boolean isYesOrNo() {
    return scale == Scale.YES_OR_NO;
  }

  /** Whether its values are amounts, which can be compared and added to. */
  public boolean isNumber() {
    return scale == Scale.NUMBER;
  }

  /** What stands before a variable's name in a sentence. */
  public String noun() {
    return noun;
  }

  /** What relates a subject to its value, in logic. PDDL exports show it. */
  public String predicate() {
    return predicate;
  }

  /** The name of a map from subjects to values. SCXML exports show it. */
  public String plural() {
    return plural;
  }

  public Optional<Owning> owning() {
    return Optional.ofNullable(owning);
  }
}
