package org.fsmgen.dsl.ide.proof;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.fsmgen.dsl.Diagnostic;
import org.fsmgen.dsl.Severity;
import org.fsmgen.dsl.ide.problems.Problem;
import org.fsmgen.dsl.ide.proof.Proof.Stage;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.Refusal;
import org.fsmgen.dsl.proof.ReportDiagnostics;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.io.TableException;
import org.fsmgen.runtime.io.TableFile;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.score.Detail;
import org.fsmgen.runtime.score.Report;
import org.fsmgen.runtime.score.Scorer;
import org.fsmgen.runtime.table.Table;

/** One analysis of one game, off the queue's thread. It tells each thing as soon as it knows it. */
final class Analysis implements Runnable {
  private final SoundGame game;
  private final Limits limits;
  private final ClientUris uris;
  private final BiConsumer<Proof, List<Problem>> listener;
  private Proof proof;

  Analysis(
      SoundGame game, Limits limits, ClientUris uris, BiConsumer<Proof, List<Problem>> listener) {
    this.game = game;
    this.limits = limits;
    this.uris = uris;
    this.listener = listener;
    this.proof = Proof.started(game.rows());
  }

  @Override
  public void run() {
    try {
      if (!limits.isCancelled()) {
        tell(proof.with(game.path().map(this::picksBeside).orElse(Picks.NONE)), List.of());
        analyse(game.table());
      }
    } catch (TableException unusable) {
      warn(Stage.NO_TABLE, unusable.kind().code(), unusable.getMessage());
    } catch (Refusal unsaved) {
      warn(Stage.NO_TABLE, TableException.Kind.MISSING.code(), unsaved.reason());
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError crash) {
      warn(Stage.DONE, Problem.NOT_CHECKED, "the analysis failed: " + Refusal.describe(crash));
    }
  }

  private Picks picksBeside(Path file) {
    try {
      return Picks.of(game.rows(), TableFile.read(TableFile.beside(file), game.rows()));
    } catch (TableException unreadable) {
      // Loading the table for the search reports this.
      return Picks.NONE;
    }
  }

  /** Faults first, since counting ways can take far longer than finding a softlock. */
  private void analyse(Table table) {
    Report faults = Scorer.score(table, Detail.PENALTY, limits);
    if (!limits.isCancelled()) {
      tell(proof.with(faults).at(Stage.COUNTING_WAYS), problems(table, faults));
      tell(proof.with(Scorer.score(table, Detail.FULL, limits)).at(Stage.DONE), List.of());
    }
  }

  private List<Problem> problems(Table table, Report report) {
    List<Problem> problems = new ArrayList<>();
    for (Diagnostic found : new ReportDiagnostics(table, game.title(), limits).of(report)) {
      boolean error = found.severity() == Severity.ERROR;
      problems.add(Problem.at(found.position(), error, found.code(), found.message()));
    }
    PlayLinks links = new PlayLinks(table, uris);
    // The diagnostics start with what is unmet, in its order.
    for (int at = 0; at < report.unmet().size() && !limits.isCancelled(); at++) {
      List<Step> play = report.unmet().get(at).play();
      if (!play.isEmpty()) {
        problems.get(at).diagnostic().setRelatedInformation(links.of(play));
      }
    }
    return problems;
  }

  private void warn(Stage stage, String code, String message) {
    tell(proof.at(stage), List.of(Problem.at(game.title(), false, code, message)));
  }

  private void tell(Proof news, List<Problem> problems) {
    proof = news;
    listener.accept(news, problems);
  }
}
