package org.fsmgen.dsl.prospects;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.need.Need;
import org.fsmgen.runtime.need.NeedWalk;
import org.fsmgen.runtime.need.Provider;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Phrases;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/**
 * Why a formula can never hold: a chain of needs that ends in a circle, in one that nothing
 * provides, or in one whose provider is ruled out. Where a need has several providers, all are
 * blocked, and the chain follows the nearest.
 *
 * @param lack one thing that the formula cannot do without, which may have alternatives
 * @param needs the first is one of those; in a circle, the last is there twice
 * @param providers each would provide the need at its index, but for the next need
 */
public record NeedChain(
    Formula lack, List<Formula.Test> needs, List<Move> providers, boolean isCircle) {
  /**
   * An agent has moves for all its states and relations; those that it never gets to tell little.
   */
  private static final int FAR = 100;

  /** A comparison of sums may be spelt out as hundreds of tests. */
  private static final int MOST_NAMED = 20;

  private static final Set<Sort> REACTING = Set.of(Sort.STATE, Sort.RELATION);

  /** Empty if the formula contradicts itself, and so has no need to name. */
  public static Optional<NeedChain> of(Formula impossible, Prospects prospects) {
    NeedWalk walk = new NeedWalk(prospects.variables(), prospects.writers(), prospects::allows);
    Formula lacking = walk.lacking(impossible);
    List<Formula.Test> needs = new ArrayList<>(first(lacking));
    List<Move> providers = new ArrayList<>();
    List<NeedWalk.Link> links =
        walk.from(
            needs,
            need -> {
              Optional<Provider> nearest = nearest(need, prospects.variables());
              nearest.map(Provider::move).ifPresent(providers::add);
              return nearest.map(it -> first(it.lacks())).orElse(List.of());
            });
    links.forEach(link -> needs.addAll(link.onward()));
    return needs.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new NeedChain(
                lacking.conjuncts().get(0),
                needs,
                providers,
                links.stream().anyMatch(NeedWalk.Link::leadsBack)));
  }

  /** Whether the last need has a provider, with a condition that is false in every world. */
  public boolean endsRuledOut() {
    return providers.size() == needs.size();
  }

  public Formula.Test last() {
    return needs.get(needs.size() - 1);
  }

  /** "it needs Anvil, Anvil needs Ore (order Founder)". */
  public String text(Prospects prospects) {
    IntFunction<String> name = at -> Advice.name(needs.get(at), prospects.variables());
    List<Integer> links = IntStream.range(0, needs.size()).boxed().toList();
    Function<Integer, String> wording =
        at ->
            at == 0
                ? "it needs "
                    + (lack instanceof Formula.Test
                        ? name.apply(0)
                        : lack.tests().size() > MOST_NAMED
                            ? "one of many things out of reach, such as " + name.apply(0)
                            : "'" + new Phrases(prospects.variables()).of(lack) + "'")
                : name.apply(at - 1)
                    + " needs "
                    + name.apply(at)
                    + " ("
                    + providers.get(at - 1).label().text(prospects.game())
                    + ")";
    return String.join(", ", Prose.abridge(links, wording));
  }

  private static Optional<Provider> nearest(Need need, Variables variables) {
    ToIntFunction<Formula.Test> weight =
        test ->
            REACTING.contains(variables.sortOf(test.variable()))
                    || test.variable() == need.test().variable()
                ? FAR
                : 1;
    return need.nearestFirst(weight).stream().filter(it -> !it.lacks().isTrue()).findFirst();
  }

  private static List<Formula.Test> first(Formula lacking) {
    return lacking.tests().stream().limit(1).toList();
  }
}
