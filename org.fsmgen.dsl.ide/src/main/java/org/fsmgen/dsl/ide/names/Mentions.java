package org.fsmgen.dsl.ide.names;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.lsp4j.Position;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.scoping.IScopeProvider;
import org.eclipse.xtext.util.IResourceScopeCache;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.ide.workspace.GameFiles;
import org.fsmgen.dsl.ide.workspace.KnownFiles;
import org.fsmgen.dsl.ide.workspace.Ranges;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.syntax.Lexemes;

/** Finds the names in a file, and all the places where one thing is named. */
@Singleton
public class Mentions {
  @Inject private IResourceScopeCache cache;
  @Inject private IScopeProvider scopes;
  @Inject private GameFiles files;
  @Inject private KnownFiles known;

  /** In order. Names that are not declared are left out. */
  public List<Mention> in(Resource resource) {
    return cache.get(Mentions.class, resource, () -> find((GameResource) resource));
  }

  /** The name that the caret is in or touches. */
  public Optional<Mention> at(Resource resource, Position caret) {
    int offset = Ranges.offset(((GameResource) resource).text(), caret);
    return in(resource).stream()
        .filter(it -> it.start() <= offset && offset <= it.end())
        .findFirst();
  }

  /** In the symbol's file and in all that import it. */
  public List<Mention> of(Symbol symbol) {
    return known.withImporters(symbol.eResource().getURI()).stream()
        .map(files::usualName)
        .distinct()
        .flatMap(file -> files.mended(file).stream())
        .flatMap(resource -> in(resource).stream())
        .filter(mention -> mention.isOf(symbol, files::usualName))
        .toList();
  }

  private List<Mention> find(GameResource resource) {
    List<Mention> mentions = new ArrayList<>();
    for (INode node : resource.getParseResult().getRootNode().getAsTreeIterable()) {
      if (node instanceof ICompositeNode && holdsName(node.getGrammarElement())) {
        mention(node).ifPresent(mentions::add);
      }
    }
    return mentions;
  }

  private static boolean holdsName(EObject element) {
    return element instanceof CrossReference
        || (element instanceof RuleCall call && call.getRule().getName().equals("Name"));
  }

  private Optional<Mention> mention(INode node) {
    EObject context = NodeModelUtils.findActualSemanticObjectFor(node);
    String name = Lexemes.name(NodeModelUtils.getTokenText(node));
    if (context == null || name.isEmpty()) {
      return Optional.empty();
    }
    EReference reference =
        node.getGrammarElement() instanceof CrossReference link
            ? GrammarUtil.getReference(link, context.eClass())
            : null;
    Optional<EObject> named =
        reference == null
            ? Optional.of(context)
            : Optional.ofNullable(
                    scopes
                        .getScope(context, reference)
                        .getSingleElement(QualifiedName.create(name)))
                .map(IEObjectDescription::getEObjectOrProxy);
    return named
        .filter(Symbol.class::isInstance)
        .map(
            it ->
                new Mention(
                    (Symbol) it, context, reference, node.getOffset(), node.getEndOffset()));
  }
}
