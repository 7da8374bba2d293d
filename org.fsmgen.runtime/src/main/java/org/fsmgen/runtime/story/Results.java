package org.fsmgen.runtime.story;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Line;
import org.fsmgen.runtime.model.May;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.playtest.Consequence;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/** Whole sentences for steps, and for what comes of steps and deeds. */
final class Results {
  private final Variables variables;
  private final Game game;
  private final Narrator narrator;

  Results(Variables variables, Narrator narrator) {
    this.variables = variables;
    this.game = variables.game();
    this.narrator = narrator;
  }

  /** "Keeper strolls: Keeper enters Yard." */
  String happens(Step.Happen step, Trace trace) {
    May may = game.mays().get(step.may());
    String words = English.words(may.name());
    return (may.self() == Player.ID
            ? English.capitalised(words)
            : game.nameOf(may.self()) + " " + English.conjugated(words))
        + clauses(trace.net()).map(changes -> ": " + changes).orElse("")
        + ".";
  }

  String takes(Step step) {
    String outcome =
        step.outcomeName().stream()
            .mapToObj(id -> " (" + game.outcomes().get(id).name() + ")")
            .collect(Collectors.joining());
    return "The player " + phrase(step) + outcome + ".";
  }

  String says(int id) {
    Line line = game.lines().get(id);
    return line.text().isEmpty()
        ? "The line " + line.name() + " is said."
        : "It is said: \"" + line.text() + "\"";
  }

  /** The changes that the step's own sentence does not tell. */
  List<Trace.Changed> of(Step step, Trace trace) {
    OptionalInt place = step.get(Step.Part.PLACE);
    return trace.net().stream()
        .filter(change -> !variables.isOf(Sort.BUILD, change.variable()))
        .filter(change -> place.isEmpty() || !isArrival(change, Player.ID, place.getAsInt()))
        .toList();
  }

  /**
   * The same for a deed, whose verb stands for what it does itself to flags, traits and counters.
   */
  List<Trace.Changed> of(Deed deed, int doer, Trace trace) {
    Set<Integer> told = new HashSet<>();
    for (int at = 0; at < trace.entries().size(); at++) {
      if (trace.entries().get(at) instanceof Trace.Changed change
          && variables.canBeAsked(change.variable())
          && (at >= trace.own() || !goesWithoutSaying(change, deed, doer))) {
        told.add(change.variable());
      }
    }
    return told.isEmpty()
        ? List.of()
        : trace.net().stream().filter(change -> told.contains(change.variable())).toList();
  }

  Optional<String> sentence(List<Trace.Changed> changes) {
    return clauses(changes).map(text -> "So " + text + ".");
  }

  private boolean goesWithoutSaying(Trace.Changed change, Deed deed, int doer) {
    Sort sort = variables.sortOf(change.variable());
    return sort == Sort.FLAG
        || sort == Sort.TRAIT
        || sort == Sort.COUNTER
        || (deed.isWalk() && isArrival(change, doer, deed.target().id()));
  }

  private boolean isArrival(Trace.Changed change, int who, int place) {
    return change.variable() == variables.place(who) && change.after() == place;
  }

  private Optional<String> clauses(List<Trace.Changed> changes) {
    List<Trace.Changed> seen =
        changes.stream().filter(change -> variables.canBeAsked(change.variable())).toList();
    List<String> clauses = Consequence.of(seen, variables).stream().map(this::clause).toList();
    return clauses.isEmpty()
        ? Optional.empty()
        : Optional.of(English.list(clauses, "and", Narrator.LONGEST_LIST));
  }

  private String clause(Consequence change) {
    Sort sort = variables.sortOf(change.variable());
    if (sort == Sort.FLAG || sort == Sort.TRAIT) {
      return narrator.turns(change.variable(), change.after() == 1);
    }
    return (change.isOfThePlayer() ? "the player " : "") + change.text();
  }

  private String phrase(Step step) {
    Function<Step.Part, Optional<String>> name =
        part -> step.get(part).stream().mapToObj(id -> part.nameOf(id, game)).findFirst();
    return name.apply(Step.Part.ACTION)
        .map(
            action ->
                English.conjugated(English.verb(action))
                    + " "
                    + game.agents().get(step.self()).name()
                    + name.apply(Step.Part.EXCHANGE).map(deal -> ": " + deal).orElse(""))
        .or(() -> name.apply(Step.Part.PLACE).map(place -> "goes to " + place))
        .orElseGet(() -> "chooses " + name.apply(Step.Part.BUILD).orElseThrow());
  }
}
