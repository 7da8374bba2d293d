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

  private final Deque<Token> ahead = new ArrayDeque<>();
  private String previous = "";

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
    }
    return token;
  }

  private boolean isPlainName(String text) {
    if (text.equals("unknown")) {
      return !previous.equals("allow");
    }
    // No name follows a place or a line, so in 'items at  clock Day' the 'at' is itself a name.
    return UNMARKED.contains(text)
        && BEFORE_PLAIN_NAMES.contains(previous)
        && peek().getType() != RULE_ID;
  }

  /** The next token that is not hidden. */
  private Token peek() {
    do {
      ahead.add(super.nextToken());
    } while (Lexemes.isHidden(ahead.getLast()));
    return ahead.getLast();
  }
}
