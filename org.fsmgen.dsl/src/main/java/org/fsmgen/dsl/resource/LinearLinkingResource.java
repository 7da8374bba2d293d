package org.fsmgen.dsl.resource;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.diagnostics.DiagnosticMessage;
import org.eclipse.xtext.linking.lazy.LazyLinkingResource;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.util.Triple;

/**
 * Keeps linking errors by their place. Once a file has one, Xtext words an error for every later
 * link, sound or not, and searches the list for it, which takes quadratic time.
 */
abstract class LinearLinkingResource extends LazyLinkingResource {
  private final Map<INode, Resource.Diagnostic> unknownNames = new HashMap<>();

  @Override
  protected void createAndAddDiagnostic(Triple<EObject, EReference, INode> link) {
    if (isValidationDisabled() || unknownNames.containsKey(link.getThird())) {
      return;
    }
    DiagnosticMessage message = createDiagnosticMessage(link);
    if (message != null) {
      Resource.Diagnostic error = createDiagnostic(link, message);
      unknownNames.put(link.getThird(), error);
      getErrors().add(error);
    }
  }

  @Override
  protected void removeDiagnostic(Triple<EObject, EReference, INode> link) {
    Resource.Diagnostic error = unknownNames.remove(link.getThird());
    if (error != null) {
      getErrors().remove(error);
    }
  }

  @Override
  protected void clearErrorsAndWarnings() {
    unknownNames.clear();
    super.clearErrorsAndWarnings();
  }
}
