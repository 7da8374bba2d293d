package org.fsmgen.runtime.save;

import java.util.List;
import java.util.Optional;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Obstacle;
import org.fsmgen.runtime.rule.Origin;

/** Words what stands in the way of a step in one world. */
final class Hindrances {
  private static final String NONE = "none";

  private final Interpreter interpreter;
  private final Game game;
  private final World world;
  private final SaveLayout layout;

  Hindrances(Interpreter interpreter, World world, SaveLayout layout) {
    this.interpreter = interpreter;
    this.game = interpreter.game();
    this.world = world;
    this.layout = layout;
  }

  List<Hindrance> of(Step step) {
    if (!interpreter.outcomes(world, step).isEmpty()) {
      return misnamed(step);
    }
    List<Obstacle> obstacles = interpreter.obstacles(world, step);
    return obstacles.isEmpty() ? notOnOffer(step) : obstacles.stream().map(this::worded).toList();
  }

  /** The names of which the step needs one. */
  List<String> namesFor(Step step) {
    return interpreter.outcomes(world, step).stream()
        .flatMap(odds -> nameIn(odds.step()).stream())
        .toList();
  }

  private Optional<String> nameIn(Step step) {
    return step.outcomeName().stream().mapToObj(id -> game.outcomes().get(id).name()).findFirst();
  }

  private List<Hindrance> misnamed(Step step) {
    List<String> names = namesFor(step);
    Optional<String> given = nameIn(step);
    if (given.map(names::contains).orElse(names.isEmpty())) {
      return List.of();
    }
    return List.of(
        new Hindrance(
            "outcome",
            step.act().map(act -> game.agents().get(act.agent()).name()).orElse("player"),
            "is one of",
            names.isEmpty() ? NONE : String.join(", ", names),
            given.orElse(NONE)));
  }

  private Hindrance worded(Obstacle obstacle) {
    String test = obstacle.test().text();
    if (obstacle.test() == Obstacle.Test.EXCEEDS
        && obstacle.origin() instanceof Origin.OfLimit it) {
      return new Hindrance("limit", it.limit().name(), test, "0", Long.toString(obstacle.actual()));
    }
    SaveLayout.Slot slot = layout.slots().get(obstacle.variable());
    return about(slot, test, slot.plain(obstacle.wanted()), obstacle.actual());
  }

  private List<Hindrance> notOnOffer(Step step) {
    if (step.isOfTheWorld() || step.get(Step.Part.DEED).isPresent()) {
      String kind = step.isOfTheWorld() ? "move" : "deed";
      return List.of(new Hindrance(kind, step.unrolled().text(game), "cannot happen", "", ""));
    }
    return NotOnOffer.of(world.variables()).stream()
        .filter(each -> step.get(each.part()).isPresent())
        .map(
            each -> {
              int variable = world.variables().bound(each.variable(), step.self());
              String wanted = each.part().nameOf(step.get(each.part()).getAsInt(), game);
              return about(layout.slots().get(variable), each.test(), wanted, world.get(variable));
            })
        .toList();
  }

  private static Hindrance about(SaveLayout.Slot slot, String test, String wanted, long actual) {
    return new Hindrance(slot.kind(), slot.subject(), test, wanted, slot.plain(actual));
  }
}
