package org.fsmgen.jobs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.fsmgen.export.Casts;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.ExportOptions;
import org.fsmgen.export.ExportedFiles;
import org.fsmgen.export.Exporter;
import org.fsmgen.export.Format;
import org.fsmgen.export.OptionCheck;
import org.fsmgen.jobs.report.Diagnostic;
import org.fsmgen.runtime.author.patch.Lineage;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.Shipped;
import org.fsmgen.runtime.io.compiled.CompiledGame;
import org.fsmgen.runtime.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * Exports a table once its report is a solution, with what the shipped versions tell of their
 * saves.
 */
public record ExportJob(
    Table table, List<Shipped> shipped, Format format, ExportOptions options, Path folder) {
  /**
   * What was written, or why nothing was.
   *
   * @param notes what the files lack, each as a clause
   * @param report null if the proof was skipped
   */
  public record Result(
      List<Path> files,
      List<String> notes,
      boolean isRefused,
      @Nullable Report report,
      List<Diagnostic> findings) {
    /** The report, if it kept the table from being exported. */
    public @Nullable Report refusal() {
      return isRefused ? report : null;
    }
  }

  /** Nothing is written once the limits are cancelled. */
  public Result run(CheckJob check, Runnable afterProof) throws ExportException {
    OptionCheck.run(format, options);
    isShippedAlready();
    CheckJob.Result proof = check.run(table);
    afterProof.run();
    Report report = Objects.requireNonNull(proof.report());
    boolean passes = report.isSolution() && !check.limits().isCancelled();
    if (!passes) {
      return new Result(List.of(), List.of(), true, report, proof.diagnostics());
    }
    Result written = runUnproved();
    return new Result(written.files(), written.notes(), false, report, proof.diagnostics());
  }

  public Result runUnproved() throws ExportException {
    if (isShippedAlready()) {
      return new Result(List.of(compiledGame()), notesOnTheShipped(), false, null, List.of());
    }
    Table heir = Lineage.inherit(table, shipped);
    ExportedFiles export =
        Exporter.render(
            format.holdsPlans() ? Casts.completing(heir, options) : heir, format, options);
    List<Path> files = Exporter.write(table.game(), export, format, options, folder);
    return new Result(files, export.notes(), false, null, List.of());
  }

  /**
   * Whether this very version lies there as a shipped one. Its file must stay, since it tells how
   * that version saves.
   *
   * @throws ExportException if a different one does
   */
  private boolean isShippedAlready() throws ExportException {
    Path file = compiledGame();
    if (format != Format.JSON || !ShippedVersions.isOne(file, shipped)) {
      return false;
    }
    try {
      Shipped there = ShippedVersions.read(file);
      if (isTheSameAs(there, file)) {
        return there.savesByName();
      }
    } catch (JobException | IOException unreadable) {
      throw new ExportException(ExportException.Kind.FILE, String.valueOf(unreadable.getMessage()));
    }
    throw new ExportException(
        ExportException.Kind.FILE,
        file
            + " is a shipped version, and the game has changed since; nothing was written. Export the patch into a folder of its own, or delete that file if no player has it");
  }

  /**
   * Before characters took turns, a deed's price was stored as a condition. Such deeds cannot be
   * compared.
   */
  private boolean isTheSameAs(Shipped there, Path file) throws IOException {
    boolean hasPrices =
        table.game().story().deeds().stream()
            .flatMap(deed -> deed.effects().stream())
            .anyMatch(effect -> effect.asPrice().isPresent());
    return (hasPrices && !there.takesTurns())
        ? areAlike(there.table(), new Shipped("", table, there.format()).table())
        : areAlike(CompiledGame.load(file), table);
  }

  private static boolean areAlike(Table stored, Table fresh) {
    return CompiledGame.text(Lineage.inherit(stored, List.of())).equals(CompiledGame.text(fresh));
  }

  private List<String> notesOnTheShipped() throws ExportException {
    try {
      return table.game().hasPlans() && !ShippedVersions.read(compiledGame()).takesTurns()
          ? List.of(
              compiledGame()
                  + " stays as it is, and stands for exports in which nobody does a deed; before you ship today's, export the JSON into a folder of its own")
          : List.of();
    } catch (JobException unreadable) {
      throw new ExportException(ExportException.Kind.FILE, unreadable.getMessage());
    }
  }

  private Path compiledGame() {
    return folder.resolve(options.name() + ".game.json");
  }
}
