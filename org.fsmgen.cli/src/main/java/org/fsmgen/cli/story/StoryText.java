package org.fsmgen.cli.story;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.cli.story.SimulateCommand.Teller;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.plan.Deeds;
import org.fsmgen.runtime.story.English;
import org.fsmgen.runtime.story.Event;
import org.fsmgen.runtime.story.LoopingGoal;
import org.fsmgen.runtime.story.OpenGoal;
import org.fsmgen.runtime.story.Simulation;

/** The text of {@code simulate}: a sentence on a line, and how the story ended. */
final class StoryText implements Teller {
  private static final int MOST_EXPLAINED = 20;

  private final Simulation story;
  private final PrintWriter out;
  private final Style style;
  private int lastTick = -1;

  StoryText(Simulation story, Terminal terminal) {
    this.story = story;
    this.out = terminal.out();
    this.style = terminal.style();
  }

  @Override
  public void tell(Event event) {
    String tick = event.tick() == lastTick ? "" : Integer.toString(event.tick());
    lastTick = event.tick();

    String text = event.text();
    if (event.kind().isTurningPoint()) {
      text = style.doubtful(text);
    } else if (event.kind() == Event.Kind.ACHIEVES) {
      text = style.good(text);
    }
    out.println(style.faint(" ".repeat(Math.max(0, 4 - tick.length())) + tick) + "  " + text);
  }

  @Override
  public void end(boolean outOfTicks, String limit) {
    Game game = story.world().variables().game();
    if (game.characters().findAny().isEmpty()) {
      out.println(
          lastTick < 0
              ? "No agent has a goal, so there is no story; give one a goal with 'wants' or 'keeps'."
              : System.lineSeparator()
                  + "Only the world has moved, since no agent has a goal; give one a goal with 'wants' or 'keeps'.");
      return;
    }
    if (lastTick >= 0) {
      out.println();
    }
    List<OpenGoal> open = new ArrayList<>(story.openGoals());
    out.println(ending(outOfTicks, limit, game));
    if (!story.loop().isEmpty()) {
      printLoop(open, game);
    }
    int place = 0;
    for (OpenGoal goal : open) {
      out.println(
          "  "
              + game.nameOf(goal.agent())
              + " "
              + goal.goal().text(game)
              + reason(goal, place++ < MOST_EXPLAINED));
    }
  }

  /** Takes the goals that it names out of the open ones. */
  private void printLoop(List<OpenGoal> open, Game game) {
    for (LoopingGoal goal : story.loop()) {
      List<String> deeds = Deeds.texts(game, goal.deeds()).stream().distinct().toList();
      out.println(
          "  "
              + game.nameOf(goal.agent())
              + " "
              + goal.goal().text(game)
              + ", by "
              + English.join(deeds, "and"));
      open.removeIf(it -> it.agent() == goal.agent() && it.goal().equals(goal.goal()));
    }
    if (!open.isEmpty()) {
      out.println("Also open:");
    }
  }

  private String ending(boolean outOfTicks, String limit, Game game) {
    String ticks = Words.count(story.ticks(), "tick");
    Simulation.Status status = story.status();
    if (status == Simulation.Status.FINISHED) {
      boolean keeps =
          game.characters()
              .anyMatch(id -> game.personaOf(id).goals().stream().anyMatch(Goal::isStanding));
      return style.good("The end")
          + ": every goal is done"
          + (keeps ? " or kept" : "")
          + " after "
          + ticks
          + (story.openGoals().isEmpty() ? "." : ", but for those of characters who have stopped:");
    } else if (status == Simulation.Status.STUCK) {
      return style.bad("Stuck") + " after " + ticks + ". Nobody can reach these goals:";
    } else if (status == Simulation.Status.LOOP) {
      return style.bad("A loop")
          + " after "
          + ticks
          + (story.loop().size() == 1
              ? ". What is done for this goal is undone for ever:"
              : ". These goals undo each other for ever:");
    }
    String cause =
        status == Simulation.Status.RUNNING && outOfTicks
            ? ", at the tick limit (--ticks); characters may be undoing each other"
                + (story.canTheWorldMove() ? ", or waiting for the world in vain" : "")
            : ": " + limit;
    return style.doubtful("Gave up") + " after " + ticks + cause + ". Still open:";
  }

  private String reason(OpenGoal goal, boolean explained) {
    if (!goal.reached()) {
      return story.loop().isEmpty() ? ", after the goal above" : "";
    } else if (!explained || story.status() != Simulation.Status.STUCK) {
      return "";
    }
    return story.explain(goal.agent()).stream()
        .flatMap(why -> why.obstacles().stream())
        .findFirst()
        .map(obstacle -> ": " + obstacle.text())
        .orElse("");
  }
}
