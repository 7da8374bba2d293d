package org.fsmgen.dsl.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fsmgen.dsl.game.Member;

/** Picks clauses out of a block, where they may stand in any order and more than once. */
public final class Members {
  private Members() {}

  public static <T> Stream<T> of(List<Member> members, Class<T> type) {
    return listOf(members, type).stream();
  }

  /** Most blocks have none of most types, and each is asked at every keystroke. */
  static <T> List<T> listOf(List<Member> members, Class<T> type) {
    List<T> found = new ArrayList<>();
    for (int at = 0; at < members.size(); at++) {
      if (type.isInstance(members.get(at))) {
        found.add(type.cast(members.get(at)));
      }
    }
    return found;
  }

  /** What each clause of the type comes to. */
  static <T, R> List<R> lowered(List<Member> members, Class<T> type, Function<T, R> lower) {
    List<T> clauses = listOf(members, type);
    return clauses.isEmpty() ? List.of() : clauses.stream().map(lower).toList();
  }

  /** The last such clause in the first block that has one. */
  static <T extends Member> Optional<T> deciding(List<Member> members, Class<T> type) {
    Member deciding = null;
    for (Member member : members) {
      if (type.isInstance(member)
          && (deciding == null || deciding.eContainer().equals(member.eContainer()))) {
        deciding = member;
      }
    }
    return Optional.ofNullable(deciding).map(type::cast);
  }
}
