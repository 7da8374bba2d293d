package org.fsmgen.dsl.ide.proof;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Location;
import org.fsmgen.dsl.diagnostics.SourceText;
import org.fsmgen.dsl.ide.problems.Offers;
import org.fsmgen.dsl.ide.problems.Problem;
import org.fsmgen.dsl.ide.proof.Proof.Stage;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.FileEdits;
import org.fsmgen.dsl.ide.workspace.Refusal;
import org.fsmgen.dsl.repair.Neighbours;
import org.fsmgen.jobs.CheckJob;
import org.fsmgen.jobs.JobException;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.jobs.report.Diagnostic;
import org.fsmgen.jobs.report.ReportDiagnostics;
import org.fsmgen.jobs.report.SaveVerdicts;
import org.fsmgen.jobs.report.Severity;
import org.fsmgen.jobs.report.WarningText;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Experience;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.StuckSave;
import org.fsmgen.runtime.author.score.Undecided;
import org.fsmgen.runtime.author.score.Unmet;
import org.fsmgen.runtime.author.tablefile.TableException;
import org.fsmgen.runtime.author.tablefile.TableFile;
import org.fsmgen.runtime.author.trap.Review;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.author.warning.PlayWarning;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.table.Table;

/** One analysis of one game, off the queue's thread. It tells each thing as soon as it knows it. */
final class Analysis implements Runnable {
  private static final double SECONDS = 60;

  private final SoundGame game;
  private final Limits life;
  private final Limits limits;
  private final Executor pool;
  private final ClientUris uris;
  private final Experience experience;
  private final Supplier<Neighbours> neighbours;
  private final Supplier<Optional<String>> unsavedTable;
  private final BiConsumer<Proof, List<Problem>> listener;
  private final Map<Unmet, Problem> worded = new HashMap<>();
  private Proof proof;

  /** Stands beside all other problems, once a shipped version has turned out unreadable. */
  private List<Problem> unreadable = List.of();

  private int versions;

  /** The listener is given all problems so far. The experience is gone on from, and added to. */
  Analysis(
      SoundGame game,
      Limits life,
      Executor pool,
      ClientUris uris,
      Experience experience,
      Supplier<Neighbours> neighbours,
      Supplier<Optional<String>> unsavedTable,
      BiConsumer<Proof, List<Problem>> listener) {
    this.game = game;
    this.life = life;
    this.limits = life.within(SECONDS);
    this.pool = pool;
    this.uris = uris;
    this.experience = experience;
    this.neighbours = neighbours;
    this.unsavedTable = unsavedTable;
    this.listener = listener;
    this.proof = Proof.started(game.rows());
  }

  @Override
  public void run() {
    try {
      if (!limits.isCancelled()) {
        tell(proof.with(game.path().map(this::picksBeside).orElse(StoredPicks.NONE)), List.of());
        analyse(game.table());
      }
    } catch (TableException unusable) {
      unsavedTable
          .get()
          .ifPresentOrElse(
              advice -> warn(Stage.TABLE_UNSAVED, "table-unsaved", advice),
              () -> goOnWithout(unusable));
    } catch (Refusal unsaved) {
      warn(Stage.NO_TABLE, TableException.Kind.MISSING.code(), unsaved.reason());
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError crash) {
      warn(Stage.DONE, Problem.NOT_CHECKED, "the analysis failed: " + Refusal.describe(crash));
    }
  }

  private void goOnWithout(TableException unusable) {
    CheckJob job = new CheckJob(prover().warningOf(game.news()), game.title(), limits);
    tell(proof.at(Stage.NO_TABLE), List.of(problem(job.warning(unusable, game.rows()))));
    CheckJob.Result rest = job.without(unusable, game.rows());
    tell(
        rest.report() == null ? proof : proofBy(rest.report()),
        rest.diagnostics().stream().map(Analysis::problem).toList());
  }

  /** New players can be proved for, whatever is wrong with a shipped version. */
  private ProveJob prover() {
    try {
      ProveJob prover = game.prover();
      versions = prover.shipped().size();
      return prover;
    } catch (JobException trouble) {
      unreadable = List.of(problem(CheckJob.warning(trouble, game.title())));
      return new ProveJob(List.of());
    }
  }

  private Proof proofBy(Report report) {
    return proof.with(
        report,
        unreadable.isEmpty() ? new SaveVerdicts(report, versions) : SaveVerdicts.UNREADABLE);
  }

  private StoredPicks picksBeside(Path file) {
    try {
      return StoredPicks.of(
          game.rows(),
          TableFile.read(TableFile.beside(file), game.rows(), TableFile.leeway(file, game.rows())));
    } catch (TableException unreadable) {
      // Loading the table for the search reports this.
      return StoredPicks.NONE;
    }
  }

