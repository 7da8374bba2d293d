package org.fsmgen.runtime.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.variable.Variables;

/** What the player does, or the world by itself. */
public sealed interface Step extends Label, Comparable<Step> {
  String GO = "go";
  String CHOOSE = "choose";

  /**
   * What a step may name, in the order in which it is typed. Exported code has a field for each.
   */
  enum Part {
    ACTION(""),
    AGENT(" "),
    EXCHANGE(" "),
    PLACE(GO + " "),
    BUILD(CHOOSE + " "),
    MOVE(""),
    DEED(""),
    ACTOR("");

    /** Lists of steps are sorted by these, and one that lacks a part comes first. */
    public static final List<Part> ORDER =
        List.of(ACTOR, MOVE, DEED, BUILD, PLACE, AGENT, ACTION, EXCHANGE);

    private final String lead;

    Part(String lead) {
      this.lead = lead;
    }

    /** What is typed before the name. */
    public String lead() {
      return lead;
    }

    public String nameOf(int id, Game game) {
      return switch (this) {
        case ACTION -> game.actions().get(id).name();
        case AGENT -> game.agents().get(id).name();
        case EXCHANGE -> game.exchanges().get(id).text(game);
        case PLACE -> game.places().get(id).name();
        case BUILD -> game.builds().get(id).name();
        case MOVE -> game.mays().get(id).text(game);
        case DEED -> DeedSteps.ofThePlayer(id, game);
        case ACTOR -> game.agents().get(id).name();
      };
    }
  }

  /** An action on an agent, with an exchange if the action yields one. */
  record Act(int action, int agent, OptionalInt exchange) implements Step {
    public Act(int action, int agent) {
      this(action, agent, OptionalInt.empty());
    }

    @Override
    public int self() {
      return agent;
    }

    @Override
    public Step withSelfOpen() {
      return new Act(action, Variables.SELF, exchange);
    }

    @Override
    public OptionalInt get(Part part) {
      return switch (part) {
        case ACTION -> OptionalInt.of(action);
        case AGENT -> OptionalInt.of(agent);
        case EXCHANGE -> exchange;
        default -> OptionalInt.empty();
      };
    }
  }

  /** Going to a place. */
  record Go(int place) implements Step {
    @Override
    public OptionalInt get(Part part) {
      return part == Part.PLACE ? OptionalInt.of(place) : OptionalInt.empty();
    }
  }

  /** Choosing a build. */
  record Choose(int build) implements Step {
    @Override
    public OptionalInt get(Part part) {
      return part == Part.BUILD ? OptionalInt.of(build) : OptionalInt.empty();
    }
  }

  /** A move of the world, by its id among the game's {@code may}s. */
  record Happen(int may) implements Step {
    @Override
    public OptionalInt get(Part part) {
      return part == Part.MOVE ? OptionalInt.of(may) : OptionalInt.empty();
    }
  }

  /** One of the player's own deeds. */
  record Do(int deed) implements Step {
    @Override
    public OptionalInt get(Part part) {
      return part == Part.DEED ? OptionalInt.of(deed) : OptionalInt.empty();
    }
  }

  /**
   * A character's turn: the next deed of its plan. That is a move of the world.
   *
   * @param deed the first deed of that name, since the world decides which it is; or {@link #WAITS}
   * @param refusing the abilities that a new draw refuses, ascending. It is left out for a draw
   *     that lasts, and for the plainest new one that leads to this deed
   */
  record Turn(int actor, int deed, Optional<List<Integer>> refusing) implements Step {
    /** It gives up its draw, and the new one has no plan either. */
    public static final int WAITS = -1;

    public Turn(int actor, int deed) {
      this(actor, deed, Optional.empty());
    }

    @Override
    public OptionalInt get(Part part) {
      return switch (part) {
        case ACTOR -> OptionalInt.of(actor);
        case DEED -> deed == WAITS ? OptionalInt.empty() : OptionalInt.of(deed);
        default -> OptionalInt.empty();
      };
    }

    @Override
    public Step unrolled() {
      return new Turn(actor, deed);
    }

    @Override
    public String text(Game game) {
      return DeedSteps.of(this, game);
    }
  }

  /** A step with the outcome that the engine has decided on, by the id of its name. */
  record Decided(Step unrolled, int name) implements Step {
    @Override
    public int self() {
      return unrolled.self();
    }

    @Override
    public OptionalInt get(Part part) {
      return unrolled.get(part);
    }

    @Override
    public OptionalInt outcomeName() {
      return OptionalInt.of(name);
    }
  }

  /** A step with one of its several outcomes, which are numbered from 1. */
  record Rolled(Step unrolled, int number) implements Step {
    @Override
    public int self() {
      return unrolled.self();
    }

    @Override
    public OptionalInt get(Part part) {
      return unrolled.get(part);
    }

    @Override
    public OptionalInt outcome() {
      return OptionalInt.of(number);
    }
  }

  /** The id of what it names as that part, if it has one. */
  OptionalInt get(Part part);

  /** The same step on no agent in particular, which names the rule that all share. */
  default Step withSelfOpen() {
    return this;
  }

  default boolean names(Part part, int id) {
    return get(part).equals(OptionalInt.of(id));
  }

  /** The number of the outcome that it names, if it does. */
  default OptionalInt outcome() {
    return OptionalInt.empty();
  }

  default Step withOutcome(int number) {
    return new Rolled(unrolled(), number);
  }

  /** The id of the name that it gives its outcome, if it does. */
  default OptionalInt outcomeName() {
    return OptionalInt.empty();
  }

  default Step decidedAs(int name) {
    return new Decided(unrolled(), name);
  }

  default boolean isOfTheWorld() {
    return get(Part.MOVE).isPresent() || get(Part.ACTOR).isPresent();
  }

  /** The step as the player takes it, before the dice fall or the engine decides. */
  default Step unrolled() {
    return this;
  }

  @Override
  default Step undrawn() {
    return this instanceof Turn ? unrolled() : this;
  }

  @Override
  default Optional<Act> act() {
    return unrolled() instanceof Act act ? Optional.of(act) : Optional.empty();
  }

  /**
   * As a person types it: {@code go Town}, {@code buy Chandler 3 Coins for Lantern}, {@code
   * persuade Guard (2)}, {@code attack Captain (won)}, {@code Keeper: stroll}, {@code Corvin: loot
   * Reliquary}.
   */
  @Override
  default String text(Game game) {
    StringBuilder text = new StringBuilder();
    for (Part part : Part.values()) {
      get(part).ifPresent(id -> text.append(part.lead).append(part.nameOf(id, game)));
    }
    outcome().ifPresent(number -> text.append(" (" + number + ")"));
    outcomeName().ifPresent(id -> text.append(" (" + game.outcomes().get(id).name() + ")"));
    return text.toString();
  }

  @Override
  default int compareTo(Step other) {
    for (Part part : Part.ORDER) {
      int order = Integer.compare(get(part).orElse(-1), other.get(part).orElse(-1));
      if (order != 0) {
        return order;
      }
    }
    if (this instanceof Turn one && other instanceof Turn another) {
      return DeedSteps.compareDraws(one, another);
    }
    int order = Integer.compare(outcome().orElse(0), other.outcome().orElse(0));
    return order != 0
        ? order
        : Integer.compare(outcomeName().orElse(-1), other.outcomeName().orElse(-1));
  }
}
