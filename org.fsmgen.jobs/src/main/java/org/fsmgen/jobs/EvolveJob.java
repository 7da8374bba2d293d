package org.fsmgen.jobs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.fsmgen.jobs.Destination.Stored;
import org.fsmgen.jobs.report.Doubts;
import org.fsmgen.jobs.report.EvolutionText;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.evolve.Evolution;
import org.fsmgen.runtime.author.evolve.Evolver;
import org.fsmgen.runtime.author.evolve.Progress;
import org.fsmgen.runtime.author.evolve.Settings;
import org.fsmgen.runtime.author.evolve.Variants;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Shipped;
import org.fsmgen.runtime.author.tablefile.TableFile;
import org.jspecify.annotations.Nullable;

/** Evolves a table for each destination, and stores those that are solutions. */
public final class EvolveJob {
  /**
   * How it ended.
   *
   * @param stored one for each solution, unless it was stopped
   * @param best where the best table of an unsolved run went, if anywhere
   * @param destination the first
   */
  public record Result(
      Variants found,
      int wanted,
      List<Stored> stored,
      @Nullable Path best,
      Destination destination) {
    /** Whether the best table has traps that a repair might mend. */
    public boolean hasTraps() {
      return found.first().report().unmet().stream()
          .anyMatch(each -> each.demand().kind() == Demand.Kind.SOFTLOCKS);
    }

    /** Why there is no solution, and how to get repairs for the best table. */
    public List<String> whyUnsolved() {
      List<String> lines =
          new ArrayList<>(EvolutionText.whyUnsolved(found.first(), destination.leeway()));
      if (hasTraps()) {
        lines.add(howToMend());
      }
      return lines;
    }

    private String howToMend() {
      Path file = destination.file();
      if (!destination.gives(found.first().table())) {
        return best == null
            ? "To see and apply repairs of the traps, run 'fsmgen evolve --best FILE' and then 'fsmgen mend --table FILE'."
            : "To see and apply repairs of the traps, run 'fsmgen mend' with --table " + best + ".";
      }
      return destination.earlier().isEmpty() || file.equals(TableFile.beside(destination.game()))
          ? "To see and apply repairs of the traps, run 'fsmgen mend'. The editor's quick fixes and the studio's Quests view have them too."
          : "To see and apply repairs of the traps, run 'fsmgen mend' with --table " + file + ".";
    }

    /** Whether all that was asked for, or all that exists, is stored. */
    public boolean isComplete() {
      return stored.size() == wanted
          || (found.areAll() && stored.size() == found.solutions().size());
    }

    /** In lines of plain text. */
    public List<String> ending() {
      List<String> lines = new ArrayList<>();
      for (int at = 0; at < stored.size(); at++) {
        Optional<String> caveat = Doubts.caveat(found.solutions().get(at).report());
        lines.add(stored.get(at).text() + caveat.map(it -> " But " + it + ".").orElse(""));
      }
      int solutions = found.solutions().size();
      if (solutions == 0) {
        lines.addAll(whyUnsolved());
        lines.add(
            best == null
                ? "No table was written."
                : "Wrote the best table, which is no solution, to "
                    + best
                    + "; 'play --table' plays it.");
      } else if (stored.size() < solutions) {
        lines.add("Stopped, with " + Words.count(stored.size(), "table") + " written.");
      } else if (solutions < wanted) {
        String few = Words.count(solutions, "variant") + " of the " + wanted + " asked for";
        lines.add(
            found.areAll()
                ? "Only "
                    + few
                    + " can exist: every other solution has the same ways as one of these."
                : "Only " + few + " turned up before the search gave up; more may exist.");
      }
      return lines;
    }
  }

  private final List<Destination> destinations;
  private final List<Shipped> shipped;
  private final Settings settings;
  private @Nullable Destination forTheBest;
  private BooleanSupplier isCurrent = () -> true;
  private volatile long evaluations;
  private volatile long penalty;

  public EvolveJob(List<Destination> destinations, ProveJob prover, Settings settings) {
    this.shipped = prover.shipped();
    this.destinations = destinations;
    this.settings = settings;
  }

  /** Also stores the best table of an unsolved run, but never where a proved one is expected. */
  public void keepBestIn(Path file) throws JobException {
    Path game = destinations.get(0).game();
    Destination best = Destination.open(file, game, destinations.get(0).rows(), true);
    for (Path table :
        Stream.concat(
                Stream.of(TableFile.beside(game)), destinations.stream().map(Destination::file))
            .toList()) {
      if (best.isAt(table)) {
        throw new JobException(
            file + " is where a solution belongs; name another file for the best table");
      }
    }
    forTheBest = best;
  }

  /** Has it store nothing unless this still holds when the search ends. */
  public void storeOnlyIf(BooleanSupplier gameIsCurrent) {
    isCurrent = gameIsCurrent;
  }

  /** How far it has come. Any thread may ask. */
  public String status(Limits limits) {
    return evaluations == 0
        ? Words.count(limits.worlds(), "world")
        : "penalty " + Words.number(penalty) + ", " + Words.count(evaluations, "evaluation");
  }

  /** Nothing more is written once the limits are cancelled. */
  public Result run(Detail detail, Limits limits, Progress listener) throws JobException {
    Progress progress =
        (tried, best) -> {
          evaluations = tried;
          penalty = best;
          listener.report(tried, best);
        };
    Variants found =
        new Evolver(destinations.get(0).rows(), settings, limits, progress)
            .reporting(detail)
            .after(shipped)
            .breeding(
                destinations.get(0).leeway(),
                number -> destinations.get(number).keptAbilities(shipped))
            .variants(destinations.size(), number -> destinations.get(number).kept(shipped));
    if (!isCurrent.getAsBoolean()) {
      limits.cancel();
    }
    List<Stored> best =
        found.solutions().isEmpty() && forTheBest != null
            ? store(List.of(found.first()), List.of(forTheBest), limits)
            : List.of();
    return new Result(
        found,
        destinations.size(),
        store(found.solutions(), destinations, limits),
        best.isEmpty() ? null : best.get(0).file(),
        destinations.get(0));
  }

  private List<Stored> store(List<Evolution> evolutions, List<Destination> files, Limits limits)
      throws JobException {
    List<Stored> stored = new ArrayList<>();
    for (int at = 0; at < evolutions.size() && !limits.isCancelled(); at++) {
      try {
        stored.add(files.get(at).save(evolutions.get(at).table(), settings.seed()));
      } catch (JobException trouble) {
        // Ctrl-C takes the draft away from under a write.
        if (!limits.isCancelled()) {
          throw trouble;
        }
      }
    }
    return stored;
  }
}
