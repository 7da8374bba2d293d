package org.fsmgen.runtime.playtest;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variable;
import org.fsmgen.runtime.variable.Variables;

/**
 * One thing that a step changed.
 *
 * @param text such as {@code gains Gold}, {@code learns Password} or {@code Merchant becomes Dead}
 * @param isOfThePlayer whether the text starts with a verb, of which the player is the subject
 */
public record Consequence(
    Kind kind, String text, boolean isOfThePlayer, int variable, int before, int after) {
  /** How it bears on the player, in the order in which it is told. */
  public enum Kind {
    GAIN,
    LOSS,
    CHANGE
  }

  /** All that differs between two worlds, but for the draws. */
  public static List<Consequence> between(World before, World after) {
    return of(
        IntStream.range(0, before.variables().playCount())
            .filter(id -> before.get(id) != after.get(id))
            .mapToObj(id -> new Trace.Changed(id, before.get(id), after.get(id)))
            .toList(),
        before.variables());
  }

  /** Gains first, then losses, then the rest. A draw shows only in what a character does. */
  public static List<Consequence> of(List<Trace.Changed> changes, Variables variables) {
    return changes.stream()
        .filter(change -> !variables.isOf(Sort.DRAW, change.variable()))
        .filter(change -> !variables.isOf(Sort.REFUSAL, change.variable()))
        .map(change -> of(variables, change.variable(), change.before(), change.after()))
        .sorted(Comparator.comparing(Consequence::kind))
        .toList();
  }

  private static Consequence of(Variables variables, int id, int before, int after) {
    Variable variable = variables.get(id);
    Kind kind =
        variable.isOwnedAt(after)
            ? Kind.GAIN
            : variable.isOwnedAt(before) ? Kind.LOSS : Kind.CHANGE;
    String text =
        variable
            .sort()
            .owning()
            .map(owning -> moved(variable, owning, kind, after, isTaken(variables, id, after)))
            .orElseGet(() -> changed(variable, variables, id, before, after));
    boolean own =
        kind != Kind.CHANGE
            || (variable.sort() != Sort.TRAIT && variable.subject().get(0).kind().isEmpty());
    return new Consequence(kind, text, own, id, before, after);
  }

  private static String changed(
      Variable variable, Variables variables, int id, int before, int after) {
    String name = variable.name();
    return switch (variable.sort()) {
      case COUNTER ->
          name
              + counted(variables.game().counters().get(variables.subjectOf(id)), before, after)
              + after;
      case PLACE ->
          (id == variables.place(Player.ID) ? "" : name + " ")
              + (after == Place.WITH_PLAYER ? "follows" : "enters " + variable.label(after));
      case BUILD -> "plays as " + variable.label(after);
      case PURSE -> name + " is looted";
      case FLAG, TRAIT -> (after == 1 ? "" : "not ") + name;
      case DONE -> achieved(variables, variables.mindOf(id).orElseThrow(), before, after);
      default -> name + " becomes " + variable.label(after);
    };
  }

  private static String achieved(Variables variables, int who, int before, int after) {
    Game game = variables.game();
    Wording wording = new Wording(game);
    return (who == Player.ID ? "" : game.nameOf(who) + " ")
        + (after > before ? "achieves " : "again wants ")
        + game
            .personaOf(who)
            .wants()
            .subList(Math.min(before, after), Math.max(before, after))
            .stream()
            .map(goal -> "'" + wording.of(goal.condition()) + "'")
            .collect(Collectors.joining(" and "));
  }

  /** One that wraps can come out lower by rising, so it is never said to fall. */
  private static String counted(Counter counter, int before, int after) {
    if (after > before) {
      return " rises to ";
    } else if (!counter.wraps()) {
      return " falls to ";
    }
    return before == counter.max() && after == counter.min() ? " wraps to " : " turns to ";
  }

  /** Whether the holder is an agent that can come by the item without being given it. */
  private static boolean isTaken(Variables variables, int id, int holder) {
    return variables.isOf(Sort.HOLDER, id)
        && holder >= 0
        && variables.itemsPassedTo(holder).contains(variables.subjectOf(id));
  }

  private static String moved(
      Variable thing, Sort.Owning owning, Kind kind, int to, boolean isTaken) {
    String name = thing.name();
    boolean isGone = thing.sort().isYesOrNo() || to == Variables.NOWHERE;
    return switch (kind) {
      case GAIN -> owning.gains() + " " + name;
      case LOSS ->
          (isGone || isTaken ? owning.loses() : "gives")
              + " "
              + name
              + (isGone ? "" : " to " + thing.label(to));
      case CHANGE -> name + (isGone ? " is gone" : " goes to " + thing.label(to));
    };
  }
}
