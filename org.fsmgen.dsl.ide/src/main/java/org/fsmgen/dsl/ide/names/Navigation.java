package org.fsmgen.dsl.ide.names;

import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentLink;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.occurrences.IDocumentHighlightService;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;
import org.fsmgen.dsl.game.GameFile;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.dsl.game.Import;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.GameFiles;
import org.fsmgen.dsl.ide.workspace.Ranges;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.Imports;
import org.fsmgen.dsl.resource.Positions;

/** Goes from a name to its declaration and its uses, and from an import to its file. */
public class Navigation implements IDocumentHighlightService {
  @Inject private Mentions mentions;
  @Inject private ClientUris uris;
  @Inject private GameFiles files;

  public List<Location> definition(GameResource resource, Position caret) {
    Optional<Mention> name = mentions.at(resource, caret);
    if (name.isPresent()) {
      return List.of(uris.location(Positions.ofName(name.get().symbol())));
    }
    Range top = new Range(new Position(0, 0), new Position(0, 0));
    return links(resource).stream()
        .filter(link -> org.eclipse.lsp4j.util.Ranges.containsPosition(link.getRange(), caret))
        .map(link -> new Location(link.getTarget(), top))
        .toList();
  }

  public List<Location> references(GameResource resource, ReferenceParams params) {
    return mentions.at(resource, params.getPosition()).stream()
        .flatMap(name -> mentions.of(name.symbol()).stream())
        .filter(it -> !it.isDeclaration() || params.getContext().isIncludeDeclaration())
        .map(it -> new Location(uris.toUriString(it.resource().getURI()), it.range()))
        .toList();
  }

  @Override
  public List<DocumentHighlight> getDocumentHighlights(
      Document document,
      XtextResource resource,
      DocumentHighlightParams params,
      CancelIndicator cancel) {
    return mentions.at(resource, params.getPosition()).stream()
        .flatMap(
            name ->
                mentions.in(resource).stream()
                    .filter(it -> it.isOf(name.symbol(), files::usualName)))
        .map(
            it ->
                new DocumentHighlight(
                    it.range(),
                    it.isDeclaration() ? DocumentHighlightKind.Write : DocumentHighlightKind.Read))
        .toList();
  }

  /** A link for each import whose file is there. */
  public List<DocumentLink> links(GameResource resource) {
    List<DocumentLink> links = new ArrayList<>();
    for (Import line : resource.file().<List<Import>>map(GameFile::getImports).orElse(List.of())) {
      Range path = Ranges.of(Positions.of(line, GamePackage.Literals.IMPORT__PATH));
      Imports.uriOf(line)
          .filter(file -> files.get(file).isPresent())
          .ifPresent(file -> links.add(new DocumentLink(path, uris.toUriString(file))));
    }
    return links;
  }
}
