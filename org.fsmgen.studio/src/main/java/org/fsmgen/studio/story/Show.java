package org.fsmgen.studio.story;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.model.Build;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.plan.Effort;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.StepException;
import org.fsmgen.runtime.playtest.StepReader;
import org.fsmgen.runtime.playtest.Turn;
import org.fsmgen.runtime.story.Event;
import org.fsmgen.runtime.story.Simulation;
import org.fsmgen.studio.project.Edition;
import org.fsmgen.studio.web.Call;
import org.fsmgen.studio.web.Rejection;

/** One running story, in which a person controls the main character. */
final class Show {
  private final Edition edition;
  private final Cast cast;
  private final Simulation simulation;
  private final Map<String, String> ended = new LinkedHashMap<>();

  /** Those that have not failed. */
  private final List<Objective> repeatable;

  /** The world of the last frame. */
  private World seen;

  Show(Edition edition, Cast cast, long seed) {
    this.edition = edition;
    this.cast = cast;
    this.repeatable =
        new ArrayList<>(cast.game().objectives().stream().filter(Objective::isRepeatable).toList());
    Effort effort = new Effort(Effort.DEFAULT.worlds(), edition::isReplaced);
    this.simulation = new Simulation(cast, World.start(cast.game()), seed, true, effort);
    simulation.watchForLoops();
    this.seen = simulation.world().copy();
  }

  boolean isOutdated() {
    return edition.isReplaced();
  }

  Playbill playbill() {
    return Playbill.of(cast, simulation.stage());
  }

  synchronized Frame opening() {
    return frame(simulation.news());
  }

  synchronized Frame tick() {
    return frame(simulation.tick());
  }

  synchronized Frame setOut(Call call) throws Rejection {
    int deed = call.idIn("deed", cast.game().story().deeds());
    if (!simulation.mainCharacter().canDo(deed)) {
      throw Rejection.impossible(
          "'" + cast.game().story().deeds().get(deed).text(cast.game()) + "' is not possible now");
    }
    simulation.mainCharacter().setOut(deed);
    return frame(simulation.news());
  }

  synchronized Frame take(String text) throws Rejection {
    try {
      Step step = new StepReader(cast.game()).read(text);
      if (step instanceof Step.Choose it && edition.trouble().isPresent()) {
        return choose(it.build());
      } else if (step instanceof Step.Turn || step instanceof Step.Do) {
        throw Rejection.impossible("in a story, characters walk to their deeds");
      }
      Interpreter interpreter = edition.interpreter();
      // Tried on a copy first, for the reason why it is not possible.
      Turn.take(interpreter, simulation.world().copy(), step);
      return frame(simulation.mainCharacter().take(interpreter, step));
    } catch (StepException impossible) {
      throw Rejection.impossible(impossible.getMessage());
    }
  }

  synchronized GraphView.Answer graph(Call call) throws Rejection {
    int id = call.within("character", Player.ID, cast.game().agents().size() - 1);
    return new GraphView.Answer(simulation.explain(id).map(GraphView::of).orElse(null));
  }

  /** Characters wait for a build, which takes no table to choose. */
  private Frame choose(int build) throws Rejection {
    World world = simulation.world();
    if (world.get(world.variables().build()) != Build.NONE) {
      throw Rejection.impossible("a build is chosen already");
    }
    return frame(simulation.mainCharacter().choose(build));
  }

  private void noteEndedObjectives() {
    World now = simulation.world();
    repeatable.stream()
        .filter(quest -> Interpreter.wins(quest, seen, now))
        .forEach(quest -> ended.put(quest.name(), Keywords.of(Interpreter.Standing.WON)));
    seen = repeatable.isEmpty() ? seen : now.copy();
    for (Objective objective : cast.game().objectives()) {
      Interpreter.Standing standing = Interpreter.standing(objective, simulation.world());
      if (standing == Interpreter.Standing.FAILED && repeatable.remove(objective)) {
        ended.put(objective.name(), Keywords.of(standing));
      } else if (standing != Interpreter.Standing.OPEN) {
        ended.putIfAbsent(objective.name(), Keywords.of(standing));
      }
    }
  }

  /** Deeds, and the events that they set off, end objectives as steps do. */
  private Frame frame(List<Event> news) {
    noteEndedObjectives();
    List<Frame.Ended> objectives =
        ended.entrySet().stream().map(it -> new Frame.Ended(it.getKey(), it.getValue())).toList();
    return Frame.of(simulation, edition.interpreterIfAny(), news, objectives);
  }
}
