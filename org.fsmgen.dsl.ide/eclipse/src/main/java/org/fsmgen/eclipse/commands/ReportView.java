package org.fsmgen.eclipse.commands;

import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.ViewPart;
import org.fsmgen.eclipse.Workbench;
import org.jspecify.annotations.Nullable;

/** The latest analysis of a game, as the command line prints it. */
public final class ReportView extends ViewPart {
  private static final String ID = "org.fsmgen.eclipse.report";
  private static final int MARGIN = 6;

  private @Nullable StyledText text;

  static void show(String report) {
    try {
      ReportView view =
          (ReportView) Workbench.page().showView(ID, null, IWorkbenchPage.VIEW_VISIBLE);
      Objects.requireNonNull(view.text).setText(report);
      view.setContentDescription(
          "As the game stood at "
              + LocalTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.SECONDS)
              + "; later edits are not in it.");
    } catch (PartInitException failure) {
      Workbench.warn("The report cannot be shown: " + failure.getMessage());
    }
  }

  @Override
  public void createPartControl(Composite parent) {
    text = new StyledText(parent, SWT.READ_ONLY | SWT.H_SCROLL | SWT.V_SCROLL);
    text.setFont(JFaceResources.getTextFont());
    text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
    text.setText("Choose Analyse in the context menu of a game's editor.");
  }

  @Override
  public void setFocus() {
    Objects.requireNonNull(text).setFocus();
  }
}
