package org.fsmgen.dsl.validation;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.dsl.diagnostics.IssueData;
import org.fsmgen.dsl.game.AgentDecl;
import org.fsmgen.dsl.game.RuleDecl;
import org.fsmgen.dsl.game.Target;
import org.fsmgen.dsl.lowering.Blocks;
import org.fsmgen.dsl.lowering.Origins;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.model.ReactionRule;
import org.fsmgen.runtime.model.Valid;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.table.Cell;
import org.fsmgen.runtime.table.Cells;
import org.fsmgen.runtime.table.Row;

/**
 * Checks each row against the {@code valid} lines. A rule gets one error, not one for each cell.
 */
final class TransitionChecks {
  private final RowsInUse used;
  private final Game game;

  private final Origins origins;
  private final Findings findings;
  private final Set<Object> reported = Collections.newSetFromMap(new IdentityHashMap<>());

  TransitionChecks(RowsInUse used, Origins origins, Findings findings) {
    this.used = used;
    this.game = used.game();

    this.origins = origins;
    this.findings = findings;
  }

  void run() {
    for (Row row : used.distinct()) {
      // A generated row has just the valid states for choices.
      if (row.isNone() || (row.rule() == null && !row.choices().isEmpty())) {
        continue;
      }
      ReactionRule rule = row.rule();
      List<Integer> valid = used.cellsOf(row).validStates(row.cell());
      if (valid.isEmpty()) {
        noValidState(row);
      } else if (rule != null) {
        targets(rule, row, valid);
        if (row.isOpen()) {
          openRule(origins.of(rule));
        }
      }
    }
  }

  private void noValidState(Row row) {
    List<Valid> limits = used.cellsOf(row).limits(row.cell());
    Valid last = limits.get(limits.size() - 1);
    if (reported.add(last)) {
      Position here = last.position();
      List<String> others =
          limits.subList(0, limits.size() - 1).stream()
              .map(limit -> Prose.line(limit.position(), here))
              .toList();
      findings.add(
          Code.NO_VALID_STATE,
          here,
          "no state is valid after "
              + describe(row.cell(), limits)
              + ", since every 'valid' line that matches must allow it; let this one share a state with "
              + Prose.all(others));
    }
  }

  private void targets(ReactionRule rule, Row row, List<Integer> valid) {
    Cell cell = row.cell();
    for (Target target : origins.of(rule).getTargets()) {
      int state = target.isSame() ? cell.state() : origins.idOf(target.getState());
      if (Collections.binarySearch(valid, state) < 0 && reported.add(target)) {
        invalid(target, state, row, valid);
      }
    }
  }

  private void invalid(Target target, int state, Row row, List<Integer> valid) {
    Cell cell = row.cell();
    Valid limit =
        used.cellsOf(row).limits(cell).stream()
            .filter(line -> !Cells.resolve(line.targets(), cell).contains(state))
            .findFirst()
            .orElseThrow();
    Position here = Positions.of(target);
    String name = target.isSame() ? "staying in " + name(state) : name(state);
    List<String> allowed =
        limit.targets().stream().map(id -> id == ReactionRule.SAME ? "same" : name(id)).toList();
    findings.add(
        new Finding(
            Code.INVALID_TRANSITION,
            here,
            name
                + " is not valid after "
                + describe(cell, List.of(limit))
                + "; "
                + Prose.line(limit.position(), here)
                + " allows "
                + Prose.either(allowed),
            IssueData.replacingWith(valid.stream().map(id -> Wording.escape(name(id))).toList())));
  }

  private void openRule(RuleDecl rule) {
    AgentDecl agent = Blocks.agentOf(rule).orElse(null);
    if (agent != null && agent.isFixed() && reported.add(rule)) {
      findings.add(
          Code.OPEN_RULE_IN_FIXED_AGENT,
          Positions.of(rule),
          agent.getName()
              + " is fixed, so its rules cannot leave a choice; name one state, or remove 'fixed'");
    }
  }

  /** The cell, in as much detail as the lines that limit it. */
  private String describe(Cell cell, List<Valid> limits) {
    boolean byState =
        limits.stream()
            .anyMatch(
                it -> !it.pattern().states().isEmpty() || it.targets().contains(ReactionRule.SAME));
    boolean byRelation = limits.stream().anyMatch(it -> !it.pattern().relations().isEmpty());
    return game.actions().get(cell.action()).name()
        + (byState ? " from " + name(cell.state()) : "")
        + (byRelation ? " when " + cell.relation().keyword() : "");
  }

  private String name(int state) {
    return game.states().get(state).name();
  }
}
