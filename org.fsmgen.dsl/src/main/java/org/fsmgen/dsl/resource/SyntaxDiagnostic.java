package org.fsmgen.dsl.resource;

import org.eclipse.xtext.diagnostics.AbstractDiagnostic;
import org.eclipse.xtext.nodemodel.INode;
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.dsl.diagnostics.SourceText;

/** A syntax error in the form that a resource holds. */
final class SyntaxDiagnostic extends AbstractDiagnostic {
  private final Finding error;
  private final SourceText text;
  private final INode root;

  SyntaxDiagnostic(Finding error, SourceText text, INode root) {
    this.error = error;
    this.text = text;
    this.root = root;
  }

  @Override
  protected INode getNode() {
    return root;
  }

  @Override
  public String getMessage() {
    return error.message();
  }

  @Override
  public String getCode() {
    return error.code().id();
  }

  @Override
  public String[] getData() {
    return error.data().toArray();
  }

  @Override
  public int getOffset() {
    return text.start(error.position());
  }

  @Override
  public int getLength() {
    return text.length(error.position());
  }

  @Override
  public int getLine() {
    return error.position().line();
  }

  @Override
  public int getColumn() {
    return error.position().column();
  }

  @Override
  public int getLineEnd() {
    return error.position().endLine();
  }

  @Override
  public int getColumnEnd() {
    return error.position().endColumn();
  }
}
