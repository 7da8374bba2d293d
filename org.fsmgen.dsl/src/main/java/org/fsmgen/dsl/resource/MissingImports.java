package org.fsmgen.dsl.resource;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.common.util.URI;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.dsl.diagnostics.IssueData;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.dsl.game.Import;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.playtest.Spelling;

/** Says why an import gave no file. */
final class MissingImports {
  private MissingImports() {}

  static Finding explain(Import line, URI uri) {
    Optional<File> file = ImportTarget.pathOf(uri).map(Path::toFile);
    if (file.isPresent() && file.get().exists()) {
      return refusal(
          line, Code.UNREADABLE_FILE, "it cannot be opened; check its permissions", IssueData.NONE);
    }
    String folder = line.getPath().substring(0, line.getPath().lastIndexOf('/') + 1);
    List<String> meant =
        file.map(MissingImports::lookalikes).orElse(List.of()).stream()
            .map(name -> '"' + folder + name + '"')
            .toList();
    String advice =
        meant.isEmpty()
            ? "a path starts from this file's folder"
            : "did you mean " + Prose.either(meant) + "?";
    return refusal(
        line,
        Code.IMPORT_NOT_FOUND,
        "there is no such file; " + advice,
        IssueData.replacingWith(meant));
  }

  static Finding refusal(Import line, Code code, String cause, IssueData data) {
    Position position = Positions.of(line, GamePackage.Literals.IMPORT__PATH);
    String path = line.getPath().replaceAll("\\p{Cntrl}", "?");
    return new Finding(code, position, "cannot import \"" + path + "\": " + cause, data);
  }

  private static List<String> lookalikes(File missing) {
    File folder = missing.getParentFile();
    String[] names = folder == null ? null : folder.list();
    if (names == null) {
      return List.of();
    }
    List<String> stems =
        Arrays.stream(names)
            .filter(name -> name.endsWith(".game"))
            .sorted()
            .map(MissingImports::stem)
            .toList();
    return Spelling.closest(stem(missing.getName()), stems).map(name -> name + ".game").stream()
        .toList();
  }

  private static String stem(String name) {
    return name.replaceFirst("\\.[^.]*$", "");
  }
}
