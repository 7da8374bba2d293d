package org.fsmgen.dsl.prospects;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.fold.Case;
import org.fsmgen.runtime.model.Abilities;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Linear;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Tallies;
import org.fsmgen.runtime.model.Yield;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Cell;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Rows;

/** Estimates the size of a game's moves before any is made, since checks run at every keystroke. */
public final class SizeEstimate {
  /** In tests and changes. A world of 10,000 generated agents comes to about a fifth of this. */
  private static final long MOST = 12_000_000;

  /** The cases of sums may add this much, and a few times what the game would be without them. */
  private static final long MOST_FOR_SUMS = 200_000;

  private static final int TIMES_FOR_SUMS = 4;

  /** Doers share no guards, as agents with like rows do, so even a small deed weighs this much. */
  private static final int PER_DEED = 100;

  /** To be at an agent's place takes about so many tests for each place. */
  private static final int PER_PLACE = 6;

  private final Game game;
  private final boolean spellsSums;
  private final IdentityHashMap<Object, Long> terms = new IdentityHashMap<>();
  private boolean hasSums;

  /** Unless it spells sums out, a comparison of them counts as one test. */
  private SizeEstimate(Game game, boolean spellsSums) {
    this.game = game;
    this.spellsSums = spellsSums;
    this.hasSums = game.tallies().isAnyComputed() || !game.tallies().all().isEmpty();
  }

  /**
   * All steps, with every choice of every open row, and every deed that anybody is able to do.
   * Empty where that is not cheap.
   */
  public static Optional<Prospects> prospectsIfSmall(Rows rows) {
    Game game = rows.game();
    SizeEstimate plain = new SizeEstimate(game, false);
    long effort = plain.of(rows);
    long most = Math.min(MOST, MOST_FOR_SUMS + TIMES_FOR_SUMS * effort);
    if (effort > MOST || (plain.hasSums && new SizeEstimate(game, true).of(rows) > most)) {
      return Optional.empty();
    }
    return movesWithin(rows, plain.hasSums ? most : Long.MAX_VALUE)
        .map(moves -> new Prospects(World.start(game), Move.withWholeEvents(moves)));
  }

