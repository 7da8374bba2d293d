package org.fsmgen.dsl.ide.completion;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.ide.names.Look;
import org.fsmgen.dsl.ide.text.Word;
import org.fsmgen.dsl.lowering.RenameLowering;
import org.fsmgen.dsl.scoping.Symbols;
import org.fsmgen.dsl.syntax.Kind;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Removed;
import org.fsmgen.runtime.model.Renamed;
import org.fsmgen.runtime.model.Wording;

/** Completes {@code renamed} and {@code removed} lines, in which the grammar sees only names. */
final class PatchLines {
  private PatchLines() {}

  static void propose(List<Word> words, List<Symbol> visible, Proposals proposals) {
    int count = words.size();
    if (isKeyword(words, count - 1, "renamed")) {
      Stream.of(Renamed.Kind.values()).map(Keywords::of).forEach(proposals::keyword);
    } else if (isKeyword(words, count - 1, "removed")) {
      Stream.of(Removed.Kind.values()).map(Keywords::of).forEach(proposals::keyword);
    } else if (isKeyword(words, count - 2, "removed")
        && words.get(count - 1).name().equals("relation")) {
      named("agent", visible).forEach(agent -> proposals.name(agent, false));
    } else if (isKeyword(words, count - 1, "to") && isKeyword(words, count - 4, "renamed")) {
      named(words.get(count - 3).name(), visible).forEach(it -> proposals.name(it, false));
    } else if (isKeyword(words, count - 1, "to") && isKeyword(words, count - 6, "renamed")) {
      for (Symbol owned :
          named(words.get(count - 5).name(), visible)
              .filter(it -> Kind.of(it).isOwned())
              .toList()) {
        String owner = Symbols.nameOf(Objects.requireNonNull(Kind.ownerOf(owned)));
        proposals.add(
            owner + "." + owned.getName(),
            Wording.escape(owner) + "." + Wording.escape(owned.getName()),
            Look.of(Kind.of(owned)).proposal());
      }
    }
  }

  private static boolean isKeyword(List<Word> words, int at, String keyword) {
    return at >= 0 && words.get(at).isKeyword(keyword);
  }

  private static Stream<Symbol> named(String kind, List<Symbol> visible) {
    return visible.stream()
        .filter(it -> it.getName() != null && RenameLowering.word(Kind.of(it)).equals(kind));
  }
}
