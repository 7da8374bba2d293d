package org.fsmgen.runtime.score;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.fsmgen.runtime.analysis.Inquiry;
import org.fsmgen.runtime.analysis.Verdict;
import org.fsmgen.runtime.analysis.compose.Use;
import org.fsmgen.runtime.analysis.compose.Ways;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.analysis.slice.Mechanics;
import org.fsmgen.runtime.analysis.slice.Question;
import org.fsmgen.runtime.play.Move;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;
import org.jspecify.annotations.Nullable;

/** Judges a table by its game's demands. */
public final class Scorer {
  private final Criteria criteria;
  private final Map<Question, Findings> findings;
  private final Set<Use> used = new HashSet<>();
  private final List<Unmet> unmet = new ArrayList<>();
  private final Set<Undecided> unknown = new LinkedHashSet<>();

  /** An objective whose ways are missing, so that what the others do not use may yet be used. */
  private @Nullable Findings withoutWays;

  private Scorer(Criteria criteria, Map<Question, Findings> findings) {
    this.criteria = criteria;
    this.findings = findings;
  }

  public static Report score(Table table, Detail detail, Limits limits) {
    return score(table, detail, limits, Inquiry.Method.AUTOMATIC);
  }

  public static Report score(Table table, Detail detail, Limits limits, Inquiry.Method method) {
    Mechanics mechanics = Mechanics.of(table, World.start(table.game()));
    return score(mechanics, Criteria.of(table.rows()), detail, limits, method);
  }

  /** Judges some moves, which need not be a whole game's, by some criteria. */
  public static Report score(
      Mechanics mechanics, Criteria criteria, Detail detail, Limits limits, Inquiry.Method method) {
    Set<Question> questions = new LinkedHashSet<>(criteria.objectives());
    criteria.demands().forEach(demand -> demand.question().ifPresent(questions::add));
    Examiner examiner = new Examiner(mechanics, criteria, detail, method);
    return new Scorer(criteria, examiner.examine(List.copyOf(questions), limits)).report();
  }

  private Report report() {
    List<Findings> objectives = criteria.objectives().stream().map(this::findingsOf).toList();
    for (Findings objective : objectives) {
      noteIfUnknown(Demand.Kind.WINNABLE, objective.name(), objective.win());
      noteIfUnknown(Demand.Kind.SOFTLOCKS, objective.name(), objective.softlock());
      noteIfUnknown(Demand.Kind.WAYS, objective.name(), objective.waysUnknown());
      Ways ways = objective.ways();
      if (ways != null) {
        used.addAll(ways.used());
      } else if (withoutWays == null) {
        withoutWays = objective;
      }
    }
    criteria.demands().forEach(this::judge);
    return new Report(objectives, unmet, List.copyOf(unknown));
  }

  private void judge(Demand demand) {
    if (demand.terms() instanceof Demand.About about) {
      judge(demand, about, findingsOf(about.question()));
    } else if (demand.terms() instanceof Demand.Using using) {
      if (used.contains(using.use())) {
        return;
      }
      if (withoutWays == null) {
        miss(demand, 1, List.of());
      } else {
        noteIfUnknown(demand.kind(), demand.subject(), withoutWays.waysUnknown());
      }
    } else {
      miss(demand, 1, List.of());
    }
  }

  private void judge(Demand demand, Demand.About about, Findings found) {
    Ways ways = found.ways();
    switch (demand.kind()) {
      case WINNABLE -> miss(demand, found.win().isRuledOut() ? 1 : 0, List.of());
      case SOFTLOCKS -> missIfShown(demand, found.softlock());
      case NEVER -> missIfShown(demand, found.win());
      case WAYS -> {
        if (ways != null && ways.count().compareTo(BigInteger.valueOf(about.least())) < 0) {
          miss(demand, about.least() - ways.count().longValue(), List.of());
        }
      }
      default -> {
        noteIfUnknown(demand.kind(), demand.subject(), found.win());
        if (found.win() instanceof Verdict.Shown shortest) {
          long steps = shortest.moves().size();
          miss(demand, Math.max(about.least() - steps, steps - about.most()), shortest.moves());
        }
      }
    }
  }

  private void missIfShown(Demand demand, Verdict verdict) {
    noteIfUnknown(demand.kind(), demand.subject(), verdict);
    if (verdict instanceof Verdict.Shown shown) {
      miss(demand, 1, shown.moves());
    }
  }

  private void miss(Demand demand, long misses, List<Move> moves) {
    if (misses > 0) {
      unmet.add(new Unmet(demand, misses, moves));
    }
  }

  private void noteIfUnknown(Demand.Kind kind, String subject, @Nullable Verdict verdict) {
    if (verdict instanceof Verdict.Unknown limit) {
      unknown.add(new Undecided(kind, subject, limit.reason()));
    }
  }

  private Findings findingsOf(Question question) {
    return Objects.requireNonNull(findings.get(question));
  }
}
