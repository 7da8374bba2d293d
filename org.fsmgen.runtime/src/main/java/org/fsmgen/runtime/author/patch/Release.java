package org.fsmgen.runtime.author.patch;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Influence;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.rule.Reads;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.rule.compile.Rules;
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
  private final Moves translation;
  private final Variables variables;
  private final boolean isNewest;

  /** Without any deed. */
  private final List<Move> undone;

  private List<Move> moves;
  private List<Move> realEvents;
  private @Nullable Mechanics bounds;

  /** Shipped versions are played for real. Only the newest is judged, and so has asides. */
  Release(List<Release> earlier, Version version, boolean isNewest) {
    this.version = version;
    this.isNewest = isNewest;
    this.arrivals =
        earlier.stream()
            .map(from -> new Transfer(from, version))
            .filter(Transfer::isOfTheSameGame)
            .toList();
    Rows rows = version.table().rows();
    CarriedOver carried = CarriedOver.among(version.start().variables(), this::arriving);
    this.translation = isNewest ? Moves.forProofs(rows, carried) : new Moves(rows, carried);
    this.variables = translation.variables();
    this.undone = translation.ofAll(Picks.of(version.table()), List.of());
    this.moves = undone;
    Moves real = isNewest && rows.game().hasClocks() ? new Moves(rows, carried) : translation;
    this.realEvents = real.agentless(List.of()).stream().filter(Move::isEvent).toList();
  }

  /**
   * Adds the deeds of all who can bear on its own objectives, or on what later versions need of its
   * saves. It is called once.
   *
   * @return the variables that it needs in turn of the saves that it loads
   */
  BitSet follow(IntStream needed) {
    Influence influence = translation.influenceOn(needed);
    List<Move> deeds = influence.doers().stream().flatMap(who -> deedsOf(who).stream()).toList();
    moves = Stream.concat(undone.stream(), deeds.stream()).toList();
    realEvents = Stream.concat(realEvents.stream(), deeds.stream().filter(Move::isEvent)).toList();
    BitSet read = influence.variables();
    Reads reads =
        new Reads(
            Self.plain(Player.ID),
            id -> {
              if (variables.has(id, Player.ID)) {
                read.set(variables.bound(id, Player.ID));
              }
            });
    new Rules(variables).mends(version.game().patch().mends()).forEach(reads::of);
    return read;
  }

  /** For somebody whose deeds are only bounded. */
  Verdict.Unknown doubtAbout(int who) {
    Game game = version.game();
    String why =
        game.personaOf(who).knownAbilities().isEmpty()
            ? "that version does not tell which abilities were bred"
            : troubleOf(who).orElseThrow();
    return Verdict.Unknown.at(
        LimitException.tooLarge(
            "a proof cannot follow what "
                + game.nameOf(who)
                + " does in a shipped version: "
                + why));
  }

  /** Why the deeds of this one are not followed, as a clause; empty if they are. */
  private Optional<String> troubleOf(int who) {
    return translation.deedsOf(who).stream()
        .flatMap(move -> move.unfollowed().stream())
        .filter(Origin.OfCharacter.class::isInstance)
        .map(origin -> ((Origin.OfCharacter) origin).trouble())
        .findFirst()
        .or(() -> who == Player.ID ? Optional.empty() : translation.wills().troubleOf(who));
  }

  /** Old plays only make saves, so there it is sound to take too many. */
  private List<Move> deedsOf(int who) {
    return isNewest || troubleOf(who).isEmpty()
        ? translation.deedsOf(who)
        : translation.boundsOf(who);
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

  /** Whether every move of its own is one that a play can make. */
  boolean isExact() {
    return moves.stream().noneMatch(move -> move.label() instanceof Label.Doing);
  }

  /** Those of its plays, if no save arrives in it. */
  Mechanics plays() {
    return version.game().hasPlans() ? new Mechanics(moves, start()) : bounds();
  }

  private World start() {
    return World.of(variables, version.start()::get);
  }

  /** They only bound what a variable can hold. No character is compiled for that. */
  private Mechanics bounds() {
    if (bounds == null) {
      List<Move> all = new ArrayList<>(undone);
      IntStream.concat(IntStream.of(Player.ID), version.game().characters())
          .forEach(who -> all.addAll(translation.boundsOf(who)));
      if (!arrivals.isEmpty()) {
        Move.ofMends(version.game().patch().mends(), variables).forEach(all::addAll);
        IntStream.range(0, version.variableCount())
            .forEach(id -> all.addAll(bringing(id, arriving(id))));
        variables
            .all(Sort.TALLY)
            .forEach(id -> all.addAll(bringing(id, variables.get(id).values())));
      }
      bounds = new Mechanics(all, start());
    }
    return bounds;
  }

  /** At least the values that a variable can have in a save. */
  Values possible(int variable) {
    return bounds().valuesOf(variable).intersect(variables.get(variable).values());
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
