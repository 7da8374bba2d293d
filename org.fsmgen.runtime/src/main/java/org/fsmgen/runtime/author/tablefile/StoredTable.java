package org.fsmgen.runtime.author.tablefile;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.author.tablefile.text.TableText;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/**
 * What a table file holds, measured against the game as it is now.
 *
 * @param next by row number: a written row's state, an open row's stored pick where that still
 *     fits, and otherwise {@link Table#UNPICKED}
 * @param abilities of each picked character, where the stored ones still fit
 * @param misfits the first few open rows and characters without a pick, in words
 * @param misfitCount how many there are in all
 * @param isCurrent whether it has just the game's rows, the written ones too
 * @param isCurrentButForNames whether that is so once likely renames are undone
 */
public record StoredTable(
    TableText text,
    int[] next,
    Map<Integer, List<Integer>> abilities,
    List<String> misfits,
    int misfitCount,
    boolean isCurrent,
    boolean isCurrentButForNames) {
  public StoredTable {
    misfits = List.copyOf(misfits);
  }

  /** Whether every open row and every picked character has a pick. */
  public boolean fits() {
    return misfitCount == 0;
  }

  /** Whether the file says all that this table does, so that it can keep its bytes. */
  public boolean holds(Table table) {
    return isCurrent && text.title().equals(table.game().title()) && picksAs(table);
  }

  public boolean picksAs(Table table) {
    return Arrays.equals(next, table.nextStates()) && abilities.equals(table.abilities());
  }

  /** The table that it gives the game, if it {@link #fits}. */
  public Table table(Rows rows) {
    return Table.of(rows.bred(abilities), next);
  }

  /** The first misfit, and how many follow. */
  public String whyNot() {
    return misfits.get(0) + (misfitCount > 1 ? " (and " + (misfitCount - 1) + " more)" : "");
  }
}
