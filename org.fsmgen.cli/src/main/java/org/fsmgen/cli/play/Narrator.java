package org.fsmgen.cli.play;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.jobs.report.PlayText;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.author.playthrough.LoadedSave;
import org.fsmgen.runtime.author.playthrough.Playthrough;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Limit;
import org.fsmgen.runtime.model.Line;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.Turns;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Consequence;
import org.fsmgen.runtime.playtest.Intention;
import org.fsmgen.runtime.playtest.Spotlight;
import org.fsmgen.runtime.playtest.Turn;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/** Says what happens. A person is also shown the possible steps after each one. */
final class Narrator {
  private static final int MOST_STEPS = 30;

  private final Terminal terminal;
  private final Style style;
  private final Playthrough play;
  private final Game game;
  private final QuestLog log;
  private final StepList steps;
  private final boolean byHand;

  Narrator(Terminal terminal, Playthrough play, Lookouts lookouts, boolean byHand) {
    this.terminal = terminal;
    this.style = terminal.style();
    this.play = play;
    this.game = play.game();
    this.log = new QuestLog(terminal, play, lookouts);
    this.steps = new StepList(terminal, play);
    this.byHand = byHand;
  }

  void begin(Optional<LoadedSave> loaded) {
    say(style.strong(Style.harmless(game.title())));
    if (byHand) {
      say(style.faint("Type a step or its number, 'undo', or 'help'."));
    }
    Intention.troubles(play.interpreter().turns()).forEach(trouble -> say(style.doubtful(trouble)));
    loaded.ifPresentOrElse(this::loaded, () -> quote(play.interpreter().opening().said(game)));
    moveOn();
  }

  private void loaded(LoadedSave save) {
    say("The save loads.");
    sayAll("Dropped", save.campaign().dropped().stream().map(Style::harmless));
    sayAll("Mended", save.mended().stream().map(Consequence::text));
    quote(save.said());
    log.tellSituation();
  }

  void quest(int objective) {
    log.tellOf(objective);
  }

  void end() {
    say("");
    status();
    steps.print(MOST_STEPS);
  }

  void took(Turn turn) {
    String step = play.steps().size() + ". " + turn.step().text(game);
    say(
        style.strong(step)
            + ": "
            + PlayText.consequences(style, turn, turn.phrases(Spotlight.PLAYER)));
    quote(turn.said());
    log.tellStages(turn);
    log.tellWins(turn);
    moveOn();
  }

  void waited(int agent) {
    say(game.nameOf(agent) + " waits: this draw of willingness gives no plan.");
  }

  void undid(Optional<Turn> turn) {
    say(
        turn.map(it -> "Took back '" + it.step().text(game) + "'.")
            .orElse("No step to take back."));
    moveOn();
  }

  void restarted() {
    say(play.isFromASave() ? "Back at the save." : "Back at the start.");
    moveOn();
  }

  void status() {
    World world = play.world();
    log.tellAll();
    sayAll("Build", game.builds(), build -> world.get(world.variables().build()) == build);
    sayAll("At", game.places(), place -> world.whereIs(Player.ID) == place);
    sayAll(
        "Here",
        game.agents(),
        agent -> !game.places().isEmpty() && world.whereIs(agent) == world.whereIs(Player.ID));
    sayAll("Has", game.items(), item -> world.holderOf(item) == Player.ID);
    sayAll("Knows", game.facts(), world::knows);
    for (int id = 0; id < game.counters().size(); id++) {
      Counter counter = game.counters().get(id);
      say(counter.name() + ": " + world.counter(id) + kind(counter));
    }
    for (Limit limit : game.limits()) {
      say(
          "%s: %s of %s"
              .formatted(
                  limit.name(),
                  world.valueOf(limit.load(), Player.ID),
                  world.valueOf(limit.capacity(), Player.ID)));
    }
    sayThoseSet("Flags", world, Sort.FLAG);
    sayThoseSet("Traits", world, Sort.TRAIT);
    Intention.goalOf(world, Player.ID).ifPresent(goal -> say("The player " + wanted(goal)));
    int[] characters = game.characters().toArray();
    IntStream.of(characters).limit(MOST_STEPS).forEach(agent -> sayGoal(world, agent));
    if (characters.length > MOST_STEPS) {
      String more = Words.number(characters.length - MOST_STEPS);
      say(style.faint("... and " + more + " more: type a character's name"));
    }
  }

  private void sayThoseSet(String lead, World world, Sort sort) {
    Variables variables = world.variables();
    sayAll(
        lead,
        variables
            .all(sort)
            .filter(id -> world.get(id) == 1)
            .mapToObj(id -> variables.get(id).name()));
  }

  /** One without a table was named at the start, so only its goal is told. */
  private void sayGoal(World world, int agent) {
    Turns turns = play.interpreter().turns();
    Intention intention = Intention.of(turns, world, agent);
    boolean isPlanless =
        intention.idleness().isPresent() && turns.wills().troubleOf(agent).isEmpty();
    say(
        intention
            .goal()
            .map(
                goal ->
                    game.nameOf(agent)
                        + " "
                        + wanted(goal)
                        + (isPlanless ? ", and finds no plan" : ""))
            .or(intention::idleness)
            .orElseThrow());
  }

  private String wanted(Goal goal) {
    return goal.keyword() + " '" + new Wording(game).of(goal.condition()) + "'";
  }

  private String kind(Counter counter) {
    return switch (counter.kind()) {
      case PLAIN -> "";
      case WRAPS -> style.faint(" (wraps after " + counter.max() + ")");
      case CLOCK -> style.faint(" (a clock, up to " + counter.max() + ")");
    };
  }

  void hints() {
    log.tellHints();
  }

  void allSteps() {
    steps.print(Integer.MAX_VALUE);
  }

  void stepsOn(int agent) {
    if (!game.personaOf(agent).goals().isEmpty()) {
      sayGoal(play.world(), agent);
    }
    steps.printOn(agent);
  }

  void say(String line) {
    terminal.out().println(line);
  }

  private void quote(List<Line> lines) {
    for (Line line : lines) {
      say(
          "   "
              + (line.text().isEmpty()
                  ? style.faint(line.name())
                  : '"' + Style.harmless(line.text()) + '"'));
    }
  }

  private void moveOn() {
    log.tellNews();
    if (byHand) {
      steps.print(MOST_STEPS);
    }
  }

  private void sayAll(String lead, List<? extends Declared> things, IntPredicate included) {
    sayAll(
        lead,
        IntStream.range(0, things.size()).filter(included).mapToObj(id -> things.get(id).name()));
  }

  private void sayAll(String lead, Stream<String> all) {
    String names = all.collect(Collectors.joining(", "));
    if (!names.isEmpty()) {
      say(lead + ": " + names);
    }
  }
}
