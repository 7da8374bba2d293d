package org.fsmgen.dsl.ide.text;

import org.antlr.runtime.Token;
import org.fsmgen.dsl.syntax.Continuations;
import org.fsmgen.dsl.syntax.Lexemes;

/** A token, and what the grammar allowed in its place. */
public record Word(Token token, Continuations before) {
  public String text() {
    return token.getText();
  }

  /** Most keywords can be names too, in places where they are not allowed as keywords. */
  public boolean isKeyword(String keyword) {
    return text().equals(keyword) && before.allows(keyword);
  }

  public String name() {
    return Lexemes.name(text());
  }
}
