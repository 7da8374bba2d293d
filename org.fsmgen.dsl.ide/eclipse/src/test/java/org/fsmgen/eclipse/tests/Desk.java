package org.fsmgen.eclipse.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fsmgen.eclipse.tests.Screen.onUi;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A fresh project with a small game for each test. A test fails if Eclipse logs an error during it,
 * and leaves a picture of the screen beside the workspace.
 */
final class Desk implements BeforeEachCallback, AfterEachCallback {
  static final String WORLD =
      """
      states Idle, Helpful, Offended

      /** Opens the east gate. */
      items Key

      action ask { from Idle  success Helpful  yields items }

      valid on ask -> Helpful | Offended
      """;

  static final String GATE =
      """
      game "The locked gate"
      import "world.game"

      // She has the only one.
      agent Keeper : friendly {
        holds Key
        on ask -> Helpful | Offended
      }

      victory has Key
      """;

  private final List<String> errors = new CopyOnWriteArrayList<>();
  private final ILogListener log =
      (status, plugin) -> {
        if (status.getSeverity() == IStatus.ERROR) {
          errors.add(status.toString());
        }
      };
  private IProject project;

  @Override
  public void beforeEach(ExtensionContext test) throws Exception {
    project = ResourcesPlugin.getWorkspace().getRoot().getProject("Zoë's " + name(test));
    project.create(null);
    project.open(null);
    write("world.game", WORLD);
    write("gate.game", GATE);
    onUi(
        () -> {
          Screen.window().setMaximized(true);
          return null;
        });
    Screen.pointAt(new Point(5, 5));
    Platform.addLogListener(log);
  }

  @Override
  public void afterEach(ExtensionContext test) throws Exception {
    Path workspace = ResourcesPlugin.getWorkspace().getRoot().getLocation().toPath();
    Screen.photograph(workspace.resolveSibling(name(test) + ".png"));
    Screen.closePopUps();
    onUi(() -> page().closeAllEditors(false));
    project.delete(true, null);
    Platform.removeLogListener(log);
    assertThat(errors).as("errors in Eclipse's log").isEmpty();
  }

  IFile file(String name) {
    return project.getFile(name);
  }

  void write(String name, String text) throws CoreException {
    file(name).write(text.getBytes(StandardCharsets.UTF_8), true, false, false, null);
  }

  /** In whichever editor Eclipse picks for the file. */
  Editor open(String name) throws Exception {
    return open(file(name).getLocation().toPath());
  }

  Editor open(Path file) throws Exception {
    onUi(
        () ->
            IDE.openEditorOnFileStore(
                page(), EFS.getLocalFileSystem().fromLocalFile(file.toFile())));
    return active();
  }

  Editor active() throws Exception {
    return new Editor(onUi(() -> (ITextEditor) page().getActiveEditor()));
  }

  /** Each as its line, the text under it and its message. */
  List<String> errorsIn(String name) throws Exception {
    IFile file = file(name);
    return onUi(
        () -> {
          ITextEditor editor = (ITextEditor) ResourceUtil.findEditor(page(), file);
          String text = editor == null ? file.readString() : new Editor(editor).document().get();
          return Stream.of(file.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO))
              .filter(marker -> marker.getAttribute(IMarker.SEVERITY, -1) == IMarker.SEVERITY_ERROR)
              .map(marker -> describe(marker, text))
              .toList();
        });
  }

  static IWorkbenchPage page() {
    return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
  }

  private static String describe(IMarker marker, String text) {
    int end = Math.min(marker.getAttribute(IMarker.CHAR_END, 0), text.length());
    int start = Math.min(marker.getAttribute(IMarker.CHAR_START, 0), end);
    return "%d [%s] %s"
        .formatted(
            marker.getAttribute(IMarker.LINE_NUMBER, 0),
            text.substring(start, end),
            marker.getAttribute(IMarker.MESSAGE, ""));
  }

  private static String name(ExtensionContext test) {
    return test.getRequiredTestMethod().getName();
  }
}
