package org.fsmgen.dsl.repair;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.dsl.resource.GameSources;
import org.fsmgen.dsl.resource.Manuscript;
import org.fsmgen.dsl.resource.Manuscript.Insertion;
import org.fsmgen.dsl.validation.GameChecker.CheckedGame;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.runtime.author.analysis.Findings;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.patch.Cut;
import org.fsmgen.runtime.author.patch.Resumed;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.StuckSave;
import org.fsmgen.runtime.author.score.Unmet;
import org.fsmgen.runtime.author.tablefile.TableFile;
import org.fsmgen.runtime.author.trap.Plays;
import org.fsmgen.runtime.author.trap.TrapAnalysis;
import org.fsmgen.runtime.author.trap.Traps;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Comparison;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/**
 * One version of a game: its texts, its table, and what is proved of them. One thread at a time may
 * use it.
 */
public final class Revision {
  private final Manuscript manuscript;
  private final CheckedGame checked;
  private final TrapAnalysis trapAnalysis;
  private final Map<Integer, Traps> traps = new HashMap<>();
  private final ProveJob prover;
  private final Neighbours neighbours;
  private final Supplier<Plays> plays = Suppliers.memoize(() -> new Plays(interpreter()));
  private @Nullable Report report;

  private Revision(
      Manuscript manuscript,
      CheckedGame checked,
      Table table,
      ProveJob prover,
      Neighbours neighbours) {
    this.manuscript = manuscript;
    this.checked = checked;
    this.trapAnalysis = new TrapAnalysis(new Interpreter(table));
    this.prover = prover.forTrial();
    this.neighbours = neighbours;
  }

  /** The table must be one for these texts. */
  public static Revision of(
      Manuscript manuscript, Table table, ProveJob prover, Neighbours neighbours) {
    return new Revision(manuscript, new GameLoader().check(manuscript), table, prover, neighbours);
  }

  /** Empty if the game has an error, or no table. */
  static Optional<Revision> of(
      Manuscript manuscript,
      Function<Rows, Optional<Table>> tables,
      ProveJob prover,
      Neighbours neighbours) {
    CheckedGame checked = new GameLoader().check(manuscript);
    return checked
        .rows()
        .flatMap(tables)
        .map(table -> new Revision(manuscript, checked, table, prover, neighbours));
  }

  /** Empty if the edit brings an error, a warning, or an open row that the table lacks. */
  Optional<Revision> with(List<Insertion> edit) {
    return revised(manuscript.with(edit), rows -> TableFile.carried(table(), rows));
  }

  Optional<Revision> revised(Manuscript edited, Function<Rows, Optional<Table>> tables) {
    return of(edited, tables, prover, neighbours)
        .filter(next -> Multisets.containsOccurrences(codes(checked), codes(next.checked)));
  }

  public Manuscript manuscript() {
    return manuscript;
  }

  public Table table() {
    return interpreter().table();
  }

  Interpreter interpreter() {
    return trapAnalysis.interpreter();
  }

  Plays plays() {
    return plays.get();
  }

  Variables variables() {
    return plays().variables();
  }

  /**
   * What a formula of another revision says here, where the proofs' own variables may have moved.
   */
  Formula adopted(Formula formula, Revision other) {
    Variables theirs = other.variables();
    return formula.replace(
        test -> {
          Sort sort = theirs.sortOf(test.variable());
          int subject = theirs.subjectOf(test.variable());
          if (sort != Sort.TALLY || game().tallies().equals(other.game().tallies())) {
            return Formula.test(variables().of(sort, subject), test.values());
          }
          Amount sum = other.game().tallies().all().get(subject).amount();
          List<Condition> ranges = new ArrayList<>();
          test.values()
              .forEachRange(
                  (low, high) ->
                      ranges.add(
                          new Condition.And(
                              List.of(
                                  new Condition.CompareAmounts(
                                      sum, Comparison.AT_LEAST, Amount.of(low)),
                                  new Condition.CompareAmounts(
                                      sum, Comparison.AT_MOST, Amount.of(high))))));
          return Formulas.of(new Condition.Or(ranges), variables(), Player.ID);
        });
  }

  /** A step of another revision, whose exchanges may have other numbers. */
  Step adopted(Step step, Revision other) {
    Step.Act act = step.act().filter(it -> it.exchange().isPresent()).orElse(null);
    if (act == null) {
      return step;
    }
    List<Effect> deal = other.game().exchanges().get(act.exchange().orElseThrow()).deal();
    int exchange = Iterables.indexOf(game().exchanges(), each -> each.deal().equals(deal));
    Step same = new Step.Act(act.action(), act.agent(), OptionalInt.of(exchange));
    if (step.outcomeName().isPresent()) {
      return same.decidedAs(step.outcomeName().getAsInt());
    }
    return step.outcome().isPresent() ? same.withOutcome(step.outcome().getAsInt()) : same;
  }

  Neighbours neighbours() {
    return neighbours;
  }

  public Game game() {
    return table().game();
  }

  public TrapAnalysis trapAnalysis() {
    return trapAnalysis;
  }

  /** Whether the games that share a file with this one are still saved as it read them. */
  public boolean knowsItsNeighboursOnDisk() {
    return neighbours.areAsIn(Neighbours.onDisk(manuscript));
  }

  GameSources sources() {
    return checked.sources();
  }

  /** Worked out once, within the limits of the first call. */
  public Report report(Limits limits) {
    if (report == null) {
      report = prover.run(table(), limits);
    }
    return report;
  }

  /** Or -1. */
  int idOf(String objective) {
    return Iterables.indexOf(game().objectives(), each -> each.name().equals(objective));
  }

  Question question(int objective) {
    return plays().questionOf(game().objectives().get(objective));
  }

  /** The objectives that are shown to miss a demand of this kind. */
  IntStream faulty(Demand.Kind kind, Limits limits) {
    return report(limits).unmet().stream()
        .map(Unmet::demand)
        .filter(demand -> demand.kind() == kind)
        .mapToInt(demand -> idOf(demand.subject()))
        .filter(id -> id >= 0);
  }

  /** Whether the proof went through the objective's worlds one by one. */
  boolean isSmall(int objective, Limits limits) {
    return report(limits).objectives().get(objective).clues().isEmpty();
  }

  /** Worked out once. */
  public Traps traps(int objective, Limits limits) {
    Findings found = report(limits).objectives().get(objective);
    return traps.computeIfAbsent(
        objective, id -> trapAnalysis.traps(game().objectives().get(id), found, limits));
  }

  Optional<StuckSave> stuckSave(int objective, Limits limits) {
    return report(limits).stuckSave(game().objectives().get(objective).name());
  }

  boolean spares(Cut cut, Limits limits) {
    return prover.spares(table(), cut, limits);
  }

  /** Whether a save that another revision loads can be won here. */
  Verdict winFrom(StuckSave stuck, int objective, Limits limits) {
    World loaded = stuck.loadInto(table()).world();
    return Resumed.win(interpreter(), loaded, game().objectives().get(objective), limits);
  }

  private static Multiset<Code> codes(CheckedGame checked) {
    return HashMultiset.create(checked.findings().stream().map(Finding::code).toList());
  }
}
