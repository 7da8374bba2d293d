package org.fsmgen.dsl.diagnostics;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Position;
import org.jspecify.annotations.Nullable;

/** What an issue carries beside its message, for quick fixes. Xtext passes it on as strings. */
public final class IssueData {
  public static final IssueData NONE = new IssueData(List.of());

  private final List<String> entries;

  private IssueData(List<String> entries) {
    this.entries = entries;
  }

  public static IssueData of(String @Nullable [] data) {
    return data == null ? NONE : new IssueData(List.of(data));
  }

  /** Texts that could each replace the issue's range, the likeliest first. */
  public static IssueData replacingWith(List<String> replacements) {
    return NONE.with("replacement", replacements);
  }

  /** Adds the name that is not declared, and the kinds that it could be declared as. */
  public IssueData missing(String name, List<String> kinds) {
    return with("name", List.of(name)).with("kind", kinds);
  }

  /** Stands for a finding in an imported file. Its fixes do not apply where it is shown. */
  public static IssueData relaying(Finding finding) {
    Position at = finding.position();
    List<String> origin =
        Stream.of(at.file(), at.line(), at.column(), at.endLine(), at.endColumn())
            .map(String::valueOf)
            .toList();
    return NONE.with("origin", origin).with("message", List.of(finding.message()));
  }

  public List<String> replacements() {
    return values("replacement");
  }

  public Optional<String> missingName() {
    return values("name").stream().findFirst();
  }

  /** Words such as {@code state} or {@code agent}. */
  public List<String> missingKinds() {
    return values("kind");
  }

  /** The place in an imported file that the issue is about. */
  public Optional<Position> origin() {
    List<String> origin = values("origin");
    if (origin.isEmpty()) {
      return Optional.empty();
    }
    int[] at = origin.stream().skip(1).mapToInt(Integer::parseInt).toArray();
    return Optional.of(new Position(origin.get(0), at[0], at[1], at[2], at[3]));
  }

  /** The message as it reads at its {@link #origin}. */
  public Optional<String> originalMessage() {
    return values("message").stream().findFirst();
  }

  public String[] toArray() {
    return entries.toArray(String[]::new);
  }

  private IssueData with(String key, List<String> values) {
    Stream<String> added = values.stream().map(value -> key + "=" + value);
    return new IssueData(Stream.concat(entries.stream(), added).toList());
  }

  private List<String> values(String key) {
    return entries.stream()
        .filter(entry -> entry.startsWith(key + "="))
        .map(entry -> entry.substring(key.length() + 1))
        .toList();
  }
}
