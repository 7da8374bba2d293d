package org.fsmgen.cli.quest;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.fsmgen.cli.frame.Exit;
import org.fsmgen.cli.frame.Failure;
import org.fsmgen.cli.frame.GameFile;
import org.fsmgen.cli.frame.JsonOption;
import org.fsmgen.cli.frame.Numbers;
import org.fsmgen.cli.frame.Progress;
import org.fsmgen.cli.frame.SeedOption;
import org.fsmgen.cli.frame.Subcommand;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.dsl.report.EvolutionText;
import org.fsmgen.dsl.report.Focus;
import org.fsmgen.dsl.report.ReportText;
import org.fsmgen.dsl.report.Style;
import org.fsmgen.dsl.report.Words;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.evolve.Evolution;
import org.fsmgen.runtime.evolve.Evolver;
import org.fsmgen.runtime.evolve.Settings;
import org.fsmgen.runtime.evolve.Variants;
import org.fsmgen.runtime.io.EvolutionJson;
import org.fsmgen.runtime.io.TableFile;
import org.fsmgen.runtime.table.Rows;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fsmgen evolve}. */
@Command(name = "evolve", description = "Find a table with penalty 0, and write it.")
public final class EvolveCommand implements Subcommand {
  private static final int SECONDS = 300;
  private static final int MOST_VARIANTS = 1000;
  private static final int NO_VARIANTS = 0;

  @Mixin private GameFile game;

  @Option(
      names = {"-o", "--table"},
      paramLabel = "TABLE",
      description = "The table to go on from and write (default: NAME.table.json).")
  private @Nullable Path output;

  @Option(names = "--fresh", description = "Start over, keeping no row of an existing table.")
  private boolean fresh;

  @Option(
      names = "--variants",
      paramLabel = "N",
      converter = Numbers.Positive.class,
      description = "Write N tables that differ in their ways to win.")
  private int variants = NO_VARIANTS;

  @Option(
      names = "--best",
      paramLabel = "FILE",
      description = "If no solution is found, write the best table here, to play it.")
  private @Nullable Path best;

  @Mixin private SeedOption seed;
  @Mixin private Searches searches = new Searches(SECONDS);
  @Mixin private JsonOption json;
  @Mixin private ReportOptions shown;
  @Mixin private AlgorithmOptions algorithm;

  @Override
  public Exit run(Terminal terminal) throws Failure {
    Settings settings = algorithm.settings(seed.value(), searches.threads());
    if (variants > MOST_VARIANTS) {
      throw Failure.wrongCall("--variants can be " + MOST_VARIANTS + " at most");
    }
    Rows rows = game.load(terminal).rows();
    Focus focus = shown.focus(rows.game());
    List<Destination> destinations = destinations(terminal, rows);
    Destination forTheBest = best == null ? null : besides(best, destinations);
    Limits limits = searches.start(terminal);
    Variants found = search(terminal, destinations, settings, limits);
    List<String> saved = save(found.solutions(), destinations, limits);
    Path keptBest =
        found.solutions().isEmpty() ? saveBest(found.first(), forTheBest, limits) : null;
    List<String> ending = ending(found, saved, keptBest);
    if (json.isOn()) {
      ending.forEach(terminal::note);
      JsonObject document = json(found, destinations.subList(0, saved.size()), focus);
      if (best != null) {
        document.addProperty("best", keptBest == null ? null : keptBest.toString());
      }
      terminal.json(document);
    } else {
      tell(terminal, found, focus);
      ending.forEach(terminal.out()::println);
    }
    return exit(found, saved.size());
  }

  private List<Destination> destinations(Terminal terminal, Rows rows) throws Failure {
    Path table = output == null ? TableFile.beside(game.path()) : output;
    List<Destination> destinations = new ArrayList<>();
    for (int number = 1; number <= wanted(); number++) {
      Path file = variants == NO_VARIANTS ? table : TableFile.variant(table, number);
      Destination destination = Destination.open(file, rows, fresh);
      destination
          .earlier()
          .filter(stored -> !stored.fits())
          .map(stored -> "Going on from the rest of " + file + ": " + stored.whyNot() + ".")
          .ifPresent(note -> terminal.note(Style.harmless(note)));
      destinations.add(destination);
    }
    return destinations;
  }

