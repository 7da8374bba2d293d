package org.fsmgen.eclipse.problems;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.lsp4j.Diagnostic;
import org.fsmgen.eclipse.Workbench;
import org.fsmgen.eclipse.text.GameFiles;
import org.fsmgen.eclipse.text.Ranges;

/**
 * Shows the server's diagnostics: as markers, or, for a file outside the workspace, which can have
 * none, as annotations in its editor.
 */
public final class Problems {
  private static final String MARKER = "org.fsmgen.eclipse.problem";

  /** A marker refuses a text of more than 65,535 bytes. */
  private static final int LONGEST_MESSAGE = 20_000;

  private final Map<URI, List<Diagnostic>> unshown = new ConcurrentHashMap<>();
  private final Map<IMarker, Diagnostic> behindMarkers = new ConcurrentHashMap<>();
  private final Job showing = Job.createSystem("Showing the problems of games", this::showAll);

  /** Of several lists for one file that come in quick succession, only the last is shown. */
  public void show(URI file, List<Diagnostic> diagnostics) {
    unshown.put(file, diagnostics);
    showing.schedule();
  }

  Optional<Diagnostic> behind(IMarker marker) {
    return Optional.ofNullable(behindMarkers.get(marker));
  }

  private void showAll(IProgressMonitor monitor) {
    for (URI file : List.copyOf(unshown.keySet())) {
      List<Diagnostic> diagnostics = Objects.requireNonNull(unshown.remove(file));
      List<IFile> resources = GameFiles.inWorkspace(file);
      if (resources.isEmpty()) {
        Workbench.later(
            () ->
                GameFiles.buffer(file)
                    .ifPresent(buffer -> Annotations.replace(buffer, diagnostics)));
      }
      for (IFile resource : resources) {
        try {
          ICoreRunnable marking = unused -> mark(file, resource, diagnostics);
          resource.getWorkspace().run(marking, null, IWorkspace.AVOID_UPDATE, null);
        } catch (CoreException failure) {
          if (resource.exists()) {
            Workbench.log()
                .warn("The problems of " + resource.getName() + " cannot be shown", failure);
          }
        }
      }
    }
  }

  private void mark(URI file, IFile resource, List<Diagnostic> diagnostics) throws CoreException {
    behindMarkers.keySet().removeIf(marker -> marker.getResource().equals(resource));
    if (!resource.exists()) {
      return;
    }
    resource.deleteMarkers(MARKER, false, IResource.DEPTH_ZERO);
    if (diagnostics.isEmpty()) {
      return;
    }
    Optional<ITextFileBuffer> open = GameFiles.buffer(file);
    IDocument text =
        open.isPresent() ? open.get().getDocument() : new Document(resource.readString());
    for (Diagnostic diagnostic : diagnostics) {
      behindMarkers.put(resource.createMarker(MARKER, attributes(diagnostic, text)), diagnostic);
    }
  }

  private static Map<String, Object> attributes(Diagnostic diagnostic, IDocument text) {
    IRegion region = Ranges.region(text, diagnostic.getRange());
    String message = diagnostic.getMessage().getLeft();
    return Map.of(
        IMarker.MESSAGE,
        message.length() > LONGEST_MESSAGE ? message.substring(0, LONGEST_MESSAGE) + "…" : message,
        IMarker.SEVERITY,
        severity(diagnostic),
        IMarker.LINE_NUMBER,
        diagnostic.getRange().getStart().getLine() + 1,
        IMarker.CHAR_START,
        region.getOffset(),
        IMarker.CHAR_END,
        region.getOffset() + region.getLength());
  }

  private static int severity(Diagnostic diagnostic) {
    return switch (diagnostic.getSeverity()) {
      case Error -> IMarker.SEVERITY_ERROR;
      case Warning -> IMarker.SEVERITY_WARNING;
      case Information, Hint -> IMarker.SEVERITY_INFO;
    };
  }
}
