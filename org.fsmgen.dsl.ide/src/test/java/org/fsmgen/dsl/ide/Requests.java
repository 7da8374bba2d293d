package org.fsmgen.dsl.ide;

import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** What an editor asks about a {@link Buffer}, at the places that {@link Buffer#at} finds. */
final class Requests {
  private Requests() {}

  static List<CompletionItem> complete(Buffer file, Position caret) {
    return Session.answer(file.service.completion(new CompletionParams(file.id, caret)))
        .getRight()
        .getItems();
  }

  static String hover(Buffer file, String place) {
    return Session.answer(file.service.hover(new HoverParams(file.id, file.at(place))))
        .getContents()
        .getRight()
        .getValue();
  }

  static List<? extends Location> definition(Buffer file, String place) {
    return Session.answer(file.service.definition(new DefinitionParams(file.id, file.at(place))))
        .getLeft();
  }

  static List<? extends Location> references(Buffer file, String place, boolean withDeclaration) {
    return Session.answer(
        file.service.references(
            new ReferenceParams(file.id, file.at(place), new ReferenceContext(withDeclaration))));
  }

  static Map<String, List<TextEdit>> rename(Buffer file, String place, String name) {
    return Session.answer(file.service.rename(new RenameParams(file.id, file.at(place), name)))
        .getChanges();
  }

  static List<DocumentSymbol> outline(Buffer file) {
    return Session.answer(file.service.documentSymbol(new DocumentSymbolParams(file.id))).stream()
        .map(Either::getRight)
        .toList();
  }

  static List<CodeAction> fixes(Buffer file, Range range) {
    CodeActionParams params =
        new CodeActionParams(file.id, range, new CodeActionContext(List.of()));
    return Session.answer(file.service.codeAction(params)).stream().map(Either::getRight).toList();
  }

  static List<? extends CodeLens> lenses(Buffer file) {
    return Session.answer(file.service.codeLens(new CodeLensParams(file.id)));
  }

  static List<String> lensTitles(Buffer file) {
    return lenses(file).stream().map(lens -> lens.getCommand().getTitle()).toList();
  }

  static List<InlayHint> hints(Buffer file) {
    Range all = new Range(new Position(0, 0), new Position(10_000, 0));
    return Session.answer(file.service.inlayHint(new InlayHintParams(file.id, all)));
  }

  static List<? extends TextEdit> format(Buffer file) {
    return Session.answer(
        file.service.formatting(
            new DocumentFormattingParams(file.id, new FormattingOptions(8, false))));
  }
}
