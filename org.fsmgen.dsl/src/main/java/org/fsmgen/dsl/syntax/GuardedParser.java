package org.fsmgen.dsl.syntax;

import org.antlr.runtime.CharStream;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;
import org.fsmgen.dsl.parser.antlr.GameParser;
import org.fsmgen.dsl.parser.antlr.internal.InternalGameLexer;

/**
 * Makes the generated parser stop at {@link TokenFaults}, before nesting can overflow its stack.
 */
public class GuardedParser extends GameParser {
  @Override
  protected TokenSource createLexer(CharStream stream) {
    return new Guard(new GameLexer(stream));
  }

  /**
   * Nesting is counted from the top of a declaration, so Xtext cannot parse just any part alone.
   */
  @Override
  protected boolean isReparseSupported() {
    return false;
  }

  /** Makes a faulty token one that no rule takes, and hides all that follows too deep a one. */
  private static final class Guard implements TokenSource {
    private final TokenSource lexer;
    private final TokenFaults faults = new TokenFaults();

    Guard(TokenSource lexer) {
      this.lexer = lexer;
    }

    @Override
    public Token nextToken() {
      Token token = lexer.nextToken();
      if (token.getType() == Token.EOF || Lexemes.isHidden(token)) {
        return token;
      }
      if (faults.isTooDeep()) {
        token.setType(InternalGameLexer.RULE_ML_COMMENT);
      } else if (faults.next(token).isPresent()) {
        token.setType(InternalGameLexer.RULE_ANY_OTHER);
      }
      return token;
    }

    @Override
    public String getSourceName() {
      return lexer.getSourceName();
    }
  }
}