  /** A table that is no solution must never stand where a proved one is expected. */
  private Destination besides(Path file, List<Destination> solutions) throws Failure {
    Stream<Path> taken =
        Stream.concat(
            Stream.of(TableFile.beside(game.path())), solutions.stream().map(Destination::file));
    Destination destination = Destination.open(file, solutions.get(0).rows(), true);
    for (Path table : taken.toList()) {
      if (destination.isAt(table)) {
        throw Failure.wrongCall(
            "--best: " + file + " is where a solution belongs; name another file");
      }
    }
    return destination;
  }

  private @Nullable Path saveBest(Evolution unsolved, @Nullable Destination file, Limits limits)
      throws Failure {
    return file == null || save(List.of(unsolved), List.of(file), limits).isEmpty()
        ? null
        : file.file();
  }

  private Variants search(
      Terminal terminal, List<Destination> destinations, Settings settings, Limits limits) {
    EvolutionGauge gauge = new EvolutionGauge(limits);
    Evolver evolver =
        new Evolver(destinations.get(0).rows(), settings, limits, gauge).reporting(shown.detail());
    return Progress.during(
        terminal,
        "Evolving",
        gauge::read,
        () -> evolver.variants(wanted(), number -> destinations.get(number).kept()));
  }

  /** Nothing more is written after Ctrl-C. */
  private List<String> save(List<Evolution> solutions, List<Destination> files, Limits limits)
      throws Failure {
    List<String> saved = new ArrayList<>();
    for (int at = 0; at < solutions.size() && !limits.isCancelled(); at++) {
      try {
        saved.add(Style.harmless(files.get(at).save(solutions.get(at).table(), seed.value())));
      } catch (IOException trouble) {
        if (!limits.isCancelled()) {
          throw Failure.cannotWrite(files.get(at).file(), trouble);
        }
      }
    }
    return saved;
  }

  private List<String> ending(Variants found, List<String> saved, @Nullable Path keptBest) {
    List<String> lines = new ArrayList<>(saved);
    int solutions = found.solutions().size();
    if (solutions == 0) {
      lines.addAll(EvolutionText.whyUnsolved(found.first()));
      lines.add(
          keptBest == null
              ? "No table was written."
              : Style.harmless(
                  "Wrote the best table, which is no solution, to "
                      + keptBest
                      + "; 'play --table' plays it."));
    } else if (saved.size() < solutions) {
      lines.add("Stopped, with " + Words.count(saved.size(), "table") + " written.");
    } else if (solutions < wanted()) {
      String few = Words.count(solutions, "variant") + " of the " + wanted() + " asked for";
      lines.add(
          found.areAll()
              ? "Only "
                  + few
                  + " can exist: every other solution has the same ways as one of these."
              : "Only " + few + " turned up before the search gave up; more may exist.");
    }
    return lines;
  }

  private void tell(Terminal terminal, Variants found, Focus focus) {
    List<Evolution> told = found.solutions().isEmpty() ? List.of(found.first()) : found.solutions();
    for (int at = 0; at < told.size(); at++) {
      Evolution each = told.get(at);
      if (!each.isSolved() && each.table().rows().openCount() > 0) {
        terminal.out().append("The best table found for ");
      } else if (each.isSolved() && variants != NO_VARIANTS) {
        terminal.out().append("Variant " + (at + 1) + " of ");
      }
      new ReportText(terminal.out(), terminal.style(), each.table(), focus).print(each.report());
      terminal.out().println();
    }
    Evolution last = told.get(told.size() - 1);
    String evaluations = Words.count(last.evaluations(), "evaluation");
    terminal.note(String.format(Locale.ROOT, "%s in %.2f s.", evaluations, last.seconds()));
  }

  private JsonObject json(Variants found, List<Destination> saved, Focus focus) {
    JsonObject document = EvolutionJson.of(found.first(), seed.value(), focus.ways());
    document.addProperty("table", saved.isEmpty() ? null : saved.get(0).file().toString());
    if (variants != NO_VARIANTS) {
      JsonArray each = new JsonArray();
      for (int at = 0; at < saved.size(); at++) {
        JsonObject variant =
            EvolutionJson.of(found.solutions().get(at), seed.value(), focus.ways());
        variant.addProperty("table", saved.get(at).file().toString());
        each.add(variant);
      }
      document.add("variants", each);
      document.addProperty("noMoreVariants", found.areAll());
    }
    return document;
  }

  private Exit exit(Variants found, int saved) {
    if (found.first().ending() == Evolution.Ending.IMPOSSIBLE) {
      return Exit.FAULT;
    }
    boolean done = saved == wanted() || (found.areAll() && saved == found.solutions().size());
    return done ? Exit.OK : Exit.UNKNOWN;
  }

  private int wanted() {
    return Math.max(1, variants);
  }
}
