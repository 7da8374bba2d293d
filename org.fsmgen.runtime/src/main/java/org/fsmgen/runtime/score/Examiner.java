package org.fsmgen.runtime.score;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fsmgen.runtime.analysis.Inquiry;
import org.fsmgen.runtime.analysis.Verdict;
import org.fsmgen.runtime.analysis.compose.Ways;
import org.fsmgen.runtime.analysis.limit.LimitException;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.analysis.slice.Mechanics;
import org.fsmgen.runtime.analysis.slice.Question;

/** Finds out about each question what the criteria need to know. */
final class Examiner {
  /** Enough for most questions, and used up in a few milliseconds by the others. */
  private static final long FIRST_BYTES = 1L << 20;

  private static final long SECOND_BYTES = 64L << 20;

  private record Attempt(Findings findings, boolean cramped) {}

  private final Mechanics mechanics;
  private final Detail detail;
  private final Inquiry.Method method;
  private final Set<Question> askSoftlock = new HashSet<>();
  private final Set<Question> askWays = new HashSet<>();

  Examiner(Mechanics mechanics, Criteria criteria, Detail detail, Inquiry.Method method) {
    this.mechanics = mechanics;
    this.detail = detail;
    this.method = method;
    if (detail == Detail.FULL) {
      askSoftlock.addAll(criteria.objectives());
    }
    if (detail == Detail.FULL || criteria.demands().stream().anyMatch(d -> d.use().isPresent())) {
      askWays.addAll(criteria.objectives());
    }
    for (Demand demand : criteria.demands()) {
      if (demand.kind() == Demand.Kind.SOFTLOCKS) {
        demand.question().ifPresent(askSoftlock::add);
      } else if (demand.kind() == Demand.Kind.WAYS) {
        demand.question().ifPresent(askWays::add);
      }
    }
  }

  /**
   * Goes through the questions in rounds of growing memory, so that a hard one cannot use up the
   * time that the easy ones need. Only the last round, which has all memory, runs on one thread.
   */
  Map<Question, Findings> examine(List<Question> questions, Limits limits) {
    Map<Question, Findings> found = new HashMap<>();
    long shared = Math.min(SECOND_BYTES, Limits.threadShare());
    long[] rounds =
        questions.size() == 1
            ? new long[] {limits.bytes()}
            : new long[] {FIRST_BYTES, shared, limits.bytes()};
    List<Question> pending = questions;
    long before = 0;
    for (long round : rounds) {
      long bytes = Math.min(round, limits.bytes());
      if (bytes > before) {
        boolean parallel = pending.size() > 1 && bytes <= shared;
        pending = round(pending, limits.withBytes(bytes), parallel, found);
        before = bytes;
      }
    }
    return found;
  }

  /** Adds to what is found, and gives the questions that want more memory. */
  private List<Question> round(
      List<Question> questions, Limits limits, boolean parallel, Map<Question, Findings> found) {
    List<Attempt> attempts =
        parallel
            ? questions.parallelStream().map(question -> attempt(question, limits)).toList()
            : oneByOne(questions, limits);
    List<Question> cramped = new ArrayList<>();
    for (int i = 0; i < attempts.size(); i++) {
      found.merge(questions.get(i), attempts.get(i).findings(), (old, now) -> now.orElse(old));
      if (attempts.get(i).cramped()) {
        cramped.add(questions.get(i));
      }
    }
    return cramped;
  }

  private List<Attempt> oneByOne(List<Question> questions, Limits limits) {
    List<Attempt> attempts = new ArrayList<>();
    for (Question question : questions) {
      Attempt attempt = attempt(question, limits);
      attempts.add(attempt);
      // One question that even the last round cannot answer is enough to say that this is no
      // solution.
      if (detail == Detail.QUICK && attempt.cramped() && limits.bytes() > SECOND_BYTES) {
        break;
      }
    }
    return attempts;
  }

  private Attempt attempt(Question question, Limits limits) {
    Inquiry inquiry = new Inquiry(mechanics, question, limits, method);
    Verdict win = inquiry.win();
    Verdict softlock = new Verdict.NotAsked();
    if (askSoftlock.contains(question) && win.isShown()) {
      boolean shown = detail == Detail.FULL || detail == Detail.PENALTY;
      softlock = shown ? inquiry.shortestSoftlock() : inquiry.softlock();
    } else if (askSoftlock.contains(question)) {
      softlock = win;
    }
    Ways ways = null;
    Verdict.Unknown waysUnknown = null;
    if (askWays.contains(question) && !(detail == Detail.QUICK && softlock.isShown())) {
      if (win instanceof Verdict.Unknown unknown) {
        waysUnknown = unknown;
      } else {
        try {
          ways = win.isShown() ? inquiry.ways() : Ways.none(mechanics.start().variables());
        } catch (LimitException limit) {
          waysUnknown = inquiry.unknown(limit);
        }
      }
    }
    Findings findings =
        new Findings(question.name(), win, softlock, ways, waysUnknown, inquiry.worlds());
    return new Attempt(findings, inquiry.wasCramped());
  }
}
