package org.fsmgen.runtime.author.evolve;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.evolve.Verifier.Attempt;
import org.fsmgen.runtime.author.evolve.breed.CastBlame;
import org.fsmgen.runtime.author.evolve.breed.CastPicker;
import org.fsmgen.runtime.author.evolve.proof.Clash;
import org.fsmgen.runtime.author.evolve.proof.Lesson;
import org.fsmgen.runtime.author.evolve.proof.Miscast;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.Undecided;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * The search for abilities and rows together. It evolves rows for one cast after another, and each
 * failure rules out every cast that has the same culprits.
 */
final class CastSearch {
  /** So many of the latest proofs are tried on a cast before its rows are searched. */
  private static final int MOST_PRECEDENTS = 4;

  /** Of the faults of one cast. The others come up again if they outlast those. */
  private static final int MOST_BLAMED = 32;

  private final Rows rows;
  private final RowSearch.Terms terms;
  private final Moves anyCast;
  private final CastPicker casts;
  private final Progress progress;
  private final Deque<Miscast> precedents = new ArrayDeque<>();
  private @Nullable RowSearch latest;
  private boolean hasTried;
  private @Nullable Evolution best;
  private String whyGivenUp = "";
  private volatile long leastPenalty = Long.MAX_VALUE;

  /** Each character starts from its kept abilities, if it has any. */
  CastSearch(
      Rows rows,
      Leeway leeway,
      Map<Integer, List<Integer>> kept,
      RowSearch.Terms terms,
      Progress progress) {
    this.rows = rows;
    this.anyCast = Moves.forProofs(rows);
    this.casts = new CastPicker(anyCast, leeway, kept, terms.settings().seed(), terms.searching());
    this.terms = terms;
    this.progress =
        (evaluations, penalty) -> progress.report(evaluations, Math.min(leastPenalty, penalty));
  }

  /** How the rows went for the first cast that has a solution; empty if none was found. */
  Optional<Evolution> evolve(
      int[] keptRows, Map<Integer, List<Integer>> keptAbilities, Detail detail) {
    boolean isTuned = terms.settings().algorithm() == Settings.Algorithm.TUNED;
    int[] start = keptRows.clone();
    try {
      // The first cast is tried even after a stop, so that there is a table to report on.
      while (!hasTried || !terms.searching().isOver()) {
        hasTried = true;
        Map<Integer, List<Integer>> cast = casts.next(keptAbilities).orElse(null);
        if (cast == null) {
          break;
        }
        RowSearch search = searchOf(cast);
        CastBlame blame = new CastBlame(search.evaluator(), cast, anyCast);
        Optional<Miscast> known =
            precedents.stream().flatMap(each -> blame.again(each).stream()).findFirst();
        if (known.isPresent()) {
          casts.ruleOut(known.get());
          continue;
        }
        Evolution tried =
            search.tuned(keptRows, start, isTuned ? detail : Detail.FITNESS, Detail.FITNESS);
        if (tried.isSolved()) {
          // The published algorithm cannot tell a hopeless cast soon, so it gets one that is not.
          return Optional.of(isTuned ? tried : search.evolve(keptRows, detail));
        }
        learn(tried, blame);
        // Most of what was solved for this cast stays so for the next.
        Arrays.setAll(
            start,
            row -> keptRows[row] == Table.UNPICKED ? tried.table().next(row) : keptRows[row]);
      }
    } catch (LimitException over) {
      whyGivenUp = over.reason();
    }
    return Optional.empty();
  }

  /** Once {@link #evolve} has found nothing: the best table, and the clash if there is a proof. */
  Evolution failure(Detail detail) {
    Table table = Objects.requireNonNull(best).table();
    String reason = terms.searching().whyOver().map(LimitException::reason).orElse(whyGivenUp);
    Clash clash = proof().filter(all -> !all.isEmpty()).map(Clash::of).orElse(null);
    Evolution told =
        searchOf(table.abilities()).verified(new Attempt(table.nextStates(), false, clash), detail);
    return told.ending() == Evolution.Ending.GAVE_UP
        ? new Evolution(
            told.ending(),
            table,
            told.report(),
            told.evaluations(),
            told.seconds(),
            null,
            reason,
            List.of())
        : told;
  }

  /** Has {@link #evolve} go on to casts that act otherwise than this table's. */
  void passOver(Table table) {
    casts.passOver(table.abilities());
  }

  /** Whether it is proved that no cast has a solution but those that were passed over. */
  boolean isExhausted() {
    return proof().isPresent();
  }

  RowSearch searchOf(Map<Integer, List<Integer>> cast) {
    if (latest == null || !isOf(latest.evaluator().game(), cast)) {
      latest = new RowSearch(rows.bred(cast), terms, progress);
    }
    return latest;
  }

  private static boolean isOf(Game game, Map<Integer, List<Integer>> cast) {
    return cast.entrySet().stream()
        .allMatch(
            pick -> game.personaOf(pick.getKey()).bred().equals(Optional.of(pick.getValue())));
  }

  private Optional<List<Miscast>> proof() {
    try {
      return casts.proof();
    } catch (LimitException over) {
      return Optional.empty();
    }
  }

  private void learn(Evolution tried, CastBlame blame) {
    if (best == null || badness(tried.report()) < badness(best.report())) {
      best = tried;
      leastPenalty = tried.report().penalty();
    }
    List<Clash> clashes = clashesOf(tried);
    for (Clash clash : clashes) {
      Miscast miscast = blame.of(clash);
      casts.ruleOut(miscast);
      precedents.push(miscast);
    }
    while (precedents.size() > MOST_PRECEDENTS) {
      precedents.removeLast();
    }
    if (clashes.isEmpty()) {
      whyGivenUp = whyGivenUp.isEmpty() ? tried.reason() : whyGivenUp;
      List<Undecided> unknown = tried.report().unallowed();
      casts.giveUp(
          rows.openCount() == 0 && !unknown.isEmpty()
              ? blame.behind(unknown.get(0))
              : tried.table().abilities());
    }
  }

  /** Where every row is written, each miss is a proof of its own. */
  private List<Clash> clashesOf(Evolution tried) {
    if (rows.openCount() > 0) {
      return Stream.ofNullable(tried.clash()).toList();
    }
    return tried.report().unmet().stream()
        .limit(MOST_BLAMED)
        .map(miss -> Lesson.of(miss, tried.report()))
        .map(lesson -> new Clash(lesson.demands(), List.of(), true, List.of(lesson), List.of()))
        .toList();
  }

  /** What could not be found out counts as lost. */
  private static double badness(Report report) {
    return report.penalty() + (double) Demand.UNWINNABLE_PENALTY * report.unallowed().size();
  }
}
