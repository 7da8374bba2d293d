package org.fsmgen.dsl.ide.names;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.fsmgen.dsl.game.Change;
import org.fsmgen.dsl.game.DeedDecl;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.ExtendDecl;
import org.fsmgen.dsl.game.MendDecl;
import org.fsmgen.dsl.game.PlayerDecl;
import org.fsmgen.dsl.game.PreferDecl;
import org.fsmgen.dsl.game.RemovedDecl;
import org.fsmgen.dsl.game.RenamedDecl;
import org.fsmgen.dsl.game.RetitledDecl;
import org.fsmgen.dsl.game.RoadDecl;
import org.fsmgen.dsl.game.RoutineDecl;
import org.fsmgen.dsl.game.RuleDecl;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.game.ValidDecl;
import org.fsmgen.dsl.game.WantsClause;
import org.fsmgen.dsl.game.WheneverDecl;
import org.fsmgen.dsl.ide.text.Source;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.Editor;
import org.fsmgen.dsl.ide.workspace.Ranges;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.dsl.scoping.Symbols;
import org.fsmgen.dsl.syntax.Kind;

/** What a file declares, with each block's rules, deeds, goals and flags under it. */
public final class Outline {
  private Outline() {}

  /** In the form, and with the kinds, that the editor knows. */
  @SuppressWarnings("deprecation") // The flat form is all that some editors take.
  public static List<Either<SymbolInformation, DocumentSymbol>> shownIn(
      Editor editor, GameResource resource, String uri) {
    List<Either<SymbolInformation, DocumentSymbol>> shown = new ArrayList<>();
    List<DocumentSymbol> roots = of(resource);
    visit(
        roots,
        "",
        (entry, container) -> {
          entry.setKind(editor.inOutline(entry.getKind()));
          shown.add(
              Either.forLeft(
                  new SymbolInformation(
                      entry.getName(),
                      entry.getKind(),
                      new Location(uri, entry.getRange()),
                      container)));
        });
    return editor.nestsSymbols()
        ? roots.stream().map(Either::<SymbolInformation, DocumentSymbol>forRight).toList()
        : shown;
  }

  private static List<DocumentSymbol> of(GameResource resource) {
    return resource.file().map(Outline::within).orElse(List.of());
  }

  /** The named things alone, for a search. */
  static List<WorkspaceSymbol> flat(GameResource resource, String uri) {
    List<WorkspaceSymbol> symbols = new ArrayList<>();
    visit(
        of(resource),
        ClientUris.nameOf(resource.getURI()),
        (entry, container) -> {
          if (entry.getKind() != SymbolKind.Operator) {
            symbols.add(
                new WorkspaceSymbol(
                    entry.getName(),
                    entry.getKind(),
                    Either.forLeft(new Location(uri, entry.getSelectionRange())),
                    container));
          }
        });
    return symbols;
  }

  private static void visit(
      List<DocumentSymbol> entries, String container, BiConsumer<DocumentSymbol, String> visitor) {
    for (DocumentSymbol entry : entries) {
      visitor.accept(entry, container);
      visit(entry.getChildren(), entry.getName(), visitor);
    }
  }

  private static List<DocumentSymbol> within(EObject container) {
    List<DocumentSymbol> entries = new ArrayList<>();
    for (EObject object : container.eContents()) {
      if (object instanceof Symbol symbol && !Symbols.nameOf(symbol).isEmpty()) {
        Kind kind = Kind.of(symbol);
        DocumentSymbol entry =
            entry(object, Symbols.nameOf(symbol), Look.of(kind).icon(), within(object));
        entry.setSelectionRange(Ranges.of(Positions.ofName(symbol)));
        entry.setDetail(kind.word());
        entries.add(entry);
      } else if (object instanceof PlayerDecl) {
        entries.add(entry(object, "player", SymbolKind.Class, List.of()));
      } else if (object instanceof ExtendDecl) {
        entries.add(entry(object, Source.heading(object), SymbolKind.Operator, within(object)));
      } else if (isRule(object)) {
        entries.add(entry(object, Source.heading(object), SymbolKind.Operator, List.of()));
      } else if (!(object instanceof Expr || object instanceof Change)) {
        entries.addAll(within(object));
      }
    }
    return entries;
  }

  private static boolean isRule(EObject object) {
    return object instanceof RuleDecl
        || object instanceof DeedDecl
        || object instanceof WantsClause
        || object instanceof ValidDecl
        || object instanceof PreferDecl
        || object instanceof RoadDecl
        || object instanceof WheneverDecl
        || object instanceof RoutineDecl
        || object instanceof MendDecl
        || object instanceof RenamedDecl
        || object instanceof RetitledDecl
        || object instanceof RemovedDecl;
  }

  private static DocumentSymbol entry(
      EObject object, String name, SymbolKind icon, List<DocumentSymbol> children) {
    Range whole = Ranges.of(Positions.of(object));
    DocumentSymbol entry =
        new DocumentSymbol(name, icon, whole, Ranges.of(Positions.ofKeyword(object)));
    entry.setChildren(children);
    return entry;
  }
}
