package org.fsmgen.dsl.ide.proof;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.jobs.report.SaveVerdicts;
import org.fsmgen.jobs.report.Verdicts;
import org.fsmgen.runtime.author.analysis.Findings;
import org.fsmgen.runtime.author.evolve.tuned.Concession;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.table.Rows;

/**
 * What is known so far about a game as it stands.
 *
 * @param findings by the name of the objective
 */
public record Proof(
    Rows rows,
    Stage stage,
    StoredPicks picks,
    Map<String, Findings> findings,
    SaveVerdicts saves,
    List<Concession> concessions) {
  static final String NEEDS_A_TABLE = "not proved: evolve a table";

  /** How far the analysis has come. */
  public enum Stage {
    SEARCHING,
    NO_TABLE,
    TABLE_UNSAVED,
    DONE
  }

  static Proof started(Rows rows) {
    return new Proof(
        rows, Stage.SEARCHING, StoredPicks.NONE, Map.of(), SaveVerdicts.UNREADABLE, List.of());
  }

  Proof with(StoredPicks stored) {
    return new Proof(rows, stage, stored, findings, saves, concessions);
  }

  Proof at(Stage reached) {
    return new Proof(rows, reached, picks, findings, saves, concessions);
  }

  Proof with(List<Concession> found) {
    return new Proof(rows, stage, picks, findings, saves, found);
  }

  Proof with(Report report, SaveVerdicts ofSaves) {
    Map<String, Findings> known = new HashMap<>();
    report.objectives().forEach(found -> known.put(found.name(), found));
    return new Proof(
        rows, report.isFinal() ? Stage.DONE : stage, picks, known, ofSaves, concessions);
  }

  public String summary(Objective objective) {
    Findings found = findings.get(objective.name());
    if (found == null || found.win().isPending()) {
      return switch (stage) {
        case NO_TABLE -> NEEDS_A_TABLE;
        case TABLE_UNSAVED -> "not proved: save the table";
        case DONE -> "not analysed";
        case SEARCHING -> "analysing…";
      };
    }
    return new Verdicts(objective, found).inAMargin(saves);
  }
}
