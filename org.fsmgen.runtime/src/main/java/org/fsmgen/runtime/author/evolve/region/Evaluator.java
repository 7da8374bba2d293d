package org.fsmgen.runtime.author.evolve.region;

import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import org.fsmgen.runtime.author.analysis.Clues;
import org.fsmgen.runtime.author.analysis.Scheduler;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.ConeOfInfluence;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.score.Criteria;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Examination;
import org.fsmgen.runtime.author.score.Passes;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Variables;

/** What every part of one evolution shares: the game, its limits, and the count of evaluations. */
public final class Evaluator {
  /** Some seconds for each engine, and all memory. A table that needs more is passed over. */
  private static final int ROUNDS = 5;

  /** For what may stay unknown, and may well do so for every table. */
  private static final int FEW_ROUNDS = 2;

  private final Rows rows;
  private final Moves moves;
  private final ConeOfInfluence cone;
  private final World start;
  private final Criteria criteria;
  private final Limits limits;
  private final LongAdder evaluations;
  private final Passes passes;
  private volatile boolean metUndecidable;
  private volatile boolean isThorough;

  public Evaluator(Rows rows, Limits limits) {
    this(rows, limits, new LongAdder());
  }

  /** One that counts on, as that for the next cast does. */
  public Evaluator(Rows rows, Limits limits, LongAdder evaluations) {
    this.evaluations = evaluations;
    this.rows = rows;
    this.moves = Moves.forProofs(rows);
    this.cone = new ConeOfInfluence(moves);
    this.start = World.start(rows.game());
    this.criteria = Criteria.of(rows);
    this.limits = limits;
    this.passes = new Passes(rows.game());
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
    return new Mechanics(cone.moves(picks), start);
  }

  /** One evaluation of a whole table. */
  public Report judge(Table table, Detail detail) {
    return judge(mechanics(Picks.of(table)), criteria, detail, question -> Clues.NONE);
  }

  /** One evaluation. */
  public Report judge(
      Mechanics mechanics, Criteria by, Detail detail, Function<Question, Clues> clues) {
    evaluations.increment();
    Report report =
        passes.run(
            by,
            (part, mayStayUnknown, listener) -> {
              int rounds = mayStayUnknown && !isThorough ? FEW_ROUNDS : ROUNDS;
              Scheduler scheduler = new Scheduler(mechanics, limits).forRounds(rounds);
              return new Examination(scheduler, part, detail).startingFrom(clues).run();
            });
    if (!report.isSettled() && !limits.isOver()) {
      metUndecidable = true;
    }
    return report;
  }

  /**
   * From now on, what may stay unknown is searched as hard as all else.
   *
   * @return false if that changes nothing
   */
  public boolean becomeThorough() {
    boolean was = isThorough;
    isThorough = true;
    return !was && allowsUnknown();
  }

  public boolean isThorough() {
    return isThorough;
  }

  public boolean allowsUnknown() {
    return game().objectives().stream().anyMatch(Objective::allowsUnknown);
  }

  /** Whether some table was too large to be judged. */
  public boolean metUndecidable() {
    return metUndecidable;
  }
}
