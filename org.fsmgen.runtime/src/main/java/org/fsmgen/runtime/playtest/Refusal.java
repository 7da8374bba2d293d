package org.fsmgen.runtime.playtest;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Limit;
import org.fsmgen.runtime.model.May;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Obstacle;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.rule.Origin.Implied;
import org.fsmgen.runtime.table.Row;

/** Words what the machine found in the way of a step. It decides nothing. */
public final class Refusal {
  private static final int MOST_LISTED = 8;

  private final Interpreter interpreter;
  private final Game game;
  private final Wording wording;
  private final World world;
  private final Step step;
  private final List<Obstacle> obstacles;

  private Refusal(Interpreter interpreter, World world, Step step) {
    this.interpreter = interpreter;
    this.game = interpreter.game();
    this.wording = new Wording(game);
    this.world = world;
    this.step = step;
    this.obstacles = interpreter.obstacles(world, step);
  }

  /** Why the step is not possible in the world, such as {@code Wizard requires 'knows Lair'}. */
  public static String of(Interpreter interpreter, World world, Step step) {
    if (step instanceof Step.Turn turn) {
      return notTaken(
          turn, Intention.of(interpreter.turns(), world, turn.actor()), interpreter.game());
    }
    List<Interpreter.Odds> outcomes = interpreter.outcomes(world, step);
    if (outcomes.isEmpty()) {
      return new Refusal(interpreter, world, step).first();
    }
    List<String> named =
        outcomes.stream()
            .flatMapToInt(odds -> odds.step().outcomeName().stream())
            .mapToObj(id -> "(" + interpreter.game().outcomes().get(id).name() + ")")
            .toList();
    if (!named.isEmpty()) {

      return (step.outcomeName().isPresent()
              ? "its outcome now can only be "
              : "the engine decides its outcome; name it: ")
          + oneOf(named);
    }
    return outcomes.size() == 1
        ? "it has just one outcome now"
        : "it has %s outcomes; name one, from (1) to (%<s)".formatted(outcomes.size());
  }

  static String isFinal(World world, int agent) {
    Game game = world.variables().game();
    return "%s is %s, which is final"
        .formatted(game.nameOf(agent), game.states().get(world.stateOf(agent)).name());
  }

  private static String notTaken(Step.Turn turn, Intention intention, Game game) {
    if (intention.idleness().isPresent()) {
      return intention.idleness().get();
    }
    List<String> draws =
        quoted(intention.turns().stream().filter(it -> it.deed() == turn.deed()), game);
    return draws.isEmpty()
        ? "%s %s '%s', and the turn now is %s"
            .formatted(
                game.nameOf(turn.actor()),
                intention.goal().orElseThrow().keyword(),
                new Wording(game).of(intention.goal().orElseThrow().condition()),
                oneOf(quoted(intention.deeds().stream(), game)))
        : "that deed is now written " + oneOf(draws);
  }

  private static List<String> quoted(Stream<? extends Step> steps, Game game) {
    return steps.map(step -> "'" + step.text(game) + "'").toList();
  }

  /** The draws of a turn can be hundreds. */
  private static String oneOf(List<String> texts) {
    int last = Math.min(texts.size() - 1, MOST_LISTED);
    return (last == 0 ? "" : String.join(", ", texts.subList(0, last)) + " or ")
        + (last == texts.size() - 1
            ? texts.get(last)
            : "one of " + (texts.size() - last) + " more");
  }

  private String first() {
    Origin origin = obstacles.isEmpty() ? Implied.THE_STEP_ITSELF : obstacles.get(0).origin();
    if (origin == Implied.NO_BUILD_IS_CHOSEN) {
      return "a build is chosen already";
    } else if (origin == Implied.A_BUILD_IS_CHOSEN) {
      return "the first step is to choose a build, as in '" + new Step.Choose(0).text(game) + "'";
    } else if (origin instanceof Origin.Asked || origin instanceof Origin.OfEffect) {
      return unpaid(obstacles.get(0));
    } else if (origin instanceof Origin.OfLimit it) {
      return exceeded(it.limit(), obstacles.get(0).actual());
    } else if (step.unrolled() instanceof Step.Happen happen) {
      return cannotHappen(game.mays().get(happen.may()), origin);
    } else if (step.unrolled() instanceof Step.Do it) {
      return cannotBeDone(game.story().deeds().get(it.deed()), origin);
    }
    return step.act().map(act -> onAgent(act, origin)).orElseGet(this::noRoad);
  }

  private String exceeded(Limit limit, long excess) {
    return "it would exceed the limit %s by %s: %s now, and %s"
        .formatted(
            limit.name(),
            excess,
            Figures.of(limit.load(), world, Player.ID),
            limit.capacity().literal().isPresent()
                ? "may be " + wording.of(limit.capacity()) + " at most"
                : Figures.of(limit.capacity(), world, Player.ID));
  }

