package org.fsmgen.runtime.author.patch;

import java.util.List;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.score.Shipped;
import org.fsmgen.runtime.model.Ancestor;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.model.Patch;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.save.SaveException;
import org.fsmgen.runtime.save.SaveFormat;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Sort;

/**
 * One version of a game, as it writes and loads saves.
 *
 * @param rank its place among the versions, from the oldest
 * @param ancestors what it was told of those before it
 */
record Version(
    int rank, Shipped shipped, List<Ancestor> ancestors, SaveFormat format, World start) {
  static Version of(int rank, Shipped shipped, List<Ancestor> ancestors) {
    return new Version(
        rank,
        shipped,
        ancestors,
        new SaveFormat(shipped.table(), ancestors, shipped.marksMends()),
        World.start(shipped.table().game()));
  }

  Table table() {
    return shipped.table();
  }

  Game game() {
    return table().game();
  }

  /** Those that outlast a step: the ones that a save holds, and then the tallies of those. */
  IntStream lastingVariables() {
    return IntStream.concat(IntStream.range(0, variableCount()), start.variables().all(Sort.TALLY));
  }

  /** How many a save holds. They come first. */
  int variableCount() {
    return start.variables().playCount();
  }

  /** The lines that it runs on a save from there. */
  List<Mend> mendsFor(Version writer) {
    if (shipped.marksMends()) {
      return format.mendsFor(writer.format.header());
    }
    return hasTheFingerprintOf(writer) ? List.of() : game().patch().mends();
  }

  boolean hasTheFingerprintOf(Version other) {
    return format.asAncestor().fingerprint().equals(other.format.asAncestor().fingerprint());
  }

  /** Whether it is all the same to a save which of the two it passes through. */
  boolean isAlike(Version other) {
    Patch patch = game().patch();
    Patch others = other.game().patch();
    return format.header().equals(other.format.header())
        && format.hasTheCharactersOf(other.format)
        && shipped.marksMends() == other.shipped.marksMends()
        && patch.renames().equals(others.renames())
        && patch.removals().equals(others.removals())
        && format.passwords().toList().equals(other.format.passwords().toList());
  }

  Campaign load(String save, Version writer) throws SaveException {
    return Campaign.load(table(), format, save, due -> mendsFor(writer));
  }
}
