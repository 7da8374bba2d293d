package org.fsmgen.dsl.ide.names;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.folding.FoldingRangeService;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;
import org.fsmgen.dsl.diagnostics.SourceText;
import org.fsmgen.dsl.game.GameFile;
import org.fsmgen.dsl.game.Import;
import org.fsmgen.dsl.ide.text.Comments;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.Positions;
import org.jspecify.annotations.Nullable;

/** Folds declarations, the imports, and comments. */
public class Folds extends FoldingRangeService {
  @Override
  public List<FoldingRange> createFoldingRanges(
      Document document, XtextResource resource, CancelIndicator cancel) {
    GameResource game = (GameResource) resource;
    List<FoldingRange> folds = new ArrayList<>(comments(game));
    game.file().ifPresent(file -> folds.addAll(code(file, game.text())));
    folds.removeIf(fold -> fold.getEndLine() <= fold.getStartLine());
    folds.sort(Comparator.comparingInt(FoldingRange::getStartLine));
    return folds;
  }

  private static List<FoldingRange> code(GameFile file, SourceText text) {
    List<FoldingRange> folds = new ArrayList<>();
    List<Import> imports = file.getImports();
    if (!imports.isEmpty()) {
      int first = Positions.of(imports.get(0)).line();
      int last = Positions.of(imports.get(imports.size() - 1)).endLine();
      folds.add(fold(first, last, FoldingRangeKind.Imports));
    }
    for (EObject declaration : file.getDeclarations()) {
      var place = Positions.of(declaration);
      boolean braceStaysInSight = text.line(place.endLine()).orElse("").strip().startsWith("}");
      folds.add(fold(place.line(), place.endLine() - (braceStaysInSight ? 1 : 0), null));
    }
    return folds;
  }

  /** Comments that start neighbouring lines fold as one. */
  private static List<FoldingRange> comments(GameResource resource) {
    SourceText text = resource.text();
    List<FoldingRange> folds = new ArrayList<>();
    for (ILeafNode leaf : resource.getParseResult().getRootNode().getLeafNodes()) {
      if (Comments.isComment(leaf)) {
        int line = text.lineAt(leaf.getTotalOffset());
        FoldingRange fold =
            fold(line, text.lineAt(leaf.getTotalEndOffset()), FoldingRangeKind.Comment);
        if (!text.line(line).orElse("").strip().startsWith("/")) {
          continue;
        }
        FoldingRange above = Iterables.getLast(folds, null);
        if (above != null && above.getEndLine() + 1 >= fold.getStartLine()) {
          above.setEndLine(fold.getEndLine());
        } else {
          folds.add(fold);
        }
      }
    }
    return folds;
  }

  private static FoldingRange fold(int firstLine, int lastLine, @Nullable String kind) {
    FoldingRange fold = new FoldingRange(firstLine - 1, lastLine - 1);
    fold.setKind(kind);
    return fold;
  }
}
