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

  static <T> Optional<T> last(List<Member> members, Class<T> type) {
    for (int at = members.size() - 1; at >= 0; at--) {
      if (type.isInstance(members.get(at))) {
        return Optional.of(type.cast(members.get(at)));
      }
    }
    return Optional.empty();
  }
}
