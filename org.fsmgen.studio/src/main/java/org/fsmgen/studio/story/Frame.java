package org.fsmgen.studio.story;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Build;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.story.Event;
import org.fsmgen.runtime.story.Performer;
import org.fsmgen.runtime.story.Point;
import org.fsmgen.runtime.story.Simulation;
import org.fsmgen.studio.project.StepView;
import org.fsmgen.studio.project.Traits;
import org.jspecify.annotations.Nullable;

/**
 * How a story stands after a tick or an act.
 *
 * @param characters the main character, then the agents
 * @param flags the ids of those that are set
 * @param deeds the ids of those that the main character can do now
 * @param worldMoves what the world and its agents may do now
 * @param loop the goals that undo each other for ever, if the status is that
 */
record Frame(
    int tick,
    String status,
    List<Line> news,
    List<Pose> characters,
    List<Integer> flags,
    List<Integer> deeds,
    List<StepView> worldMoves,
    List<Ended> objectives,
    List<Circling> loop) {

  /** A goal, by its text, and the deeds that are done for it again and again. */
  record Circling(int character, String goal, List<Integer> deeds) {}

  record Line(
      int tick, int character, String kind, boolean turning, List<Integer> deeds, String text) {}

  /**
   * One character.
   *
   * @param place the id of its place; null in a game without places
   * @param goalsDone the place of the goal that it pursues
   * @param open for each goal, whether it is open; a standing one may be so again
   * @param plan for the main character, the deed that it has set out to do
   * @param steps the quest steps that are possible on it; for the main character, going and
   *     choosing
   */
  record Pose(
      Point at,
      @Nullable Integer place,
      String activity,
      String state,
      boolean stopped,
      int goalsDone,
      List<Boolean> open,
      List<Integer> plan,
      List<String> traits,
      List<StepView> steps) {}

  /** An objective that has failed or is won; if it is repeatable, at least once. */
  record Ended(String name, String status) {}

  static Frame of(
      Simulation story,
      Optional<Interpreter> interpreter,
      List<Event> news,
      List<Ended> objectives) {
    World world = story.world();
    Game game = world.variables().game();
    return new Frame(
        story.ticks(),
        Keywords.of(story.status()),
        news.stream().map(Frame::line).toList(),
        IntStream.range(Player.ID, game.agents().size())
            .mapToObj(id -> pose(story, interpreter, id))
            .toList(),
        IntStream.range(0, game.story().flags().size())
            .filter(flag -> world.get(world.variables().flag(flag)) == 1)
            .boxed()
            .toList(),
        story.mainCharacter().possibleDeeds(),
        interpreter.map(it -> StepView.ofTheWorld(it, world)).orElse(List.of()),
        objectives,
        story.loop().stream()
            .map(it -> new Circling(it.agent(), it.goal().text(game), it.deeds()))
            .toList());
  }

  private static Line line(Event event) {
    return new Line(
        event.tick(),
        event.agent(),
        Keywords.of(event.kind()),
        event.kind().isTurningPoint(),
        event.deeds(),
        event.text());
  }

  private static Pose pose(Simulation story, Optional<Interpreter> interpreter, int id) {
    World world = story.world();
    Game game = world.variables().game();
    Performer performer = story.performer(id);
    boolean isMain = id == Player.ID;
    int state = isMain ? Agent.NO_STATE : world.stateOf(id);

    return new Pose(
        performer.position(),
        performer.place().isPresent() ? performer.place().getAsInt() : null,
        Keywords.of(performer.activity()),
        state == Agent.NO_STATE ? "" : game.states().get(state).name(),
        performer.actor().hasStopped(world),
        performer.goalsDone(),
        IntStream.range(0, performer.actor().goals().size()).mapToObj(performer::isOpen).toList(),
        isMain ? story.mainCharacter().errand().stream().boxed().toList() : performer.plan(),
        Traits.setIn(world, id),
        steps(interpreter, world, id));
  }

  /** The main character's deeds are offered as errands. A build can be chosen without a table. */
  private static List<StepView> steps(Optional<Interpreter> interpreter, World world, int id) {
    Game game = world.variables().game();
    if (interpreter.isPresent()) {
      return StepView.of(
          interpreter.get(), world, id, step -> !step.isOfTheWorld() && !(step instanceof Step.Do));
    }
    return IntStream.range(0, id == Player.ID ? game.builds().size() : 0)
        .filter(build -> world.get(world.variables().build()) == Build.NONE)
        .mapToObj(build -> StepView.plain(game, new Step.Choose(build)))
        .toList();
  }
}
