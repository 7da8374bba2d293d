package org.fsmgen.runtime.author.warning;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Writers;

/** Puts deals together into rounds that might bring the world back to where it was. */
final class Rounds {
  private static final int LONGEST = 24;

  /** With so few deals, every order of them is tried as well. */
  private static final int FEW_DEALS = 40;

  private static final int WORK_OF_A_DEAL = 40;

  /** A round that is meant to raise the counter of this variable. */
  private record Aimed(Round round, int counter) {}

  private final List<Move> deals;
  private final Writers writers;
  private final Round none;
  private final Consumer<Round> listener;

  /** The listener hears the rounds, shortest first, until the limits end that. */
  Rounds(List<Move> deals, Mechanics mechanics, Consumer<Round> listener) {
    this.deals = deals;
    this.writers = new Writers(deals);
    this.none = new Round(mechanics);
    this.listener = listener;
  }

  /** Each ends in a deal that raises one of the counters. */
  void balancing(Set<Integer> counters, Limits limits) {
    Stream<Aimed> gains =
        deals.stream()
            .flatMap(
                deal ->
                    deal.changes().stream()
                        .filter(it -> counters.contains(it.variable()) && it.add() > 0)
                        .map(it -> new Aimed(none.after(deal), it.variable())));
    grow(gains, this::puttingBack, limits);
  }

  /** These include what only a clamp, an event or a turn in their order makes possible. */
  void ofAnyDeals(Limits limits) {
    if (deals.size() <= FEW_DEALS) {
      grow(deals.stream().map(deal -> new Aimed(none.after(deal), -1)), any -> deals, limits);
    }
  }

  private void grow(Stream<Aimed> seeds, Function<Aimed, List<Move>> earlier, Limits limits) {
    Deque<Aimed> open = seeds.collect(Collectors.toCollection(ArrayDeque::new));
    open.forEach(seed -> listener.accept(seed.round()));
    Set<List<Object>> seen = new HashSet<>();
    while (!open.isEmpty() && open.element().round().moves.size() < LONGEST) {
      Aimed aimed = open.remove();
      for (Move deal : earlier.apply(aimed)) {
        Round longer = aimed.round().after(deal);
        limits.spend(WORK_OF_A_DEAL * (2L + longer.moves.size()));
        if (!longer.needs.isFalse() && seen.add(List.of(aimed.counter(), longer.summary()))) {
          listener.accept(longer);
          open.add(new Aimed(longer, aimed.counter()));
        }
      }
    }
  }

  /** The deals that work against what the round does to anything but its counter. */
  private List<Move> puttingBack(Aimed aimed) {
    Round round = aimed.round();
    return round.changed().stream()
        .filter(variable -> variable != aimed.counter() && round.unbalances(variable))
        .flatMap(
            variable ->
                writers.of(variable).stream()
                    .filter(
                        deal ->
                            opposes(deal.changeOf(variable).orElseThrow(), round.adds(variable))))
        .toList();
  }

  private static boolean opposes(Change change, long sum) {
    return sum == 0 || Long.signum(change.add()) != Long.signum(sum);
  }
}
