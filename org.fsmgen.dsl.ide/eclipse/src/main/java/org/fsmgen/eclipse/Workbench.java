package org.fsmgen.eclipse;

import java.time.Duration;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.notifications.NotificationPopup;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;

/** Reaches the user, from any thread. */
public final class Workbench {
  private static final int MESSAGE_WIDTH = 380;
  private static final Duration NEWS_STAYS = Duration.ofSeconds(10);

  private Workbench() {}

  public static void later(Runnable work) {
    if (PlatformUI.isWorkbenchRunning() && !PlatformUI.getWorkbench().isClosing()) {
      PlatformUI.getWorkbench().getDisplay().asyncExec(work);
    }
  }

  public static IWorkbenchPage page() {
    return PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
  }

  /** Shows a message that goes by itself. */
  public static void tell(String message) {
    later(() -> pop(message, NEWS_STAYS));
  }

  /** Shows a message that stays until it is closed. */
  public static void warn(String message) {
    later(() -> pop(message, Duration.ZERO));
  }

  public static ILog log() {
    return ILog.of(Workbench.class);
  }

  private static void pop(String message, Duration stay) {
    NotificationPopup.forDisplay(Display.getCurrent())
        .title("fsmgen", true)
        .content(
            parent -> {
              Composite body = new Composite(parent, SWT.NONE);
              GridLayoutFactory.fillDefaults().applyTo(body);
              Label label = new Label(body, SWT.WRAP);
              label.setText(LegacyActionTools.escapeMnemonics(message));
              GridDataFactory.fillDefaults().hint(MESSAGE_WIDTH, SWT.DEFAULT).applyTo(label);
              return body;
            })
        .delay(stay.toMillis())
        .open();
  }
}
