package org.fsmgen.export.pddl;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.naming.Words;
import org.fsmgen.export.template.PddlView;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/** Turns a problem into actions over atoms. */
final class Grounding {
  private static final String WON = "(won)";

  private record Case(Formula guard, List<String> effects) {}

  private final Problem problem;
  private final Atoms atoms;
  private final Domains domains;
  private final PddlFormulas literals;
  private final Allowance allowance;
  private final List<PddlView.Action> actions = new ArrayList<>();

  Grounding(Problem problem, Allowance allowance) throws ExportException {
    this.problem = problem;
    this.allowance = allowance;
    this.atoms = new Atoms(problem.start().variables());
    this.domains = new Domains(problem);
    this.literals = new PddlFormulas(atoms, domains);
  }

  /** Each step is one action, unless events are left or a planner would have more than so many. */
  PddlView view(String name, int mostWholeSteps) throws ExportException {
    Formula goal = literals.simplify(problem.goal());
    double whole = literals.terms(goal, variable -> false);
    whole += problem.slice().moves().stream().mapToDouble(this::actionsIfWhole).sum();
    List<String> between = List.of();
    List<String> start = new ArrayList<>();
    if (problem.slice().events().isEmpty() && whole <= mostWholeSteps) {
      addWholeSteps();
    } else {
      Agenda agenda = new Agenda(atoms);
      Round round = new Round(problem.slice().events(), atoms, literals, agenda.clear());
      addStepsInParts(goal, agenda, round);
      between = List.of(agenda.clear());
      start.addAll(joined(between, round.holding(problem.start())));
    }
    for (int variable : domains.variables()) {
      start.addAll(literals.holding(variable, problem.start().get(variable)));
    }
    String claimed = goal(goal, between);
    return new PddlView(
        Words.ascii(name).lower("-"),
        problem.notes(),
        !between.isEmpty(),
        literals.requirements(),
        atoms.morePredicates(),
        atoms.constants(),
        actions,
        start,
        claimed);
  }

  /** Planners turn any goal but a list of atoms into axioms, so a free last action claims it. */
  private String goal(Formula goal, List<String> between) throws ExportException {
    if (goal.isFalse()) {
      return WON;
    }
    List<String> needs = joined(between, literals.conjuncts(goal));
    if (!goal.isTrue() && goal.conjuncts().stream().allMatch(literals::isAtom)) {
      return "(and " + String.join(" ", needs) + ")";
    }
    add("claim the goal", "claim the goal", needs, List.of(WON), 0);
    return WON;
  }

  private void addWholeSteps() throws ExportException {
    for (Move move : problem.slice().moves()) {
      for (Case each : cases(move)) {
        add(move, literals.conjuncts(each.guard()), each.effects());
      }
    }
  }

  private void addStepsInParts(Formula goal, Agenda agenda, Round round) throws ExportException {
    literals.nameTestsOf(goal);
    problem.slice().rules().forEach(rule -> literals.nameTestsOf(literals.simplify(rule.guard())));
    round.turns().forEach(turn -> literals.nameTestsOf(turn.guard().negate()));
    Formula gate = literals.simplify(problem.gate());
    String ready = agenda.clear();
    if (!gate.isTrue()) {
      literals.nameTestsOf(gate);
      ready = atoms.invent("due", "step");
      settle(agenda.clear(), gate, ready, List.of());
    }
    for (Move move : problem.slice().moves()) {
      addFirstPart(move, ready, List.of(), List.of(), round.after(move, agenda.clear()), agenda);
    }
    for (Round.Turn turn : round.turns()) {
      addTurn(turn, round, agenda);
    }
    for (Agenda.Entry entry : agenda.entries()) {
      int variable = entry.change().variable();
      for (int value : entry.values()) {
        int next = entry.change().apply(value);
        settle(
            entry.due(),
            Formula.is(variable, value),
            entry.next(),
            next == value ? List.of() : literals.assign(variable, List.of(value), next));
      }
    }
  }

  /** In every world, one action asks the event and one arms it. */
  private void addTurn(Round.Turn turn, Round round, Agenda agenda) throws ExportException {
    Formula fails = turn.guard().negate();
    addFirstPart(
        turn.event(),
        turn.asked(),
        List.of(turn.armed()),
        swap(turn.armed(), turn.disarmed()),
        round.after(turn),
        agenda);
    add("settle", "", List.of(turn.asked(), turn.disarmed()), swap(turn.asked(), turn.passed()), 0);
    settle(turn.asked(), fails, turn.passed(), List.of());
    settle(turn.arming(), fails, turn.done(), swap(turn.disarmed(), turn.armed()));
    settle(turn.arming(), turn.guard(), turn.done(), List.of());
  }

