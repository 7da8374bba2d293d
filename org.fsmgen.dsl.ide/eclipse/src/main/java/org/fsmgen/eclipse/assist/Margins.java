package org.fsmgen.eclipse.assist;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.codemining.AbstractCodeMiningProvider;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.codemining.LineContentCodeMining;
import org.eclipse.jface.text.codemining.LineHeaderCodeMining;
import org.eclipse.jface.text.source.ISourceViewerExtension5;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintLabelPart;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.swt.events.MouseEvent;
import org.fsmgen.eclipse.GamePlugin;
import org.fsmgen.eclipse.commands.ServerCommand;
import org.fsmgen.eclipse.text.GameDocument;
import org.fsmgen.eclipse.text.GameEditor;
import org.fsmgen.eclipse.text.Ranges;

/** Draws code lenses above their lines and inlay hints within them. */
public final class Margins extends AbstractCodeMiningProvider {
  public static void refresh() {
    for (GameEditor editor : GameEditor.all()) {
      if (editor.part().getAdapter(ITextViewer.class) instanceof ISourceViewerExtension5 viewer) {
        viewer.updateCodeMinings();
      }
    }
  }

  @Override
  public CompletableFuture<List<? extends ICodeMining>> provideCodeMinings(
      ITextViewer viewer, IProgressMonitor monitor) {
    return GameDocument.of(viewer.getDocument())
        .map(this::minings)
        .orElseGet(() -> CompletableFuture.completedFuture(List.of()));
  }

  private CompletableFuture<List<? extends ICodeMining>> minings(GameDocument game) {
    Range all = new Range(game.position(0), game.position(game.text().getLength()));
    var lenses = ask(server -> server.codeLens(new CodeLensParams(game.id())));
    var hints = ask(server -> server.inlayHint(new InlayHintParams(game.id(), all)));
    return lenses.thenCombine(
        hints,
        (above, within) ->
            Stream.concat(
                    above.stream().flatMap(lens -> lens(game, lens).stream()),
                    within.stream().map(hint -> hint(game, hint)))
                .toList());
  }

  /** An edit cancels what was asked before it, and has Eclipse ask again. */
  private static <T> CompletableFuture<List<T>> ask(
      Function<TextDocumentService, CompletableFuture<? extends List<? extends T>>> request) {
    return GamePlugin.server()
        .send(server -> request.apply(server.getTextDocumentService()))
        .handle((answer, failure) -> answer == null ? List.<T>of() : List.<T>copyOf(answer));
  }

  private Optional<ICodeMining> lens(GameDocument game, CodeLens lens) {
    Command command = lens.getCommand();
    Consumer<MouseEvent> click =
        command.getCommand().isEmpty() ? null : event -> ServerCommand.run(command);
    try {
      var mining =
          new LineHeaderCodeMining(
              lens.getRange().getStart().getLine(), game.text(), this, click) {};
      mining.setLabel(command.getTitle());
      return Optional.of(mining);
    } catch (BadLocationException lineIsGone) {
      return Optional.empty();
    }
  }

  private ICodeMining hint(GameDocument game, InlayHint hint) {
    var place =
        new org.eclipse.jface.text.Position(Ranges.offset(game.text(), hint.getPosition()), 1);
    var mining = new LineContentCodeMining(place, true, this) {};
    mining.setLabel(" " + hint.getLabel().map(text -> text, Margins::joined));
    return mining;
  }

  private static String joined(List<InlayHintLabelPart> parts) {
    return parts.stream().map(InlayHintLabelPart::getValue).collect(Collectors.joining());
  }
}
