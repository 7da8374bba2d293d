package org.fsmgen.tests.export;

import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.fsmgen.export.Format;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Yield;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/** Random plays as a host sends them to statecharts, impossible steps among them. */
final class Events {
  private final Sample sample;
  private final Game game;
  private final List<Object> plays = new ArrayList<>();
  private final StringBuilder expected = new StringBuilder();

  Events(Sample sample) {
    this.sample = sample;
    this.game = sample.table().game();
    Interpreter interpreter = new Interpreter(sample.table());
    SplittableRandom random = new SplittableRandom(1);
    while (plays.size() < 5 && Walk.hasSteps(game)) {
      World world = interpreter.start();
      List<Object> play = new ArrayList<>();
      while (play.size() < 24) {
        play.add(take(interpreter, world, Walk.next(interpreter, world, random)));
      }
      plays.add(play);
    }
  }

  void addTo(Bench bench) throws Exception {
    Path folder = bench.add(sample, expected.toString());
    List<String> files = new ArrayList<>();
    for (String text : sample.export(Format.SCXML).values()) {
      files.add(files.size() + ".scxml");
      Files.writeString(folder.resolve(files.get(files.size() - 1)), text);
    }
    Files.writeString(
        folder.resolve("script.json"), new Gson().toJson(Map.of("files", files, "plays", plays)));
  }

  private List<Object> take(Interpreter interpreter, World world, Step chosen) {
    // A host names an exchange only with an action that yields one.
    Step step =
        chosen
            .act()
            .filter(
                act ->
                    !game.actions().get(act.action()).yields().contains(Yield.EXCHANGE)
                        && act.exchange().isPresent())
            .<Step>map(act -> new Step.Act(act.action(), act.agent()))
            .orElse(chosen);
    World before = world.copy();
    int row = interpreter.rowFor(world, step);
    interpreter.take(world, step);
    List<Object> events = new ArrayList<>();
    if (step.act().isPresent()) {
      events.add(
          Map.of(
              "agent",
              step.self(),
              "name",
              "action." + game.actions().get(step.get(Step.Part.ACTION).orElseThrow()).name(),
              "data",
              data(before, step, row != Rows.NO_ROW)));
      if (row != Rows.NO_ROW) {
        before.set(before.variables().state(step.self()), ownState(interpreter, before, step));
      }
    }
    for (int agent = 0; agent < game.agents().size(); agent++) {
      if (before.stateOf(agent) != world.stateOf(agent)) {
        events.add(Map.of("agent", agent, "name", "becomes." + state(world, agent)));
      }
    }
    expected.append(
        IntStream.range(0, game.agents().size())
            .mapToObj(agent -> state(world, agent))
            .collect(joining(" ", "", "\n")));
    return events;
  }

  /** Where the step's own effects leave its agent, before any event. */
  private static int ownState(Interpreter interpreter, World before, Step step) {
    Moves moves = new Moves(interpreter.table().rows());
    return moves
        .take(step, before.copy(), agent -> moves.of(agent, Picks.of(interpreter.table())))
        .flatMap(move -> move.changeOf(before.variables().state(step.self())))
        .orElseThrow()
        .min();
  }

  private Map<String, Object> data(World world, Step step, boolean isPossible) {
    Map<String, Object> data = new HashMap<>(Map.of("possible", isPossible));
    data.put("states", byName(game.agents(), id -> state(world, id)));
    data.put("relations", byName(game.groups(), id -> world.relationOf(id).keyword()));
    data.put("has", byName(game.items(), id -> world.holderOf(id) == Player.ID));
    data.put(
        "holders",
        byName(
            game.items(),
            id -> world.holderOf(id) < 0 ? null : game.agents().get(world.holderOf(id)).name()));
    for (Sort sort : List.of(Sort.FLAG, Sort.TRAIT)) {
      Map<String, Boolean> flags = new HashMap<>();
      world
          .variables()
          .all(sort)
          .forEach(id -> flags.put(world.variables().get(id).name(), world.get(id) == 1));
      data.put(sort.plural(), flags);
    }
    data.put("knows", byName(game.facts(), world::knows));
    data.put("counters", byName(game.counters(), world::counter));
    step.get(Step.Part.EXCHANGE)
        .ifPresent(id -> data.put("exchange", game.exchanges().get(id).text(game)));
    step.outcome().ifPresent(number -> data.put("outcome", number));
    step.outcomeName().ifPresent(id -> data.put("outcome", game.outcomes().get(id).name()));
    Variables variables = world.variables();
    if (!game.places().isEmpty()) {
      data.put("place", game.places().get(world.whereIs(Player.ID)).name());
      data.put(
          "places",
          byName(game.agents(), id -> name(game.places(), world.get(variables.place(id)))));
    }
    variables
        .all(Sort.BUILD)
        .forEach(build -> data.put("build", name(game.builds(), world.get(build))));
    data.put(
        "stages",
        byName(
            game.objectives(), id -> name(game.objectives().get(id).stages(), world.stageOf(id))));
    data.put(
        "purses",
        byName(
            game.agents(),
            id -> !game.agents().get(id).purse().isEmpty() && world.get(variables.purse(id)) == 1));
    return data;
  }

  private String state(World world, int agent) {
    return game.states().get(world.stateOf(agent)).name();
  }

  private static Map<String, Object> byName(
      List<? extends Declared> things, IntFunction<Object> value) {
    Map<String, Object> map = new HashMap<>();
    for (int id = 0; id < things.size(); id++) {
      map.put(things.get(id).name(), value.apply(id));
    }
    return map;
  }

  private static String name(List<? extends Declared> things, int id) {
    return id < 0 ? null : things.get(id).name();
  }
}
