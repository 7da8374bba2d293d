package org.fsmgen.runtime.model;

import java.util.List;

/**
 * Something that a character can do to an item or an agent, or a road that it can take.
 *
 * @param ability its id, or {@link #WALK}
 * @param cost its own, else its ability's, else 1
 * @param condition the {@code if}, or {@link Condition#ALWAYS}
 */
public record Deed(
    Target target,
    int ability,
    int cost,
    Condition condition,
    List<Effect> effects,
    Position position) {
  /** In place of an ability: it takes a road, which those can that roam. */
  public static final int WALK = -1;

  /** What a deed is done to, or where a walk leads. */
  public record Target(Kind kind, int id) {
    /** What the id counts. */
    public enum Kind {
      ITEM,
      AGENT,
      PLACE
    }

    public static Target item(int id) {
      return new Target(Kind.ITEM, id);
    }

    public static Target agent(int id) {
      return new Target(Kind.AGENT, id);
    }

    public Declared in(Game game) {
      return switch (kind) {
        case ITEM -> game.items().get(id);
        case AGENT -> game.agents().get(id);
        case PLACE -> game.places().get(id);
      };
    }
  }

  public Deed {
    effects = List.copyOf(effects);
  }

  /** The road's own effects are the player's alone. */
  static Deed along(Road road) {
    return new Deed(
        new Target(Target.Kind.PLACE, road.to()),
        WALK,
        1,
        new Condition.At(Who.SELF, road.from()),
        List.of(new Effect.Enters(Who.SELF, road.to())),
        road.position());
  }

  public boolean isWalk() {
    return ability == WALK;
  }

  /** Whether the two read the same as a step. */
  public boolean isNamesakeOf(Deed other) {
    return ability == other.ability && target.equals(other.target);
  }

  public String verb(Game game) {
    return isWalk() ? "go" : game.story().abilities().get(ability).name();
  }

  /** Such as {@code buy Bread} or {@code go Crypt}. */
  public String text(Game game) {
    return verb(game) + " " + target.in(game).name();
  }
}
