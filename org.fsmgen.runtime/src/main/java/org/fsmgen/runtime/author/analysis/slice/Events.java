package org.fsmgen.runtime.author.analysis.slice;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/**
 * The events of a slice, in their order. After a step, the first that is due fires, until none is.
 * One is due if it holds, did not hold before the step, and has not fired since. Threads may share
 * them.
 */
public final class Events {
  /** A world in the middle of a step, however it is stored. Events go by their place. */
  public interface Unsettled {
    /** Fires the event if it holds and did not before the step, and says whether it did. */
    boolean fires(int event);
  }

  public static final Events NONE = new Events(List.of(), variable -> Values.ALL);

  private final List<Move> all;
  private final IntFunction<Values> possible;
  private final IntObjectHashMap<BitSet> readers = new IntObjectHashMap<>();
  private final Map<Integer, BitSet> writers = new HashMap<>();
  private final Map<Integer, BitSet> setOffByEvent = new ConcurrentHashMap<>();

  private final Set<Integer> flags = new TreeSet<>();

  Events(List<Move> all, IntFunction<Values> possible) {
    all.forEach(event -> event.raisedFlag().ifPresent(flags::add));
    this.all = all;
    this.possible = possible;
    for (int event = 0; event < all.size(); event++) {
      for (Formula.Test test : triggersOf(all.get(event))) {
        if (!readers.containsKey(test.variable())) {
          readers.put(test.variable(), new BitSet());
        }
        readers.get(test.variable()).set(event);
      }
      for (Change change : all.get(event).changes()) {
        writers.computeIfAbsent(change.variable(), key -> new BitSet()).set(event);
      }
    }
  }

  public List<Move> all() {
    return all;
  }

  public boolean isEmpty() {
    return all.isEmpty();
  }

  /** False only if the move sets off none. */
  public boolean follow(Move move) {
    for (int at = 0; !all.isEmpty() && at < move.changes().size(); at++) {
      if (readers.containsKey(move.changes().get(at).variable())) {
        return true;
      }
    }
    return false;
  }

  /** Fires what the move has set off, and says how many events it had to ask. */
  public int settle(Move move, Unsettled world) {
    BitSet pending = new BitSet(all.size());
    BitSet fired = new BitSet(all.size());
    wakeReaders(move, pending);
    int asked = 0;
    for (int event; (event = pending.nextSetBit(0)) >= 0; asked++) {
      if (world.fires(event)) {
        fired.set(event);
        wakeReaders(all.get(event), pending);
        pending.andNot(fired);
      }
      pending.clear(event);
    }
    return asked;
  }

  /**
   * Takes the move in a world that has each variable at its id, and tells each event that fires.
   */
  public int play(Move move, int[] world, Consumer<Move> fired) {
    if (!follow(move)) {
      Change.applyAll(move.changes(), world);
      return 0;
    }
    int[] before = world.clone();
    Change.applyAll(move.changes(), world);
    return settle(
        move,
        at -> {
          Move event = all.get(at);
          boolean isDue = event.guard().holdsIn(world) && !event.guard().holdsIn(before);
          if (isDue) {
            Change.applyAll(event.changes(), world);
            fired.accept(event);
          }
          return isDue;
        });
  }

  /**
   * The events to ask after any of the moves, so that one list serves for every world: each fires
   * in its turn if it is due then. An event stands in it again after a later one that can set it
   * off.
   *
   * @throws LimitException if so many set each other off that the list outgrows the limits
   */
  public List<Move> agenda(List<Move> moves, Limits limits) {
    BitSet pending = new BitSet();
    moves.stream().filter(this::follow).forEach(move -> pending.or(setOffBy(move)));
    List<Move> agenda = new ArrayList<>();
    list(pending, all.size(), new BitSet(), agenda, limits);
    return agenda;
  }

  public List<Move> agenda(Move move, Limits limits) {
    return agenda(List.of(move), limits);
  }

  /** All that the move might set off, also through other events. */
  public List<Move> after(Move move) {
    if (!follow(move)) {
      return List.of();
    }
    BitSet reached = new BitSet();
    BitSet fresh = setOffBy(move);
    for (int event; (event = fresh.nextSetBit(0)) >= 0; ) {
      reached.set(event);
      fresh.or(setOffBy(event));
      fresh.andNot(reached);
    }
    return reached.stream().mapToObj(all::get).toList();
  }

  /**
   * Those that decide what a step does to some variables: the events that change one, those that
   * change what these read, and so on. They keep only such changes.
   */
  public Events bearingOn(IntPredicate matters) {
    if (all.isEmpty()) {
      return this;
    }
    IntHashSet read = new IntHashSet();
    Predicate<Change> counts =
        change -> matters.test(change.variable()) || read.contains(change.variable());
    BitSet kept = new BitSet();
    BitSet fresh = new BitSet();
    writers.keySet().stream().filter(matters::test).map(writers::get).forEach(fresh::or);
    for (int event; (event = fresh.nextSetBit(0)) >= 0; fresh.andNot(kept)) {
      kept.set(event);
      for (Formula.Test test : all.get(event).guard().tests()) {
        if (read.add(test.variable()) && writers.containsKey(test.variable())) {
          fresh.or(writers.get(test.variable()));
        }
      }
    }
    return new Events(
        kept.stream()
            .mapToObj(all::get)
            .map(
                event ->
                    event.with(event.guard(), event.changes().stream().filter(counts).toList()))
            .toList(),
        possible);
  }

  /** The variables that are set only within an event, and so are 0 between steps. */
  public Set<Integer> flags() {
    return flags;
  }

  /** All that the variable can take, or more. */
  public Values valuesOf(int variable) {
    return possible.apply(variable);
  }

  /** Adds the events that read what the move changes. */
  void wakeReaders(Move move, BitSet pending) {
    for (int at = 0; at < move.changes().size(); at++) {
      BitSet reading = readers.get(move.changes().get(at).variable());
      if (reading != null) {
        pending.or(reading);
      }
    }
  }

  /**
   * What an event sets off before its own place is asked at once. That matters only where it has
   * fired, so it need not be asked again on their account.
   */
  private void list(BitSet pending, int end, BitSet firing, List<Move> agenda, Limits limits) {
    for (int event; (event = pending.nextSetBit(0)) >= 0 && event < end; ) {
      limits.spend(16);
      limits.check(64L * agenda.size(), agenda.size(), "events that set each other off");
      agenda.add(all.get(event));
      firing.set(event);
      pending.or(setOffBy(event));
      pending.andNot(firing);
      list(pending, event, firing, agenda, limits);
      firing.clear(event);
    }
  }

  private BitSet setOffBy(int event) {
    return setOffByEvent.computeIfAbsent(event, key -> setOffBy(all.get(event)));
  }

  /** The events of which the move can make a test pass. */
  private BitSet setOffBy(Move move) {
    BitSet woken = new BitSet();
    wakeReaders(move, woken);
    for (int event = woken.nextSetBit(0); event >= 0; event = woken.nextSetBit(event + 1)) {
      woken.set(
          event,
          triggersOf(all.get(event)).stream()
              .anyMatch(test -> move.provides(test, possible.apply(test.variable()))));
    }
    return woken;
  }

  /** The tests whose passing can make it due. One case of an event waits for its flag alone. */
  private List<Formula.Test> triggersOf(Move event) {
    List<Formula.Test> tests = event.guard().tests();
    List<Formula.Test> flag = tests.stream().filter(it -> flags.contains(it.variable())).toList();
    return flag.isEmpty() ? tests : flag;
  }
}
