package org.fsmgen.eclipse.assist;

import java.util.Locale;
import java.util.Objects;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.fsmgen.eclipse.Workbench;
import org.fsmgen.eclipse.text.GameDocument;
import org.jspecify.annotations.Nullable;

/** One completion. It stays on offer while what is typed still fits it. */
final class Proposal
    implements ICompletionProposal, ICompletionProposalExtension2, ICompletionProposalExtension6 {
  private final CompletionItem item;
  private final String newText;
  private final int start;
  private final int asked;

  /** How much of the text after the caret is replaced. */
  private final int tail;

  private @Nullable Point selection;

  Proposal(GameDocument game, CompletionItem item, int offset) {
    TextEdit edit = item.getTextEdit().getLeft();
    IRegion replaced = game.region(edit.getRange());
    this.item = item;
    this.newText = edit.getNewText();
    this.start = replaced.getOffset();
    this.asked = offset;
    this.tail = Math.max(0, start + replaced.getLength() - offset);
  }

  @Override
  public boolean validate(IDocument text, int caret, @Nullable DocumentEvent event) {
    try {
      String typed = text.get(start, caret - start);
      String name = Objects.requireNonNullElse(item.getFilterText(), item.getLabel());
      return name.toLowerCase(Locale.ROOT).contains(typed.toLowerCase(Locale.ROOT));
    } catch (BadLocationException beforeTheStart) {
      return false;
    }
  }

  @Override
  public void apply(ITextViewer viewer, char trigger, int keys, int caret) {
    try {
      Snippet snippet = write(viewer.getDocument(), caret);
      selection = snippet.offerBlanks(viewer, start);
    } catch (BadLocationException gone) {
      Workbench.log().warn("The text changed under a completion", gone);
    }
  }

  @Override
  public void apply(IDocument text) {
    try {
      write(text, asked);
    } catch (BadLocationException gone) {
      Workbench.log().warn("The text changed under a completion", gone);
    }
  }

  private Snippet write(IDocument text, int caret) throws BadLocationException {
    int lineStart = text.getLineInformationOfOffset(start).getOffset();
    String before = text.get(lineStart, start - lineStart);
    String indent = before.substring(0, before.length() - before.stripLeading().length());
    String laidOut =
        newText
            .replace("\t", "  ")
            .replace("\n", TextUtilities.getDefaultLineDelimiter(text) + indent);
    Snippet snippet =
        item.getInsertTextFormat() == InsertTextFormat.Snippet
            ? Snippet.parse(laidOut)
            : Snippet.plain(laidOut);
    text.replace(start, caret + tail - start, snippet.text());
    return snippet;
  }

  @Override
  public StyledString getStyledDisplayString() {
    StyledString label = new StyledString(item.getLabel());
    return item.getDetail() == null
        ? label
        : label.append("  " + item.getDetail(), StyledString.QUALIFIER_STYLER);
  }

  @Override
  public String getDisplayString() {
    return item.getLabel();
  }

  @Override
  public @Nullable String getAdditionalProposalInfo() {
    return item.getDocumentation() == null
        ? null
        : Markdown.toHtml(item.getDocumentation().map(plain -> plain, MarkupContent::getValue));
  }

  @Override
  public @Nullable Point getSelection(IDocument text) {
    return selection;
  }

  @Override
  public @Nullable Image getImage() {
    return null;
  }

  @Override
  public @Nullable IContextInformation getContextInformation() {
    return null;
  }

  @Override
  public void selected(ITextViewer viewer, boolean smartToggle) {}

  @Override
  public void unselected(ITextViewer viewer) {}
}