  private void analyse(Table table) {
    ReportDiagnostics words = new ReportDiagnostics(table, game.title(), limits);
    PlayLinks links = new PlayLinks(table, uris);
    Consumer<Report> hear =
        news -> {
          if (!limits.isCancelled()) {
            tell(proofBy(news), problems(news, words, links));
          }
        };
    ProveJob prover =
        prover().showing(Detail.FULL).learning(experience).telling(hear).warningOf(game.news());
    Report report = prover.run(table, limits);
    List<Problem> problems = problems(report, words, links);
    tell(proofBy(report), problems);
    if (report.isSolution()) {
      markWarnings(table, prover, problems, links);
      tell(proof.with(ProveJob.concessions(table, agent -> true, limits)), problems);
    } else if (!limits.isCancelled()) {
      // Without the saves no repair can be proved.
      Function<Trap, Offers> fixes =
          unreadable.isEmpty()
              ? new TrapFixes(game, table, prover, neighbours, life, pool)::of
              : trap -> Offers.NONE;
      markTraps(prover.review(table, report, limits), fixes, problems, words, links);
      markWarnings(table, prover, problems, links);
    }
  }

  private void markWarnings(Table table, ProveJob prover, List<Problem> problems, PlayLinks links) {
    List<PlayWarning> warnings = prover.warnings(table, limits);
    for (PlayWarning warning : warnings) {
      Problem problem = problem(new WarningText(table).diagnostic(warning));
      if (!warning.shown().isEmpty()) {
        problem.diagnostic().setRelatedInformation(links.of(warning.shown()));
      }
      problems.add(problem);
    }
    if (!warnings.isEmpty()) {
      tell(proof, problems);
    }
  }

  /** Marks the rule that springs each trap, and gives a softlock the repairs for its first trap. */
  private void markTraps(
      Review review,
      Function<Trap, Offers> fixes,
      List<Problem> problems,
      ReportDiagnostics words,
      PlayLinks links) {
    for (Unmet unmet : review.report().unmet()) {
      review.faults().stream()
          .filter(
              trap ->
                  unmet.demand().kind() == Demand.Kind.SOFTLOCKS
                      && trap.objective().name().equals(unmet.demand().subject()))
          .findFirst()
          .ifPresent(
              trap ->
                  problems.replaceAll(
                      each ->
                          each.equals(worded.get(unmet)) ? each.with(fixes.apply(trap)) : each));
    }
    Map<List<?>, List<Trap>> byRule = new LinkedHashMap<>();
    review
        .faults()
        .forEach(
            trap ->
                byRule
                    .computeIfAbsent(
                        List.of(trap.step(), trap.position(review.trapAnalysis().interpreter())),
                        key -> new ArrayList<>())
                    .add(trap));
    for (List<Trap> alike : byRule.values()) {
      Problem problem = problem(words.trap(alike)).with(fixes.apply(alike.get(0)));
      problem.diagnostic().setRelatedInformation(links.of(alike.get(0).play()));
      problems.add(problem);
    }
    tell(proof, problems);
  }

  private List<Problem> problems(Report report, ReportDiagnostics words, PlayLinks links) {
    List<Problem> problems = new ArrayList<>();
    for (Unmet unmet : report.unmet()) {
      problems.add(worded.computeIfAbsent(unmet, key -> problem(unmet, report, words, links)));
    }
    Set<String> allowing = new HashSet<>();
    game.rows().game().objectives().stream()
        .filter(Objective::allowsSoftlocks)
        .forEach(each -> allowing.add(each.name()));
    for (Undecided undecided : report.unknown()) {
      if (undecided.isAllowed()
          || undecided.kind() != Demand.Kind.SOFTLOCKS
          || !allowing.contains(undecided.subject())) {
        problems.add(problem(words.warning(undecided)));
      }
    }
    return problems;
  }

  private Problem problem(Unmet unmet, Report report, ReportDiagnostics words, PlayLinks links) {
    Problem problem = problem(words.error(unmet, report));
    if (unmet.demand().kind() == Demand.Kind.LOST) {
      return problem.with(adding(report.shipping().about(unmet.demand()).lines()));
    } else if (unmet.demand().kind() == Demand.Kind.SAVES) {
      StuckSave stuck = report.stuckSave(unmet.demand().subject()).orElseThrow();
      Location here =
          new Location(uris.toUriString(problem.file()), problem.diagnostic().getRange());
      problem.diagnostic().setRelatedInformation(links.of(stuck, here));
      return problem.with(adding(stuck.lines()));
    }
    if (!unmet.moves().isEmpty() && !limits.isCancelled()) {
      problem.diagnostic().setRelatedInformation(links.of(unmet.play()));
    }
    return problem;
  }

  private Offers adding(List<String> lines) {
    SourceText text = game.manuscript().text(game.file());
    List<Offers.Offer> offers =
        lines.stream()
            .map(
                line ->
                    new Offers.Offer(
                        "Add '" + line + "'",
                        Map.of(game.file(), List.of(FileEdits.appending(text, line)))))
            .toList();
    return () -> CompletableFuture.completedFuture(offers);
  }

  private static Problem problem(Diagnostic found) {
    return Problem.at(
        found.position(), found.severity() == Severity.ERROR, found.code(), found.message());
  }

  private void warn(Stage stage, String code, String message) {
    tell(proof.at(stage), List.of(Problem.at(game.title(), false, code, message)));
  }

  private void tell(Proof news, List<Problem> problems) {
    proof = news;
    listener.accept(news, Stream.concat(unreadable.stream(), problems.stream()).toList());
  }
}
