package org.fsmgen.export;

import java.nio.file.Path;
import java.util.List;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.table.Table;

/** Exports games. Whether a table is fit to ship is for the caller to judge first. */
public final class Exporter {
  private Exporter() {}

  /** The files of an export, in memory. */
  public static ExportedFiles render(Table table, Format format, ExportOptions options)
      throws ExportException {
    OptionCheck.run(format, options);
    ExportedFiles files = new ExportedFiles();
    format.export().write(table, options, files);
    return files;
  }

  /** Writes an export into a folder, which is made if need be, and returns its files. */
  public static List<Path> export(Table table, Format format, ExportOptions options, Path folder)
      throws ExportException {
    return write(table.game(), render(table, format, options), format, options, folder);
  }

  /** The same for an export that has been rendered. */
  public static List<Path> write(
      Game game, ExportedFiles files, Format format, ExportOptions options, Path folder)
      throws ExportException {
    return new ExportFolder(folder, options, format)
        .write(game, files.texts(), options.selection().isAll());
  }
}
