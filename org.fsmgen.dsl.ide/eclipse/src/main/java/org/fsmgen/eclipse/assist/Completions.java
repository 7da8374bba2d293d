package org.fsmgen.eclipse.assist;

import java.time.Duration;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.fsmgen.eclipse.GamePlugin;
import org.fsmgen.eclipse.text.GameDocument;
import org.jspecify.annotations.Nullable;

/** The server's completions. The Generic Editor asks in the background. */
public final class Completions implements IContentAssistProcessor {
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  @Override
  public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
    return GameDocument.of(viewer.getDocument()).stream()
        .flatMap(game -> proposals(game, offset))
        .toArray(ICompletionProposal[]::new);
  }

  private static Stream<Proposal> proposals(GameDocument game, int offset) {
    CompletionParams request = new CompletionParams(game.id(), game.position(offset));
    return GamePlugin.server().ask(PATIENCE, server -> server.completion(request)).stream()
        .flatMap(answer -> answer.map(items -> items, CompletionList::getItems).stream())
        .sorted(
            Comparator.comparing(
                item -> Objects.requireNonNullElse(item.getSortText(), item.getLabel())))
        .map(item -> new Proposal(game, item, offset))
        .filter(proposal -> proposal.validate(game.text(), offset, null));
  }

  @Override
  public char[] getCompletionProposalAutoActivationCharacters() {
    return new char[] {'.'};
  }

  @Override
  public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
    return new IContextInformation[0];
  }

  @Override
  public char[] getContextInformationAutoActivationCharacters() {
    return new char[0];
  }

  @Override
  public @Nullable IContextInformationValidator getContextInformationValidator() {
    return null;
  }

  @Override
  public @Nullable String getErrorMessage() {
    return null;
  }
}
