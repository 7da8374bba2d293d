package org.fsmgen.runtime.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.fsmgen.runtime.analysis.compose.Search;
import org.fsmgen.runtime.analysis.compose.SplitSearch;
import org.fsmgen.runtime.analysis.compose.Ways;
import org.fsmgen.runtime.analysis.compose.WholeSearch;
import org.fsmgen.runtime.analysis.limit.LimitException;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.analysis.slice.Mechanics;
import org.fsmgen.runtime.analysis.slice.Question;
import org.fsmgen.runtime.analysis.slice.Slice;
import org.fsmgen.runtime.analysis.split.TangledException;
import org.fsmgen.runtime.play.Move;
import org.fsmgen.runtime.play.Variables;

/** The answers to one question, each worked out when it is first asked for. */
public final class Inquiry {
  /** Whether to split. The answers are the same either way, but for which plays show them. */
  public enum Method {
    AUTOMATIC,
    WHOLE,
    SPLIT
  }

  /** Below this many worlds, splitting takes longer than searching. */
  private static final double WORTH_SPLITTING = 512;

  /** A split search is repeated whole, for a shortest softlock, only within these bounds. */
  private static final double WORTH_REPEATING = 1e12;

  private static final long BYTES_FOR_REPEATING = 32L << 20;
  private static final long WORTH_EXPLAINING = 50_000;

  private final Question question;
  private final Slice slice;
  private final Variables variables;
  private final Limits limits;
  private Search search;
  private boolean cramped;

  public Inquiry(Mechanics mechanics, Question asked, Limits limits) {
    this(mechanics, asked, limits, Method.AUTOMATIC);
  }

  public Inquiry(Mechanics mechanics, Question asked, Limits limits, Method method) {
    Question simplified = asked.map(mechanics::simplify);
    boolean settled = simplified.goal().isFalse() || mechanics.start().holds(simplified.ends());
    this.question =
        simplified.goal().isFalse()
            ? Question.reaching(asked.name(), simplified.goal())
            : simplified;
    this.slice = mechanics.slice(question.formulas());
    this.variables = mechanics.start().variables();
    this.limits = limits;
    boolean split =
        method == Method.AUTOMATIC ? slice.size() > WORTH_SPLITTING : method == Method.SPLIT;
    this.search = split && !settled ? splitIfPossible() : new WholeSearch(slice, question, limits);
  }

  /** Whether the answers so far came from a search in parts. */
  public boolean isSplit() {
    return search instanceof SplitSearch;
  }

  /** How many different worlds the answers so far rest on. */
  public long worlds() {
    return search.worlds();
  }

  /** Whether a search ran out of memory, so that more might give better answers. */
  public boolean wasCramped() {
    return cramped;
  }

  /** Whether a play reaches the goal without failing first; the play is a shortest. */
  public Verdict win() {
    return verdict(Search::win);
  }

  /** Whether a play leads into a softlock. Ask only if the question can be won. */
  public Verdict softlock() {
    Verdict verdict = verdict(Search::softlock);
    if (verdict instanceof Verdict.Unknown && search instanceof WholeSearch whole) {
      return whole.softlockSoFar().<Verdict>map(Verdict.Shown::new).orElse(verdict);
    }
    return verdict;
  }

  /** Like {@link #softlock}, with a shortest play wherever the slice can be searched whole. */
  public Verdict shortestSoftlock() {
    Verdict found = softlock();
    if (!found.isShown() || !isSplit() || slice.size() > WORTH_REPEATING) {
      return found;
    }
    try {
      Limits roomy = limits.withBytes(BYTES_FOR_REPEATING);
      return new Verdict.Shown(new WholeSearch(slice, question, roomy).softlock().orElseThrow());
    } catch (LimitException tooLarge) {
      return found;
    }
  }

  /**
   * All the ways.
   *
   * @throws LimitException if they could not all be found
   */
  public Ways ways() {
    return ask(each -> each.ways(variables));
  }

  private Verdict verdict(Function<Search, Optional<List<Move>>> play) {
    try {
      return ask(play).<Verdict>map(Verdict.Shown::new).orElseGet(Verdict.RuledOut::new);
    } catch (LimitException limit) {
      return unknown(limit);
    }
  }

  /** The verdict at a limit, with what makes the search so large where one thing does. */
  public Verdict.Unknown unknown(LimitException limit) {
    boolean large =
        limit.kind() != LimitException.Kind.CANCELLED && search.worlds() > WORTH_EXPLAINING;
    Optional<String> knot = large ? Knot.in(slice, question, variables) : Optional.empty();
    return new Verdict.Unknown(
        limit.kind(), limit.reason() + knot.map(text -> "; " + text).orElse(""));
  }

  private <T> T ask(Function<Search, T> answer) {
    try {
      return answer.apply(search);
    } catch (TangledException tangled) {
      search = new WholeSearch(slice, question, limits);
    } catch (LimitException limit) {
      boolean memory = limit.kind() == LimitException.Kind.MEMORY;
      cramped |= memory;
      if (!memory || !isSplit()) {
        throw limit;
      }
      // A whole search stops at a win, and can show a play before it has seen every world.
      search = new WholeSearch(slice, question, limits);
    }
    return ask(answer);
  }

  private Search splitIfPossible() {
    try {
      return new SplitSearch(slice, question, limits);
    } catch (TangledException tangled) {
      return new WholeSearch(slice, question, limits);
    }
  }
}
