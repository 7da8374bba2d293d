package org.fsmgen.dsl.ide.names;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.xtext.parser.IParser;
import org.fsmgen.dsl.game.OutcomeDecl;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.ide.text.Source;
import org.fsmgen.dsl.ide.workspace.Companions;
import org.fsmgen.dsl.resource.GameSources;
import org.fsmgen.dsl.scoping.Symbols;
import org.fsmgen.dsl.syntax.Kind;
import org.fsmgen.runtime.author.tablefile.TableException;
import org.fsmgen.runtime.author.tablefile.TableFile;
import org.fsmgen.runtime.author.tablefile.rename.Renames;
import org.fsmgen.runtime.author.tablefile.text.TableText;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.io.HistoryException;
import org.fsmgen.runtime.io.HistoryFile;

/**
 * Carries a rename into a game's tables and its history, as edits that the editor can undo with the
 * rest.
 */
@Singleton
public class StoredNames {
  private final UnsavedRenames<TableText> tables = new UnsavedRenames<>(TableText::text);
  private final UnsavedRenames<History> histories = new UnsavedRenames<>(HistoryFile::text);

  @Inject private Symbols symbols;
  @Inject private IParser parser;

  /** The edits by file. One that cannot be read is left as it is, for {@code check} to report. */
  Map<Path, List<TextEdit>> edits(Path path, GameSources game, Symbol symbol, String name) {
    Rename rename = Rename.of(symbol, name);
    GuardRenaming guards =
        new GuardRenaming(
            symbol, name, parser, symbols, game.root(), RenamedLines.presentQuests(game));
    Set<Rename.Name> declared = declaredIn(game);
    Map<Path, List<TextEdit>> edits = new LinkedHashMap<>();
    for (Path file : Companions.tablesOf(path)) {
      try {
        edits.put(
            file,
            tables.edits(
                file,
                TableFile.text(file),
                declared,
                rename,
                table -> renamed(table, rename, guards)));
      } catch (TableException | IOException unreadable) {
        // There is nothing to carry.
      }
    }
    Path file = HistoryFile.beside(path);
    try {
      edits.put(
          file,
          histories.edits(
              file, HistoryFile.read(file), declared, rename, history -> renamed(history, rename)));
    } catch (HistoryException | IOException unreadable) {
      // Nor here.
    }
    edits.values().removeIf(List::isEmpty);
    return edits;
  }

  /**
   * What to tell the author, if a rename is in just one of the game and its table. Any thread may
   * ask.
   */
  public Supplier<Optional<String>> unsavedTable(Path path, GameSources game) {
    Path file = TableFile.beside(path);
    Function<TableText, Optional<Rename>> halfSaved =
        tables.halfSaved(file, () -> declaredIn(game));
    return () -> {
      try {
        return halfSaved
            .apply(TableFile.text(file))
            .map(
                rename ->
                    "the rename of %s to %s is in only one of the game and the saved %s; save that table, or take back the change of name"
                        .formatted(rename.from().text(), rename.to().text(), file.getFileName()));
      } catch (TableException unreadable) {
        return Optional.empty();
      }
    };
  }

  private Set<Rename.Name> declaredIn(GameSources game) {
    return Stream.concat(symbols.all(game.root()).stream(), Source.uses(OutcomeDecl.class, game))
        .map(Rename.Name::of)
        .collect(Collectors.toSet());
  }

  private static TableText renamed(TableText table, Rename rename, GuardRenaming renaming) {
    Map<String, String> guards = new HashMap<>();
    table.controllers().stream()
        .flatMap(each -> each.rows().stream())
        .forEach(row -> guards.computeIfAbsent(row.guard(), renaming::appliedTo));
    return new Renames(
            rename.of(Kind.AGENT),
            rename.of(Kind.STATE),
            rename.of(Kind.ACTION),
            rename.of(Kind.OUTCOME),
            rename.of(Kind.ABILITY),
            guards)
        .appliedTo(table);
  }

  private static History renamed(History history, Rename rename) {
    Function<Kind, UnaryOperator<String>> in =
        kind -> old -> rename.of(kind).getOrDefault(old, old);
    return history.renamed(in.apply(Kind.AGENT), in.apply(Kind.ABILITY), in.apply(Kind.BODY_PART));
  }
}
