package org.fsmgen.runtime.move;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.fold.Ledger;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.compile.Effects;
import org.fsmgen.runtime.rule.compile.Rules;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.Repertoire;

/**
 * A guarded command: when something is possible, and what it changes. Proofs, play, charts and PDDL
 * read only this and the {@link Variables}.
 *
 * @param row its origin: the number of its deed or row; of several alike rows, the first. A road, a
 *     build and a {@code whenever} have {@link Rows#NO_ROW}
 * @param changes at most one for each variable, so their order does not matter
 * @param parts what its rule requires and does, one by one and in order
 */
public record Move(
    Label label, int row, Formula guard, List<Change> changes, List<Folded.Part> parts) {

  public Move(Label label, int row, Formula guard, List<Change> changes) {
    this(label, row, guard, changes, List.of());
  }

  /** Without a price, all of an open row's moves share one guard. */
  static Move of(Folded way, Label label, int row, Formula fires) {
    Formula guard = way.needs().isTrue() ? fires : Formula.all(List.of(fires, way.needs()));
    return new Move(label, row, guard, way.changes(), way.parts());
  }

  /** The cases of a deed by an agent, {@link Player#ID} or {@link Variables#SELF}. */
  public static List<Move> ofDeed(int id, Repertoire deeds, int who) {
    return deeds.casesOf(id, who).stream()
        .map(way -> of(way, new Label.Doing(id, who), id, Formula.constant(true)))
        .toList();
  }

  /** What some effects come to in each of their cases, with {@code self} left open. */
  public static List<Move> ofEffects(List<Effect> effects, Variables variables) {
    return Translation.plain(
        new Label.Assumption(0),
        Variables.SELF,
        Rows.NO_ROW,
        new Rule(List.of(), Effects.of(effects, variables)),
        new Ledger(variables));
  }

  /** What the {@code mend} lines do, each where its condition holds, in each of its cases. */
  public static List<List<Move>> ofMends(List<Mend> mends, Variables variables) {
    List<Rule> rules = new Rules(variables).mends(mends);
    Ledger ledger = new Ledger(variables);
    return IntStream.range(0, rules.size())
        .mapToObj(id -> Translation.plain(new Label.Mending(id), rules.get(id), ledger))
        .toList();
  }

  /**
   * The moves without the flags that join an event to its cases. That is right for asking what
   * provides what, but not for playing.
   */
  public static List<Move> withWholeEvents(List<Move> moves) {
    Set<Integer> flags = new HashSet<>();
    List<Move> whole = new ArrayList<>(moves.size());
    for (Move move : moves) {
      if (move.raisedFlag().isPresent()) {
        flags.add(move.raisedFlag().getAsInt());
      } else if (flags.isEmpty() || !move.isEvent()) {
        whole.add(move);
      } else {
        whole.add(
            move.with(
                move.guard.replace(
                    test -> flags.contains(test.variable()) ? Formula.constant(true) : test),
                move.changes.stream().filter(it -> !flags.contains(it.variable())).toList()));
      }
    }
    return whole;
  }

  /** The steps of a play, without what a search has only assumed. */
  public static List<Step> steps(List<Move> play) {
    return play.stream()
        .<Step>mapMulti(
            (move, steps) -> {
              if (move.label instanceof Step step) {
                steps.accept(step);
              }
            })
        .toList();
  }

  /** Its changes one by one, as they were before they were folded. */
  public Stream<Folded.Write> writes() {
    return parts.stream()
        .mapMulti(
            (part, writes) -> {
              if (part instanceof Folded.Write write) {
                writes.accept(write);
              }
            });
  }

  /** Where its sum has too many cases, if one has. */
  public Optional<Origin> unfollowed() {
    return parts.size() == 1 && parts.get(0) instanceof Folded.Unfollowed it
        ? Optional.of(it.origin())
        : Optional.empty();
  }

  /** The variable of the flag, if all that it does is to {@link Folded.Raise} one. */
  public OptionalInt raisedFlag() {
    return parts.size() == 1 && parts.get(0) instanceof Folded.Raise && changes.size() == 1
        ? OptionalInt.of(changes.get(0).variable())
        : OptionalInt.empty();
  }

  public int self() {
    return label.self();
  }

  public boolean isOnAgent() {
    return self() != Player.ID;
  }

  /** Whether it happens by itself, when its guard becomes true. */
  public boolean isEvent() {
    return label instanceof Label.Event || label instanceof Label.Review;
  }

  public Optional<Change> changeOf(int variable) {
    for (Change change : changes) {
      if (change.variable() == variable) {
        return Optional.of(change);
      }
    }
    return Optional.empty();
  }

  /**
   * The formula about the world before its own changes that says whether this one holds after them.
   */
  public Formula before(Formula after) {
    return after.replace(test -> Change.before(test, changeOf(test.variable()).orElse(null)));
  }

  /** Whether it can make the test pass, where the variable has one of some values and fails it. */
  public boolean provides(Formula.Test test, Values possible) {
    Values failing = guard.narrow(test.variable(), possible.intersect(test.values().complement()));
    return changeOf(test.variable())
        .filter(change -> change.image(failing).overlaps(test.values()))
        .isPresent();
  }

  /**
   * The guard, and what must hold for the variable to change: to yield an item, an agent must hold
   * it.
   */
  public Formula needsToChange(int variable) {
    return Formula.all(
        List.of(guard, Formula.test(variable, changeOf(variable).orElseThrow().when())));
  }

  public Move with(Formula otherGuard, List<Change> otherChanges) {
    return new Move(label, row, otherGuard, otherChanges, parts);
  }
}
