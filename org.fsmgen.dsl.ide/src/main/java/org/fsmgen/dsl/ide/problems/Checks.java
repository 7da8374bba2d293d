package org.fsmgen.dsl.ide.problems;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.emf.common.util.URI;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.fsmgen.dsl.diagnostics.IssueData;
import org.fsmgen.dsl.diagnostics.SourceText;
import org.fsmgen.dsl.ide.workspace.GameFiles;
import org.fsmgen.dsl.ide.workspace.KnownFiles;
import org.fsmgen.dsl.ide.workspace.OpenDocuments;
import org.fsmgen.dsl.ide.workspace.Ranges;
import org.fsmgen.dsl.ide.workspace.Refusal;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.validation.CheckedGame;
import org.fsmgen.dsl.validation.GameChecker;

/** Checks the files that have changed, one in each idle moment, and those in use first. */
@Singleton
public class Checks {
  private final Set<URI> due = new LinkedHashSet<>();
  private final List<Consumer<CheckedGame>> listeners = new ArrayList<>();

  @Inject private GameFiles files;
  @Inject private GameChecker language;
  @Inject private KnownFiles known;
  @Inject private OpenDocuments documents;
  @Inject private StaticProblems checker;
  @Inject private ProblemList problems;

  @Inject
  void listen(GameFiles source) {
    source.onChange(this::schedule);
  }

  /** Does the next piece of work, and says whether there was any. */
  public boolean step() {
    Optional<URI> next = next();
    next.ifPresent(this::check);
    problems.send(file -> !due.contains(file));
    files.tidy();
    return next.isPresent();
  }

  /** The listener hears of each check of an open file, or of one that imports an open file. */
  public void afterCheckInUse(Consumer<CheckedGame> listener) {
    listeners.add(listener);
  }

  /** Does now the checks that can find something in this file, even if their turn has not come. */
  public void catchUp(URI file) {
    files.withImporters(file).stream().filter(due::contains).forEach(this::check);
    problems.send(each -> !due.contains(each));
  }

  private void schedule(Set<URI> changed) {
    due.addAll(changed);
    changed.forEach(problems::withdraw);
  }

  private Optional<URI> next() {
    return firstDue(documents.files())
        .or(() -> firstDue(files.inUse()))
        .or(() -> due.stream().findFirst());
  }

  private Optional<URI> firstDue(Set<URI> wanted) {
    return due.stream().filter(wanted::contains).findFirst();
  }

  private void check(URI file) {
    due.remove(file);
    try {
      Optional<GameResource> resource = known.read(file);
      boolean inUse = files.inUse().contains(file);
      if (resource.isPresent() && (inUse || known.isInWorkspace(file))) {
        problems.add(file, checker.of(resource.get()));
      }
      if (resource.isPresent() && inUse) {
        listeners.forEach(listener -> listener.accept(language.check(resource.get())));
      }
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError crash) {
      Diagnostic failure =
          new Diagnostic(
              Ranges.of(new SourceText("", ""), 0, 0),
              "this file was not checked: " + Refusal.describe(crash),
              DiagnosticSeverity.Error,
              "fsmgen",
              "not-checked");
      problems.add(file, List.of(new Problem(file, failure, IssueData.NONE)));
    }
  }
}