  private String cannotHappen(May may, Origin origin) {
    if (origin == Implied.THE_AGENT_IS_IN_NO_FINAL_STATE) {
      return isFinal(world, may.self());
    }
    Condition unmet = origin instanceof Origin.Requires it ? it.condition() : may.condition();
    return "it may happen only if " + either(Stream.of(unmet), may.self());
  }

  private String cannotBeDone(Deed deed, Origin origin) {
    if (!interpreter.offers(step)) {
      return game.player().persona().knownAbilities().isEmpty()
          ? "the abilities of the player are not bred yet"
          : "the player cannot " + deed.verb(game);
    } else if (origin == Implied.THE_AGENT_IS_HERE) {
      return elsewhere(deed.target().id());
    }
    Condition unmet = origin instanceof Origin.OfDeed it ? it.condition() : deed.condition();
    List<Deed> deeds = game.story().deeds();
    return "it can be done only if "
        + either(Stream.of(unmet))
        + IntStream.range(0, deeds.size())
            .filter(id -> deeds.get(id).isNamesakeOf(deed))
            .mapToObj(Step.Do::new)
            .filter(other -> !interpreter.outcomes(world, other).isEmpty())
            .map(other -> "; did you mean " + other.text(game) + "?")
            .findFirst()
            .orElse("");
  }

  private String elsewhere(int agent) {
    return "%s is at %s, and the player at %s"
        .formatted(
            game.nameOf(agent),
            placeName(world.whereIs(agent)),
            placeName(world.whereIs(Player.ID)));
  }

  private String noRoad() {
    String way =
        " from "
            + placeName(world.whereIs(Player.ID))
            + " to "
            + placeName(step.get(Step.Part.PLACE).orElseThrow());
    return obstacles.isEmpty()
        ? "no road leads" + way
        : "the road"
            + way
            + " is open only if "
            + either(origins(Origin.OfRoad.class).map(it -> it.road().condition()));
  }

  private String onAgent(Step.Act act, Origin origin) {
    Agent agent = game.agents().get(act.agent());
    Action action = game.actions().get(act.action());
    int state = world.stateOf(act.agent());
    String stateName = state == Agent.NO_STATE ? "in no state" : game.states().get(state).name();
    if (origin == Implied.THE_AGENT_IS_HERE) {
      return elsewhere(act.agent());
    } else if (!action.from().contains(state)) {
      return "%s is %s, and %s cannot start from there"
          .formatted(agent.name(), stateName, action.name());
    } else if (origin instanceof Origin.Requires requires) {
      return requires.owner().name() + " requires " + either(Stream.of(requires.condition()));
    } else if (origin == Implied.THE_AGENT_HAS_THE_GOODS) {
      return agent.name()
          + " does not hold "
          + world.variables().get(obstacles.get(0).variable()).name();
    } else if (!interpreter.offers(step)) {
      return agent.name() + " does not offer that";
    }
    List<Row> rows = origins(Origin.OfRow.class).map(Origin.OfRow::row).toList();
    List<Row> shut = rows.stream().takeWhile(row -> !row.choices().isEmpty()).toList();
    if (!shut.isEmpty()) {
      return agent.name()
          + " reacts to "
          + action.name()
          + " only if "
          + either(shut.stream().map(Row::guard));
    }
    return agent.name()
        + " does not react to "
        + action.name()
        + (rows.isEmpty()
            ? " when " + stateName + " and " + world.relationOf(agent.group()).keyword()
            : " while " + either(Stream.of(rows.get(0).guard())));
  }

  /** Either the price is too high, or it is so after what the step has already taken. */
  private String unpaid(Obstacle price) {
    String name = world.variables().get(price.variable()).name();
    if (price.isOwnDoing()) {
      return Stream.concat(price.met().stream(), Stream.of(price.origin()))
          .flatMap(
              origin ->
                  origin instanceof Origin.OfEffect paid
                      ? Stream.of(wording.of(paid.effect()))
                      : Stream.empty())
          .collect(Collectors.joining(", ", "the player cannot afford all of it: '", "'"));
    }
    return price.test() == Obstacle.Test.COSTS
        ? "it costs %s %s, and the player has %s to spend"
            .formatted(price.wanted(), name, price.actual())
        : "the player has no " + name + " to give";
  }

  private <T extends Origin> Stream<T> origins(Class<T> kind) {
    return obstacles.stream()
        .map(Obstacle::origin)
        .filter(kind::isInstance)
        .map(kind::cast)
        .distinct();
  }

  private String either(Stream<Condition> conditions) {
    return either(conditions, step.self());
  }

  private String either(Stream<Condition> conditions, int self) {
    List<Condition> all = conditions.toList();
    return all.stream()
            .map(each -> "'" + wording.of(each) + "'")
            .collect(Collectors.joining(" or "))
        + Figures.of(all, world, self);
  }

  private String placeName(int place) {
    return game.places().get(place).name();
  }
}
