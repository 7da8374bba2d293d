package org.fsmgen.dsl.ide.proof;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.fsmgen.dsl.report.Words;
import org.fsmgen.runtime.analysis.Verdict;
import org.fsmgen.runtime.analysis.compose.Ways;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.score.Findings;
import org.fsmgen.runtime.score.Report;
import org.fsmgen.runtime.table.Rows;

/**
 * What is known so far about a game as it stands.
 *
 * @param findings by the name of the objective
 */
public record Proof(Rows rows, Stage stage, Picks picks, Map<String, Findings> findings) {
  /** How far the analysis has come. */
  public enum Stage {
    SEARCHING,
    NO_TABLE,
    COUNTING_WAYS,
    DONE
  }

  static Proof started(Rows rows) {
    return new Proof(rows, Stage.SEARCHING, Picks.NONE, Map.of());
  }

  Proof with(Picks stored) {
    return new Proof(rows, stage, stored, findings);
  }

  Proof at(Stage reached) {
    return new Proof(rows, reached, picks, findings);
  }

  /** A later report that ran out of time takes back nothing that an earlier one has shown. */
  Proof with(Report report) {
    Map<String, Findings> known = new HashMap<>(findings);
    for (Findings later : report.objectives()) {
      known.merge(later.name(), later, (earlier, same) -> later.orElse(earlier));
    }
    return new Proof(rows, stage, picks, known);
  }

  /** Such as "3 ways · shortest 4 · no softlock". */
  public String summary(Objective objective) {
    Findings found = findings.get(objective.name());
    if (found == null) {
      return switch (stage) {
        case NO_TABLE -> "not analysed: evolve a table";
        case DONE -> "not analysed";
        default -> "analysing…";
      };
    }
    if (!(found.win() instanceof Verdict.Shown shortest)) {
      return found.win().isRuledOut() ? "cannot be won" : "unknown: the search reached its limit";
    }
    String open = stage == Stage.DONE ? "unknown" : "…";
    Ways ways = found.ways();
    String softlock = found.softlock().isRuledOut() ? "no softlock" : "softlocks " + open;
    if (found.softlock().isShown()) {
      softlock = objective.allowsSoftlocks() ? "softlock allowed" : "softlock";
    }
    return String.join(
        " · ",
        ways == null ? "ways " + open : count(ways.count()),
        "shortest " + shortest.moves().size(),
        softlock);
  }

  private static String count(BigInteger ways) {
    return ways.bitLength() < Integer.SIZE
        ? Words.count(ways.longValue(), "way")
        : "at least 10^" + (ways.toString().length() - 1) + " ways";
  }
}
