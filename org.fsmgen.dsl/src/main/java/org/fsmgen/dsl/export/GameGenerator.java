package org.fsmgen.dsl.export;

import com.google.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.generator.AbstractFileSystemAccess;
import org.eclipse.xtext.generator.AbstractGenerator;
import org.eclipse.xtext.generator.IFileSystemAccess;
import org.eclipse.xtext.generator.IFileSystemAccess2;
import org.eclipse.xtext.generator.IGeneratorContext;
import org.fsmgen.dsl.validation.CheckedGame;
import org.fsmgen.dsl.validation.GameChecker;
import org.fsmgen.runtime.io.TableException;
import org.fsmgen.runtime.io.TableFile;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/** Exports games. Whether a table is fit to ship is for the caller to judge first. */
public class GameGenerator extends AbstractGenerator {
  @Inject private GameChecker checker;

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
    return new ExportFolder(folder, options.name(), format)
        .write(render(table, format, options).texts(), options.selection().isAll());
  }

  /**
   * Exports a game for an Xtext build, to each outlet that is named {@code FORMAT} or {@code
   * FORMAT:PACKAGE}. A part has no export of its own.
   */
  @Override
  public void doGenerate(Resource resource, IFileSystemAccess2 outlets, IGeneratorContext context) {
    CheckedGame checked = checker.check(resource);
    Optional<Rows> rows = checked.rows();
    if (rows.isEmpty() || checked.sources().isPart()) {
      return;
    }
    Path game = Path.of(resource.getURI().toFileString());
    TreeSet<String> names =
        new TreeSet<>(((AbstractFileSystemAccess) outlets).getOutputConfigurations().keySet());
    names.remove(IFileSystemAccess.DEFAULT_OUTPUT);
    try {
      Table table = TableFile.find(game, null, rows.get());
      for (String name : names) {
        String[] parts = name.split(":", 2);
        ExportOptions options =
            ExportOptions.of(game).inNamespace(parts.length > 1 ? parts[1] : "");
        Path folder = Path.of(outlets.getURI("", name).toFileString());
        export(table, Format.named(parts[0]), options, folder);
      }
    } catch (ExportException | TableException refusal) {
      // A generator has no other way to fail a build.
      throw new IllegalStateException(game + ": " + refusal.getMessage(), refusal);
    }
  }
}
