package org.fsmgen.tests.export;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Build;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Flag;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Group;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Stage;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.Interpreter.Standing;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.save.Result;

/** All that a driver prints of a play, as the interpreter has it. */
record Sight(Game game, Campaign play, World world) {
  Sight(Campaign play) {
    this(play.interpreter().game(), play, play.world());
  }

  String describe() {
    Result result = play.result();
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
            id -> play.standing(id).name().toLowerCase(Locale.ROOT) + "/" + journal(id))
        + result.changes().stream()
            .filter(it -> it.kind().equals("says"))
            .map(it -> it.subject() + "=" + it.after() + ", ")
            .collect(joining())
        + words(
            result.outcome(), result.succeeded(), result.state().isEmpty() ? "-" : result.state())
        + result.changes().stream()
            .map(it -> words(it.kind(), it.subject(), it.before(), it.after()))
            .collect(joining())
        + play.dropped().stream().map(Sight::words).collect(joining())
        + IntStream.range(0, game.objectives().size())
            .filter(id -> world.stageOf(id) != Stage.NONE || play.standing(id) == Standing.WON)
            .mapToObj(id -> words(game.objectives().get(id).name(), journal(id)))
            .collect(joining())
        + placeOf(Player.ID)
        + " "
        + name(
            game.builds(),
            game.builds().isEmpty() ? Build.NONE : world.get(world.variables().build()))
        + " "
        + play.possibleSteps().stream()
            .map(Step::unrolled)
            .distinct()
            .sorted()
            .map(step -> step.text(game) + "=, ")
            .collect(joining())
        + each(game.limits(), id -> play.loadOf(id) + "/" + play.capacityOf(id))
        + moves()
        + characters()
        + play.save();
  }

  private String characters() {
    StringBuilder text = new StringBuilder();
    for (int id = 0; id < game.story().flags().size(); id++) {
      Flag flag = game.story().flags().get(id);
      text.append(
          name(game.items(), flag.item()) + "." + flag.name() + "=" + play.isSet(id) + ", ");
    }
    for (int id = 0; id < game.story().traits().size(); id++) {
      text.append(words(name(game.story().traits(), id)));
      for (int who = Player.ID; who < game.agents().size(); who++) {
        text.append(words(play.hasTrait(id, who)));
      }
    }
    for (int id = 0; id < game.agents().size(); id++) {
      String goal = play.goalOf(id).map(it -> new Wording(game).of(it.condition())).orElse("-");
      text.append(words(goal, name(play.nextDeed(id))));
    }
    return text.toString();
  }

  String name(OptionalInt deed) {
    return deed.isPresent() ? game.story().deeds().get(deed.getAsInt()).text(game) : "-";
  }

  private String moves() {
    List<Step> moves = play.possibleMoves();
    int[] counts = new int[game.agents().size() + 1];
    moves.forEach(it -> counts[game.mays().get(it.get(Step.Part.MOVE).orElseThrow()).self() + 1]++);
    return words(moves.stream().map(it -> it.text(game)).toArray())
        + each(game.agents(), id -> counts[id + 1]);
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

  static String words(Object... words) {
    return Arrays.stream(words).map(word -> word + "|").collect(joining());
  }

  private static String each(List<? extends Declared> things, IntFunction<Object> value) {
    return IntStream.range(0, things.size())
        .mapToObj(id -> things.get(id).name() + "=" + value.apply(id) + ", ")
        .collect(joining());
  }

  static String name(List<? extends Declared> things, int id) {
    return id < 0 ? "-" : things.get(id).name();
  }
}
