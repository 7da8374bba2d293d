package org.fsmgen.studio.quests;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.export.chart.Chart;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Turn;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;

/**
 * Finds a play in a chart. It goes by the play's own worlds, since one step may stand in a chart
 * several times, each with other needs.
 */
final class Tracer {
  private final Trail trail = new Trail(new HashSet<>(), new HashSet<>(), new HashMap<>());
  private final Map<String, Chart.Node> nodes = new HashMap<>();
  private final Map<String, List<Chart.Edge>> into;
  private final Map<String, Boolean> traced = new HashMap<>();
  private final List<Step> play;
  private final List<Turn> turns;
  private final World start;

  /** For each turn, the new value of each variable that it changed, tallies included. */
  private final List<Map<Integer, Integer>> changes = new ArrayList<>();

  Tracer(Chart chart, Interpreter interpreter, World start, List<Step> play) {
    chart.nodes().forEach(node -> nodes.put(node.id(), node));
    this.into = chart.edges().stream().collect(Collectors.groupingBy(Chart.Edge::to));
    this.play = play;
    this.turns = Turn.replay(interpreter, start, play);
    this.start = start;
    World world = start.copy();
    int[] tallies = start.variables().all(Sort.TALLY).toArray();
    for (Turn turn : turns) {
      int[] before = Arrays.stream(tallies).map(world::get).toArray();
      Map<Integer, Integer> changed = new HashMap<>();
      turn.changes().forEach(each -> changed.put(each.variable(), each.after()));
      changed.forEach(world::set);
      for (int at = 0; at < tallies.length; at++) {
        if (world.get(tallies[at]) != before[at]) {
          changed.put(tallies[at], world.get(tallies[at]));
        }
      }
      changes.add(changed);
    }
  }

  Trail from(Chart.Node goal) {
    light(goal, play.size());
    return trail;
  }

  /** The step nodes that met a need in the play, each with its first place there, from 1. */
  Map<String, Integer> fired() {
    Map<String, Integer> numbers = new HashMap<>();
    for (Chart.Node node : nodes.values()) {
      Formula.Test need = node.test();
      for (int at = 0; need != null && at < play.size(); at++) {
        if (change(at, need).isPresent() && holds(node, at + 1)) {
          for (Chart.Edge edge : edgesInto(node)) {
            if (isMade(source(edge), at) && holds(source(edge), needsAt(source(edge), at))) {
              numbers.merge(edge.from(), at + 1, Math::min);
            }
          }
        }
      }
    }
    return numbers;
  }

  /** Lights the node, if it holds after so many steps, with what it then rests on. */
  private boolean light(Chart.Node node, int taken) {
    String key = node.id() + "@" + taken;
    if (!traced.containsKey(key)) {
      traced.put(key, holds(node, taken));
      if (traced.getOrDefault(key, false)) {
        trail.nodes().add(node.id());
        lightSources(node, taken);
      }
    }
    return traced.getOrDefault(key, false);
  }

  private void lightSources(Chart.Node node, int taken) {
    Formula.Test need = node.test();
    for (Chart.Edge edge : edgesInto(node)) {
      Chart.Node source = source(edge);
      if (need == null
          ? light(source, takenFor(node, source, taken))
          : lightProvider(source, need, taken)) {
        trail.edges().add(edge.id());
      }
    }
  }

  /** A counter is filled by every step that raised it; anything else by its last change. */
  private boolean lightProvider(Chart.Node provider, Formula.Test need, int taken) {
    boolean adds = start.variables().isNumber(need.variable());
    boolean lit = false;
    for (int at = taken - 1; at >= 0; at--) {
      if (change(at, need).isPresent()) {
        if (isMade(provider, at) && light(provider, needsAt(provider, at))) {
          trail.numbers().merge(provider.id(), at + 1, Math::min);
          lit = true;
        }
        if (!adds) {
          break;
        }
      }
    }
    return lit;
  }

  private boolean isMade(Chart.Node provider, int at) {
    Label label = provider.label();
    // A review is no label of its step, and only a review ticks off a goal.
    if (label instanceof Label.Review review) {
      return turns.get(at).changes().stream()
          .anyMatch(
              change ->
                  start.variables().mindOf(change.variable()).equals(OptionalInt.of(review.who())));
    }
    // A chart has a turn once, whatever its draw.
    if (label instanceof Step.Turn turn) {
      return play.get(at).unrolled().equals(turn.unrolled());
    }
    return label != null && turns.get(at).labels().contains(label);
  }

  /** A review finds the mind as it was before its step. */
  private int takenFor(Chart.Node node, Chart.Node source, int taken) {
    Formula.Test need = source.test();
    return node.label() instanceof Label.Review
            && need != null
            && start.variables().mindOf(need.variable()).isPresent()
        ? taken - 1
        : taken;
  }

  /** An event or a review needs what its own step brings about. */
  private static int needsAt(Chart.Node provider, int at) {
    return provider.label() instanceof Label.Event || provider.label() instanceof Label.Review
        ? at + 1
        : at;
  }

  private boolean holds(Chart.Node node, int taken) {
    Formula.Test need = node.test();
    if (need != null) {
      return need.values().contains(value(need, taken));
    }
    Stream<Chart.Node> sources = edgesInto(node).stream().map(this::source);
    return switch (node.role()) {
      case OR -> sources.anyMatch(source -> holds(source, taken));
      case AND, STEP -> sources.allMatch(source -> holds(source, takenFor(node, source, taken)));
      default -> true;
    };
  }

  private int value(Formula.Test need, int taken) {
    for (int at = taken - 1; at >= 0; at--) {
      Optional<Integer> change = change(at, need);
      if (change.isPresent()) {
        return change.get();
      }
    }
    return start.get(need.variable());
  }

  private Optional<Integer> change(int at, Formula.Test need) {
    return Optional.ofNullable(changes.get(at).get(need.variable()));
  }

  private List<Chart.Edge> edgesInto(Chart.Node node) {
    return into.getOrDefault(node.id(), List.of());
  }

  private Chart.Node source(Chart.Edge edge) {
    return Objects.requireNonNull(nodes.get(edge.from()));
  }
}