  private void settle(String due, Formula guard, String next, List<String> effects)
      throws ExportException {
    if (!guard.isFalse()) {
      add(
          "settle",
          "",
          joined(List.of(due), literals.conjuncts(guard)),
          joined(swap(due, next), effects),
          0);
    }
  }

  /**
   * The action that begins a step or an event where {@code from} is due, and leads on to {@code
   * to}.
   */
  private void addFirstPart(
      Move move,
      String from,
      List<String> alsoNeeds,
      List<String> alsoDoes,
      String to,
      Agenda agenda)
      throws ExportException {
    Formula guard = literals.simplify(move.guard());
    if (guard.isFalse()) {
      return;
    }
    // The variable with most values is settled last, where most steps share its actions.
    List<Change> changes = new ArrayList<>(move.changes());
    changes.sort(
        Comparator.comparing((Change it) -> -domains.of(it.variable()).size())
            .thenComparing(Change::variable));
    List<String> effects = new ArrayList<>(alsoDoes);
    String due = to;
    for (Change change : changes) {
      List<Integer> before = before(guard, change);
      if (before.isEmpty()) {
        return;
      } else if (dependsOn(before, change)) {
        due = agenda.before(due, change, before);
      } else {
        effects.addAll(literals.assign(change.variable(), before, change.apply(before.get(0))));
      }
    }
    add(
        move,
        joined(joined(List.of(from), alsoNeeds), literals.conjuncts(guard)),
        joined(effects, swap(from, due)));
  }

  private void add(Move move, List<String> needs, List<String> effects) throws ExportException {
    String text = move.label().text(problem.start().variables().game());
    if (move.isEvent()) {
      add("settle", text, needs, effects, 0);
    } else {
      add(text, text, needs, effects, problem.cost().applyAsLong(move));
    }
  }

  private void add(String name, String about, List<String> needs, List<String> effects, long cost)
      throws ExportException {
    PddlView.Action action = new PddlView.Action(atoms.fresh(name), about, needs, effects, cost);
    allowance.spend(action);
    actions.add(action);
  }

  private double actionsIfWhole(Move move) {
    Formula guard = literals.simplify(move.guard());
    Set<Integer> split = new HashSet<>();
    double cases = 1;
    for (Change change : move.changes()) {
      List<Integer> before = before(guard, change);
      if (dependsOn(before, change)) {
        split.add(change.variable());
        cases *= before.size();
      }
    }
    return guard.isFalse() ? 0 : cases * literals.terms(guard, split::contains);
  }

  /** A change that depends on the old value takes one action for each such value. */
  private List<Case> cases(Move move) {
    Formula guard = literals.simplify(move.guard());
    List<Case> cases = guard.isFalse() ? List.of() : List.of(new Case(guard, List.of()));
    for (Change change : move.changes()) {
      List<Integer> before = before(guard, change);
      List<Case> next = new ArrayList<>();
      for (Case each : cases) {
        if (before.isEmpty() || dependsOn(before, change)) {
          before.forEach(value -> next.add(assuming(each, change, value)));
        } else {
          next.add(
              extend(
                  each,
                  each.guard(),
                  literals.assign(change.variable(), before, change.apply(before.get(0)))));
        }
      }
      cases = next;
    }
    return cases.stream().filter(each -> !each.guard().isFalse()).toList();
  }

  private List<Integer> before(Formula guard, Change change) {
    return domains.of(change.variable(), guard.narrow(change.variable(), Values.ALL)::contains);
  }

  private static boolean dependsOn(List<Integer> before, Change change) {
    return before.stream().map(change::apply).distinct().limit(2).count() > 1;
  }

  private Case assuming(Case sofar, Change change, int value) {
    int variable = change.variable();
    Formula rest =
        sofar
            .guard()
            .replace(
                test ->
                    test.variable() == variable
                        ? Formula.constant(test.values().contains(value))
                        : test);
    return extend(
        sofar,
        Formula.all(List.of(rest, Formula.is(variable, value))),
        literals.assign(variable, List.of(value), change.apply(value)));
  }

  private static Case extend(Case sofar, Formula guard, List<String> more) {
    return new Case(guard, joined(sofar.effects(), more));
  }

  private static List<String> swap(String old, String next) {
    return old.equals(next) ? List.of() : List.of("(not " + old + ")", next);
  }

  private static List<String> joined(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
