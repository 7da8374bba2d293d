package org.fsmgen.runtime.author.score;

import java.util.Optional;
import org.fsmgen.runtime.author.analysis.exhaustive.Use;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.model.Removed;

/**
 * One thing that a table must do, about one subject.
 *
 * @param subject the name of the objective, {@code never}, action, agent or fact
 * @param weight the penalty for each miss
 * @param position where it was asked for
 */
public record Demand(Kind kind, String subject, int weight, Position position, Terms terms) {
  /** The kinds, in the order of a report. */
  public enum Kind {
    WINNABLE,
    SOFTLOCKS,
    NEVER,
    SAVES,
    LOST,
    ACTIONS,
    AGENTS,
    FACTS,
    SPREAD,
    WAYS,
    STEPS,
    WITHOUT;

    public String keyword() {
      return Keywords.of(this);
    }

    /** Whether a way of any objective may meet it. */
    boolean isUse() {
      return this == ACTIONS || this == AGENTS || this == FACTS;
    }

    /** Whether a miss breaks the game, and does not just disappoint. */
    public boolean isFault() {
      return compareTo(LOST) <= 0;
    }
  }

  /** What a demand is judged by. */
  public sealed interface Terms {}

  /** The answers to a question. The bounds are for its count of ways or its shortest way. */
  public record About(Question question, int least, int most) implements Terms {}

  /** The ways of all objectives. */
  public record Using(Use use) implements Terms {}

  /** Nothing that an examination asks: it is listed only where it is missed. */
  public record Missed() implements Terms {}

  /** The same for a {@code never} that a save can break. */
  public record Broken() implements Terms {}

  public static final int UNWINNABLE_PENALTY = 1000;
  public static final int SOFTLOCK_PENALTY = 500;
  public static final int NEVER_PENALTY = 500;

  public static Demand winnable(Question question, Position position) {
    return about(Kind.WINNABLE, question, UNWINNABLE_PENALTY, position);
  }

  public static Demand noSoftlock(Question question, Position position) {
    return about(Kind.SOFTLOCKS, question, SOFTLOCK_PENALTY, position);
  }

  public static Demand unbroken(Question question, Position position) {
    return about(Kind.NEVER, question, NEVER_PENALTY, position);
  }

  public static Demand noStuckSave(String subject, Position position) {
    return new Demand(Kind.SAVES, subject, SOFTLOCK_PENALTY, position, new Missed());
  }

  public static Demand unbrokenBySaves(String never, Position position) {
    return new Demand(Kind.SAVES, never, NEVER_PENALTY, position, new Broken());
  }

  /** It has no place in the source, since what it is about is gone. */
  public static Demand notLost(Removed thing) {
    return new Demand(Kind.LOST, thing.phrase(), SOFTLOCK_PENALTY, Position.NOWHERE, new Missed());
  }

  private static Demand about(Kind kind, Question question, int weight, Position position) {
    return new Demand(kind, question.name(), weight, position, new About(question, 0, 0));
  }

  /** What must be won after the play of a fault for that to be none. Being late is no softlock. */
  public Question onward() {
    Question asked = question().orElseThrow();
    return kind() == Kind.SOFTLOCKS ? asked.unhurried() : asked;
  }

  public Optional<Question> question() {
    return terms instanceof About about ? Optional.of(about.question()) : Optional.empty();
  }

  public Optional<Use> use() {
    return terms instanceof Using using ? Optional.of(using.use()) : Optional.empty();
  }

  /** Such as {@code without attack}, which ends the name of its question. */
  String without() {
    return question().orElseThrow().name().substring(subject.length() + 1);
  }

  /** What it asks, as a sentence without its full stop. */
  public String text() {
    int least = terms instanceof About about ? about.least() : 0;
    int most = terms instanceof About about ? about.most() : 0;
    return switch (kind) {
      case WINNABLE -> subject + " can be won";
      case SOFTLOCKS -> subject + " cannot be softlocked";
      case NEVER -> subject + " never happens";
      case SAVES ->
          "no save of a shipped version "
              + (terms instanceof Broken ? "breaks never " : "is stuck for ")
              + subject;
      case LOST -> "no save of a shipped version loses the " + subject;
      case ACTIONS -> "a way uses the action " + subject;
      case AGENTS -> "a way uses the agent " + subject;
      case FACTS -> "a way uses the fact " + subject;
      case SPREAD -> subject + " is not the only one to know two or more facts";
      case WAYS -> subject + " has at least " + least + (least == 1 ? " way" : " ways");
      case WITHOUT -> subject + " can be won " + without();
      case STEPS -> "the shortest way of " + subject + " has " + least + " to " + most + " steps";
    };
  }
}
