package org.fsmgen.cli.story;

import java.io.IOException;
import java.util.List;
import org.fsmgen.cli.frame.Exit;
import org.fsmgen.cli.frame.Failure;
import org.fsmgen.cli.frame.GameFile;
import org.fsmgen.cli.frame.JsonOption;
import org.fsmgen.cli.frame.Numbers;
import org.fsmgen.cli.frame.SeedOption;
import org.fsmgen.cli.frame.Subcommand;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.cli.frame.TimeLimitOption;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.plan.Effort;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.story.Event;
import org.fsmgen.runtime.story.Simulation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fsmgen simulate}. */
@Command(name = "simulate", description = "Run the story to its end, and tell it.")
public final class SimulateCommand implements Subcommand {
  /** Writes a story out as it runs. */
  interface Teller {
    void tell(Event event) throws IOException;

    /** A story that is still running was cut off by the tick limit, or else by the other limit. */
    void end(boolean outOfTicks, String limit) throws IOException;
  }

  /** How long the world moves by itself where nobody has a goal that would end the story. */
  private static final int TICKS_WITHOUT_GOALS = 20;

  /** How long a story lasts at least where the world's moves can open a standing goal again. */
  private static final int TICKS_FOR_STANDING_GOALS = 100;

  @Mixin private GameFile file;
  @Mixin private SeedOption seed;

  @Option(
      names = "--ticks",
      paramLabel = "N",
      converter = Numbers.Positive.class,
      description =
          "Give up after this many ticks (default: after 10000 in which no goal is done).")
  private @Nullable Integer ticks;

  @Mixin private HistoryOption history;
  @Mixin private TimeLimitOption timeLimit;
  @Mixin private JsonOption json;

  @Override
  public Exit run(Terminal terminal) throws Failure, IOException {
    Game game = history.bred(terminal, file);
    Cast cast = history.casting(terminal, file.path(), game, seed.value()).castUnseen();
    Efforts efforts = new Efforts(terminal, timeLimit);
    Effort effort = efforts.effort();
    Simulation story = new Simulation(cast, World.start(game), seed.value(), false, effort);
    Teller teller = json.isOn() ? new StoryJson(story, terminal) : new StoryText(story, terminal);
    tell(teller, story.news());
    while (goesOn(story) && !isOutOfTicks(story) && !effort.stop().getAsBoolean()) {
      tell(teller, story.tick());
    }
    if (game.agents().stream().allMatch(agent -> agent.persona().goals().isEmpty())) {
      int last = ticks == null ? TICKS_WITHOUT_GOALS : ticks;
      while (story.ticks() < last && story.canTheWorldMove() && !effort.stop().getAsBoolean()) {
        tell(teller, story.tick());
      }
    }
    teller.end(
        isOutOfTicks(story),
        story
            .trouble()
            .filter(why -> story.status() == Simulation.Status.GAVE_UP)
            .orElseGet(efforts::whyGivenUp));
    return switch (story.status()) {
      case FINISHED -> Exit.OK;
      case STUCK, LOOP -> Exit.FAULT;
      case RUNNING, WAITING, GAVE_UP -> Exit.UNKNOWN;
    };
  }

  /**
   * A long story of many goals is no fault, so by default only one that gets nowhere is cut off.
   */
  private boolean isOutOfTicks(Simulation story) {
    return ticks == null
        ? story.ticksSinceGoal() >= Simulation.DEFAULT_TICK_LIMIT
        : story.ticks() >= ticks;
  }

  private static boolean goesOn(Simulation story) {
    Simulation.Status status = story.status();
    return status == Simulation.Status.RUNNING
        || (status == Simulation.Status.FINISHED
            && story.ticks() < TICKS_FOR_STANDING_GOALS
            && story.canTheWorldReopenAGoal());
  }

  private static void tell(Teller teller, List<Event> events) throws IOException {
    for (Event event : events) {
      teller.tell(event);
    }
  }
}
