package org.fsmgen.dsl.formatting;

import java.util.Collection;
import java.util.List;
import org.eclipse.xtext.formatting2.FormatterRequest;
import org.eclipse.xtext.formatting2.IFormatter2;
import org.eclipse.xtext.formatting2.regionaccess.ITextRegionAccess;
import org.eclipse.xtext.formatting2.regionaccess.ITextReplacement;
import org.eclipse.xtext.util.ITextRegion;
import org.eclipse.xtext.util.ReplaceRegion;
import org.fsmgen.dsl.resource.GameResource;

/**
 * The layout, as Xtext's tools ask for it. There is one style, whatever an editor prefers, so that
 * {@code fsmgen format --check} agrees with every editor.
 */
public class GameFormatter implements IFormatter2 {
  @Override
  public List<ITextReplacement> format(FormatterRequest request) {
    ITextRegionAccess text = request.getTextRegionAccess();
    return Layout.of((GameResource) text.getResource()).stream()
        .filter(gap -> isAskedFor(gap, request.getRegions()))
        .map(
            gap ->
                text.getRewriter()
                    .createReplacement(gap.getOffset(), gap.getLength(), gap.getText()))
        .toList();
  }

  private static boolean isAskedFor(ReplaceRegion gap, Collection<ITextRegion> regions) {
    return regions.isEmpty()
        || regions.stream()
            .anyMatch(
                region ->
                    region.getOffset() <= gap.getEndOffset()
                        && gap.getOffset() <= region.getEndOffset());
  }
}
