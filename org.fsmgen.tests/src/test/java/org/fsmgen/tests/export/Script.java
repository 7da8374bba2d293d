package org.fsmgen.tests.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Build;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Group;
import org.fsmgen.runtime.model.Line;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.Stage;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Interpreter.Standing;
import org.fsmgen.runtime.play.Move;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.Variables;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Turn;
import org.fsmgen.runtime.table.Cell;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Table;

/** Orders for the driver of an exported class, and what it must see by the interpreter. */
final class Script {
  private static final int LARGE = 1_000;

  final List<String> orders = new ArrayList<>();
  final List<String> expected = new ArrayList<>();

  private final Interpreter interpreter;
  private final Game game;
  private final String saveHeader;
  private final SplittableRandom random = new SplittableRandom(1);
  private final Standing[] standings;
  private World world;
  private List<Line> said;

  Script(Table table, String saveHeader, boolean weigh) {
    this.interpreter = new Interpreter(table);
    this.game = table.game();
    this.saveHeader = saveHeader;
    this.standings = new Standing[game.objectives().size()];
    boolean large = game.agents().size() > LARGE;
    for (int play = 0; play < (large ? 1 : 5); play++) {
      start();
      for (int step = 0; step < (large ? 3 : 24) && Walk.hasSteps(game); step++) {
        take(Walk.next(interpreter, world, random), step % 2 == 0);
        lookUpAnyCell();
        if (step % 8 == 2) {
          said = List.of();
          order("load " + save(), describe());
        }
      }
    }
    loadBadSaves();
    if (weigh) {
      order("weigh", "0 bytes");
    }
  }

  private void start() {
    world = interpreter.start();
    Arrays.fill(standings, Standing.OPEN);
    judge();
    said = Turn.saidBy(interpreter.opening(), game);
    order("new", describe());
  }

  /** The driver's dice always give one number, and decide where the order names no outcome. */
  private void take(Step asked, boolean byDice) {
    int dice = random.nextInt(100);
    List<Interpreter.Odds> odds = interpreter.outcomes(world, asked);
    Step step =
        byDice || asked.outcome() == Step.NONE
            ? odds.stream()
                .map(Interpreter.Odds::step)
                .filter(
                    it ->
                        it.outcome() == Step.NONE
                            || dice
                                < interpreter
                                    .table()
                                    .rows()
                                    .get(interpreter.rowFor(world, it))
                                    .chance())
                .findFirst()
                .orElse(asked)
            : asked;
    int agent = step.agent();
    String next =
        step.isOnAgent()
            ? next(
                agent,
                new Cell(
                    step.action(),
                    world.stateOf(agent),
                    world.relationOf(game.agents().get(agent).group())))
            : "-";
    List<Move> moves = interpreter.perform(world, step);
    boolean taken = !moves.isEmpty();
    said = taken ? Turn.saidBy(moves, game) : said;
    judge();
    order(
        IntStream.of(
                step.action(),
                agent,
                step.exchange(),
                step.place(),
                step.build(),
                byDice ? 0 : Math.max(0, asked.outcome()),
                dice)
            .mapToObj(number -> " " + number)
            .collect(joining("", "take", "")),
        next
            + odds.stream().map(it -> " " + (int) (it.share() * 997)).collect(joining())
            + " "
            + taken
            + " "
            + (taken ? "true " + Math.max(1, step.outcome()) : "false")
            + " "
            + describe());
  }

  private void lookUpAnyCell() {
    int agent = random.nextInt(game.agents().size());
    int action = random.nextInt(game.actions().size());
    int state = random.nextInt(game.states().size());
    int relation = random.nextInt(3);
    order(
        "cell " + action + " " + agent + " " + state + " " + relation,
        next(agent, new Cell(action, state, Relation.values()[relation])));
  }

  private void loadBadSaves() {
    said = List.of();
    String save = save();
    order("load hello there, world", "this is not a save");
    order("load " + save.replace("save 1", "save 2"), "the save is in a newer format");
    order("load " + save.replace("save 1 ", "save 1 0"), "the save is of another game or table");
    order("load " + save + " 0", "the save is damaged");
    if (!save.equals(saveHeader)) {
      for (String end : List.of("", " x", " 1.0", " 99999999", " 4294967296")) {
        order("load " + save.substring(0, save.lastIndexOf(' ')) + end, "the save is damaged");
      }
    }
    order("load \uFEFF" + save + " \t", describe());
  }

  private String next(int agent, Cell cell) {
    int number = interpreter.table().rows().first(agent);
    for (Row row : interpreter.table().rows().ofAgent(agent)) {
      if (row.cell().equals(cell) && world.holds(row.guard(), agent)) {
        return name(game.states(), interpreter.table().next(number));
      }
      number++;
    }
    return "-";
  }

  private void judge() {
    for (int id = 0; id < standings.length; id++) {
      if (standings[id] == Standing.OPEN) {
        standings[id] = Interpreter.standing(game.objectives().get(id), world);
      }
    }
  }

  private String describe() {
    return each(
            game.agents(),
            id ->
                name(game.states(), world.stateOf(id))
                    + "/"
                    + world.relationOf(game.agents().get(id).group()).keyword()
                    + "/"
                    + placeOf(id))
        + each(
            game.groups().stream().filter(Group::declared).toList(),
            id -> world.relationOf(id).keyword())
        + each(
            game.items(),
            id -> (world.holderOf(id) == Player.ID) + "/" + name(game.agents(), world.holderOf(id)))
        + each(game.facts(), world::knows)
        + each(game.counters(), world::counter)
        + each(
            game.objectives(),
            id -> standings[id].name().toLowerCase(Locale.ROOT) + "/" + journal(id))
        + each(said, id -> said.get(id).text())
        + placeOf(Player.ID)
        + " "
        + name(
            game.builds(),
            game.builds().isEmpty() ? Build.NONE : world.get(world.variables().build()))
        + " "
        + interpreter.possible(world).stream()
            .map(Step::unrolled)
            .distinct()
            .sorted()
            .map(step -> step.text(game) + "=, ")
            .collect(joining())
        + save();
  }

  private String placeOf(int who) {
    return game.places().isEmpty() ? "-" : name(game.places(), world.whereIs(who));
  }

  private String journal(int id) {
    Objective quest = game.objectives().get(id);
    int stage = world.stageOf(id);
    return quest.title()
        + "/"
        + (stage == Stage.NONE
            ? "-"
            : quest.name() + "." + quest.stageName(stage) + quest.stages().get(stage).text());
  }

  private String save() {
    Variables variables = world.variables();
    IntStream values = IntStream.range(0, variables.questCount()).map(world::get);
    return saveHeader
        + IntStream.concat(values, Arrays.stream(standings).mapToInt(Standing::ordinal))
            .mapToObj(value -> " " + value)
            .collect(joining());
  }

  private void order(String order, String answer) {
    orders.add(order);
    expected.add(answer);
  }

  private static String each(List<? extends Declared> things, IntFunction<Object> value) {
    return IntStream.range(0, things.size())
        .mapToObj(id -> things.get(id).name() + "=" + value.apply(id) + ", ")
        .collect(joining());
  }

  private static String name(List<? extends Declared> things, int id) {
    return id < 0 ? "-" : things.get(id).name();
  }
}
