package org.fsmgen.tests.analysis;

import com.google.common.collect.Sets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Orientation;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Road;
import org.fsmgen.tests.analysis.NaiveRules.Scene;

/**
 * What one character with known abilities would do, straight from the language reference: by
 * uniform-cost search over whole worlds. It shares nothing with the tables or the planner.
 */
final class NaivePlanner {
  /**
   * The best plan.
   *
   * @param first its first deed: a written one by its id, or past those a road by its own
   */
  record Plan(long cost, int length, int first) {}

  private record Way(Plan plan, Scene end) {}

  private record Query(Scene from, Condition goal, Set<Integer> refused) {}

  private static final Comparator<Plan> BEST_FIRST =
      Comparator.comparingLong(Plan::cost)
          .thenComparingInt(Plan::length)
          .thenComparingInt(Plan::first);

  private final Game game;
  private final int who;
  private final Persona persona;
  private final List<Deed> written;
  private final List<Integer> good;
  private final List<Integer> bad;
  private final Map<Scene, Map<Integer, Scene>> successors = new HashMap<>();
  private final Map<Query, Optional<Plan>> plans = new HashMap<>();

  NaivePlanner(Game game, int who) {
    this.game = game;
    this.who = who;
    this.persona = game.personaOf(who);
    this.written = game.story().written();
    this.good = abilities(Orientation.GOOD);
    this.bad = abilities(Orientation.BAD);
  }

  /** Each set of abilities that a draw can refuse. With just one kind, it is sure to be willing. */
  Set<Set<Integer>> draws() {
    return Sets.powerSet(
        good.isEmpty() || bad.isEmpty()
            ? Set.of()
            : new TreeSet<>(Stream.concat(good.stream(), bad.stream()).toList()));
  }

  /** For a goal that does not hold. */
  Optional<Plan> plan(Scene from, Condition goal, Set<Integer> refused) {
    return plans.computeIfAbsent(
        new Query(NaiveMind.without(from), goal, Set.copyOf(refused)), this::search);
  }

  /** Runs the deed's own effects, unless it is not possible. Limits are not asked. */
  boolean perform(int deed, NaiveTurn turn) {
    NaiveReading now = new NaiveReading(game, turn.scene, who);
    if (now.isInFinalState(who)) {
      return false;
    } else if (deed >= written.size()) {
      Road road = game.roads().get(deed - written.size());
      boolean walks =
          persona.roams()
              && road.condition().equals(Condition.ALWAYS)
              && now.whereIs(who) == road.from();
      turn.scene.notes().put("place " + who, road.to());
      return walks;
    }
    Deed it = written.get(deed);
    return persona.knownAbilities().orElseThrow().contains(it.ability())
        && (it.target().kind() != Deed.Target.Kind.AGENT
            || now.whereIs(who) == now.whereIs(it.target().id()))
        && now.holds(it.condition())
        && turn.runAll(it.effects(), who);
  }

  /** As a turn is written. */
  String textOf(int deed) {
    return deed < written.size()
        ? written.get(deed).text(game)
        : "go " + game.places().get(game.roads().get(deed - written.size()).to()).name();
  }

  private Optional<Plan> search(Query query) {
    Queue<Way> open = new PriorityQueue<>(Comparator.comparing(Way::plan, BEST_FIRST));
    Set<Scene> closed = new HashSet<>();
    for (open.add(new Way(new Plan(0, 0, -1), query.from())); !open.isEmpty(); ) {
      Way way = open.remove();
      Plan plan = way.plan();
      if (new NaiveReading(game, way.end(), who).holds(query.goal())) {
        return Optional.of(plan);
      } else if (closed.add(way.end())) {
        successors
            .computeIfAbsent(way.end(), this::deedsIn)
            .forEach(
                (deed, next) -> {
                  if (deed >= written.size()
                      || !query.refused().contains(written.get(deed).ability())) {
                    int first = plan.length() == 0 ? deed : plan.first();
                    Plan longer = new Plan(plan.cost() + costOf(deed), plan.length() + 1, first);
                    open.add(new Way(longer, next));
                  }
                });
      }
    }
    return Optional.empty();
  }

  private Map<Integer, Scene> deedsIn(Scene scene) {
    Map<Integer, Scene> next = new TreeMap<>();
    for (int deed = 0; deed < written.size() + game.roads().size(); deed++) {
      NaiveTurn turn = new NaiveTurn(game, scene, -1, false);
      if (perform(deed, turn) && !turn.overloads(scene)) {
        next.put(deed, turn.scene);
      }
    }
    return next;
  }

  private long costOf(int deed) {
    if (deed >= written.size()) {
      return 1;
    }
    List<Integer> against =
        good.size() > bad.size() ? bad : bad.size() > good.size() ? good : List.of();
    Deed it = written.get(deed);
    return (long) it.cost() + (against.contains(it.ability()) ? persona.reluctance() : 0);
  }

  private List<Integer> abilities(Orientation leaning) {
    return persona.knownAbilities().orElseThrow().stream()
        .filter(id -> game.story().abilities().get(id).orientation() == leaning)
        .toList();
  }
}
