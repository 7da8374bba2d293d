package org.fsmgen.dsl.ide.fixes;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.fsmgen.dsl.game.Rank;
import org.fsmgen.dsl.game.Target;
import org.fsmgen.dsl.ide.workspace.Fix;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.syntax.Lexemes;
import org.jspecify.annotations.Nullable;

/**
 * Puts other words in place of a problem's text, but never a name that its list has already.
 *
 * @param marked the innermost object at the problem's start
 */
record Replacements(GameResource file, int start, int end, @Nullable EObject marked) {
  /** Where the list has one of them, the text can go instead. */
  List<Fix> by(List<String> texts, String verb) {
    List<INode> list = list();
    Set<String> listed =
        list.stream()
            .filter(node -> node.getOffset() != start)
            .map(node -> Lexemes.name(NodeModelUtils.getTokenText(node)))
            .collect(Collectors.toSet());
    return texts.stream()
        .map(
            text ->
                text.isEmpty()
                    ? removal(start, end)
                    : listed.contains(Lexemes.name(text))
                        ? removalFrom(list)
                        : new Fix(verb + " '" + text + "'", file, start, end, text))
        .distinct()
        .toList();
  }

  /** The states after an arrow, or the names between commas, that the text is one of. */
  private List<INode> list() {
    if (marked == null) {
      return List.of();
    } else if (marked instanceof Target) {
      EObject line =
          marked.eContainer() instanceof Rank rank ? rank.eContainer() : marked.eContainer();
      return EcoreUtil2.getAllContentsOfType(line, Target.class).stream()
          .<INode>map(NodeModelUtils::findActualNodeFor)
          .toList();
    }
    EObject owner = marked;
    return owner.eClass().getEAllReferences().stream()
        .filter(feature -> feature.isMany() && !feature.isContainment())
        .map(feature -> NodeModelUtils.findNodesForFeature(owner, feature))
        .filter(nodes -> nodes.stream().anyMatch(node -> node.getOffset() == start))
        .findFirst()
        .orElse(List.of());
  }

  /** It takes a {@code |} with it rather than a comma, so that the ranks of a preference stay. */
  private Fix removalFrom(List<INode> list) {
    int index = Iterables.indexOf(list, node -> node.getOffset() == start);
    int next = index + 1 < list.size() ? list.get(index + 1).getOffset() : end;
    return index == 0 || file.text().content().substring(end, next).contains("|")
        ? removal(start, next)
        : removal(list.get(index - 1).getEndOffset(), end);
  }

  private Fix removal(int from, int to) {
    return new Fix(
        "Remove '" + file.text().content().substring(start, end) + "'", file, from, to, "");
  }
}
