package org.fsmgen.runtime.fold;

import java.util.List;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.variable.Formula;

/**
 * What some instructions come to, where they can run.
 *
 * @param changes at most one for each variable
 * @param parts what they require and do, one by one and in order
 */
public record Folded(Formula needs, List<Change> changes, List<Part> parts) {
  /** One instruction, for checks that point at the source. */
  public sealed interface Part {
    Origin origin();
  }

  /** What is asked at that point, and what must hold beforehand for that. */
  public record Need(Origin origin, Formula asked, Formula beforehand) implements Part {}

  /** One change, before it is folded with the others. */
  public record Write(Origin origin, Change change) implements Part {}

  /**
   * No answer may rest on this. Where a sum has too many cases, the changes give just the range of
   * each number that the rule may change, and the needs lack prices and limits. Where a character
   * has no table, it stands for a deed that the character might choose.
   */
  public record Unfollowed(Origin origin) implements Part {
    /** What is not followed, as it can stand in a sentence. */
    public String text(Game game) {
      if (origin instanceof Origin.OfEffect it) {
        return "'" + new Wording(game).of(it.effect()) + "'";
      } else if (origin instanceof Origin.Asked it) {
        return "'" + it.exchange().text(game) + "'";
      } else if (origin instanceof Origin.OfCharacter it) {
        return "what " + game.nameOf(it.who()) + " does";
      }
      return origin instanceof Origin.Quoted it ? it.words() : "what a step adds to a sum";
    }

    /** Why not, as a clause. */
    public String why() {
      return origin instanceof Origin.OfCharacter it
          ? it.trouble()
          : "with the sums that it bears on, it has more than 1,024 cases";
    }
  }

  /** An event with several cases only raises a flag. The moves behind it do the rest. */
  public record Raise(Origin origin) implements Part {}

  /** Where one of a program's cases can run. If none requires anything, that is everywhere. */
  public static Formula possible(List<Folded> cases) {
    boolean isFree =
        cases.stream()
            .flatMap(each -> each.parts().stream())
            .noneMatch(part -> part instanceof Need it && !it.beforehand().isTrue());
    return isFree
        ? Formula.constant(true)
        : Formula.any(cases.stream().map(Folded::needs).toList());
  }

  public boolean isFollowed() {
    return parts.stream().noneMatch(Unfollowed.class::isInstance);
  }
}
