package org.fsmgen.tests.export;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Decider;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.save.SaveException;
import org.fsmgen.runtime.table.Cell;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Table;

/** Orders for the driver of an exported class, and what it must see by the interpreter. */
final class Script {
  private static final int LARGE = 1_000;

  final List<String> orders = new ArrayList<>();
  final List<String> expected = new ArrayList<>();

  private final Table table;
  private final Game game;
  private final String formatOne;
  private final SplittableRandom random = new SplittableRandom(1);
  private Campaign play;
  private Interpreter interpreter;
  private World world;

  Script(Sample sample, String formatOne, boolean weigh) {
    this.table = sample.table();
    this.game = table.game();
    this.formatOne = formatOne;
    boolean large = game.agents().size() > LARGE;
    for (int round = 0; round < (large ? 1 : 4); round++) {
      follow(Campaign.start(table));
      order("new", new Sight(play).describe());
      walk(large ? 3 : sample.steps());
    }
    loadBadSaves();
    for (String save : sample.earlierSaves()) {
      load(save);
      walk(6);
    }
    if (weigh) {
      order("weigh", "0 bytes");
    }
  }

  private void walk(int steps) {
    int[] characters = game.characters().toArray();
    for (int step = 0; step < steps && (Walk.hasSteps(game) || characters.length > 0); step++) {
      if (characters.length > 0 && (!Walk.hasSteps(game) || random.nextInt(3) == 0)) {
        takeTurn(
            random.nextInt(8) == 0
                ? random.nextInt(game.agents().size())
                : characters[random.nextInt(characters.length)]);
      } else {
        takeAnyStep(step % 2 == 0);
      }
      if (step % 8 == 2) {
        load(play.save());
      }
    }
  }

  private void takeAnyStep(boolean prefersDice) {
    int deeds = game.story().written().size();
    Step step =
        deeds > 0 && random.nextInt(8) == 0
            ? new Step.Do(random.nextInt(deeds))
            : Walk.next(interpreter, world, random);
    if (step instanceof Step.Turn turn) {
      takeTurn(turn.actor());
    } else {
      take(garbled(step), prefersDice);
    }
    lookUpAnyCell();
  }

  /**
   * Each roll of the driver's dice is 37 more than the last, which so shows how many there were.
   */
  private void takeTurn(int agent) {
    int first = random.nextInt(100);
    int[] last = {first};
    Set<World> allowed = new HashSet<>(Set.of(world));
    for (Step turn : play.possibleTurns(agent)) {
      World after = world.copy();
      assertThat(interpreter.take(after, turn)).isTrue();
      allowed.add(after);
    }
    OptionalInt deed = play.takeTurn(agent, () -> last[0] = (last[0] + 37) % 100);
    world = play.world();
    assertThat(allowed).as("the worlds that proofs cover").contains(world);
    order(
        "turn " + agent + " " + first,
        new Sight(play).name(deed) + " " + last[0] + " " + new Sight(play).describe());
  }

  private void follow(Campaign other) {
    play = other;
    interpreter = play.interpreter();
    world = play.world();
  }

  private void load(String save) {
    try {
      follow(Campaign.load(table, save));
      order("load " + save, new Sight(play).describe());
    } catch (SaveException refused) {
      order("load " + save, refused.getMessage());
    }
  }

  /** Now and then it lacks the name of its outcome, or has any name, or a number instead. */
  private Step garbled(Step step) {
    return switch (game.outcomes().isEmpty() ? -1 : random.nextInt(12)) {
      case 0 -> step.outcomeName().isPresent() ? step.unrolled() : step;
      case 1 -> step.decidedAs(random.nextInt(game.outcomes().size()));
      case 2 -> step.outcomeName().isPresent() ? step.withOutcome(1) : step;
      default -> step;
    };
  }

  private Step rolled(Step asked, int dice) {
    for (Interpreter.Odds odds : interpreter.outcomes(world, asked)) {
      Step step = odds.step();
      if (step.outcome().isPresent()) {
        Decider decider = table.rows().get(interpreter.rowFor(world, step)).decider();
        Optional<Long> chance = decider.chance().map(it -> world.valueOf(it, step.self()));
        if (dice < chance.map(it -> Math.max(1, Math.min(99, it))).orElse(100L)) {
          return step;
        }
      }
    }
    return asked;
  }

