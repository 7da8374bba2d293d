package org.fsmgen.dsl.ide.server;

import com.google.inject.Inject;
import java.util.List;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.formatting.FormattingService;
import org.eclipse.xtext.resource.XtextResource;
import org.fsmgen.dsl.ide.workspace.GameFiles;
import org.fsmgen.dsl.resource.GameResource;

/** Formats the text as it was typed, and so leaves a half-typed file alone. */
public class Formatting extends FormattingService {
  @Inject private GameFiles files;

  @Override
  public List<TextEdit> format(
      XtextResource mended, Document document, int offset, int length, FormattingOptions options) {
    return files
        .get(mended.getURI())
        .filter(GameResource::isWellFormed)
        .map(typed -> super.format(typed, document, offset, length, options))
        .orElse(List.of());
  }
}
