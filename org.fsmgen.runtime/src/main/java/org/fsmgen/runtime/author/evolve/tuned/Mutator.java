package org.fsmgen.runtime.author.evolve.tuned;

import com.carrotsearch.hppc.IntHashSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.fsmgen.runtime.author.analysis.exhaustive.Use;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.evolve.region.Controller;
import org.fsmgen.runtime.author.evolve.region.Evaluator;
import org.fsmgen.runtime.author.evolve.region.Genome;
import org.fsmgen.runtime.author.evolve.region.Region;
import org.fsmgen.runtime.author.evolve.region.Trial;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Unmet;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.model.Desire;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.table.Ranks;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Values;
import org.jspecify.annotations.Nullable;

/** Changes a few rows that can fire and that bear on something that a trial missed. */
final class Mutator {
  private static final double ANOTHER_ROW = 0.3;
  private static final int MOST_ROWS = 6;

  private final Evaluator evaluator;
  private final Rows rows;
  private final Region region;
  private final IntPredicate isFree;
  private final boolean partsTwins;
  private final SplittableRandom random;

  /** For each agent, the open rows that could bear on the region; one of each set of twins. */
  private final Map<Integer, List<Integer>> genes = new LinkedHashMap<>();

  private final List<Integer> agents;

  /**
   * Makes a mutator for one region.
   *
   * @param isFree which rows it may change
   * @param partsTwins whether it may give twin rows different states
   */
  Mutator(Region region, IntPredicate isFree, boolean partsTwins, SplittableRandom random) {
    this.evaluator = region.evaluator();
    this.rows = evaluator.rows();
    this.region = region;
    this.isFree = isFree;
    this.partsTwins = partsTwins;
    this.random = random;
    IntHashSet seen = new IntHashSet();
    for (Move move : region.possible().moves()) {
      if (seen.add(move.row()) && isGene(move.row())) {
        genes.computeIfAbsent(move.self(), agent -> new ArrayList<>()).add(move.row());
      }
    }
    this.agents = List.copyOf(genes.keySet());
  }

  int geneCount() {
    return genes.values().stream().mapToInt(List::size).sum();
  }

  Genome mutate(Trial trial, @Nullable Unmet unmet) {
    List<Move> play = unmet == null ? List.of() : unmet.moves();
    Genome genome = trial.genome();
    int row = blamed(play);
    if (row == Rows.NO_ROW) {
      row = liveGene(trial, suspect(trial, unmet));
    }
    for (int changed = 1; ; changed++) {
      Controller controller = changed(genome.controllerOf(row), row, trial);
      genome = genome.with(List.of(controller));
      if (changed == MOST_ROWS || random.nextDouble() >= ANOTHER_ROW) {
        return genome;
      }
      row = nextGene(trial, controller, row);
    }
  }

  /** Usually a row of the play that shows the fault, and most often its last. */
  private int blamed(List<Move> play) {
    if (play.isEmpty() || random.nextInt(3) == 0) {
      return Rows.NO_ROW;
    }
    Move move = random.nextInt(3) > 0 ? play.get(play.size() - 1) : any(play);
    return isGene(move.row()) && genes.containsKey(move.self()) ? move.row() : Rows.NO_ROW;
  }

  /** An agent that has to do with what was missed, and now and then any other. */
  int suspect(Trial trial, @Nullable Unmet unmet) {
    if (unmet == null || agents.size() == 1 || random.nextInt(4) == 0) {
      return any(agents);
    }
    List<Integer> suspects = new ArrayList<>(suspects(trial, unmet));
    suspects.removeIf(agent -> !genes.containsKey(agent));
    return any(suspects.isEmpty() ? agents : suspects);
  }

