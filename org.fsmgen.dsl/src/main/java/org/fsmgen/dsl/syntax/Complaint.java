package org.fsmgen.dsl.syntax;

import java.util.stream.Stream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.dsl.diagnostics.IssueData;
import org.fsmgen.dsl.diagnostics.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * A syntax error.
 *
 * @param replacement text that would mend it, if any is known
 */
record Complaint(Code code, int offset, int length, String message, @Nullable String replacement) {
  static Complaint at(Token token, String message) {
    CommonToken range = (CommonToken) token;
    int length = range.getStopIndex() - range.getStartIndex() + 1;
    return new Complaint(Code.SYNTAX, range.getStartIndex(), length, message, null);
  }

  static Complaint trailingComma(Token comma) {
    return at(comma, "nothing follows this comma in its list; remove it")
        .as(Code.TRAILING_COMMA)
        .mendedBy("");
  }

  Complaint as(Code other) {
    return new Complaint(other, offset, length, message, replacement);
  }

  Complaint mendedBy(String text) {
    return new Complaint(code, offset, length, message, text);
  }

  Complaint narrowedTo(int start, int characters) {
    return new Complaint(code, offset + start, characters, message, replacement);
  }

  Finding in(SourceText text) {
    IssueData data = IssueData.replacingWith(Stream.ofNullable(replacement).toList());
    return new Finding(code, text.position(offset, length), message, data);
  }
}
