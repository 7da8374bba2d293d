package org.fsmgen.jobs.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fsmgen.jobs.Fixtures.SOFTLOCKED;
import static org.fsmgen.jobs.Fixtures.SOUND;
import static org.fsmgen.jobs.Fixtures.UNWINNABLE;

import com.google.gson.JsonParser;
import java.util.List;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.trap.Review;
import org.fsmgen.runtime.table.Table;
import org.junit.jupiter.api.Test;

class ReportsTest {
  @Test
  void theTextTellsTheSoftlockTheWayAndTheTrap() {
    assertThat(ReportText.of(review(SOFTLOCKED)))
        .containsSubsequence(
            "victory: can be won in 1 step, 1 way, can be softlocked",
            "Softlock, after 1 step, 'ask Thug'",
            "Spy is now Silent, for good.",
            "1. ask Thug",
            "1. ask Spy  Spy becomes Talking",
            "1 trap, and no other",
            "Penalty 500")
        .doesNotContain("\033");
  }

  @Test
  void theJsonSaysTheSame() {
    assertThat(ReportJson.of(review(SOFTLOCKED), WaySelection.upTo(5)))
        .isEqualTo(
            JsonParser.parseString(
                """
                {"penalty": 500, "exact": true,
                 "objectives": [
                   {"name": "victory", "winnable": true, "win": ["ask Spy"], "shortest": 1,
                    "wayCount": "1", "ways": [["ask Spy"]], "softlock": ["ask Thug"],
                    "traps": [{"play": ["ask Thug"], "instead": ["ask Spy"]}], "allTraps": true}],
                 "unmet": [{"kind": "softlocks", "subject": "victory", "penalty": 500}]}
                """));
  }

  @Test
  void oneLineCallsOnlyASolutionProved() {
    assertThat(ReportText.inOneLine(review(SOUND).report())).endsWith("is proved");
    assertThat(ReportText.inOneLine(review(UNWINNABLE).report()))
        .contains("victory cannot be won")
        .doesNotContain("proved");
  }

  private static Review review(Table table) {
    ProveJob job = new ProveJob(List.of()).showing(Detail.FULL);
    return job.review(table, job.run(table, Limits.none()), Limits.none());
  }
}