  /** The driver's dice always give one number, and decide where the order names no outcome. */
  private void take(Step asked, boolean prefersDice) {
    int dice = random.nextInt(100);
    List<Interpreter.Odds> odds = interpreter.outcomes(world, asked);
    List<String> names = play.outcomesOf(asked);
    boolean byDice =
        names.isEmpty()
            && asked.outcomeName().isEmpty()
            && (prefersDice || asked.outcome().isEmpty());
    Step step = byDice ? rolled(asked, dice) : asked;
    int agent = step.self();
    String next =
        step.act().isPresent()
            ? next(
                agent,
                new Cell(
                    step.get(Step.Part.ACTION).orElseThrow(),
                    world.stateOf(agent),
                    world.relationOf(game.agents().get(agent).group())))
            : "-";
    String why =
        play.whyNot(step.unrolled()).stream()
            .map(it -> Sight.words(it.kind(), it.subject(), it.test(), it.wanted(), it.actual()))
            .collect(joining());
    assertThat(why.isEmpty())
        .as("%s has a reason unless it is possible", step)
        .isEqualTo(!odds.isEmpty() && names.isEmpty());
    boolean taken = interpreter.take(world, step);
    assertThat(play.take(step)).isEqualTo(taken);
    assertThat(play.world()).isEqualTo(world);
    order(
        IntStream.concat(
                EnumSet.range(Step.Part.ACTION, Step.Part.MOVE).stream()
                    .mapToInt(part -> step.get(part).orElse(-1)),
                IntStream.of(
                    byDice ? 0 : asked.outcome().orElse(0),
                    dice,
                    asked.outcomeName().orElse(-1),
                    step.get(Step.Part.DEED).orElse(-1)))
            .mapToObj(number -> " " + number)
            .collect(joining("", "take", "")),
        why
            + next
            + odds.stream().map(it -> " " + (int) (it.share() * 997)).collect(joining())
            + " "
            + !odds.isEmpty()
            + " "
            + Sight.words(names.toArray())
            + " "
            + (taken ? "true " + play.result().outcome() : "false")
            + " "
            + new Sight(play).describe());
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
    String save = play.save();
    for (String bad :
        List.of(
            "hello there, world",
            save.replace("save 2", "save 3"),
            save + " 0",
            save.substring(0, save.length() - 1),
            save.substring(0, save.lastIndexOf(' ')),
            save.replaceFirst("=", "_"),
            save.replaceFirst("(counter:\\S+=)\\S+", "$11.0"),
            save.replaceFirst("(counter:\\S+=)\\S+", "$14294967296"),
            save.replaceFirst("(fact:\\S+=)\\S+", "$1maybe"),
            save.replaceFirst("=\\w+", "=Gone%C3%A9"),
            save.replaceFirst("(:at=)\\S+", "$1@following"),
            "fsmgen-save 2 0 game:Other agent:Z%C3%B6e=Idle end=1",
            save.replaceFirst(" \\w+ game:\\S*", " 0 game:Retitled"),
            "\uFEFF" + save + " \t")) {
      load(bad);
    }
    loadFormatOne();
  }

  private void loadFormatOne() {
    String old =
        IntStream.concat(
                IntStream.range(0, world.variables().flag(0)).map(world::get),
                IntStream.range(0, game.objectives().size()).map(id -> play.standing(id).ordinal()))
            .mapToObj(value -> " " + value)
            .collect(joining());
    String foreign = "the save is of format 1, and of another game or version";
    if (formatOne.isEmpty()) {
      order("load fsmgen-save 1", foreign);
      order("load fsmgen-save 1 0123456789abcdef" + old, foreign);
      return;
    }
    order("load " + formatOne + "0" + old, foreign);
    for (String end :
        old.isEmpty()
            ? List.of(" 0")
            : List.of("", " x", " 1.0", " 99999999", " 4294967296", " 0 0")) {
      order(
          "load " + formatOne + old.substring(0, Math.max(0, old.lastIndexOf(' '))) + end,
          "the save is cut off or damaged");
    }
    follow(withoutCharacters());
    order("load " + formatOne + old, new Sight(play).describe());
  }

  /** Format 1 holds nothing of them. */
  private Campaign withoutCharacters() {
    String save = play.save().replaceAll(" \\S+:((flag|trait|ability):\\S+|done|draw)=\\S+", "");
    try {
      return Campaign.load(table, save.replaceFirst("\\d+$", "" + (save.split(" ").length - 5)));
    } catch (SaveException refused) {
      throw new AssertionError(refused);
    }
  }

  private String next(int agent, Cell cell) {
    int number = interpreter.table().rows().first(agent);
    for (Row row : interpreter.table().rows().ofAgent(agent)) {
      if (row.cell().equals(cell) && world.holds(row.guard(), agent)) {
        return Sight.name(game.states(), interpreter.table().next(number));
      }
      number++;
    }
    return "-";
  }

  private void order(String order, String answer) {
    orders.add(order);
    expected.add(answer);
  }
}
