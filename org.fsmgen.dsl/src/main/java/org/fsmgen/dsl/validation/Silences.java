package org.fsmgen.dsl.validation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.dsl.diagnostics.SourceText;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.GameSources;

/**
 * The warnings that comments silence: {@code // fsmgen-ignore CODE} at the end of a line, or alone
 * above it.
 */
public final class Silences {
  public static final String MARK = "fsmgen-ignore";

  private static final Pattern COMMENT =
      Pattern.compile("//\\s*" + MARK + "\\s+([a-z-]+(?:\\s*,\\s*[a-z-]+)*)");

  private record Silence(String file, int line, String code) {}

  private final Set<Silence> silences = new HashSet<>();

  Silences(GameSources sources) {
    sources.resources().stream()
        .filter(it -> it.text().content().contains(MARK))
        .forEach(this::read);
  }

  boolean covers(Finding finding) {
    return !finding.isError()
        && silences.contains(
            new Silence(finding.position().file(), finding.position().line(), finding.code().id()));
  }

  private void read(GameResource resource) {
    SourceText text = resource.text();
    List<String> above = new ArrayList<>();
    int lastLine = 0;
    for (ILeafNode leaf : resource.getParseResult().getRootNode().getLeafNodes()) {
      int line = text.lineAt(leaf.getTotalOffset());
      Matcher comment = COMMENT.matcher(leaf.getText());
      if (!leaf.isHidden()) {
        lastLine = line;
      } else if (comment.lookingAt()) {
        above.addAll(List.of(comment.group(1).split("\\s*,\\s*")));
      }
      if (line == lastLine) {
        above.forEach(code -> silences.add(new Silence(text.name(), line, code)));
        above.clear();
      }
    }
  }
}
