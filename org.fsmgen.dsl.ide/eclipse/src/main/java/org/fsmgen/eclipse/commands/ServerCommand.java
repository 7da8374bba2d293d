package org.fsmgen.eclipse.commands;

import com.google.gson.Gson;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.fsmgen.eclipse.GamePlugin;
import org.fsmgen.eclipse.Workbench;
import org.fsmgen.eclipse.text.GameEditor;
import org.fsmgen.eclipse.text.GameFiles;
import org.jspecify.annotations.Nullable;

/** Runs one of the server's commands as a job, which shows its progress and can be cancelled. */
public final class ServerCommand extends Job {
  static final String EVOLVE = "fsmgen.evolve";

  /** The server also tells the user how the command ended. */
  private record Outcome(List<String> files, @Nullable String report) {}

  private final Command command;

  private ServerCommand(Command command) {
    super("fsmgen: " + command.getTitle());
    this.command = command;
  }

  /** For the UI thread. */
  public static void run(Command command) {
    if (!command.getCommand().equals(EVOLVE) || saveGames()) {
      new ServerCommand(command).schedule();
    }
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    monitor.beginTask(getName(), IProgressMonitor.UNKNOWN);
    ExecuteCommandParams request =
        new ExecuteCommandParams(command.getCommand(), command.getArguments());
    String token = GamePlugin.progress().follow(monitor);
    request.setWorkDoneToken(token);
    try {
      Optional<Object> answer =
          Waiting.until(
              GamePlugin.server()
                  .send(server -> server.getWorkspaceService().executeCommand(request)),
              monitor);
      if (answer.isPresent()) {
        Gson gson = new Gson();
        show(gson.fromJson(gson.toJsonTree(answer.get()), Outcome.class));
      }
      return monitor.isCanceled() ? Status.CANCEL_STATUS : Status.OK_STATUS;
    } catch (CoreException failure) {
      return failure.getStatus();
    } finally {
      GamePlugin.progress().forget(token);
    }
  }

  private static void show(Outcome outcome) throws CoreException {
    for (String written : outcome.files()) {
      for (IFile file : GameFiles.inWorkspace(URI.create(written))) {
        file.refreshLocal(IResource.DEPTH_ZERO, null);
      }
    }
    String report = outcome.report();
    if (report != null) {
      Workbench.later(() -> ReportView.show(report));
    }
  }

  /** A table must fit the files on disk. Any open game file may be an imported part. */
  private static boolean saveGames() {
    return GameEditor.all().stream()
        .map(GameEditor::part)
        .allMatch(part -> part.getSite().getPage().saveEditor(part, false));
  }
}
