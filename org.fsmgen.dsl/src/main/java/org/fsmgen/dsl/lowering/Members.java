package org.fsmgen.dsl.lowering;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fsmgen.dsl.game.Member;

/** Picks clauses out of a block, where they may stand in any order and more than once. */
public final class Members {
  private Members() {}

  public static <T> Stream<T> of(List<Member> members, Class<T> type) {
    return members.stream().filter(type::isInstance).map(type::cast);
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
