package org.fsmgen.eclipse.problems;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.lsp4j.Diagnostic;
import org.fsmgen.eclipse.text.Ranges;

/** Underlines problems in an editor whose file is outside the workspace. */
final class Annotations {
  private static final class Underline extends Annotation {
    Underline(Diagnostic diagnostic) {
      super(type(diagnostic), false, diagnostic.getMessage().getLeft());
    }
  }

  private Annotations() {}

  static void replace(ITextFileBuffer buffer, List<Diagnostic> diagnostics) {
    IAnnotationModel model = buffer.getAnnotationModel();
    if (!(model instanceof IAnnotationModelExtension replaceable)) {
      return;
    }
    List<Annotation> old = new ArrayList<>();
    model.getAnnotationIterator().forEachRemaining(old::add);
    old.removeIf(annotation -> !(annotation instanceof Underline));
    Map<Annotation, Position> fresh = new HashMap<>();
    for (Diagnostic diagnostic : diagnostics) {
      IRegion region = Ranges.region(buffer.getDocument(), diagnostic.getRange());
      fresh.put(new Underline(diagnostic), new Position(region.getOffset(), region.getLength()));
    }
    replaceable.replaceAnnotations(old.toArray(Annotation[]::new), fresh);
  }

  private static String type(Diagnostic diagnostic) {
    return "org.eclipse.ui.workbench.texteditor."
        + switch (diagnostic.getSeverity()) {
          case Error -> "error";
          case Warning -> "warning";
          case Information, Hint -> "info";
        };
  }
}
