package org.fsmgen.dsl.lowering;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fsmgen.dsl.game.Member;
import org.fsmgen.dsl.game.StageDecl;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.resource.ByType;
import org.fsmgen.dsl.syntax.Kind;

/**
 * Numbers the things of a game, kind by kind, in order of declaration. Stages count within their
 * quest.
 */
final class Ids {
  private final Map<Symbol, Integer> ids = new HashMap<>();
  private final ByType symbols;

  Ids(List<Symbol> symbols) {
    this.symbols = new ByType(symbols);
    Map<Object, Integer> counts = new HashMap<>();
    for (Symbol symbol : symbols) {
      Object series = symbol instanceof StageDecl ? symbol.eContainer() : Kind.of(symbol);
      ids.put(symbol, counts.merge(series, 1, Integer::sum) - 1);
    }
  }

  /** The things of one kind, by id. */
  <T extends Symbol> Stream<T> all(Class<T> type) {
    return symbols.every(type).stream();
  }

  int of(Symbol symbol) {
    return Objects.requireNonNull(ids.get(symbol), symbol::getName);
  }

  /** As written, without repeats. */
  List<Integer> of(List<? extends Symbol> listed) {
    return listed.isEmpty() ? List.of() : listed.stream().map(this::of).distinct().toList();
  }

  /** All that the clauses of one type list, ascending and without repeats. */
  <C extends Member> List<Integer> listedIn(
      List<Member> members, Class<C> type, Function<C, List<? extends Symbol>> listed) {
    Set<Integer> all = new TreeSet<>();
    for (C clause : Members.listOf(members, type)) {
      listed.apply(clause).forEach(symbol -> all.add(of(symbol)));
    }
    return all.isEmpty() ? List.of() : List.copyOf(all);
  }
}
