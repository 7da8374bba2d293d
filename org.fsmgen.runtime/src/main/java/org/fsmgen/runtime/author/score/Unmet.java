package org.fsmgen.runtime.author.score;

import java.util.List;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Step;

/**
 * A demand that a table misses.
 *
 * @param misses how many ways are lacking, or by how many steps the range is missed; else 1
 * @param moves the play into a softlock, the play that breaks a {@code never}, or a shortest way
 *     whose length is out of range; else empty
 */
public record Unmet(Demand demand, long misses, List<Move> moves) {
  public long penalty() {
    return misses * demand.weight();
  }

  public List<Step> play() {
    return Move.steps(moves);
  }

  /** What is wrong, as a sentence without its full stop. */
  public String text() {
    String subject = demand.subject();
    int least = demand.terms() instanceof Demand.About about ? about.least() : 0;
    int most = demand.terms() instanceof Demand.About about ? about.most() : 0;
    return switch (demand.kind()) {
      case WINNABLE -> subject + " cannot be won";
      case SOFTLOCKS -> subject + " can be softlocked";
      case NEVER -> "never " + subject + " is broken";
      case SAVES ->
          "a save of a shipped version can "
              + (demand.terms() instanceof Demand.Broken ? "break never " : "be stuck for ")
              + subject;
      case LOST -> "a save of a shipped version loses the " + subject;
      case ACTIONS -> "no way uses the action " + subject;
      case AGENTS -> "no way uses the agent " + subject;
      case FACTS -> "no way uses the fact " + subject;
      case SPREAD -> subject + " is the only one to know two or more facts";
      case WAYS -> subject + " has " + count(least - misses, "way") + ", not " + least + " or more";
      case WITHOUT -> subject + " cannot be won " + demand.without();
      case STEPS ->
          "the shortest way of "
              + subject
              + " has "
              + count(moves.size(), "step")
              + ", not "
              + least
              + " to "
              + most;
    };
  }

  private static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
