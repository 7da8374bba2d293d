package org.fsmgen.dsl.ide.completion;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.inject.Inject;
import java.util.Optional;
import java.util.Set;
import org.antlr.runtime.Token;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.CompletionTriggerKind;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.fsmgen.dsl.diagnostics.SourceText;
import org.fsmgen.dsl.game.LineDecl;
import org.fsmgen.dsl.game.OutcomeDecl;
import org.fsmgen.dsl.ide.text.Reading;
import org.fsmgen.dsl.ide.text.Source;
import org.fsmgen.dsl.ide.workspace.Editor;
import org.fsmgen.dsl.ide.workspace.GameFiles;
import org.fsmgen.dsl.ide.workspace.KnownFiles;
import org.fsmgen.dsl.ide.workspace.Ranges;
import org.fsmgen.dsl.parser.antlr.internal.InternalGameLexer;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.Imports;
import org.fsmgen.dsl.scoping.Expected;
import org.fsmgen.dsl.scoping.Symbols;
import org.fsmgen.dsl.syntax.Continuations.Option;
import org.fsmgen.dsl.syntax.Lexemes;

/**
 * Proposes names, keywords and snippets. It follows the grammar through the caret's own declaration
 * only, so neither the size of a file nor a mistake elsewhere in it gets in the way.
 */
public class Completion {
  private static final Set<Integer> PROSE =
      Set.of(
          InternalGameLexer.RULE_SL_COMMENT,
          InternalGameLexer.RULE_ML_COMMENT,
          InternalGameLexer.RULE_STRING,
          Token.INVALID_TOKEN_TYPE);

  @Inject private IGrammarAccess grammar;
  @Inject private Symbols symbols;
  @Inject private Imports imports;
  @Inject private GameFiles files;
  @Inject private KnownFiles known;
  @Inject private Editor editor;

  public CompletionList at(GameResource mended, CompletionParams params) {
    GameResource resource = files.get(mended.getURI()).orElseThrow();
    int caret = Ranges.offset(resource.text(), params.getPosition());
    boolean unasked =
        params.getContext() != null
            && params.getContext().getTriggerKind() == CompletionTriggerKind.TriggerCharacter;
    CompletionList list =
        ImportPaths.at(resource, caret)
            .orElseGet(() -> propose(resource.text(), mended, caret, unasked));
    list.getItems().forEach(item -> item.setKind(editor.inProposals(item.getKind())));
    return list;
  }

  private CompletionList propose(SourceText text, GameResource mended, int caret, boolean unasked) {
    String content = text.content();
    int wordStart = wordStart(content, caret);
    Optional<EObject> declaration = declarationBefore(mended, wordStart);
    int from = declaration.map(Completion::offsetOf).orElse(0);
    Proposals proposals =
        new Proposals(content.substring(wordStart, caret), Ranges.of(text, wordStart, caret));
    boolean inNumber = wordStart < caret && Character.isDigit(content.charAt(wordStart));
    if (inNumber || isInProse(content.substring(from, caret))) {
      return proposals.toList();
    }
    Reading reading = Reading.of(content.substring(from, wordStart), grammar.getGrammar());
    Caret place = new Caret(reading.words());
    if (unasked && place.owner().isEmpty()) {
      // The signs that open the list also end a string, start a comment and stand in a range.
      return proposals.toList();
    }
    Candidates candidates =
        new Candidates(
            symbols.all(mended),
            place,
            Suppliers.memoize(
                () ->
                    new ValidStates(
                        place.pattern(), known.around(mended.getURI()), declaration.orElse(null))));
    for (Option option : reading.next().options()) {
      if (option.element() instanceof CrossReference link) {
        candidates.namesFor(link).forEach(symbol -> proposals.name(symbol, option.isPlainName()));
      } else if (option.isPlainName()) {
        Source.uses(LineDecl.class, imports.sourcesOf(mended))
            .forEach(line -> proposals.name(line, true));
      } else if (GrammarUtil.containingRule(option.element()).getName().equals("OutcomeDecl")) {
        Source.uses(OutcomeDecl.class, imports.sourcesOf(mended))
            .forEach(outcome -> proposals.name(outcome, false));
      }
    }
    PatchLines.propose(reading.words(), symbols.all(mended), proposals);
    if (candidates.quest().isPresent() && !place.isInEffects()) {
      proposals.keyword(Expected.FAILED);
    }
    boolean startsLine = text.lineUpTo(wordStart).isBlank();
    for (Option option : reading.next().options()) {
      String keyword = option.keyword().orElse("");
      if (keyword.matches("\\p{Alpha}+|->")
          && (startsLine || !option.phrase().equals("Declaration"))
          && candidates.suits(option, keyword)) {
        proposals.keyword(keyword);
        if (startsLine && reading.next().isAtRest() && editor.takesSnippets()) {
          Snippets.startingWith(keyword, option.phrase().equals("Declaration"))
              .ifPresent(snippet -> proposals.snippet(keyword, snippet));
        }
      }
    }
    return proposals.toList();
  }

  private static int wordStart(String text, int caret) {
    int start = caret;
    while (start > 0
        && Lexemes.strayCharacter("_" + Character.toString(text.codePointBefore(start))) < 0) {
      start = text.offsetByCodePoints(start, -1);
    }
    return text.startsWith("^", start - 1) ? start - 1 : start;
  }

  /** The last declaration that starts before the offset. */
  private static Optional<EObject> declarationBefore(GameResource resource, int offset) {
    return resource.file().stream()
        .<EObject>flatMap(file -> Lists.reverse(file.getDeclarations()).stream())
        .filter(declaration -> offsetOf(declaration) < offset)
        .findFirst();
  }

  private static int offsetOf(EObject object) {
    return NodeModelUtils.findActualNodeFor(object).getOffset();
  }

  /** Whether one more letter would be part of a comment or a string. */
  private static boolean isInProse(String before) {
    return Streams.findLast(Lexemes.tokens(before + "x"))
        .filter(token -> PROSE.contains(token.getType()))
        .isPresent();
  }
}
