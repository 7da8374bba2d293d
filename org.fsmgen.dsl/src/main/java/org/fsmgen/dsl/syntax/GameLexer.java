package org.fsmgen.dsl.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.Token;
import org.fsmgen.dsl.parser.antlr.internal.InternalGameLexer;

/**
 * Takes some keywords for plain names where they cannot be keywords. A place or a line of such a
 * name thus needs no mark, which would change the text that tables and saves go by.
 */
final class GameLexer extends InternalGameLexer {
  private static final Set<String> BEFORE_PLAIN_NAMES = Set.of("at", "enters", "says");
  static final Set<String> UNMARKED =
      Set.of(
          "clock",
          "into",
          "keeps",
          "roams",
          "limit",
          "may",
          "number",
          "outcome",
          "repeatable",
          "routine",
          "wraps");

  /** These start a clause of an agent, and may also be the name that another keyword declares. */
  private static final Set<String> CLAUSES = Set.of("keeps", "roams");

  private static final Set<String> AFTER_A_NAME = Set.of("if", "then", "->");

  private final Deque<Token> ahead = new ArrayDeque<>();
  private String previous = "";
  private boolean isInBlock;

  GameLexer(CharStream text) {
    super(text);
  }

  @Override
  public Token nextToken() {
    Token token = ahead.isEmpty() ? super.nextToken() : ahead.remove();
    if (token.getType() != Token.EOF && !Lexemes.isHidden(token)) {
      String text = token.getText();
      if (isPlainName(text)) {
        token.setType(RULE_ID);
      }
      previous = text;
      isInBlock = text.equals("{") || (isInBlock && !text.equals("}"));
    }
    return token;
  }

  private boolean isPlainName(String text) {
    if (text.equals("unknown")) {
      return !previous.equals("allow");
    }
    // No name follows a place or a line, so in 'items at  clock Day' the 'at' is itself a name.
    return UNMARKED.contains(text) && BEFORE_PLAIN_NAMES.contains(previous) && !isNameNext();
  }

  private boolean isNameNext() {
    Token next = peek(0);
    return next.getType() == RULE_ID
        || (next.getType() != Token.EOF
            && CLAUSES.contains(next.getText())
            && (!isInBlock || AFTER_A_NAME.contains(String.valueOf(peek(1).getText()))));
  }

  /** A coming token that is not hidden, counted from 0. */
  private Token peek(int skipped) {
    long shown = ahead.stream().filter(it -> !Lexemes.isHidden(it)).count();
    while (shown <= skipped) {
      ahead.add(super.nextToken());
      shown += Lexemes.isHidden(ahead.getLast()) ? 0 : 1;
    }
    return ahead.stream().filter(it -> !Lexemes.isHidden(it)).toList().get(skipped);
  }
}
