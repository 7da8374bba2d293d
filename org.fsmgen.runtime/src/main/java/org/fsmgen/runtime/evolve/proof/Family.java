package org.fsmgen.runtime.evolve.proof;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.fsmgen.runtime.analysis.Inquiry;
import org.fsmgen.runtime.analysis.Verdict;
import org.fsmgen.runtime.analysis.compose.Use;
import org.fsmgen.runtime.analysis.compose.Ways;
import org.fsmgen.runtime.analysis.limit.LimitException;
import org.fsmgen.runtime.analysis.slice.Mechanics;
import org.fsmgen.runtime.analysis.slice.Question;
import org.fsmgen.runtime.analysis.slice.Slice;
import org.fsmgen.runtime.evolve.region.Controller;
import org.fsmgen.runtime.evolve.region.Region;
import org.fsmgen.runtime.evolve.region.Trial;
import org.fsmgen.runtime.evolve.region.Troupe;
import org.fsmgen.runtime.evolve.region.Workshop;
import org.fsmgen.runtime.play.Move;
import org.fsmgen.runtime.play.Picks;
import org.fsmgen.runtime.play.World;

/**
 * All tables that agree with a troupe on some rows. Each can do at least what those rows and the
 * written ones allow, and at most what all choices of the other rows together would; so a fact
 * about both bounds is a fact about every such table.
 */
final class Family {
  private static final long BYTES = 8L << 20;
  private static final int MOST_WAYS = 500;

  /** With more, searching every choice at once costs far more than it tells. */
  private static final int MOST_AGENTS = 40;

  private final Workshop workshop;
  private final Troupe troupe;
  private final Set<Integer> fixed;
  private final LongConsumer onWork;

  Family(Workshop workshop, Troupe troupe, Set<Integer> fixed, LongConsumer onWork) {
    this.workshop = workshop;
    this.troupe = troupe;
    this.fixed = fixed;
    this.onWork = onWork;
  }

  boolean noneWins(Question question, World from) {
    Mechanics most = mechanics(true, from);
    return most.simplify(question.goal()).isFalse()
        || (troupe.controllers().size() <= MOST_AGENTS
            && ask(most, question, Inquiry::win).isRuledOut());
  }

  /** Whether none has a shortest way of that length; one that cannot be won has none. */
  boolean noneWinsWithin(Question question, int least, int most) {
    Verdict atBest = ask(mechanics(true, workshop.start()), question, Inquiry::win);
    if (atBest.isRuledOut()
        || (atBest instanceof Verdict.Shown best && best.moves().size() > most)) {
      return true;
    }
    return ask(mechanics(false, workshop.start()), question, Inquiry::win)
            instanceof Verdict.Shown sure
        && sure.moves().size() < least;
  }

  /** Whether no way of any uses it, given that the troupe's own ways do not. */
  boolean noneUses(List<Question> objectives, Use use) {
    Mechanics most = mechanics(true, workshop.start());
    Mechanics least = mechanics(false, workshop.start());
    for (Question objective : objectives) {
      Slice cone = most.slice(objective.map(most::simplify).formulas());
      if (Region.usable(cone, workshop.variables()).contains(use)
          && sharedWays(least, most, objective)
              .map(ways -> ways.used().contains(use))
              .orElse(true)) {
        return false;
      }
    }
    return true;
  }

  boolean allHaveTheSameWays(List<Question> objectives) {
    Mechanics most = mechanics(true, workshop.start());
    Mechanics least = mechanics(false, workshop.start());
    return objectives.stream()
        .allMatch(objective -> sharedWays(least, most, objective).isPresent());
  }

  /** The ways of the lower bound, if the upper bound has the same. */
  private Optional<Ways> sharedWays(Mechanics least, Mechanics most, Question objective) {
    try {
      Ways sure = ask(least, objective, Inquiry::ways);
      Ways possible = ask(most, objective, Inquiry::ways);
      boolean same =
          sure.count().equals(possible.count())
              && sure.count().compareTo(BigInteger.valueOf(MOST_WAYS)) <= 0
              && sure.stepSets(MOST_WAYS).equals(possible.stepSets(MOST_WAYS));
      return same ? Optional.of(sure) : Optional.empty();
    } catch (LimitException tooLarge) {
      onWork.accept(BYTES / 100);
      return Optional.empty();
    }
  }

  private <T> T ask(Mechanics mechanics, Question question, Function<Inquiry, T> answer) {
    Inquiry inquiry = new Inquiry(mechanics, question, workshop.limits().withBytes(BYTES));
    T result = answer.apply(inquiry);
    onWork.accept(inquiry.worlds());
    return result;
  }

  private Mechanics mechanics(boolean most, World from) {
    List<Move> moves = new ArrayList<>();
    for (Controller controller : troupe.controllers()) {
      Picks picks =
          (number, row) -> {
            if (!row.isOpen() || fixed.contains(number)) {
              return controller.picks().of(number, row);
            }
            return most ? row.choices() : List.of();
          };
      moves.addAll(workshop.moves().of(controller.agent(), picks));
    }
    onWork.accept(moves.size() * Trial.WORK_OF_A_MOVE);
    return new Mechanics(moves, from);
  }
}
