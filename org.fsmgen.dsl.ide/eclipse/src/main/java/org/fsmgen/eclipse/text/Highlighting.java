package org.fsmgen.eclipse.text;

import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.text.rules.DefaultDamagerRepairer;
import org.eclipse.jface.text.rules.ITokenScanner;
import org.eclipse.jface.text.rules.RuleBasedScanner;

/** Colours a game. */
public final class Highlighting extends PresentationReconciler {
  public Highlighting() {
    setDocumentPartitioning(Partitions.PARTITIONING);
    colour(IDocument.DEFAULT_CONTENT_TYPE, new CodeScanner());
    colour(Partitions.COMMENT, allIn(Colour.COMMENT));
    colour(Partitions.STRING, allIn(Colour.STRING));
  }

  /** A text that is no file, such as an old revision, has not been set up. */
  @Override
  protected void setDocumentToDamagers(IDocument text) {
    Partitions.install(text);
    super.setDocumentToDamagers(text);
  }

  private void colour(String partition, ITokenScanner scanner) {
    DefaultDamagerRepairer repairer = new DefaultDamagerRepairer(scanner);
    setDamager(repairer, partition);
    setRepairer(repairer, partition);
  }

  private static ITokenScanner allIn(Colour colour) {
    RuleBasedScanner scanner = new RuleBasedScanner();
    scanner.setDefaultReturnToken(colour.token());
    return scanner;
  }
}
