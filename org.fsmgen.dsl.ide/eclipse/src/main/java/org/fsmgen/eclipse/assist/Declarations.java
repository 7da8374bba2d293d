package org.fsmgen.eclipse.assist;

import java.net.URI;
import java.time.Duration;
import java.util.stream.Stream;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.fsmgen.eclipse.GamePlugin;
import org.fsmgen.eclipse.text.GameDocument;
import org.fsmgen.eclipse.text.GameEditor;
import org.fsmgen.eclipse.text.GameFiles;
import org.jspecify.annotations.Nullable;

/**
 * Leads from a name to its declaration, and from an import to its file: F3, or Ctrl and a click.
 */
public final class Declarations extends AbstractHyperlinkDetector {
  /** Eclipse asks on the UI thread, as the pointer moves. */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private record Link(IRegion source, URI file, Range target) implements IHyperlink {
    @Override
    public IRegion getHyperlinkRegion() {
      return source;
    }

    @Override
    public String getTypeLabel() {
      return "Declaration";
    }

    @Override
    public String getHyperlinkText() {
      return "Open " + GameFiles.name(file) + ", line " + (target.getStart().getLine() + 1);
    }

    @Override
    public void open() {
      GameEditor.open(file).ifPresent(editor -> editor.reveal(target));
    }
  }

  @Override
  public IHyperlink @Nullable [] detectHyperlinks(
      ITextViewer viewer, IRegion region, boolean several) {
    IHyperlink[] links =
        GameDocument.of(viewer.getDocument()).stream()
            .flatMap(game -> links(game, region.getOffset()))
            .toArray(IHyperlink[]::new);
    return links.length == 0 ? null : links;
  }

  private static Stream<Link> links(GameDocument game, int offset) {
    DefinitionParams request = new DefinitionParams(game.id(), game.position(offset));
    return GamePlugin.server().ask(PATIENCE, server -> server.definition(request)).stream()
        .filter(Either::isLeft)
        .flatMap(answer -> answer.getLeft().stream())
        .map(
            found ->
                new Link(
                    Words.at(game.text(), offset), URI.create(found.getUri()), found.getRange()));
  }
}
