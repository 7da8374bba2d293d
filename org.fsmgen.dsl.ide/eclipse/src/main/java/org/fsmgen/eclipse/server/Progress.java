package org.fsmgen.eclipse.server;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.WorkDoneProgressReport;

/** Shows the progress of the server's commands in the jobs that wait for them. */
public final class Progress {
  private final Map<String, IProgressMonitor> monitors = new ConcurrentHashMap<>();

  /** Gives the token by which the server is to report. */
  public String follow(IProgressMonitor monitor) {
    String token = UUID.randomUUID().toString();
    monitors.put(token, monitor);
    return token;
  }

  public void forget(String token) {
    monitors.remove(token);
  }

  void show(ProgressParams news) {
    IProgressMonitor monitor = monitors.get(String.valueOf(news.getToken().get()));
    if (monitor != null
        && news.getValue().get() instanceof WorkDoneProgressReport report
        && report.getMessage() != null) {
      monitor.subTask(report.getMessage());
    }
  }
}
