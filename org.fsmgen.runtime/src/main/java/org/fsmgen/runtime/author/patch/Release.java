package org.fsmgen.runtime.author.patch;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.CarriedOver;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/** A version with all that can happen in it, to a new player or to a save from before. */
final class Release {
  private final Version version;
  private final List<Transfer> arrivals;
  private final Variables variables;
  private final List<Move> moves;
  private final List<Move> realEvents;
  private @Nullable Mechanics mechanics;

  /** Shipped versions are played for real. Only the newest is judged, and so has asides. */
  Release(List<Release> earlier, Version version, boolean isNewest) {
    this.version = version;
    this.arrivals =
        earlier.stream()
            .map(from -> new Transfer(from, version))
            .filter(Transfer::isOfTheSameGame)
            .toList();
    Rows rows = version.table().rows();
    CarriedOver carried = CarriedOver.among(version.start().variables(), this::arriving);
    Moves translation = isNewest ? Moves.forProofs(rows, carried) : new Moves(rows, carried);
    this.variables = translation.variables();
    this.moves = translation.ofAll(Picks.of(version.table()));
    Moves real = isNewest && rows.game().hasClocks() ? new Moves(rows, carried) : translation;
    this.realEvents = real.agentless().stream().filter(Move::isEvent).toList();
  }

  Version version() {
    return version;
  }

  /** From each earlier version whose saves it takes. */
  List<Transfer> arrivals() {
    return arrivals;
  }

  /** They allow for what those saves carry over. */
  Variables variables() {
    return variables;
  }

  List<Move> moves() {
    return moves;
  }

  /** Without the cases in which a clock stands still, so that versions can be compared. */
  List<Move> realEvents() {
    return realEvents;
  }

  /** Without arrivals, those of its plays. With some, they only bound what a variable can hold. */
  Mechanics mechanics() {
    if (mechanics == null) {
      List<Move> all = new ArrayList<>(moves);
      if (!arrivals.isEmpty()) {
        Move.ofMends(version.game().patch().mends(), variables).forEach(all::addAll);
        IntStream.range(0, version.variableCount())
            .forEach(id -> all.addAll(bringing(id, arriving(id))));
        variables
            .all(Sort.TALLY)
            .forEach(id -> all.addAll(bringing(id, variables.get(id).values())));
      }
      mechanics = new Mechanics(all, World.of(variables, version.start()::get));
    }
    return mechanics;
  }

  /** At least the values that a variable can have in a save. */
  Values possible(int variable) {
    return mechanics().valuesOf(variable).intersect(variables.get(variable).values());
  }

  private Values arriving(int variable) {
    return arrivals.stream()
        .map(each -> each.arriving(variable))
        .reduce(Values.NONE, Values::union);
  }

  int rank() {
    return version.rank();
  }

  private static List<Move> bringing(int variable, Values values) {
    List<Move> moves = new ArrayList<>();
    values.forEachRange(
        (low, high) ->
            Stream.of(
                    Change.set(variable, low),
                    new Change(variable, Values.range(low, high), 1, low, high))
                .forEach(
                    change ->
                        moves.add(
                            new Move(
                                new Label.Assumption(0),
                                Rows.NO_ROW,
                                Formula.constant(true),
                                List.of(change)))));
    return moves;
  }
}
