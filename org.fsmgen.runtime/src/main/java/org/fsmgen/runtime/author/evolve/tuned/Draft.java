package org.fsmgen.runtime.author.evolve.tuned;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.LongConsumer;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.evolve.region.Controller;
import org.fsmgen.runtime.author.evolve.region.Evaluator;
import org.fsmgen.runtime.author.evolve.region.Genome;
import org.fsmgen.runtime.author.evolve.region.Region;
import org.fsmgen.runtime.author.evolve.region.Regions;
import org.fsmgen.runtime.author.evolve.region.Restore;
import org.fsmgen.runtime.author.evolve.region.Trial;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.table.Table;

/** The table in the making. Threads may work on it at once, each on a region of its own. */
public final class Draft {
  private final Evaluator evaluator;
  private final Mechanics anyTable;
  private final int[] kept;
  private final LongConsumer onPenalty;
  private final Controller[] controllers;
  private final List<Region> regions;
  private final long[] penalties;
  private final AtomicLong penalty = new AtomicLong();

  /**
   * Starts from the rows that {@code start} picks, the kept ones among them, and draws the others.
   */
  public Draft(
      Evaluator evaluator,
      Regions regions,
      int[] kept,
      int[] start,
      SplittableRandom random,
      LongConsumer onPenalty) {
    this.evaluator = evaluator;
    this.anyTable = regions.anyTable();
    this.kept = kept;
    this.onPenalty = onPenalty;
    this.regions = new ArrayList<>(regions.all());
    this.penalties = new long[this.regions.size()];
    this.controllers = new Controller[evaluator.game().agents().size()];
    // Until a region is looked at, it counts as lost.
    Arrays.fill(penalties, Demand.UNWINNABLE_PENALTY);
    penalty.set((long) penalties.length * Demand.UNWINNABLE_PENALTY);
    for (int agent = 0; agent < controllers.length; agent++) {
      controllers[agent] = Controller.of(evaluator, agent, start, random);
    }
  }

  public int regionCount() {
    return regions.size();
  }

  public Region region(int number) {
    return regions.get(number);
  }

  /** From now on, the region must meet these too. */
  void demand(int number, List<Demand> more) {
    regions.set(number, region(number).demanding(more));
  }

  public Trial evaluate(Region region) {
    return region.evaluate(Genome.of(region.agents(), agent -> controllers[agent]));
  }

  public Repair repair(int number, SplittableRandom random) {
    return repair(region(number), random, trial -> note(number, trial));
  }

  Repair repair(Region region, SplittableRandom random, Consumer<Trial> onBetter) {
    IntPredicate isKept = row -> evaluator.rows().isOpen(row) && kept[row] != Table.UNPICKED;
    return new Repair(anyTable, region, isKept, random, onBetter);
  }

  /** Takes the trial's controllers for the region, and says whether they solve it. */
  public boolean adopt(int number, Trial trial) {
    note(number, trial);
    return adopt(region(number), trial);
  }

  /** Regions share only agents without open rows, which never get another controller. */
  public boolean adopt(Region region, Trial trial) {
    Genome genome = trial.isSolution() ? Restore.towards(kept, region, trial) : trial.genome();
    genome.controllers().forEach(controller -> controllers[controller.agent()] = controller);
    return trial.isSolution();
  }

  public void note(int number, Trial trial) {
    long now = trial.report().penalty();
    onPenalty.accept(penalty.addAndGet(now - penalties[number]));
    penalties[number] = now;
  }

  /** Each row's next state. */
  public int[] nextStates() {
    int[] next = new int[kept.length];
    Arrays.stream(controllers).forEach(controller -> controller.writeTo(next));
    return next;
  }
}
