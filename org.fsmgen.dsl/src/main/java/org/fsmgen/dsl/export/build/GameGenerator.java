package org.fsmgen.dsl.export.build;

import com.google.inject.Inject;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.log4j.Logger;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.generator.AbstractFileSystemAccess;
import org.eclipse.xtext.generator.AbstractGenerator;
import org.eclipse.xtext.generator.IFileSystemAccess2;
import org.eclipse.xtext.generator.IGeneratorContext;
import org.eclipse.xtext.workspace.ISourceFolder;
import org.eclipse.xtext.workspace.ProjectConfigAdapter;
import org.fsmgen.dsl.validation.GameChecker;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.ExportOptions;
import org.fsmgen.export.Format;
import org.fsmgen.jobs.ExportJob;
import org.fsmgen.jobs.JobException;
import org.fsmgen.runtime.author.score.Shipped;
import org.fsmgen.runtime.author.tablefile.TableException;
import org.fsmgen.runtime.author.tablefile.TableFile;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/** The hook by which a Maven build exports games, once {@link ProvingValidator} has passed them. */
public class GameGenerator extends AbstractGenerator {
  /** Xtext's Maven plugin passes this log on to the build's. */
  private static final Logger LOG = Logger.getLogger(GameGenerator.class);

  private static final String UNWATCHED = "unwatched";

  @Inject private GameChecker checker;
  @Inject private ProvingValidator validator;

  /**
   * Exports a game to each of a build's {@link Outlets}. As in Java, the game's folder below its
   * source root is its package. A part has no export of its own.
   */
  @Override
  public void doGenerate(Resource resource, IFileSystemAccess2 access, IGeneratorContext context) {
    stayOutdated(access);
    // Under failOnValidationError=false, Xtext generates in spite of errors.
    if (!validator.hasProved(resource)) {
      return;
    }
    Rows rows = checker.check(resource).rows().orElseThrow();
    Path game = Path.of(resource.getURI().toFileString());
    Path below = folderBelowRoot(resource, game);
    String namespace = below.toString().replace(File.separatorChar, '.');
    try {
      Table table = TableFile.find(game, null, rows);
      List<Shipped> shipped = ProvingValidator.proverOf(game).shipped();
      for (Map.Entry<Format, Path> outlet : Outlets.open(access).entrySet()) {
        Format format = outlet.getKey();
        ExportOptions options =
            ExportOptions.of(game).inNamespace(format.hasNamespaces() ? namespace : "");
        // Java's export makes the folders of its package itself.
        Path folder = format == Format.JAVA ? outlet.getValue() : outlet.getValue().resolve(below);
        for (String note :
            new ExportJob(table, shipped, format, options, folder).runUnproved().notes()) {
          LOG.warn(game + ": " + note);
        }
      }
    } catch (ExportException | JobException | TableException refusal) {
      // A generator has no other way to fail a build.
      throw new IllegalStateException(game + ": " + refusal.getMessage(), refusal);
    }
  }

  /**
   * An incremental build skips a file whose text and outputs are as they were, but a proof also
   * rests on the table, the shipped versions and the build's properties. So each file gets an empty
   * output in a folder that the next build does not search, and takes for missing.
   */
  private static void stayOutdated(IFileSystemAccess2 access) {
    try {
      File stamp = Files.createTempFile("fsmgen", ".stamp").toFile();
      stamp.deleteOnExit();
      ((AbstractFileSystemAccess) access).setOutputPath(UNWATCHED, stamp.getParent());
      access.generateFile(stamp.getName(), UNWATCHED, "");
    } catch (IOException trouble) {
      throw new UncheckedIOException(trouble);
    }
  }

  private static Path folderBelowRoot(Resource resource, Path game) {
    ProjectConfigAdapter project = ProjectConfigAdapter.findInEmfObject(resource.getResourceSet());
    for (ISourceFolder source : project.getProjectConfig().getSourceFolders()) {
      // Xtext names each by the path that the build gave, where a URI would have escapes.
      Path root = Path.of(project.getProjectConfig().getName()).resolve(source.getName());
      if (game.startsWith(root.normalize())) {
        return root.normalize().relativize(game.resolveSibling(""));
      }
    }
    return Path.of("");
  }
}
