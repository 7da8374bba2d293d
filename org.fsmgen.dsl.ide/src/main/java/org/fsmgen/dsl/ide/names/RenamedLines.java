package org.fsmgen.dsl.ide.names;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.lsp4j.TextEdit;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.dsl.game.RemovedDecl;
import org.fsmgen.dsl.game.RenamedDecl;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.FileEdits;
import org.fsmgen.dsl.ide.workspace.Fix;
import org.fsmgen.dsl.ide.workspace.Ranges;
import org.fsmgen.dsl.ide.workspace.Refusal;
import org.fsmgen.dsl.lowering.RenameLowering;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.GameSources;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.dsl.syntax.Lexemes;
import org.fsmgen.jobs.JobException;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.runtime.author.score.Shipped;
import org.fsmgen.runtime.model.DeclaredNames;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Removed;
import org.fsmgen.runtime.model.Renamed;

/**
 * Keeps the {@code renamed} and {@code removed} lines of a file and its imports true through a
 * rename, so that the saves of every shipped version go on. Their names are no references.
 */
final class RenamedLines {
  private final GameSources sources;
  private final Rename rename;
  private final String word;
  private final RenameLowering lowering;
  private final BiConsumer<GameResource, TextEdit> edits;

  RenamedLines(GameSources sources, Rename rename, BiConsumer<GameResource, TextEdit> edits) {
    this.sources = sources;
    this.rename = rename;
    this.word = RenameLowering.word(rename.from().kind());
    this.lowering = new RenameLowering(sources);
    this.edits = edits;
  }

  /** Gives the present name of a quest for any that it has had. */
  static UnaryOperator<String> presentQuests(GameSources sources) {
    RenameLowering lowering = new RenameLowering(sources);
    return name -> lowering.present(Renamed.Kind.QUEST, name);
  }

  void edit() {
    Arrays.stream(Renamed.Kind.values())
        .filter(kind -> Keywords.of(kind).equals(word))
        .forEach(this::edit);
  }

  private void edit(Renamed.Kind kind) {
    String from = rename.from().text();
    String to = rename.to().text();
    RenamedDecl back = null;
    for (RenamedDecl line : sources.declarations(RenamedDecl.class)) {
      Renamed meaning = lowering.lower(line).orElse(null);
      if (meaning == null) {
        continue;
      }
      if (meaning.kind() == kind && meaning.from().equals(to)) {
        if (!meaning.to().equals(from)) {
          throw new Refusal(
              "%s is a former name of the %s %s, so a save could mean either"
                  .formatted(to, word, meaning.to()));
        }
        back = line;
      } else if (meaning.kind() == kind && lowering.name(kind, line.getTo()).equals(from)) {
        write(line, GamePackage.Literals.RENAMED_DECL__TO, to);
      } else if (meaning.kind() == Renamed.Kind.GROUP
          && kind == Renamed.Kind.AGENT
          && meaning.to().equals(from)
          && lowering.name(kind, line.getTo()).equals(from)) {
        // An agent that is on its own is its own group.
        write(line, GamePackage.Literals.RENAMED_DECL__TO, to);
      } else if (meaning.kind().owner().equals(Optional.of(kind))) {
        respellOwner(line, GamePackage.Literals.RENAMED_DECL__FROM);
        respellOwner(line, GamePackage.Literals.RENAMED_DECL__TO);
      }
    }
    sources.declarations(RemovedDecl.class).forEach(line -> edit(line, kind));
    boolean needsLine = hasShipped(kind, back == null);
    if (back != null && needsLine && back.eResource().equals(sources.root())) {
      write(back, GamePackage.Literals.RENAMED_DECL__FROM, from);
      write(back, GamePackage.Literals.RENAMED_DECL__TO, to);
      return;
    }
    if (back != null) {
      edits.accept((GameResource) back.eResource(), Fix.remove("", back).edit());
    }
    if (needsLine) {
      String line =
          "renamed "
              + word
              + " "
              + DeclaredNames.written(from)
              + " to "
              + DeclaredNames.written(to);
      edits.accept(sources.root(), FileEdits.appending(sources.root().text(), line));
    }
  }

  private void edit(RemovedDecl line, Renamed.Kind kind) {
    Removed thing = lowering.lower(line).orElse(null);
    if (thing == null) {
      return;
    } else if (thing.text().equals(word + " " + rename.to().text())) {
      throw new Refusal("the " + thing.text() + " is removed, so a save could mean either");
    }
    if (kind == Renamed.Kind.QUEST) {
      respellOwner(line, GamePackage.Literals.REMOVED_DECL__THING);
    } else if (kind == Renamed.Kind.AGENT
        && thing.equals(new Removed(Removed.Kind.RELATION, rename.from().text()))) {
      write(line, GamePackage.Literals.REMOVED_DECL__THING, rename.to().text());
    }
  }

  /** Whether players have the old name. If they have the new one for another thing, it refuses. */
  private boolean hasShipped(Renamed.Kind kind, boolean isNewToIt) {
    Optional<Path> game = ClientUris.pathOf(sources.root().getURI());
    if (game.isEmpty() || sources.isPart()) {
      return false;
    }
    try {
      boolean found = false;
      for (Shipped version : ProveJob.of(game.get(), List.of()).shipped()) {
        Set<String> names =
            ShippedNames.of(
                version, kind, owner -> lowering.present(kind.owner().orElseThrow(), owner));
        if (isNewToIt && names.containsAll(List.of(rename.from().text(), rename.to().text()))) {
          throw new Refusal(
              "%s is another %s in %s, so a save could mean either"
                  .formatted(rename.to().text(), word, version.name()));
        }
        found |= names.contains(rename.from().text());
      }
      return found;
    } catch (JobException unreadable) {
      throw new Refusal(unreadable.getMessage() + "; a rename could cost its players their saves");
    }
  }

  private void respellOwner(EObject line, EStructuralFeature end) {
    String[] parts = String.valueOf(line.eGet(end)).split("\\.", 2);
    if (parts.length == 2 && Lexemes.name(parts[0].strip()).equals(rename.from().text())) {
      write(line, end, rename.to().text() + "." + Lexemes.name(parts[1].strip()));
    }
  }

  private void write(EObject line, EStructuralFeature end, String name) {
    edits.accept(
        (GameResource) line.eResource(),
        new TextEdit(Ranges.of(Positions.of(line, end)), DeclaredNames.written(name)));
  }
}
