package org.fsmgen.runtime.author.evolve.proof;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fsmgen.runtime.author.score.Unmet;

/**
 * No table is a solution in which these characters have these abilities, or ones that make them act
 * alike, whatever the others have.
 */
public record Miscast(Map<Integer, List<Integer>> abilities, Clash clash) {
  /** The fault that they bring about, if it is the same however the rows are picked. */
  public Optional<Unmet> fault() {
    return clash.lessons().size() == 1 && clash.rows().isEmpty()
        ? clash.lessons().get(0).miss().filter(miss -> miss.demand().kind().isFault())
        : Optional.empty();
  }
}
