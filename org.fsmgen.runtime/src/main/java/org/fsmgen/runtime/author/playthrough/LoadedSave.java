package org.fsmgen.runtime.author.playthrough;

import java.util.List;
import java.util.function.UnaryOperator;
import org.fsmgen.runtime.author.patch.Lineage;
import org.fsmgen.runtime.author.score.Shipped;
import org.fsmgen.runtime.model.Line;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Consequence;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.save.SaveException;
import org.fsmgen.runtime.save.SaveFormat;
import org.fsmgen.runtime.table.Table;

/**
 * A player's save, loaded as an export of the game would load it.
 *
 * @param mended what the {@code mend} lines changed
 */
public record LoadedSave(Campaign campaign, List<Consequence> mended) {
  /**
   * Loads the text, which may have come by mail or through a web page.
   *
   * @param cast the table with the abilities that it leaves to a cast
   */
  public static LoadedSave of(String text, Table table, Table cast, List<Shipped> shipped)
      throws SaveException {
    String save = text.replaceAll("\\p{Cf}", "").replaceAll("[\\p{Z}\\u0085]", " ");
    SaveFormat format = new SaveFormat(Lineage.inherit(table, shipped));
    Campaign loaded = Campaign.load(cast, format, save, UnaryOperator.identity());
    World unmended = Campaign.load(cast, format, save, due -> List.of()).world();
    return new LoadedSave(loaded, Consequence.between(unmended, loaded.world()));
  }

  /** What the {@code mend} lines, and the events that they set off, say. */
  public List<Line> said() {
    List<Line> lines = campaign.interpreter().game().lines();
    return campaign.result().changes().stream()
        .filter(change -> change.kind().equals("says"))
        .flatMap(
            change -> lines.stream().filter(line -> line.name().equals(change.subject())).limit(1))
        .toList();
  }
}
