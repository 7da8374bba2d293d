package org.fsmgen.cli.story;

import org.fsmgen.cli.frame.Exit;
import org.fsmgen.cli.frame.Failure;
import org.fsmgen.cli.frame.GameFile;
import org.fsmgen.cli.frame.JsonOption;
import org.fsmgen.cli.frame.Numbers;
import org.fsmgen.cli.frame.Progress;
import org.fsmgen.cli.frame.SeedOption;
import org.fsmgen.cli.frame.Subcommand;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.cast.AppearanceBreeder;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.cast.Role;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.table.Rows;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fsmgen cast}. */
@Command(name = "cast", description = "Breed abilities and appearances, and keep those you like.")
public final class CastCommand implements Subcommand {
  @Mixin private GameFile file;
  @Mixin private SeedOption seed;

  @Option(
      names = "--generations",
      paramLabel = "N",
      converter = Numbers.Positive.class,
      description = "Breed appearances this long; more is nearer the parents' mean (default: 3).")
  private int generations = AppearanceBreeder.DEFAULT_GENERATIONS;

  @Mixin private CastChoices choices;
  @Mixin private HistoryOption history;
  @Mixin private JsonOption json;

  @Override
  public Exit run(Terminal terminal) throws Failure {
    if (generations > AppearanceBreeder.MOST_GENERATIONS) {
      throw Failure.wrongCall(
          "--generations is at most " + Words.number(AppearanceBreeder.MOST_GENERATIONS));
    }
    Rows rows = file.load(terminal).rows();
    History stored = history.read(file.path(), rows.game(), choices.writes());
    History basis = history.isFresh() ? History.EMPTY : choices.released(rows.game(), stored);
    Game game = history.bred(terminal, file.path(), rows, basis);
    Casting casting = HistoryOption.casting(terminal, basis, game, seed.value());
    Cast bred =
        Progress.during(
            terminal, "Breeding", () -> Progress.Reading.of(""), () -> casting.cast(generations));
    Cast cast = choices.dress(bred, stored);
    History now =
        choices.writes()
            ? history.update(file.path(), game, choices.change(cast, stored, seed.value()))
            : stored;
    if (choices.writes()) {
      terminal.note(
          Style.harmless(history.file(file.path()).toString())
              + " has %s and %s"
                  .formatted(
                      Words.count(now.parents().size(), "parent"),
                      Words.count(now.finalised().size(), "finalised character")));
    }
    if (choices.onlyTriesOn()) {
      terminal.note("fsmgen: these looks are not stored; add --finalise NAME or --keep NAME");
    }
    CastReport report = new CastReport(cast, now.parents(), role -> isFinalised(role, now, stored));
    if (json.isOn()) {
      terminal.json(report.json());
    } else {
      report.print(terminal);
    }
    return Exit.OK;
  }

  /** With {@code --fresh}, only what this very call has finalised is shown as it is stored. */
  private boolean isFinalised(Role role, History now, History before) {
    String key = History.keyOf(role.actor().game(), role.actor().id());
    History.Finalised kept = now.finalised().get(key);
    return kept != null && !(history.isFresh() && kept.equals(before.finalised().get(key)));
  }
}
