package org.fsmgen.runtime.author.analysis;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.exhaustive.Ways;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.move.Asides;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Phrases;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/**
 * The first phase of a question: its verdicts. The win is sought first, and then a softlock. Each
 * verdict is pending until an engine decides it or {@link #conclude} makes it unknown; a {@link
 * FollowUp} then goes on. One thread at a time works on it, and any may read its findings.
 */
final class Inquiry {
  /** With less work behind it, a question is not hard because of its size. */
  private static final long WORTH_EXPLAINING = 5_000;

  private static final String CANNOT_FOLLOW = "the proof cannot follow ";

  final Request request;

  /** For the win, and for its ways. */
  final Portfolio portfolio;

  /** For softlocks: the same, unless clocks or repeated wins make them another question. */
  private Portfolio locks;

  private @Nullable Supplier<Optional<Portfolio>> otherLocks;
  private Optional<Origin> unfollowed = Optional.empty();
  private final @Nullable Referee referee;

  private Verdict win = new Verdict.Pending();
  private Verdict softlock;
  private Verdict.Unknown lastLimit = Verdict.Unknown.at(LimitException.work());
  private volatile Findings findings;

  static Inquiry of(
      Request request, Mechanics mechanics, Method method, @Nullable Referee referee) {
    Question asked = request.question();
    Question first = asked.firstWinFrom(mechanics.start());
    Portfolio wins = Portfolio.of(first, request.clues(), mechanics, method);
    Inquiry inquiry = new Inquiry(request, wins, referee);
    inquiry.otherLocks =
        () ->
            Optional.of(mechanics.isTimed(asked) ? asked.unhurried() : asked)
                .filter(other -> !other.equals(first))
                .map(other -> Portfolio.of(other, request.clues(), mechanics, method));
    return inquiry;
  }

  Inquiry(Request request, Portfolio portfolio, @Nullable Referee referee) {
    this.locks = portfolio;
    this.request = request;
    this.portfolio = portfolio;
    this.referee = referee;
    this.softlock = request.softlock() ? win : new Verdict.NotAsked();
    this.findings =
        new Findings(request.question().name(), win, softlock, null, null, 0, 0, request.clues());
  }

  Findings findings() {
    return findings;
  }

  /** Whether breadth-first search alone decided it, so that its worlds are known to fit. */
  boolean isListed() {
    return portfolio.isListed() && locks.isListed() && findings.isDecided();
  }

  /** Whether abstraction gave the last answer. */
  boolean wasAbstracted() {
    return (findings.softlock().isPending() ? portfolio : locks).wasAbstracted();
  }

  /** The portfolio for softlocks. It is final once a win is shown. */
  Portfolio locks() {
    return locks;
  }

  /** The win as the engines found it, with its asides. */
  Verdict win() {
    return win;
  }

  /** The win that is shown, in the moves of the question for softlocks. */
  List<Move> winForLocks(Verdict.Shown shown) {
    if (locks.equals(portfolio)) {
      return shown.moves();
    }
    List<Label> play = new ArrayList<>(shown.labels());
    locks
        .question
        .repeat()
        .filter(it -> !play.contains(it.aside()))
        .ifPresent(it -> play.add(0, it.aside()));
    return locks.task().follow(play);
  }

  void release() {
    portfolio.release();
    locks.release();
  }

  /** Whether another round might decide more. */
  boolean isOpen() {
    return !findings.isDecided() && !locks.isSpent() && unfollowed.isEmpty();
  }

  /** Lets each engine try once, until the verdicts are known. */
  void attempt(Round round) {
    unfollowed = portfolio.slice().unfollowed();
    if (win.isPending() && unfollowed.isEmpty()) {
      noteWin(portfolio.win(round));
    }
    if (softlock.isPending() && win instanceof Verdict.Shown shown && !shown.moves().isEmpty()) {
      if (otherLocks != null) {
        locks = otherLocks.get().orElse(portfolio);
        otherLocks = null;
      }
      unfollowed = locks.slice().unfollowed();
      if (unfollowed.isEmpty()) {
        noteSoftlock(locks.softlock(winForLocks(shown), round));
      }
    } else if (softlock.isPending() && !win.isPending()) {
      noteSoftlock(new Verdict.RuledOut());
    }
    publish();
  }

  /** What kept the last round from deciding it. */
  Verdict.Unknown whyOpen(Limits limits) {
    return unfollowed.isPresent()
        ? Verdict.Unknown.at(
            LimitException.tooLarge(
                CANNOT_FOLLOW
                    + (unfollowed.get() instanceof Origin.OfCharacter ? "a character" : "a sum")))
        : limits.whyOver().map(Verdict.Unknown::at).orElse(lastLimit);
  }

