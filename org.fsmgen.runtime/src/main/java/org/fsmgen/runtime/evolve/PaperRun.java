package org.fsmgen.runtime.evolve;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.fsmgen.runtime.analysis.Clues;
import org.fsmgen.runtime.evolve.proof.Clash;
import org.fsmgen.runtime.evolve.region.Controller;
import org.fsmgen.runtime.evolve.region.Region;
import org.fsmgen.runtime.evolve.region.Regions;
import org.fsmgen.runtime.evolve.region.Restore;
import org.fsmgen.runtime.evolve.region.Troupe;
import org.fsmgen.runtime.evolve.region.Workshop;
import org.fsmgen.runtime.play.Picks;
import org.fsmgen.runtime.score.Demand;
import org.fsmgen.runtime.score.Detail;
import org.fsmgen.runtime.score.Report;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/** One run of the published algorithm on a whole game. */
final class PaperRun {
  private final Workshop workshop;
  private final int[] open;
  private final int[] kept;

  PaperRun(Workshop workshop, int[] kept) {
    this.workshop = workshop;
    this.open = workshop.rows().openRows();
    this.kept = kept;
  }

  Attempt run(
      PaperFigures figures, Supplier<Regions> regions, SplittableRandom random, Progress progress) {
    Rows rows = workshop.rows();
    List<List<Integer>> choices =
        Arrays.stream(open).mapToObj(row -> rows.get(row).choices()).toList();
    int[] keptGenes = Arrays.stream(open).map(row -> kept[row]).toArray();
    PaperAlgorithm.Candidate best =
        new PaperAlgorithm(choices, figures, this::penalty, random)
            .run(
                keptGenes,
                penalty -> {
                  progress.report(workshop.evaluations(), penalty);
                  return open.length > 0 && !workshop.limits().isOver();
                });
    int[] next = statesOf(best.genome());
    boolean solved = best.penalty() == 0;
    if (workshop.limits().isOver()
        || (solved && Arrays.stream(keptGenes).allMatch(gene -> gene == Table.UNPICKED))) {
      return new Attempt(next, solved, null, Optional.empty());
    }
    Region whole = regions.get().whole();
    Troupe troupe =
        Troupe.of(whole.agents(), agent -> Controller.of(workshop, agent, next, random));
    if (solved) {
      return new Attempt(restored(whole, troupe, next), true, null, Optional.empty());
    }
    // Only to tell the author why; a solution found this way would not be the paper's.
    Clash clash = new TunedRun(workshop, regions.get(), next, random, Progress.NONE).run().clash();
    return new Attempt(next, false, clash, Optional.empty());
  }

  private int[] restored(Region whole, Troupe solution, int[] next) {
    int[] restored = new int[next.length];
    Arrays.setAll(restored, row -> kept[row] == Table.UNPICKED ? next[row] : kept[row]);
    Restore.towards(kept, workshop, whole, whole.evaluate(workshop, solution))
        .controllers()
        .forEach(each -> each.writeTo(restored));
    return restored;
  }

  /** What could not be found out counts as lost, so that it is never taken for a solution. */
  private long penalty(int[] genome) {
    if (workshop.limits().isOver() && workshop.evaluations() > 0) {
      return Long.MAX_VALUE;
    }
    Table table = Table.of(workshop.rows(), statesOf(genome));
    Report report =
        workshop.judge(
            workshop.mechanics(Picks.of(table)),
            workshop.criteria(),
            Detail.FITNESS,
            question -> Clues.NONE);
    return report.penalty() + (long) Demand.UNWINNABLE_PENALTY * report.unknown().size();
  }

  private int[] statesOf(int[] genome) {
    int[] next = kept.clone();
    for (int gene = 0; gene < open.length; gene++) {
      next[open[gene]] = genome[gene];
    }
    return next;
  }
}
