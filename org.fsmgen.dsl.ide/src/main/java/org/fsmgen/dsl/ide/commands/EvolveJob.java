package org.fsmgen.dsl.ide.commands;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.fsmgen.dsl.diagnostics.Prose;
import org.fsmgen.dsl.ide.proof.SoundGame;
import org.fsmgen.dsl.ide.workspace.Refusal;
import org.fsmgen.dsl.report.EvolutionText;
import org.fsmgen.dsl.report.ReportText;
import org.fsmgen.dsl.report.Words;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.evolve.Evolution;
import org.fsmgen.runtime.evolve.Evolver;
import org.fsmgen.runtime.evolve.Settings;
import org.fsmgen.runtime.evolve.proof.Clash;
import org.fsmgen.runtime.io.AtomicFile;
import org.fsmgen.runtime.io.FileTrouble;
import org.fsmgen.runtime.io.StoredTable;
import org.fsmgen.runtime.io.TableException;
import org.fsmgen.runtime.io.TableFile;
import org.fsmgen.runtime.score.Demand;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/** Finds a table and writes it, as {@code fsmgen evolve} does: it keeps the rows that still fit. */
final class EvolveJob implements Job {
  private static final long SEED = 1;

  private volatile long evaluations;
  private volatile long penalty;

  @Override
  public String title() {
    return "Evolving";
  }

  @Override
  public String status(Limits limits) {
    return evaluations == 0
        ? Job.super.status(limits)
        : Words.count(evaluations, "table") + " tried, penalty " + Words.number(penalty);
  }

  @Override
  public Outcome run(SoundGame game, Limits limits) throws TableException {
    Path file =
        game.path()
            .map(TableFile::beside)
            .orElseThrow(() -> new Refusal("save the game first; its table goes beside it"));
    Rows rows = game.rows();
    try {
      int[] kept =
          TableFile.readBeforeReplacing(file, rows)
              .map(StoredTable::next)
              .orElseGet(rows::writtenStates);
      AtomicFile.requireWritable(file);
      Evolution evolution =
          new Evolver(rows, Settings.withSeed(SEED), limits, this::hear).evolve(kept);
      if (limits.isCancelled()) {
        return Outcome.STOPPED;
      }
      return evolution.isSolved() ? keep(evolution.table(), file) : failure(evolution);
    } catch (IOException trouble) {
      return Outcome.failed("cannot write " + file + ": " + FileTrouble.reason(trouble));
    }
  }

  private void hear(long tried, long best) {
    evaluations = tried;
    penalty = best;
  }

  private static Outcome keep(Table table, Path file) throws TableException, IOException {
    // Read again, since the file may have changed during the search.
    if (TableFile.readBeforeReplacing(file, table.rows())
        .filter(it -> it.holds(table))
        .isPresent()) {
      return Outcome.wrote(file.getFileName() + " already has penalty 0", List.of());
    }
    TableFile.write(file, table, SEED);
    return Outcome.wrote("wrote " + file.getFileName() + ", with penalty 0", List.of(file));
  }

  private static Outcome failure(Evolution evolution) {
    Clash clash = evolution.clash();
    String message =
        clash == null
            ? "no table was found or ruled out: " + evolution.reason()
            : "no table exists in which "
                + Prose.all(clash.demands().stream().map(Demand::text).toList());
    String report =
        String.join("\n", EvolutionText.whyUnsolved(evolution))
            + "\n\nThe best table found for "
            + ReportText.of(evolution.table(), evolution.report());
    return new Outcome(false, message, List.of(), report);
  }
}
