package org.fsmgen.cli.quest;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import org.fsmgen.cli.frame.AfterOption;
import org.fsmgen.cli.frame.Exit;
import org.fsmgen.cli.frame.Failure;
import org.fsmgen.cli.frame.GameFile;
import org.fsmgen.cli.frame.JsonOption;
import org.fsmgen.cli.frame.Numbers;
import org.fsmgen.cli.frame.Progress;
import org.fsmgen.cli.frame.SeedOption;
import org.fsmgen.cli.frame.Subcommand;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.dsl.Compilation;
import org.fsmgen.dsl.repair.BestRepairs;
import org.fsmgen.jobs.Destination;
import org.fsmgen.jobs.EvolveJob;
import org.fsmgen.jobs.JobException;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.jobs.report.EvolutionJson;
import org.fsmgen.jobs.report.EvolutionText;
import org.fsmgen.jobs.report.Focus;
import org.fsmgen.jobs.report.ReportText;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.evolve.Evolution;
import org.fsmgen.runtime.author.evolve.Settings;
import org.fsmgen.runtime.author.evolve.Variants;
import org.fsmgen.runtime.author.tablefile.TableFile;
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
  @Mixin private AfterOption after;
  @Mixin private JsonOption json;
  @Mixin private ReportOptions shown;
  @Mixin private AlgorithmOptions algorithm;

  @Override
  public Exit run(Terminal terminal) throws Failure {
    Settings settings = algorithm.settings(seed.value(), searches.threads());
    if (variants > MOST_VARIANTS) {
      throw Failure.wrongCall("--variants can be " + MOST_VARIANTS + " at most");
    }
    Compilation compilation = game.load(terminal);
    Rows rows = compilation.rows();
    ProveJob prover = after.prover(terminal, game.path());
    Focus focus = shown.focus(rows.game());
    Limits limits = searches.start(terminal);
    EvolveJob.Result result = evolve(terminal, rows, prover, settings, limits);
    Supplier<BestRepairs> repairs =
        () ->
            searches.inPool(() -> BestRepairs.of(result, compilation.manuscript(), prover, limits));
    List<String> ending = result.ending().stream().map(Style::harmless).toList();
    if (json.isOn()) {
      ending.forEach(terminal::note);
      JsonObject document = json(result, focus, limits);
      if (result.hasTraps()) {
        document.add("repairs", repairs.get().json());
      }
      terminal.json(document);
    } else {
      tell(terminal, result.found(), focus, limits);
      terminal.out().flush();
      repairs.get().lines().forEach(terminal.out()::println);
      ending.forEach(terminal.out()::println);
    }
    if (result.found().first().ending() == Evolution.Ending.IMPOSSIBLE) {
      return Exit.FAULT;
    }
    return result.isComplete() ? Exit.OK : Exit.UNKNOWN;
  }

  private EvolveJob.Result evolve(
      Terminal terminal, Rows rows, ProveJob prover, Settings settings, Limits limits)
      throws Failure {
    Path table = output == null ? TableFile.beside(game.path()) : output;
    try {
      List<Destination> destinations = new ArrayList<>();
      for (int number = 1; number <= Math.max(1, variants); number++) {
        Path file = variants == NO_VARIANTS ? table : TableFile.variant(table, number);
        destinations.add(Destination.open(file, game.path(), rows, fresh));
      }
      destinations.forEach(each -> each.note().map(Style::harmless).ifPresent(terminal::note));
      EvolveJob job = new EvolveJob(destinations, prover, settings);
      if (best != null) {
        job.keepBestIn(best);
      }
      Progress bar =
          Progress.show(
              terminal,
              "Evolving",
              () -> Progress.Reading.of(limits.isCancelled() ? "stopping" : job.status(limits)));
      try (bar) {
        return job.run(shown.detail(), limits, (evaluations, penalty) -> {});
      }
    } catch (JobException trouble) {
      throw Failure.wrongCall(trouble.getMessage());
    }
  }

  private void tell(Terminal terminal, Variants found, Focus focus, Limits limits) {
    List<Evolution> told = found.solutions().isEmpty() ? List.of(found.first()) : found.solutions();
    for (int at = 0; at < told.size(); at++) {
      Evolution each = told.get(at);
      if (!each.isSolved()) {
        terminal.out().append(EvolutionText.heading(each.table()));
      } else if (variants != NO_VARIANTS) {
        terminal.out().append("Variant " + (at + 1) + " of ");
      }
      searches.runInPool(
          () ->
              new ReportText(terminal.out(), terminal.style(), ProveJob.review(each, limits), focus)
                  .print());
      terminal.out().println();
    }
    Evolution last = told.get(told.size() - 1);
    String evaluations = Words.count(last.evaluations(), "evaluation");
    terminal.note(String.format(Locale.ROOT, "%s in %.2f s.", evaluations, last.seconds()));
  }

  private JsonObject json(
      Evolution evolution, EvolveJob.Result result, Focus focus, Limits limits) {
    return EvolutionJson.of(
        evolution,
        result.destination().leeway(),
        ProveJob.review(evolution, limits),
        seed.value(),
        focus.ways());
  }

  private JsonObject json(EvolveJob.Result result, Focus focus, Limits limits) {
    Variants found = result.found();
    List<Destination.Stored> saved = result.stored();
    JsonObject document = json(found.first(), result, focus, limits);
    document.addProperty("table", saved.isEmpty() ? null : saved.get(0).file().toString());
    if (best != null) {
      document.addProperty("best", Objects.toString(result.best(), null));
    }
    if (variants != NO_VARIANTS) {
      JsonArray each = new JsonArray();
      for (int at = 0; at < saved.size(); at++) {
        JsonObject variant = json(found.solutions().get(at), result, focus, limits);
        variant.addProperty("table", saved.get(at).file().toString());
        each.add(variant);
      }
      document.add("variants", each);
      document.addProperty("noMoreVariants", found.areAll());
    }
    return document;
  }
}
