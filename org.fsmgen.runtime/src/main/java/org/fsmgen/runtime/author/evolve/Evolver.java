package org.fsmgen.runtime.author.evolve;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Shipped;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.jspecify.annotations.Nullable;

/** Evolves tables for one game. */
public final class Evolver {
  /**
   * How many evolutions in a row may bring no new variant before the rest are sought one by one.
   */
  private static final int MOST_REPEATS = 12;

  /** How many casts in a row may bring none. */
  private static final int MOST_CASTS = 200;

  private final long began = System.nanoTime();
  private final Rows rows;
  private final Limits limits;
  private final Settings settings;
  private final Progress progress;
  private final SplittableRandom random;
  private @Nullable Leeway leeway;
  private IntFunction<Map<Integer, List<Integer>>> keptAbilities = variant -> Map.of();
  private Detail detail = Detail.FULL;
  private List<Shipped> shipped = List.of();

  public Evolver(Rows rows, Settings settings, Limits limits, Progress progress) {
    this.rows = rows;
    this.limits = limits;
    this.settings = settings;
    this.progress = progress;
    this.random = new SplittableRandom(settings.seed());
  }

  /**
   * Has it pick abilities within more than their orientation alone.
   *
   * @param kept gives those of the earlier table of each variant from 0 on, as far as they fit
   */
  public Evolver breeding(Leeway allowed, IntFunction<Map<Integer, List<Integer>>> kept) {
    leeway = allowed;
    keptAbilities = kept;
    return this;
  }

  /** Has the reports on the finished tables say this much, in place of {@link Detail#FULL}. */
  public Evolver reporting(Detail wanted) {
    detail = wanted;
    return this;
  }

  /** Has a solution strand no save of these versions either. */
  public Evolver after(List<Shipped> versions) {
    shipped = versions;
    return this;
  }

  /** Evolves from nothing. */
  public Evolution evolve() {
    return evolve(rows.writtenStates());
  }

  /**
   * Goes on from an earlier table, and changes only those of its rows that it must.
   *
   * @param kept each row's next state, or {@link Table#UNPICKED} for an open row that has none yet
   */
  public Evolution evolve(int[] kept) {
    return onThreads(() -> new Run().first(kept));
  }

  /**
   * Looks for so many solutions that differ in their ways to win.
   *
   * @param kept gives the earlier table, as for {@link #evolve(int[])}, of each variant from 0 on
   */
  public Variants variants(int count, IntFunction<int[]> kept) {
    return onThreads(() -> new Run().variants(count, kept));
  }

  /** One evolution. Where no abilities are picked, there is just the one cast. */
  private final class Run {
    private final RowSearch.Terms terms =
        new RowSearch.Terms(settings, limits, shipped, random, new LongAdder(), began);
    private final Leeway allowed = leeway == null ? Leeway.of(rows) : leeway;
    private final @Nullable CastSearch casts =
        allowed.picked().isEmpty()
            ? null
            : new CastSearch(rows, allowed, keptAbilities.apply(0), terms, progress);
    private final @Nullable RowSearch only =
        casts == null ? new RowSearch(rows, terms, progress) : null;

    Evolution first(int[] kept) {
      return once(kept, keptAbilities.apply(0))
          .orElseGet(() -> Objects.requireNonNull(casts).failure(detail));
    }

    private Optional<Evolution> once(int[] kept, Map<Integer, List<Integer>> abilities) {
      return casts == null
          ? Optional.of(searchOf(Map.of()).evolve(kept, detail))
          : casts.evolve(kept, abilities, detail);
    }

    private RowSearch searchOf(Map<Integer, List<Integer>> cast) {
      return casts == null ? Objects.requireNonNull(only) : casts.searchOf(cast);
    }

    Variants variants(int count, IntFunction<int[]> kept) {
      Evolution first = first(kept.apply(0));
      if (!first.isSolved()) {
        return new Variants(first, List.of(), first.clash() != null);
      }
      // Each try at another would only spend as long again on what stays unknown.
      if (count == 1 || !(first.report().isExact() || DistinctWays.hasAllWays(first))) {
        return new Variants(first, List.of(first), false);
      }
      DistinctWays found = new DistinctWays();
      found.addIfNew(first);
      int repeats = 0;
      while (found.count() < count && repeats < MOST_REPEATS && !terms.searching().isOver()) {
        Optional<Evolution> next =
            repeats == 0
                ? once(kept.apply(found.count()), keptAbilities.apply(found.count()))
                : once(rows.writtenStates(), Map.of());
        repeats = next.isPresent() && found.addIfNew(next.get()) ? 0 : repeats + 1;
      }
      boolean areAll = found.count() < count && findTheRest(found, count, first.table());
      return new Variants(first, found.solutions(), areAll);
    }

    /** Cast by cast. Says whether it is proved that no more exist. */
    private boolean findTheRest(DistinctWays found, int count, Table first) {
      Predicate<Evolution> wantsMore = each -> !found.addIfNew(each) || found.count() < count;
      boolean areAll = true;
      Table table = first;
      int stale = 0;
      while (stale < MOST_CASTS) {
        int before = found.count();
        areAll &= searchOf(table.abilities()).findTheRest(table, detail, wantsMore);
        if (found.count() == count || casts == null) {
          return areAll;
        }
        casts.passOver(table);
        Optional<Evolution> next = once(rows.writtenStates(), Map.of());
        if (next.isEmpty() || !wantsMore.test(next.get())) {
          return next.isEmpty() && areAll && casts.isExhausted();
        }
        table = next.get().table();
        stale = found.count() > before ? 0 : stale + 1;
      }
      return false;
    }
  }

  private <T> T onThreads(Supplier<T> work) {
    ForkJoinPool pool = new ForkJoinPool(settings.threads());
    try {
      return pool.submit(work::get).join();
    } finally {
      pool.shutdown();
    }
  }
}
