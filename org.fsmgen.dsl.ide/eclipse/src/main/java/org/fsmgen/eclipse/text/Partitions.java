package org.fsmgen.eclipse.text;

import org.eclipse.core.filebuffers.IDocumentSetupParticipant;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension3;
import org.eclipse.jface.text.rules.EndOfLineRule;
import org.eclipse.jface.text.rules.FastPartitioner;
import org.eclipse.jface.text.rules.IPredicateRule;
import org.eclipse.jface.text.rules.MultiLineRule;
import org.eclipse.jface.text.rules.RuleBasedPartitionScanner;
import org.eclipse.jface.text.rules.SingleLineRule;
import org.eclipse.jface.text.rules.Token;

/** Splits a game's text into code, comments and strings. */
public final class Partitions implements IDocumentSetupParticipant {
  static final String PARTITIONING = "org.fsmgen.eclipse.partitioning";
  static final String COMMENT = "comment";
  static final String STRING = "string";

  @Override
  public void setup(IDocument text) {
    install(text);
  }

  static void install(IDocument text) {
    if (text instanceof IDocumentExtension3 parted
        && parted.getDocumentPartitioner(PARTITIONING) == null) {
      RuleBasedPartitionScanner scanner = new RuleBasedPartitionScanner();
      scanner.setPredicateRules(
          new IPredicateRule[] {
            new EndOfLineRule("//", new Token(COMMENT)),
            new MultiLineRule("/*", "*/", new Token(COMMENT), (char) 0, true),
            new SingleLineRule("\"", "\"", new Token(STRING), '\\', true)
          });
      FastPartitioner partitioner = new FastPartitioner(scanner, new String[] {COMMENT, STRING});
      partitioner.connect(text);
      parted.setDocumentPartitioner(PARTITIONING, partitioner);
    }
  }
}
