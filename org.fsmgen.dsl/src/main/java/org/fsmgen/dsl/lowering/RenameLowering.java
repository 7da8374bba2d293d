package org.fsmgen.dsl.lowering;

import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fsmgen.dsl.game.RemovedDecl;
import org.fsmgen.dsl.game.RenamedDecl;
import org.fsmgen.dsl.resource.GameSources;
import org.fsmgen.dsl.syntax.Kind;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Removed;
import org.fsmgen.runtime.model.Renamed;

/**
 * Reads {@code renamed} and {@code removed} lines, and follows each old name to the present one.
 */
public final class RenameLowering {
  private final List<RenamedDecl> lines;
  private final Set<Removed> removed = new LinkedHashSet<>();
  private final Map<Renamed.Kind, Map<String, String>> next = new EnumMap<>(Renamed.Kind.class);

  public RenameLowering(GameSources sources) {
    this.lines = sources.declarations(RenamedDecl.class);
    // Stages and flags last, since each is spelt with its owner's present name.
    lines.stream()
        .sorted(Comparator.comparing(line -> kindOf(line).flatMap(Renamed.Kind::owner).isPresent()))
        .forEach(
            line ->
                kindOf(line)
                    .ifPresent(
                        kind ->
                            next.computeIfAbsent(kind, key -> new HashMap<>())
                                .putIfAbsent(
                                    name(kind, line.getFrom()), name(kind, line.getTo()))));
    sources.declarations(RemovedDecl.class).forEach(line -> lower(line).ifPresent(removed::add));
  }

  /** What such a line calls a kind. */
  public static String word(Kind kind) {
    return kind == Kind.BODY_PART ? "part" : kind.word();
  }

  /** Empty if its kind is none. */
  public Optional<Renamed> lower(RenamedDecl line) {
    return kindOf(line)
        .map(
            kind ->
                new Renamed(
                    kind, name(kind, line.getFrom()), present(kind, name(kind, line.getTo()))));
  }

  /** Empty if its kind is none. */
  public Optional<Removed> lower(RemovedDecl line) {
    return removal(line.getKind(), line.getThing());
  }

  /** Whether the thing was renamed first, and removed later. */
  public boolean leadsToARemoval(Renamed rename) {
    return removal(Keywords.of(rename.kind()), rename.to()).filter(removed::contains).isPresent();
  }

  List<Renamed> all() {
    return renames().filter(rename -> !leadsToARemoval(rename)).toList();
  }

  /** What is removed is so under its former names too. */
  List<Removed> removals() {
    return Stream.concat(
            removed.stream(),
            renames()
                .filter(this::leadsToARemoval)
                .flatMap(rename -> removal(Keywords.of(rename.kind()), rename.from()).stream()))
        .toList();
  }

  private Stream<Renamed> renames() {
    return lines.stream().flatMap(line -> lower(line).stream());
  }

  private Optional<Removed> removal(String word, String written) {
    return Arrays.stream(Removed.Kind.values())
        .filter(kind -> Keywords.of(kind).equals(word))
        .findFirst()
        .map(
            kind ->
                new Removed(
                    kind,
                    name(
                        kind == Removed.Kind.STAGE ? Renamed.Kind.STAGE : Renamed.Kind.AGENT,
                        written)));
  }

  private static Optional<Renamed.Kind> kindOf(RenamedDecl line) {
    return Arrays.stream(Renamed.Kind.values())
        .filter(kind -> Keywords.of(kind).equals(line.getKind()))
        .findFirst();
  }

  /**
   * A name as a line has it, without marks, and a stage or a flag under its owner's present name.
   */
  public String name(Renamed.Kind kind, String written) {
    String name = written.replaceAll("[\\s^]", "");
    int dot = name.indexOf('.');
    return kind.owner().isPresent() && dot > 0
        ? present(kind.owner().get(), name.substring(0, dot)) + name.substring(dot)
        : name;
  }

  public String present(Renamed.Kind kind, String name) {
    Map<String, String> steps = next.getOrDefault(kind, Map.of());
    String now = name;
    for (Set<String> seen = new HashSet<>(); steps.containsKey(now) && seen.add(now); ) {
      now = steps.get(now);
    }
    return now;
  }
}
