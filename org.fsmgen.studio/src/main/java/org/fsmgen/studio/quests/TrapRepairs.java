package org.fsmgen.studio.quests;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.fsmgen.dsl.repair.Repair;
import org.fsmgen.dsl.repair.Repairs;
import org.fsmgen.dsl.repair.RevisedFiles;
import org.fsmgen.dsl.repair.Revision;
import org.fsmgen.export.chart.Chart;
import org.fsmgen.jobs.JobException;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.author.analysis.Findings;
import org.fsmgen.runtime.author.trap.Reason;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.author.trap.Traps;
import org.fsmgen.studio.project.StepView;
import org.fsmgen.studio.web.Call;
import org.fsmgen.studio.web.Rejection;

/** The traps of one table and their repairs. Each is worked out once, when first asked for. */
final class TrapRepairs {
  /** The traps of one objective. */
  record TrapsView(List<TrapView> traps, boolean areAll) {}

  /**
   * A trap, what it lights and loses in the chart, and the win that it spoils, which nobody can
   * play if it is unhurried.
   */
  record TrapView(
      List<String> steps,
      String place,
      String reason,
      Trail trail,
      Set<String> lost,
      PlayView spoiled,
      boolean isUnhurried) {}

  /** A repair, with the lines that it takes away and adds, each after a minus or a plus. */
  record RepairView(String title, List<String> lines) {}

  private final Study study;
  private Supplier<Revision> revision;
  private final Map<Integer, Traps> traps = new ConcurrentHashMap<>();
  private final Map<Trap, List<Repair>> repairs = new HashMap<>();

  TrapRepairs(Study study) {
    this.study = study;
    this.revision = Suppliers.memoize(study::revision);
  }

  TrapsView traps(int objective) throws Rejection {
    Traps found = trapsOf(objective);
    return new TrapsView(
        found.found().stream().map(trap -> view(trap, objective)).toList(), found.areAll());
  }

  private TrapView view(Trap trap, int objective) {
    Reason reason = study.trapAnalysis().why(trap, study.limits());
    Chart chart = study.toUnfold(objective);
    return new TrapView(
        StepView.texts(study.game(), trap.play()),
        Prose.place(trap.position(study.interpreter())),
        reason.text(),
        Trail.intoSoftlock(chart, study.interpreter(), trap.play(), reason.lost()),
        Trail.needsAmong(chart, reason.lost()),
        PlayView.of(study.game(), trap.instead()),
        trap.isUnhurried());
  }

  synchronized List<RepairView> repairs(Call call) throws Rejection {
    // An edit of another game brings no new edition of this one, but outdates its repairs.
    if (!revision.get().knowsItsNeighboursOnDisk()) {
      revision = Suppliers.memoize(study::revision);
      repairs.clear();
    }
    return repairsOf(call).stream()
        .map(
            repair ->
                new RepairView(
                    repair.text(),
                    files(repair).diff().stream()
                        .filter(line -> line.matches("[-+](?!--|\\+\\+).+"))
                        .toList()))
        .toList();
  }

  /** Says which files it wrote. */
  synchronized List<String> mend(Call call, Path table) throws Rejection {
    List<Repair> offered = repairsOf(call);
    try {
      return files(offered.get(call.idIn("repair", offered))).write(table).stream()
          .map(file -> String.valueOf(file.getFileName()))
          .toList();
    } catch (JobException trouble) {
      throw Rejection.impossible(trouble.getMessage());
    }
  }

  private RevisedFiles files(Repair repair) {
    return new RevisedFiles(revision.get(), repair.result());
  }

  private List<Repair> repairsOf(Call call) throws Rejection {
    List<Trap> found = trapsOf(call.idIn("objective", study.game().objectives())).found();
    return repairs.computeIfAbsent(
        found.get(call.idIn("trap", found)),
        trap -> new Repairs(revision.get(), trap, study.limits()).all());
  }

  private Traps trapsOf(int objective) throws Rejection {
    Findings found = study.report().objectives().get(objective);
    if (!found.softlock().isShown() || !found.win().isShown()) {
      throw Rejection.impossible("no softlock is known");
    }
    return traps.computeIfAbsent(
        objective,
        id -> study.trapAnalysis().traps(study.game().objectives().get(id), found, study.limits()));
  }
}
