package org.fsmgen.runtime.author.score;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.Scheduler;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.ConeOfInfluence;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Fact;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Never;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/**
 * Finds the faults that a game has whatever is picked for the open rows that a table lacks.
 *
 * <p>Such a row may lead anywhere, so what cannot be won now cannot be won by any pick. Taking one
 * teaches a fact of our own, after which no fault counts, so every play that is shown rests on kept
 * rows alone. Finding nothing proves nothing.
 */
public final class KeptRows {
  private KeptRows() {}

  /** The faults, given each row's next state or {@link Table#UNPICKED}. */
  public static List<Unmet> faults(Rows original, int[] next, Limits limits) {
    Rows rows = Rows.of(withGuessing(original.game()));
    World start = World.start(rows.game());
    Change guessed = Change.set(start.variables().fact(original.game().facts().size()), 1);
    List<Move> moves =
        new ArrayList<>(
            new ConeOfInfluence(Moves.forProofs(rows))
                .moves(
                    (number, row) ->
                        row.isOpen() && next[number] != Table.UNPICKED
                            ? List.of(next[number])
                            : row.choices()));
    moves.replaceAll(
        move ->
            rows.openBehind(move.row()).stream().anyMatch(row -> next[row] == Table.UNPICKED)
                ? move.with(
                    move.guard(),
                    Stream.concat(move.changes().stream(), Stream.of(guessed)).toList())
                : move);
    Criteria all = Criteria.of(rows);
    Criteria faults = all.with(all.demands().stream().filter(it -> it.kind().isFault()).toList());
    return new Examination(
            new Scheduler(new Mechanics(moves, start), limits), faults, Detail.PENALTY)
        .run()
        .unmet();
  }

  /** Some table with the kept rows, by which the plays of the faults can be replayed. */
  public static Table completed(Rows rows, int[] next) {
    int[] whole = next.clone();
    Arrays.setAll(
        whole, row -> next[row] == Table.UNPICKED ? rows.get(row).choices().get(0) : next[row]);
    return Table.of(rows, whole);
  }

  private static Game withGuessing(Game game) {
    Condition guessed = new Condition.Knows(game.facts().size());
    return game.asking(
        Stream.concat(game.facts().stream(), Stream.of(new Fact("(guessed)", Position.NOWHERE)))
            .toList(),
        game.objectives().stream().map(it -> it.alsoTolerating(guessed)).toList(),
        game.nevers().stream()
            .map(
                it ->
                    new Never(
                        it.name(),
                        new Condition.And(List.of(it.condition(), new Condition.Not(guessed))),
                        it.position()))
            .toList());
  }
}
