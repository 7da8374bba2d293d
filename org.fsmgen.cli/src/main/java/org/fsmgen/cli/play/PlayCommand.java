package org.fsmgen.cli.play;

import com.google.gson.JsonObject;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.fsmgen.cli.frame.Exit;
import org.fsmgen.cli.frame.Failure;
import org.fsmgen.cli.frame.GameFile;
import org.fsmgen.cli.frame.JsonOption;
import org.fsmgen.cli.frame.SeedOption;
import org.fsmgen.cli.frame.Subcommand;
import org.fsmgen.cli.frame.TableOption;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.cli.frame.TimeLimitOption;
import org.fsmgen.jobs.JobException;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.jobs.report.ReportJson;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.runtime.author.playthrough.Chronicle;
import org.fsmgen.runtime.author.playthrough.LoadedSave;
import org.fsmgen.runtime.author.playthrough.Playthrough;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.Extras;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.io.HistoryException;
import org.fsmgen.runtime.io.HistoryFile;
import org.fsmgen.runtime.io.file.FileTrouble;
import org.fsmgen.runtime.io.json.Json;
import org.fsmgen.runtime.playtest.Consequence;
import org.fsmgen.runtime.playtest.StepException;
import org.fsmgen.runtime.save.SaveException;
import org.fsmgen.runtime.save.SaveFormat;
import org.fsmgen.runtime.table.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fsmgen play}. */
@Command(
    name = "play",
    description = "Play the game by its table, at the keyboard or from a pipe.",
    footerHeading = "%nEach line is one of:%n",
    footer = Session.HELP)
public final class PlayCommand implements Subcommand {
  /** Someone is waiting after each step. */
  private static final int SECONDS_FOR_A_STEP = 20;

  @Mixin private GameFile game;
  @Mixin private TableOption table;
  @Mixin private TimeLimitOption timeLimit = new TimeLimitOption(SECONDS_FOR_A_STEP);
  @Mixin private SeedOption seed;
  @Mixin private JsonOption json;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Go on from a player's save, of this version or a shipped one.")
  private @Nullable Path save;

  @Override
  public Exit run(Terminal terminal) throws Failure, IOException {
    Table written = table.load(game.path(), game.load(terminal).rows());
    Table cast = cast(written);
    Optional<LoadedSave> loaded =
        save == null ? Optional.empty() : Optional.of(load(save, written, cast));
    Playthrough play =
        loaded
            .map(it -> new Playthrough(it.campaign(), seed.value()))
            .orElseGet(() -> new Playthrough(cast, seed.value()));
    Supplier<String> saving = () -> play.save(new SaveFormat(written));
    boolean byHand = terminal.screens().in() && !json.isOn();
    Lookouts lookouts = new Lookouts(terminal, timeLimit.seconds(), byHand);
    Narrator narrator = new Narrator(terminal, play, lookouts, byHand);
    Session session =
        new Session(play, saving, json.isOn() ? Optional.empty() : Optional.of(narrator));
    if (!json.isOn()) {
      narrator.begin(loaded);
    }
    Optional<String> refusal = readLines(terminal, session, byHand);
    refusal.ifPresent(terminal::error);
    if (json.isOn()) {
      JsonObject document = lookouts.during(limits -> ReportJson.of(play, limits));
      loaded.ifPresent(it -> addSituation(document, it, play, lookouts));
      document.addProperty("save", saving.get());
      refusal.ifPresent(message -> document.addProperty("error", message));
      terminal.json(document);
    } else if (!byHand) {
      narrator.end();
    }
    return refusal.isPresent() ? Exit.FAULT : !byHand && play.isInDoubt() ? Exit.UNKNOWN : Exit.OK;
  }

  private LoadedSave load(Path file, Table written, Table cast) throws Failure {
    try {
      String text = SaveFile.read(file);
      return LoadedSave.of(text, written, cast, ProveJob.of(game.path(), List.of()).shipped());
    } catch (IOException unreadable) {
      throw Failure.wrongCall("cannot read " + file + ": " + FileTrouble.reason(unreadable));
    } catch (JobException unreadable) {
      throw Failure.wrongCall(unreadable.getMessage());
    } catch (SaveException refused) {
      throw Failure.wrongCall("cannot load " + file + ": " + refused.getMessage());
    }
  }

  /** What loading did, and why each lost objective is lost. */
  private static void addSituation(
      JsonObject document, LoadedSave loaded, Playthrough play, Lookouts lookouts) {
    document.add("dropped", Json.array(loaded.campaign().dropped(), it -> it));
    document.add("mended", Json.array(loaded.mended(), Consequence::text));
    JsonObject reasons = new JsonObject();
    Chronicle chronicle = new Chronicle(play);
    List<Playthrough.Status> statuses = lookouts.during(play::statuses);
    IntStream.range(0, statuses.size())
        .filter(id -> statuses.get(id) == Playthrough.Status.LOST)
        .forEach(
            id ->
                reasons.add(
                    play.game().objectives().get(id).name(),
                    Json.array(
                        lookouts.during(limits -> chronicle.why(id, limits)).sentences(),
                        it -> it)));
    document.add("reasons", reasons);
  }

  /**
   * With the abilities that {@code simulate} would give those whom the table leaves to the seed.
   */
  private Table cast(Table loaded) throws Failure {
    if (Extras.of(loaded.game()).isEmpty()) {
      return loaded;
    }
    try {
      History history = HistoryFile.read(HistoryFile.beside(game.path())).in(loaded.game());
      return Extras.cast(loaded, new Casting(loaded.game(), history, seed.value()));
    } catch (HistoryException unreadable) {
      throw Failure.wrongCall(unreadable.getMessage());
    }
  }

  /** A person may try again after a mistake; a pipe stops at its first, which is returned. */
  private static Optional<String> readLines(Terminal terminal, Session session, boolean byHand)
      throws IOException {
    BufferedReader lines = terminal.lines();
    for (int number = 1; !session.isOver(); number++) {
      terminal.out().append(byHand ? terminal.style().strong("> ") : "").flush();
      // Nobody reads on once the output is closed, and the input may be endless.
      String line = terminal.out().checkError() ? null : lines.readLine();
      if (line == null) {
        terminal.out().append(byHand ? System.lineSeparator() : "");
        break;
      }
      try {
        session.obey(line);
      } catch (StepException refused) {
        if (!byHand) {
          return Optional.of("line " + number + ": " + refused.getMessage());
        }
        terminal.out().println(terminal.style().bad(Style.harmless(refused.getMessage())));
      }
    }
    return Optional.empty();
  }
}
