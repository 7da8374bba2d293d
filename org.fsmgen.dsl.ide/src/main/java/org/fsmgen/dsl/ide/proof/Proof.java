package org.fsmgen.dsl.ide.proof;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.dsl.report.Words;
import org.fsmgen.runtime.analysis.Findings;
import org.fsmgen.runtime.analysis.compose.Ways;
import org.fsmgen.runtime.analysis.engine.Verdict;
import org.fsmgen.runtime.model.Objective;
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

  Proof with(Report report) {
    Map<String, Findings> known = new HashMap<>();
    report.objectives().forEach(found -> known.put(found.name(), found));
    return new Proof(rows, report.isFinal() ? Stage.DONE : stage, picks, known);
  }

  /** Such as "3 ways · shortest 4 · no softlock", or "a win in 31 steps · no softlock". */
  public String summary(Objective objective) {
    Findings found = findings.get(objective.name());
    if (found == null || found.win().isPending()) {
      return switch (stage) {
        case NO_TABLE -> "not analysed: evolve a table";
        case DONE -> "not analysed";
        case SEARCHING -> "analysing…";
      };
    }
    if (!(found.win() instanceof Verdict.Shown win)) {
      return found.win().isRuledOut() ? "cannot be won" : "unknown: the search reached its limit";
    }
    List<String> parts = new ArrayList<>();
    Ways ways = found.ways();
    if (ways != null) {
      parts.add(count(ways.count()));
    }
    int steps = win.moves().size();
    parts.add(win.isShortest() ? "shortest " + steps : "a win in " + Words.count(steps, "step"));
    if (found.softlock().isShown()) {
      parts.add(objective.allowsSoftlocks() ? "softlock allowed" : "softlock");
    } else if (found.softlock().isRuledOut()) {
      parts.add("no softlock");
    } else {
      parts.add(
          found.softlock().isPending() && stage != Stage.DONE
              ? "softlocks …"
              : "softlocks unknown");
    }
    return String.join(" · ", parts);
  }

  private static String count(BigInteger ways) {
    return ways.bitLength() < Integer.SIZE
        ? Words.count(ways.longValue(), "way")
        : "at least 10^" + (ways.toString().length() - 1) + " ways";
  }
}
