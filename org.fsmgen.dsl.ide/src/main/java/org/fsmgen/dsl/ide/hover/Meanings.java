package org.fsmgen.dsl.ide.hover;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.fsmgen.dsl.game.AgentDecl;
import org.fsmgen.dsl.game.CounterDecl;
import org.fsmgen.dsl.game.DeedDecl;
import org.fsmgen.dsl.game.LimitDecl;
import org.fsmgen.dsl.game.MayDecl;
import org.fsmgen.dsl.game.NumberDecl;
import org.fsmgen.dsl.game.ObjectiveDecl;
import org.fsmgen.dsl.game.OutcomeDecl;
import org.fsmgen.dsl.game.RemovedDecl;
import org.fsmgen.dsl.game.RenamedDecl;
import org.fsmgen.dsl.game.RetitledDecl;
import org.fsmgen.dsl.game.RoamsClause;
import org.fsmgen.dsl.game.RoutineDecl;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.game.WantsClause;
import org.fsmgen.dsl.lowering.Lowering;
import org.fsmgen.dsl.resource.GameSources;
import org.fsmgen.dsl.scoping.Symbols;
import org.fsmgen.runtime.model.Linear;

/** What a declaration does, where its own words do not say all of it. */
final class Meanings {
  private Meanings() {}

  /** For a line that has no name of its own. */
  static Optional<String> ofLine(EObject line) {
    if (line instanceof RenamedDecl) {
      return Optional.of("Saves, tables and histories with the old name go on under the new one.");
    } else if (line instanceof RetitledDecl) {
      return Optional.of("Saves with this title are of this game.");
    } else if (line instanceof RemovedDecl) {
      return Optional.of("Old saves may hold this, and the game gives it up.");
    } else if (line instanceof RoutineDecl) {
      return Optional.of(
          "The agent goes there when this becomes true: the condition holds, it is in no final"
              + " state, and it has a place of its own, which one that follows has not.");
    } else if (line instanceof DeedDecl deed) {
      return Optional.of(
          "A deed. A character does it when that is next in its plan, and the player at will; either needs the ability"
              + (deed.getTarget() instanceof AgentDecl
                  ? ", and to be at the agent's place."
                  : "."));
    } else if (line instanceof WantsClause goal) {
      return Optional.of(
          (goal.isStanding()
                  ? "A goal that is open whenever it does not hold."
                  : "A goal that is done for good once it is the first open one and holds.")
              + " A character pursues its first open goal.");
    } else if (line instanceof RoamsClause) {
      return Optional.of(
          "Its plans may take each road that has no 'if', at cost 1. The road's effects are the player's alone.");
    }
    return Optional.empty();
  }

  /** Empty if there is nothing to add. */
  static String of(Symbol symbol) {
    if (symbol instanceof CounterDecl counter) {
      return ofCounter(counter);
    } else if (symbol instanceof LimitDecl) {
      return "A step is impossible if it leaves the left side further above the right than it"
          + " was. Events and builds do not heed this.";
    } else if (symbol instanceof MayDecl) {
      return "A move of the world. Proofs take it at any point of a play, any number of times.";
    } else if (symbol instanceof OutcomeDecl) {
      return "An outcome that the engine decides. A play names it after the step, in brackets.";
    }
    return symbol instanceof ObjectiveDecl quest && quest.isRepeatable()
        ? "Each step that makes its condition true wins it. It is softlocked where no play wins"
            + " it again."
        : "";
  }

  /** The game must have no errors, and declare the number. */
  static String range(NumberDecl number, GameSources game, List<Symbol> declared) {
    Lowering lowering = new Lowering(game, declared);
    Linear.Range range =
        Linear.of(lowering.origins().amountOf(number.getValue())).range(lowering.counters());
    return range.min() == range.max()
        ? "Always " + range.min() + "."
        : "Stays within " + range.min() + ".." + range.max() + ".";
  }

  private static String ofCounter(CounterDecl counter) {
    if (counter.isClock()) {
      return "A clock: it only rises. A world that could still be won if the clocks stood still"
          + " is late, and no softlock.";
    } else if (!counter.isWraps()) {
      return "";
    }
    String into = counter.getInto() == null ? "" : Symbols.nameOf(counter.getInto());
    return "With += and -= it goes round"
        + (into.isEmpty() ? "." : ", and each time upward adds 1 to " + into + ".");
  }
}