  /** What is still pending is unknown. */
  void conclude(Limits limits, Variables variables) {
    if (!findings.isDecided()) {
      Verdict.Unknown why =
          unfollowed
              .map(origin -> cannotFollow(origin, variables.game()))
              .orElseGet(() -> explained(whyOpen(limits), variables));
      win = win.isPending() ? why : win;
      softlock = softlock.isPending() ? why : softlock;
    }
    publish();
  }

  private static Verdict.Unknown cannotFollow(Origin origin, Game game) {
    Folded.Unfollowed what = new Folded.Unfollowed(origin);
    String reason = CANNOT_FOLLOW + what.text(game) + ": " + what.why();
    return Verdict.Unknown.at(
        origin instanceof Origin.OfCharacter
            ? LimitException.unplanned(reason)
            : LimitException.tooLarge(reason));
  }

  /**
   * Adds what the proof hangs on, or the one thing that makes it so large, and frees the engines.
   */
  Verdict.Unknown explained(Verdict.Unknown unknown, Variables variables) {
    boolean large = unknown.limit() != LimitException.Kind.CANCELLED && work() > WORTH_EXPLAINING;
    Optional<String> knot =
        locks
            .doubt()
            .map(lost -> Asides.inPlay(lost, variables))
            .filter(lost -> isSayable(lost, variables))
            .map(
                lost ->
                    "it is lost where '"
                        + new Phrases(variables).of(lost)
                        + "', and the proof hangs on whether a play gets there")
            .or(
                () ->
                    large
                        ? Knot.worthCutting(portfolio.slice(), portfolio.question, variables)
                        : Optional.empty());
    release();
    return new Verdict.Unknown(
        unknown.limit(), unknown.reason() + knot.map(text -> "; " + text).orElse(""));
  }

  /**
   * The words for a companion's place, or for what a splice has made up, would say something else.
   */
  private boolean isSayable(Formula formula, Variables variables) {
    IntObjectHashMap<Slice.Variable> own = locks.slice().byId();
    return !formula.tests().isEmpty()
        && formula.tests().stream()
            .map(Formula.Test::variable)
            .allMatch(
                id ->
                    (variables.canBeAsked(id) || variables.isOf(Sort.TALLY, id))
                        && !(variables.isOf(Sort.PLACE, id)
                            && own.get(id).values().contains(Place.WITH_PLAYER)));
  }

  void noteWin(Verdict verdict) {
    win = checked(verdict, (judge, play) -> judge.checkWin(request.question(), play));
  }

  void noteSoftlock(Verdict verdict) {
    softlock =
        checked(
            verdict, (judge, play) -> judge.checkSoftlock(request.question().unhurried(), play));
  }

  Ways checked(Ways ways) {
    Referee judge = referee;
    Question asked = request.question();
    if (judge != null) {
      ways.checkEach(steps -> judge.checkWin(asked, steps));
    }
    return ways;
  }

  private Verdict checked(Verdict verdict, BiConsumer<Referee, List<Label>> check) {
    if (verdict instanceof Verdict.Unknown unknown) {
      lastLimit = unknown;
      return new Verdict.Pending();
    } else if (referee != null && verdict instanceof Verdict.Shown shown) {
      check.accept(referee, shown.labels());
    }
    return verdict;
  }

  /** Makes what has been noted its findings. */
  Findings publish() {
    Clues clues =
        portfolio.isListed() && locks.isListed() && !softlock.isPending() && !softlock.isUnknown()
            ? Clues.NONE
            : request.clues().after(win, softlock, locks.precision().copy(), locks.precedent());
    long worlds = Math.max(portfolio.worlds(), locks.worlds());
    findings =
        new Findings(
            findings.name(), played(win), played(softlock), null, null, worlds, work(), clues);
    return findings;
  }

  private long work() {
    return portfolio.work() + (locks.equals(portfolio) ? 0 : locks.work());
  }

  /** Awaiting a win is no step, and must not count as one. */
  private Verdict played(Verdict verdict) {
    return request.question().repeat().isPresent() && verdict instanceof Verdict.Shown shown
        ? new Verdict.Shown(
            shown.moves().stream()
                .filter(move -> !(move.label() instanceof Label.Awaiting))
                .toList(),
            shown.isShortest())
        : verdict;
  }
}
