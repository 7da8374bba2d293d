package org.fsmgen.runtime.author.evolve;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.fsmgen.runtime.author.evolve.Verifier.Attempt;
import org.fsmgen.runtime.author.evolve.proof.Clash;
import org.fsmgen.runtime.author.evolve.region.Evaluator;
import org.fsmgen.runtime.author.evolve.region.Genome;
import org.fsmgen.runtime.author.evolve.region.Region;
import org.fsmgen.runtime.author.evolve.region.Regions;
import org.fsmgen.runtime.author.evolve.region.Restore;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/** One run of the published algorithm on a whole game. */
final class PaperRun {
  private final Evaluator evaluator;
  private final int[] open;
  private final int[] kept;

  PaperRun(Evaluator evaluator, int[] kept) {
    this.evaluator = evaluator;
    this.open = evaluator.rows().openRows();
    this.kept = kept;
  }

  Attempt run(
      PaperFigures figures, Supplier<Regions> regions, SplittableRandom random, Progress progress) {
    Rows rows = evaluator.rows();
    List<List<Integer>> choices =
        Arrays.stream(open).mapToObj(row -> rows.get(row).choices()).toList();
    int[] keptGenes = Arrays.stream(open).map(row -> kept[row]).toArray();
    PaperAlgorithm.Candidate best =
        new PaperAlgorithm(choices, figures, this::penalty, random)
            .run(
                keptGenes,
                penalty -> {
                  progress.report(evaluator.evaluations(), penalty);
                  return open.length > 0 && !evaluator.limits().isOver();
                });
    int[] next = statesOf(best.genome());
    boolean solved = best.penalty() == 0;
    if (evaluator.limits().isOver()
        || (solved && Arrays.stream(keptGenes).allMatch(gene -> gene == Table.UNPICKED))) {
      return new Attempt(next, solved, null);
    }
    Region whole = regions.get().whole();
    Genome genome = whole.genomeOf(next, random);
    if (solved) {
      return new Attempt(restored(whole, genome, next), true, null);
    }
    // Only to tell the author why; a solution found this way would not be the paper's.
    Clash clash =
        new TunedRun(evaluator, regions.get(), next, next, random, Progress.NONE).run().clash();
    return new Attempt(next, false, clash);
  }

  private int[] restored(Region whole, Genome solution, int[] next) {
    int[] restored = new int[next.length];
    Arrays.setAll(restored, row -> kept[row] == Table.UNPICKED ? next[row] : kept[row]);
    Restore.towards(kept, whole, whole.evaluate(solution)).writeTo(restored);
    return restored;
  }

  /** What could not be found out counts as lost, so that it is never taken for a solution. */
  private long penalty(int[] genome) {
    if (evaluator.limits().isOver() && evaluator.evaluations() > 0) {
      return Long.MAX_VALUE;
    }
    Report report = evaluator.judge(Table.of(evaluator.rows(), statesOf(genome)), Detail.FITNESS);
    return report.penalty() + (long) Demand.UNWINNABLE_PENALTY * report.unallowed().size();
  }

  private int[] statesOf(int[] genome) {
    int[] next = kept.clone();
    for (int gene = 0; gene < open.length; gene++) {
      next[open[gene]] = genome[gene];
    }
    return next;
  }
}