  private List<Integer> suspects(Trial trial, Unmet unmet) {
    Use use = unmet.demand().use().orElse(null);
    if (unmet.demand().kind() == Demand.Kind.SOFTLOCKS && random.nextBoolean()) {
      return List.of(unmet.moves().get(unmet.moves().size() - 1).self());
    } else if (!unmet.moves().isEmpty()) {
      return unmet.moves().stream().map(move -> move.self()).toList();
    } else if (use == null) {
      return agentsWith(move -> wouldAdd(move, trial.mechanics()));
    }
    // What an agent offers is used only if those that it deals with play along.
    Set<Integer> offered = new HashSet<>();
    if (use.kind() == Desire.Usable.FACTS) {
      offered.add(evaluator.variables().fact(use.id()));
    }
    List<Integer> own = agentsWith(move -> Use.of(move).contains(use));
    if (!own.isEmpty() && random.nextBoolean()) {
      return own;
    }
    region.possible().moves().stream()
        .filter(move -> Use.of(move).contains(use))
        .forEach(move -> move.changes().forEach(change -> offered.add(change.variable())));
    return agentsWith(move -> touches(move, offered));
  }

  /**
   * Whether the move would bring about something, other than its agent's state, that nothing does.
   */
  private boolean wouldAdd(Move move, Mechanics mechanics) {
    for (Change change : move.changes()) {
      boolean isOwnState =
          move.isOnAgent() && change.variable() == evaluator.variables().state(move.self());
      if (!isOwnState && addsValue(change, mechanics)) {
        return true;
      }
    }
    return false;
  }

  private static boolean addsValue(Change change, Mechanics mechanics) {
    Values reached = mechanics.valuesOf(change.variable());
    return !reached.containsAll(change.image(reached));
  }

  private static boolean touches(Move move, Set<Integer> variables) {
    return move.changes().stream().anyMatch(change -> variables.contains(change.variable()))
        || move.guard().tests().stream().anyMatch(test -> variables.contains(test.variable()));
  }

  private List<Integer> agentsWith(Predicate<Move> wanted) {
    return region.possible().moves().stream()
        .filter(wanted)
        .map(move -> move.self())
        .distinct()
        .toList();
  }

  private int liveGene(Trial trial, int agent) {
    Values states = trial.mechanics().valuesOf(evaluator.variables().state(agent));
    return geneFrom(agent, states);
  }

  /** Most often a row of the state that the last change leads to, since that may be new ground. */
  private int nextGene(Trial trial, Controller controller, int row) {
    return switch (random.nextInt(4)) {
      case 0 -> liveGene(trial, any(agents));
      case 1 -> liveGene(trial, controller.agent());
      default -> geneFrom(controller.agent(), Values.of(controller.next(row)));
    };
  }

  private int geneFrom(int agent, Values states) {
    List<Integer> all = Objects.requireNonNull(genes.get(agent));
    List<Integer> live = new ArrayList<>(all);
    live.removeIf(row -> !states.contains(rows.get(row).cell().state()));
    return any(live.isEmpty() ? all : live);
  }

  private Controller changed(Controller controller, int row, Trial trial) {
    List<Integer> twins = controller.twins(row);
    if (partsTwins && random.nextBoolean()) {
      int group = evaluator.game().agents().get(controller.agent()).group();
      Values relations = trial.mechanics().valuesOf(evaluator.variables().relation(group));
      List<Integer> live = new ArrayList<>(twins);
      live.removeIf(twin -> !relations.contains(rows.get(twin).cell().relation().ordinal()));
      twins = List.of(live.isEmpty() ? row : any(live));
    }
    List<Integer> others = new ArrayList<>(rows.get(row).choices());
    others.remove(Integer.valueOf(controller.next(twins.get(0))));
    List<Integer> preferred = new ArrayList<>(new Ranks(rows).best(twins.get(0)));
    preferred.retainAll(others);
    return controller.with(
        twins, any(preferred.isEmpty() || random.nextBoolean() ? others : preferred));
  }

  private boolean isGene(int row) {
    return rows.isOpen(row) && isFree.test(row);
  }

  private <T> T any(List<T> from) {
    return from.get(random.nextInt(from.size()));
  }
}
