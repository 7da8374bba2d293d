package org.fsmgen.runtime.author.score;

import org.fsmgen.runtime.io.compiled.CompiledGame;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/**
 * A version of the game that players have saves of.
 *
 * @param name that of its file
 * @param table as its exports play it: before format 5, nobody did a deed there, and no save held a
 *     flag, a trait or a goal
 * @param format the version of that file's format, which tells how its exports save
 */
public record Shipped(String name, Table table, int format) {
  private static final int FIRST_WITH_TURNS = 5;

  public Shipped {
    Game played = format >= FIRST_WITH_TURNS ? table.game() : table.game().withoutPlans();
    if (table.game().hasPlans() && !played.hasPlans()) {
      table = Table.of(Rows.of(played), table.nextStates());
    }
  }

  /** As it would be exported today. */
  public Shipped(String name, Table table) {
    this(name, table, CompiledGame.VERSION);
  }

  /** False if it was exported with saves of format 1, which no other version loads. */
  public boolean savesByName() {
    return format > 1;
  }

  /** Whether characters act in its exports. */
  public boolean takesTurns() {
    return format >= FIRST_WITH_TURNS;
  }

  /** Otherwise it runs all its {@code mend} lines on a save from any other version. */
  public boolean marksMends() {
    return format > 2;
  }
}
