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
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.dsl.ide.workspace.GameFiles;
import org.fsmgen.dsl.ide.workspace.KnownFiles;
import org.fsmgen.dsl.ide.workspace.OpenDocuments;
import org.fsmgen.dsl.ide.workspace.Refusal;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.validation.GameChecker;
import org.fsmgen.dsl.validation.GameChecker.CheckedGame;

/** Checks the files that have changed, a step in each idle moment, and those in use first. */
@Singleton
public class Checks {
  /** From so many rows on, a game's errors are sent without waiting for its slower warnings. */
  private static final int MANY_ROWS = 5_000;

  private final Set<URI> due = new LinkedHashSet<>();
  private final Set<URI> halfDone = new LinkedHashSet<>();
  private final List<Consumer<CheckedGame>> listeners = new ArrayList<>();

  @Inject private GameFiles files;
  @Inject private KnownFiles known;
  @Inject private OpenDocuments documents;
  @Inject private GameChecker checker;
  @Inject private StaticProblems found;
  @Inject private ProblemList problems;

  @Inject
  void listen(GameFiles source) {
    source.onChange(this::schedule);
  }

  /** The listener hears of each check of an open file, or of one that imports an open file. */
  public void afterCheckInUse(Consumer<CheckedGame> listener) {
    listeners.add(listener);
  }

  /** Does the next piece of work, and says whether there was any. */
  public boolean step() {
    Optional<URI> next =
        firstDue(documents.files())
            .or(() -> firstDue(files.inUse()))
            .or(() -> halfDone.stream().findFirst())
            .or(() -> due.stream().findFirst());
    next.ifPresent(this::advance);
    problems.send(file -> !due.contains(file));
    if (halfDone.isEmpty()) {
      files.tidy();
    }
    return next.isPresent();
  }

  /** Does now the checks that can find something in this file, even if their turn has not come. */
  public void catchUp(URI file) {
    for (URI each : known.withNearImporters(file)) {
      while (due.contains(each) || halfDone.contains(each)) {
        advance(each);
        problems.send(ready -> !due.contains(ready));
      }
    }
  }

  private void schedule(Set<URI> changed) {
    due.addAll(changed);
    changed.forEach(halfDone::remove);
    changed.forEach(problems::withdraw);
  }

  private Optional<URI> firstDue(Set<URI> wanted) {
    return due.stream().filter(wanted::contains).findFirst();
  }

  private void advance(URI file) {
    boolean begun = halfDone.remove(file);
    due.remove(file);
    try {
      known
          .read(file)
          .filter(resource -> known.isInWorkspace(file) || files.inUse().contains(file))
          .ifPresent(begun ? this::finish : this::begin);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError crash) {
      String message = "this file was not checked: " + Refusal.describe(crash);
      problems.add(file, List.of(Problem.atTop(file, Problem.NOT_CHECKED, message)));
    }
  }

  private void begin(GameResource resource) {
    URI file = resource.getURI();
    CheckedGame early = checker.checkEarly(resource);
    problems.add(file, found.unread(resource));
    problems.add(file, found.of(early.findings(), early.sources()));
    if (early.rows().filter(rows -> rows.count() >= MANY_ROWS).isPresent()) {
      halfDone.add(file);
    } else {
      finish(resource);
    }
  }

  private void finish(GameResource resource) {
    CheckedGame checked = checker.check(resource);
    List<Finding> all = checked.findings();
    List<Finding> later = all.subList(checker.checkEarly(resource).findings().size(), all.size());
    if (!later.isEmpty()) {
      problems.add(resource.getURI(), found.of(later, checked.sources()));
    }
    if (files.inUse().contains(resource.getURI())) {
      listeners.forEach(listener -> listener.accept(checked));
    }
  }
}
