package org.fsmgen.studio.story;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.cast.Cast;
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

  Show(Edition edition, Cast cast, long seed) {
    this.edition = edition;
    this.cast = cast;
    this.repeatable =
        new ArrayList<>(cast.game().objectives().stream().filter(Objective::isRepeatable).toList());
    Effort effort = new Effort(Effort.DEFAULT.worlds(), edition::isReplaced);
    this.simulation = new Simulation(cast, World.start(cast.game()), seed, true, effort);
    noteEndedObjectives();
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
    Interpreter interpreter = edition.interpreter();
    try {
      Step step = new StepReader(cast.game()).read(text);
      // Tried on a copy first, for the reason why it is not possible.
      Turn turn = Turn.take(interpreter, simulation.world().copy(), step, repeatable);
      turn.wins().forEach(quest -> ended.put(quest.name(), Keywords.of(Interpreter.Standing.WON)));
      List<Event> news = simulation.mainCharacter().take(interpreter, step);
      noteEndedObjectives();
      return frame(news);
    } catch (StepException impossible) {
      throw Rejection.impossible(impossible.getMessage());
    }
  }

  synchronized GraphView.Answer graph(Call call) throws Rejection {
    int id = call.within("character", Player.ID, cast.game().agents().size() - 1);
    return new GraphView.Answer(simulation.explain(id).map(GraphView::of).orElse(null));
  }

  private void noteEndedObjectives() {
    for (Objective objective : cast.game().objectives()) {
      Interpreter.Standing standing = Interpreter.standing(objective, simulation.world());
      if (standing == Interpreter.Standing.FAILED && repeatable.remove(objective)) {
        ended.put(objective.name(), Keywords.of(standing));
      } else if (standing != Interpreter.Standing.OPEN) {
        ended.putIfAbsent(objective.name(), Keywords.of(standing));
      }
    }
  }

  private Frame frame(List<Event> news) {
    List<Frame.Ended> objectives =
        ended.entrySet().stream().map(it -> new Frame.Ended(it.getKey(), it.getValue())).toList();
    return Frame.of(simulation, edition.interpreterIfAny(), news, objectives);
  }
}
