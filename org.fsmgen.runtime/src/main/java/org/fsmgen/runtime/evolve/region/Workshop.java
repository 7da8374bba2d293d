package org.fsmgen.runtime.evolve.region;

import java.util.concurrent.atomic.LongAdder;
import org.fsmgen.runtime.analysis.Inquiry;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.analysis.slice.Bearing;
import org.fsmgen.runtime.analysis.slice.Mechanics;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Moves;
import org.fsmgen.runtime.play.Picks;
import org.fsmgen.runtime.play.Variables;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.score.Criteria;
import org.fsmgen.runtime.score.Detail;
import org.fsmgen.runtime.score.Report;
import org.fsmgen.runtime.score.Scorer;
import org.fsmgen.runtime.table.Rows;

/** What every part of one evolution shares: the game, its limits, and the count of evaluations. */
public final class Workshop {
  private static final long FIRST_BYTES = 64L << 20;

  private final Rows rows;
  private final Moves moves;
  private final Bearing bearing;
  private final World start;
  private final Criteria criteria;
  private final Limits limits;
  private final LongAdder evaluations = new LongAdder();
  private boolean ranOutOfMemory;

  public Workshop(Rows rows, Limits limits) {
    this.rows = rows;
    this.moves = new Moves(rows);
    this.bearing = new Bearing(moves);
    this.start = World.start(rows.game());
    this.criteria = Criteria.of(rows);
    this.limits = limits;
  }

  public Rows rows() {
    return rows;
  }

  public Game game() {
    return rows.game();
  }

  public Moves moves() {
    return moves;
  }

  public Variables variables() {
    return moves.variables();
  }

  /** Shared, so copy it to play on. */
  public World start() {
    return start;
  }

  public Criteria criteria() {
    return criteria;
  }

  public Limits limits() {
    return limits;
  }

  public long evaluations() {
    return evaluations.sum();
  }

  public Mechanics mechanics(Picks picks) {
    return new Mechanics(bearing.moves(picks), start);
  }

  /**
   * One evaluation. It first takes a little memory, and all of it only when it is alone, so that
   * its result does not depend on the number of threads.
   */
  public Report judge(Mechanics mechanics, Criteria by, Detail detail) {
    evaluations.increment();
    Limits shared =
        limits.withBytes(Math.min(limits.bytes(), Math.min(FIRST_BYTES, Limits.threadShare())));
    Report report = Scorer.score(mechanics, by, detail, shared, Inquiry.Method.AUTOMATIC);
    if (report.isExact() || limits.isOver()) {
      return report;
    }
    synchronized (this) {
      report = Scorer.score(mechanics, by, detail, limits, Inquiry.Method.AUTOMATIC);
      ranOutOfMemory |= !report.isExact() && !limits.isOver();
      return report;
    }
  }

  public synchronized boolean ranOutOfMemory() {
    return ranOutOfMemory;
  }
}
