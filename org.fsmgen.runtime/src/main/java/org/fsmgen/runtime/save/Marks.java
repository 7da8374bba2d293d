package org.fsmgen.runtime.save;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.FormerNames;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Renamed;
import org.fsmgen.runtime.model.Wording;

/**
 * Tells {@code mend} lines and goals apart by their canonical text. Saves hold the marks, so how
 * one is made is a stored format.
 */
final class Marks {
  private static final int DIGITS = 12;

  /** Ten renamed things in one line have this many. */
  private static final int MOST_SPELLINGS = 1024;

  private Marks() {}

  static String of(Function<Wording, String> text, Game game) {
    return mark(text, game, List.of());
  }

  /** Its mark under the present names, and under each mixture with former ones. */
  static Set<String> everyOf(Function<Wording, String> text, Game game) {
    String own = of(text, game);
    Map<List<Object>, List<Renamed>> byThing = new LinkedHashMap<>();
    for (Renamed rename : game.patch().renames()) {
      if (!mark(text, game, List.of(rename)).equals(own)) {
        byThing
            .computeIfAbsent(List.of(rename.kind(), rename.to()), key -> new ArrayList<>())
            .add(rename);
      }
    }
    List<List<Renamed>> spellings = new ArrayList<>(List.of(List.of()));
    for (List<Renamed> formers : byThing.values()) {
      for (List<Renamed> undone : List.copyOf(spellings)) {
        formers.stream()
            .limit(MOST_SPELLINGS - spellings.size())
            .forEach(
                former ->
                    spellings.add(Stream.concat(undone.stream(), Stream.of(former)).toList()));
      }
    }
    Set<String> marks = new LinkedHashSet<>();
    spellings.forEach(undone -> marks.add(mark(text, game, undone)));
    return marks;
  }

  private static String mark(Function<Wording, String> text, Game game, List<Renamed> undone) {
    String spelt = text.apply(new Wording(game, new FormerNames(game, undone)));
    return HexFormat.of()
        .formatHex(Fingerprint.sha256().digest(spelt.getBytes(StandardCharsets.UTF_8)))
        .substring(0, DIGITS);
  }
}
