package org.fsmgen.eclipse.assist;

import java.time.Duration;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.MarkupContent;
import org.fsmgen.eclipse.GamePlugin;
import org.fsmgen.eclipse.text.GameDocument;
import org.jspecify.annotations.Nullable;

/** What the server says of the thing under the pointer. Eclipse asks in the background. */
public final class Hovers implements ITextHover, ITextHoverExtension, ITextHoverExtension2 {
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  @Override
  public IRegion getHoverRegion(ITextViewer viewer, int offset) {
    return Words.at(viewer.getDocument(), offset);
  }

  @Override
  public @Nullable String getHoverInfo2(ITextViewer viewer, IRegion region) {
    return GameDocument.of(viewer.getDocument())
        .map(game -> new HoverParams(game.id(), game.position(region.getOffset())))
        .flatMap(request -> GamePlugin.server().ask(PATIENCE, server -> server.hover(request)))
        .map(hover -> hover.getContents().getRight())
        .map(MarkupContent::getValue)
        .filter(markdown -> !markdown.isBlank())
        .map(Markdown::toHtml)
        .orElse(null);
  }

  @Override
  @SuppressWarnings("deprecation") // The interface still requires it.
  public @Nullable String getHoverInfo(ITextViewer viewer, IRegion region) {
    return getHoverInfo2(viewer, region);
  }

  @Override
  public IInformationControlCreator getHoverControlCreator() {
    return Markdown::control;
  }
}
