package org.fsmgen.dsl.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.antlr.runtime.Token;
import org.eclipse.xtext.Grammar;
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.dsl.diagnostics.SourceText;
import org.fsmgen.dsl.parser.antlr.internal.InternalGameLexer;

/** Finds the syntax errors of a text that the parser has rejected: at most one in a declaration. */
public final class SyntaxErrors {
  private static final int MOST_ERRORS = 20;

  private final List<Token> tokens = new ArrayList<>();
  private final Map<Integer, Complaint> faults = new HashMap<>();
  private final Continuations start;
  private final Set<String> topLevelOnly;
  private final Mistakes mistakes;
  private final List<Complaint> complaints = new ArrayList<>();

  private SyntaxErrors(String text, Grammar grammar) {
    start = Continuations.of(grammar, "GameFile");
    Set<String> starters = new HashSet<>(start.keywords());
    topLevelOnly = new HashSet<>(starters);
    for (String rule : List.of("AgentMember", "ActionMember", "ItemMember", "QuestMember")) {
      List<String> clauses = Continuations.of(grammar, rule).keywords();
      starters.addAll(clauses);
      clauses.forEach(topLevelOnly::remove);
    }
    mistakes = new Mistakes(starters, topLevelOnly);
    read(text);
  }

  public static List<Finding> in(SourceText text, Grammar grammar) {
    SyntaxErrors errors = new SyntaxErrors(text.content(), grammar);
    int at = 0;
    while (at < errors.tokens.size() && errors.complaints.size() < MOST_ERRORS) {
      at = errors.nextDeclaration(Math.max(at + 1, errors.follow(at)));
    }
    if (errors.complaints.isEmpty()) {
      throw new IllegalStateException(
          "the parser rejected " + text.name() + ", but the grammar takes it");
    }
    return errors.complaints.stream().map(complaint -> complaint.in(text)).toList();
  }

  private void read(String text) {
    TokenFaults watch = new TokenFaults();
    Iterator<Token> rest = Lexemes.tokens(text).filter(it -> !Lexemes.isHidden(it)).iterator();
    while (rest.hasNext() && !watch.isTooDeep()) {
      Token token = rest.next();
      watch.next(token).ifPresent(fault -> faults.put(tokens.size(), fault));
      tokens.add(token);
    }
  }

  /** Follows the grammar from this token to the first that does not fit, and returns its index. */
  private int follow(int from) {
    Continuations before = start;
    Continuations next = start;
    Place.Block block = null;
    for (int at = from; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      Optional<Continuations> after = next.after(token);
      Complaint fault = faults.get(at);
      if (fault != null || after.isEmpty()) {
        complaints.add(
            fault != null ? fault : mistakes.explain(new Place(tokens, at, next, before, block)));
        return at;
      }
      before = next;
      next = after.get();
      if (token.getText().equals("{")) {
        block = new Place.Block(token, next);
      } else if (token.getText().equals("}")) {
        block = null;
      }
    }
    if (!next.isComplete()) {
      complaints.add(mistakes.explain(new Place(tokens, tokens.size(), next, before, block)));
    }
    return tokens.size();
  }

  /**
   * Only a word at the very start of a line is sure enough to be outside the broken declaration.
   */
  private int nextDeclaration(int from) {
    int at = from;
    while (at < tokens.size()
        && !(tokens.get(at).getCharPositionInLine() == 0
            && tokens.get(at).getType() != InternalGameLexer.RULE_ID
            && (topLevelOnly.contains(tokens.get(at).getText())
                || DeedPhrasings.startsTopDeed(tokens, at)))) {
      at++;
    }
    return at;
  }
}
