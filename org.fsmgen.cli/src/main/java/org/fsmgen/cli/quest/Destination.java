package org.fsmgen.cli.quest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fsmgen.cli.frame.Failure;
import org.fsmgen.dsl.report.Words;
import org.fsmgen.runtime.io.AtomicFile;
import org.fsmgen.runtime.io.StoredTable;
import org.fsmgen.runtime.io.TableException;
import org.fsmgen.runtime.io.TableFile;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/**
 * A table file that {@code evolve} will write.
 *
 * @param earlier what it holds now, unless that is nothing or is to be ignored
 */
public record Destination(Path file, Rows rows, Optional<StoredTable> earlier) {
  /** Refuses, before any search, a file that cannot be written or must not be. */
  public static Destination open(Path file, Rows rows, boolean fresh) throws Failure {
    try {
      AtomicFile.requireWritable(file);
      Optional<StoredTable> stored = TableFile.readBeforeReplacing(file, rows);
      return new Destination(file, rows, fresh ? Optional.empty() : stored);
    } catch (IOException trouble) {
      throw Failure.cannotWrite(file, trouble);
    } catch (TableException unreadable) {
      throw Failure.wrongCall(unreadable.getMessage() + " (it is left as it is)");
    }
  }

  /**
   * Whether the other path names this file, through whatever links, or would once it is written.
   */
  boolean isAt(Path other) throws Failure {
    try {
      return AtomicFile.isSamePlace(file, other);
    } catch (IOException trouble) {
      throw Failure.cannotWrite(file, trouble);
    }
  }

  /** Where the search starts. */
  public int[] kept() {
    return earlier.map(stored -> stored.next().clone()).orElseGet(rows::writtenStates);
  }

  /** Stores the table, and says what that came to. */
  public String save(Table table, long seed) throws IOException {
    if (earlier.filter(stored -> stored.holds(table)).isPresent()) {
      return "Kept " + file + ", which is still a solution.";
    }
    TableFile.write(file, table, seed);
    if (earlier.isEmpty()) {
      return "Wrote %s: %s, %s evolved."
          .formatted(file, Words.count(rows.count(), "row"), Words.number(rows.openCount()));
    }
    int[] before = earlier.get().next();
    long changed = IntStream.of(rows.openRows()).filter(at -> before[at] != table.next(at)).count();
    return "Updated %s: %s of %s picked anew."
        .formatted(file, Words.number(changed), Words.count(rows.openCount(), "open row"));
  }
}
