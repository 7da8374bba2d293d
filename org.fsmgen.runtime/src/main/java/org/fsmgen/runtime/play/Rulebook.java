package org.fsmgen.runtime.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Exchange;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Road;
import org.fsmgen.runtime.model.Yield;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.rule.compile.Rules;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.Wills;

/**
 * Which steps are on offer, and the rule of each, compiled when it is first needed. Threads may
 * share it.
 */
public final class Rulebook {
  private final Rows rows;
  private final Game game;
  private final Variables variables;
  private final Rules compiler;
  private final List<Rule> events;
  private final List<Rule> reviews;
  private final Wills wills;
  private final Map<Integer, List<Integer>> openExchanges = new HashMap<>();
  private final Map<Step, Rule> rules = new ConcurrentHashMap<>();
  private final Map<Integer, Self> selves = new ConcurrentHashMap<>();

  public Rulebook(Rows rows, Variables variables) {
    this.rows = rows;
    this.game = rows.game();
    this.variables = variables;
    this.compiler = new Rules(variables);
    this.events = compiler.events();
    this.reviews = compiler.reviews();
    this.wills = new Wills(game);
    // An exchange that is written twice is one step, so only the first counts.
    Set<List<Effect>> deals = new HashSet<>();
    for (int id = 0; id < game.exchanges().size(); id++) {
      Exchange exchange = game.exchanges().get(id);
      if (exchange.isOpen() && deals.add(exchange.deal())) {
        openExchanges
            .computeIfAbsent(
                variables.holder(exchange.item().orElseThrow()), key -> new ArrayList<>())
            .add(id);
      }
    }
  }

  public Variables variables() {
    return variables;
  }

  public List<Rule> events() {
    return events;
  }

  /** They fire after the events, and tick off the goals that hold. */
  public List<Rule> reviews() {
    return reviews;
  }

  public Wills wills() {
    return wills;
  }

  /** The player's own deeds. There are none while its abilities are still to be bred. */
  public Stream<Step> deeds() {
    return IntStream.range(0, game.story().deeds().size())
        .filter(this::isThePlayers)
        .mapToObj(Step.Do::new);
  }

  /** An agent, or {@link Player#ID}. */
  public Self self(int id) {
    return selves.computeIfAbsent(
        id,
        key ->
            compiled(
                () -> id == Player.ID ? compiler.player() : compiler.agent(id, rows.ofAgent(id))));
  }

  /**
   * The steps that are always on offer with this {@code self}, whether or not they are possible.
   */
  public Stream<Step> stepsOf(int self) {
    if (self == Player.ID) {
      return Stream.<Stream<Step>>of(
              game.roads().stream().map(Road::to).distinct().map(Step.Go::new),
              IntStream.range(0, game.builds().size()).mapToObj(Step.Choose::new),
              IntStream.range(0, game.mays().size()).mapToObj(Step.Happen::new))
          .flatMap(steps -> steps);
    }
    return Stream.concat(
        actions(false).mapToObj(action -> new Step.Act(action, self)),
        trades(self, game.agents().get(self).exchanges()));
  }

  /** The steps that are on offer, too, while {@code self} holds the item of this variable. */
  public Stream<Step> stepsOpenedBy(int holding, int self) {
    return trades(self, openExchanges.getOrDefault(holding, List.of()));
  }

  /** Both of those, in order. */
  public List<Step> steps(int self, IntStream holdings) {
    return Stream.concat(
            stepsOf(self), holdings.boxed().flatMap(holding -> stepsOpenedBy(holding, self)))
        .distinct()
        .sorted()
        .toList();
  }

  /** Whether it is on offer only to those among whose {@link #stepsOf} it is. */
  public boolean isReserved(Step step) {
    OptionalInt exchange = step.get(Step.Part.EXCHANGE);
    return exchange.isPresent() && !game.exchanges().get(exchange.getAsInt()).isOpen();
  }

  /**
   * Empty for a step that is not on offer in any world, and for a turn: {@link Turns} has those.
   */
  public Optional<Rule> ruleOf(Step step) {
    boolean isOffered =
        step.act().map(this::isOffered).orElse(true)
            && !(step.unrolled() instanceof Step.Turn)
            && !(step.unrolled() instanceof Step.Do it && !isThePlayers(it.deed()))
            && !(step.unrolled() instanceof Step.Go go && !self(Player.ID).reactsTo(go.place()));
    return isOffered
        ? Optional.of(
            rules.computeIfAbsent(
                step.unrolled().withSelfOpen(), key -> compiled(() -> compile(key))))
        : Optional.empty();
  }

  private boolean isThePlayers(int deed) {
    int ability = game.story().deeds().get(deed).ability();
    return game.player().persona().knownAbilities().filter(it -> it.contains(ability)).isPresent();
  }

  private boolean isOffered(Step.Act act) {
    return trades(act.action()) == act.exchange().isPresent()
        && (!isReserved(act)
            || game.agents().get(act.agent()).exchanges().contains(act.exchange().getAsInt()));
  }

  private Rule compile(Step step) {
    if (step instanceof Step.Act act) {
      return compiler.act(
          act.action(), act.exchange().stream().mapToObj(game.exchanges()::get).findFirst());
    } else if (step instanceof Step.Go go) {
      return compiler.go(go.place());
    } else if (step instanceof Step.Choose choose) {
      return compiler.choose(choose.build());
    } else if (step instanceof Step.Happen happen) {
      return compiler.may(happen.may());
    } else if (step instanceof Step.Do it) {
      return compiler.perform(it.deed());
    }
    throw new IllegalArgumentException("no rule for " + step);
  }

  private Stream<Step> trades(int agent, List<Integer> exchanges) {
    return exchanges.stream()
        .flatMap(
            exchange ->
                actions(true)
                    .mapToObj(action -> new Step.Act(action, agent, OptionalInt.of(exchange))));
  }

  private IntStream actions(boolean trading) {
    return IntStream.range(0, game.actions().size()).filter(action -> trades(action) == trading);
  }

  private boolean trades(int action) {
    return game.actions().get(action).yields().contains(Yield.EXCHANGE);
  }

  private synchronized <T> T compiled(Supplier<T> work) {
    return work.get();
  }
}
