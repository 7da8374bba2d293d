package org.fsmgen.dsl.ide.names;

import java.util.Map;
import java.util.Set;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.scoping.Symbols;
import org.fsmgen.dsl.syntax.Kind;

/** One rename, in words that outlive the text in which it was asked for. */
record Rename(Name from, Name to) {

  /** The text of a stage or a flag has its owner's name before a dot. */
  record Name(Kind kind, String text) {
    static Name of(Symbol symbol) {
      return of(symbol, Symbols.nameOf(symbol));
    }

    private static Name of(Symbol symbol, String name) {
      Symbol owner = Kind.of(symbol).isOwned() ? Kind.ownerOf(symbol) : null;
      return new Name(Kind.of(symbol), (owner == null ? "" : Symbols.nameOf(owner) + ".") + name);
    }
  }

  static Rename of(Symbol symbol, String name) {
    return new Rename(Name.of(symbol), Name.of(symbol, name));
  }

  /** The new name by the old one, if it is of this kind. */
  Map<String, String> of(Kind kind) {
    return from.kind() == kind ? Map.of(from.text(), to.text()) : Map.of();
  }

  /** Whether a game with these names shows that it was made, and not undone. */
  boolean standsIn(Set<Name> declared) {
    return declared.contains(to) && !declared.contains(from);
  }

  boolean isUndoneIn(Set<Name> declared) {
    return new Rename(to, from).standsIn(declared);
  }
}
