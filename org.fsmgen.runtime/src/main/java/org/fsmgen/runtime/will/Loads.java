package org.fsmgen.runtime.will;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Limit;
import org.fsmgen.runtime.rule.compile.Conditions;
import org.fsmgen.runtime.variable.Variables;

/** The variables that count in a game's sums. */
public final class Loads {
  private final Variables variables;
  private final Map<Integer, Set<Integer>> fellows = new HashMap<>();

  public Loads(Variables variables) {
    this.variables = variables;
    for (Limit limit : variables.game().limits()) {
      List<Integer> terms = termsOf(limit.excess()).boxed().toList();
      terms.forEach(term -> fellows.computeIfAbsent(term, key -> new TreeSet<>()).addAll(terms));
    }
  }

  /** Those that share a limit with this one. Whatever changes it, reads them. */
  public IntStream beside(int variable) {
    return fellows.getOrDefault(variable, Set.of()).stream().mapToInt(id -> id);
  }

  /** Those that a tally adds up. */
  public IntStream termsOf(int tally) {
    return termsOf(variables.game().tallies().all().get(variables.subjectOf(tally)).amount());
  }

  private IntStream termsOf(Amount amount) {
    return new Conditions(variables).of(amount).variables().distinct();
  }
}