  /** How often an effect forks shows only when its moves are made, so this counts as it goes. */
  private static Optional<List<Move>> movesWithin(Rows rows, long most) {
    Moves moves = new Moves(rows);
    DeedMoves deeds = new DeedMoves(moves.variables());
    List<Supplier<List<Move>>> batches = new ArrayList<>();
    IntStream.range(0, rows.game().agents().size())
        .forEach(agent -> batches.add(() -> moves.fewest(agent)));
    batches.add(() -> moves.agentless(List.of()));
    DeedMoves.doers(rows.game()).forEach(who -> batches.add(() -> deeds.of(who)));
    List<Move> all = new ArrayList<>();
    LongAdder size = new LongAdder();
    for (Supplier<List<Move>> batch : batches) {
      for (Move move : batch.get()) {
        all.add(move);
        size.add(1 + move.changes().size());
        move.guard().forEachTest(test -> size.increment());
        if (size.sum() > most) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(all);
  }

  /** Accepts conditions to be spelt out, for as long as that stays cheap for all of them. */
  public static Predicate<Condition> ration(Game game) {
    SizeEstimate estimate = new SizeEstimate(game, true);
    LongAdder spent = new LongAdder();
    return condition -> {
      long size = estimate.termsIn(condition);
      boolean isCheap = spent.sum() + size <= MOST_FOR_SUMS;
      spent.add(isCheap ? size : 0);
      return isCheap;
    };
  }

  private long of(Rows rows) {
    long effort = (long) game.agents().size() * game.story().traits().size();
    effort +=
        game.roads().stream()
            .mapToLong(it -> termsIn(it.condition()) + termsIn(it.effects()))
            .sum();
    effort +=
        game.whenevers().stream()
            .mapToLong(it -> termsIn(it.condition()) + termsIn(it.effects()))
            .sum();
    effort +=
        game.mays().stream().mapToLong(it -> termsIn(it.condition()) + termsIn(it.effects())).sum();
    effort += game.builds().stream().mapToLong(it -> termsIn(it.effects())).sum();
    effort += game.exchanges().stream().mapToLong(it -> termsIn(it.deal())).sum();
    effort += game.limits().stream().mapToLong(it -> termsIn(it.excess())).sum();
    effort += game.objectives().stream().mapToLong(it -> termsIn(it.condition())).sum();
    effort += ofDeeds();
    for (int id = 0; id < game.agents().size() && effort <= MOST; id++) {
      effort += of(game.agents().get(id), rows.ofAgent(id));
    }
    return effort;
  }

  /** Each doer has moves of its own, and each goal is spelt out. */
  private long ofDeeds() {
    Map<Integer, Long> byAbility = new HashMap<>();
    for (Deed deed : game.story().deeds()) {
      boolean meets = deed.target().kind() == Deed.Target.Kind.AGENT;
      long meeting = meets ? (long) PER_PLACE * game.places().size() : 0;
      long size = PER_DEED + meeting + termsIn(deed.condition()) + termsIn(deed.effects());
      byAbility.merge(deed.ability(), size, Long::sum);
    }
    long walks = Objects.requireNonNullElse(byAbility.remove(Deed.WALK), 0L);
    long all = byAbility.values().stream().mapToLong(Long::longValue).sum();
    int[] doers = DeedMoves.doers(game).toArray();
    long effort = (long) doers.length * game.story().deeds().size();
    for (int at = 0; at < doers.length && effort <= MOST; at++) {
      Persona persona = game.personaOf(doers[at]);
      long own =
          persona.abilities() instanceof Abilities.Listed listed
              ? listed.ids().stream().mapToLong(id -> byAbility.getOrDefault(id, 0L)).sum()
              : all;
      long goals = persona.goals().stream().mapToLong(goal -> termsIn(goal.condition())).sum();
      effort += own + goals + (persona.roams() ? walks : 0);
    }
    return effort;
  }

  private long of(Agent agent, List<Row> rows) {
    long always =
        termsIn(agent.requires())
            + termsIn(game.groups().get(agent.group()).requires())
            + agent.holds().size()
            + agent.knows().size();
    long effort = 0;
    long guards = 0;
    long forks = 1;
    Cell cell = null;
    for (Row row : rows) {
      Action action = game.actions().get(row.cell().action());
      // A row's moves test the guards of all the rows above it in its cell.
      if (!row.cell().equals(cell)) {
        cell = row.cell();
        guards = 0;
        forks = 1;
      }
      guards += termsIn(row.guard());
      long size =
          1
              + always
              + guards
              + termsIn(action.requires())
              + termsIn(action.effects())
              + termsIn(row.effects());
      long offers =
          action.yields().contains(Yield.EXCHANGE)
              ? Math.max(1, agent.holds().size() + agent.exchanges().size())
              : 1;
      // The outcomes of dice are numbered among the rows whose conditions hold.
      forks =
          row.isSure()
              ? forks
              : Math.min(MOST, row.hasChance() && row.isGuarded() ? 2 * forks : forks + 1);
      effort +=
          Math.min(MOST, Math.min(MOST, size * Math.max(1, row.choices().size())) * offers) * forks;
      effort = Math.min(MOST + 1, effort);
    }
    return effort;
  }

  private long termsIn(List<Effect> effects) {
    long count = effects.size();
    for (int at = 0; spellsSums && at < effects.size(); at++) {
      for (Amount amount : effects.get(at).amounts()) {
        if (amount.literal().isEmpty()) {
          count += remembered(amount, () -> casesOf(amount) + termsIn(amount));
        }
      }
    }
    return count;
  }

  /**
   * One test of a sum has a case for each value of all its terms but the widest, or reads a tally.
   */
  private long termsIn(Amount amount) {
    Linear sum = Linear.of(amount);
    boolean isTallied = game.tallies().of(sum).isPresent();
    double cases =
        (isTallied ? sum.only(Tallies::isOwn) : sum)
            .factors().keySet().stream()
                .map(part -> (double) part.width(game.counters()))
                .sorted(Comparator.reverseOrder())
                .skip(isTallied ? 0 : 1)
                .reduce(1.0, (product, width) -> product * width);
    long each =
        sum.factors().keySet().stream().mapToLong(part -> 1 + 2 * termsIn(part.when())).sum();
    return (long) Math.min(MOST + 1, cases * each);
  }

  /** An effect has a move for each value of its amount, or just one if those are too many. */
  private long casesOf(Amount amount) {
    Linear.Range range = Linear.of(amount).range(game.counters());
    long values = range.max() - range.min() + 1;
    return values > Case.MOST ? 1 : values;
  }

  private long remembered(Object key, LongSupplier counting) {
    Long count = terms.get(key);
    if (count == null) {
      count = Math.min(MOST + 1, counting.getAsLong());
      terms.put(key, count);
    }
    return count;
  }

  private long termsIn(Condition condition) {
    List<Condition> parts;
    if (condition instanceof Condition.And and) {
      parts = and.parts();
    } else if (condition instanceof Condition.Or or) {
      parts = or.parts();
    } else if (condition instanceof Condition.Not not) {
      return termsIn(not.part());
    } else if (condition instanceof Condition.CompareAmounts it) {
      hasSums = true;
      return spellsSums ? remembered(it, () -> termsIn(it.left().minus(it.right()))) : 1;
    } else if (condition instanceof Condition.Failed failed) {
      return termsIn(failed.body());
    } else {
      return condition instanceof Condition.Named named ? termsIn(named.body()) : 1;
    }
    Long count = parts.isEmpty() ? Long.valueOf(0) : terms.get(condition);
    if (count == null) {
      count = 0L;
      for (Condition part : parts) {
        count += termsIn(part);
      }
      terms.put(condition, count);
    }
    return count;
  }
}
