package org.fsmgen.dsl.validation;

import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.game.AbilityDecl;
import org.fsmgen.dsl.game.ActionDecl;
import org.fsmgen.dsl.game.BecomesChange;
import org.fsmgen.dsl.game.Change;
import org.fsmgen.dsl.game.CounterDecl;
import org.fsmgen.dsl.game.Goods;
import org.fsmgen.dsl.game.ItemDecl;
import org.fsmgen.dsl.game.NameExpr;
import org.fsmgen.dsl.game.OrientationClause;
import org.fsmgen.dsl.game.StateDecl;
import org.fsmgen.dsl.game.SuccessClause;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.lowering.Expressions;
import org.fsmgen.dsl.lowering.Members;
import org.fsmgen.dsl.lowering.Origins;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.dsl.syntax.Kind;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.table.Row;

/** Warns of things that are declared in vain. */
final class UsageChecks {
  private final Tree tree;
  private final Game game;
  private final Origins origins;
  private final Findings findings;
  private final Set<EObject> mentioned = new HashSet<>();
  private final BitSet statesEntered = new BitSet();
  private final BitSet actionsWithRows = new BitSet();
  private final BitSet actionsThatSucceed = new BitSet();
  private final boolean breeds;

  UsageChecks(Tree tree, RowsInUse used, Origins origins, Findings findings) {
    this.tree = tree;
    this.game = used.game();
    this.origins = origins;
    this.findings = findings;
    this.breeds = !tree.every(OrientationClause.class).isEmpty();
    tree.every(EObject.class).forEach(object -> object.eCrossReferences().forEach(mentioned::add));
    game.agents().stream()
        .mapToInt(Agent::start)
        .filter(state -> state != Agent.NO_STATE)
        .forEach(statesEntered::set);
    tree.every(BecomesChange.class).stream()
        .map(BecomesChange::getPhase)
        .filter(StateDecl.class::isInstance)
        .forEach(state -> statesEntered.set(origins.idOf(state)));
    used.distinct().forEach(this::noteEntries);
    used.distinct().forEach(this::noteAction);
  }

  /** Staying in a state is no way into it, or {@code -> same} would reach every state. */
  private void noteEntries(Row row) {
    if (statesEntered.nextClearBit(0) < game.states().size()) {
      for (int state : row.choices()) {
        if (state != row.cell().state()) {
          statesEntered.set(state);
        }
      }
    }
  }

  private void noteAction(Row row) {
    int id = row.cell().action();
    if (!row.isNone() && !actionsThatSucceed.get(id)) {
      Action action = game.actions().get(id);
      actionsWithRows.set(id);
      actionsThatSucceed.set(
          id, row.choices().stream().filter(statesEntered::get).anyMatch(action::succeedsIn));
    }
  }

  void run() {
    constantCounters();
    for (Symbol symbol : tree.symbols()) {
      if (!mentioned.contains(symbol) && isUnused(symbol)) {
        String name = Kind.of(symbol).word() + " " + symbol.getName();
        findings.add(
            Code.UNUSED,
            Positions.ofName(symbol),
            "nothing uses the " + name + "; " + advice(symbol) + ", or remove it");
      } else if (symbol instanceof ActionDecl action
          && !actionsThatSucceed.get(origins.idOf(action))) {
        Members.of(action.getMembers(), SuccessClause.class)
            .findFirst()
            .ifPresent(clause -> neverSucceeds(action, clause));
      }
    }
  }

  private void constantCounters() {
    Set<CounterDecl> tested =
        tree.every(NameExpr.class).stream()
            .flatMap(it -> Expressions.counterOf(it).stream())
            .collect(Collectors.toCollection(LinkedHashSet::new));
    Stream.concat(tree.every(Change.class).stream(), tree.every(Goods.class).stream())
        .forEach(it -> Expressions.counterIn(it).ifPresent(tested::remove));
    tree.every(CounterDecl.class).forEach(it -> tested.remove(it.getInto()));
    for (CounterDecl counter : tested) {
      String name = Wording.escape(counter.getName());
      findings.add(
          Code.CONSTANT_COUNTER,
          Positions.ofName(counter),
          counter.getName()
              + " is read and never changed, so only its start is proved; "
              + (counter.isClock()
                  ? "let time pass, as in 'may time_passes then " + name + " += 1'"
                  : "if players differ in it, set it in a build, as in 'build Strong then "
                      + name
                      + " = "
                      + counter.getMax()
                      + "'"));
    }
  }

  /** Whether a thing that nobody names also has no part to play unnamed. */
  private boolean isUnused(Symbol symbol) {
    return switch (Kind.of(symbol)) {
      case STATE -> !statesEntered.get(origins.idOf(symbol));
      case ACTION -> !actionsWithRows.get(origins.idOf(symbol));
      case ITEM -> ((ItemDecl) symbol).getMembers().isEmpty();
      // Even without a deed, an ability with an orientation tips its owner to good or bad.
      case ABILITY ->
          !(breeds && (((AbilityDecl) symbol).isGood() || ((AbilityDecl) symbol).isBad()));
      case FACT, COUNTER, NUMBER, FLAG, TRAIT, KIND, STAGE -> true;
      case PLACE,
          BUILD,
          LINE,
          AGENT,
          GROUP,
          CONDITION,
          QUEST,
          NEVER,
          BODY_PART,
          LIMIT,
          MAY,
          OUTCOME ->
          false;
    };
  }

  private static String advice(Symbol symbol) {
    return switch (Kind.of(symbol)) {
      case STATE -> "let a rule lead to it";
      case ACTION -> "give an agent a rule for it";
      case ITEM -> "let someone hold it";
      case FACT -> "let someone know it";
      case KIND -> "give it to an agent with 'like'";
      case STAGE -> "let the quest get there with 'becomes'";
      case ABILITY -> "write a deed for it with 'to'";
      default -> "use it in a condition or an effect";
    };
  }

  private void neverSucceeds(ActionDecl declared, SuccessClause clause) {
    Action action = game.actions().get(origins.idOf(declared));
    List<String> states =
        action.success().stream().map(id -> game.states().get(id).name()).toList();
    findings.add(
        Code.UNREACHABLE_SUCCESS,
        Positions.of(clause),
        action.name()
            + " never succeeds: none of its rows can lead to "
            + Prose.either(states)
            + "; add a rule that does, or check the 'valid' lines");
  }
}
