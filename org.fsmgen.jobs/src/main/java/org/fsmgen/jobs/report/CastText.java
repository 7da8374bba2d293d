package org.fsmgen.jobs.report;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.fsmgen.runtime.author.evolve.proof.Miscast;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Unmet;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.io.json.Json;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Position;

/** Words the abilities that a table picks, and the casts that fall short. */
final class CastText {
  private CastText() {}

  /** {@code Grubb can work, pray}. */
  static String can(Game game, int who, List<Integer> abilities) {
    return game.phraseFor(who)
        + (abilities.isEmpty()
            ? " has no ability"
            : " can " + String.join(", ", game.story().namesOf(abilities)));
  }

  /** What limits a character's abilities, with its place. */
  static String leeway(Game game, Leeway leeway, int who) {
    String limit =
        leeway.finalised(who).isPresent()
            ? "finalised; 'fsmgen cast --release %s' lets it be bred again"
                .formatted(game.nameOf(who))
            : leeway.orientationOf(who);
    return game.phraseFor(who)
        + ": "
        + limit
        + EvolutionText.placed(positionOf(game, who), UnaryOperator.identity());
  }

  static Position positionOf(Game game, int who) {
    return who == Player.ID ? Position.NOWHERE : game.agents().get(who).position();
  }

  /** The abilities, and what comes of them. */
  static String of(Game game, Miscast miscast) {
    String cast =
        miscast.abilities().entrySet().stream()
            .map(pick -> can(game, pick.getKey(), pick.getValue()))
            .collect(Collectors.joining(", and "));
    return "if "
        + cast
        + ": "
        + miscast
            .fault()
            .flatMap(fault -> outcome(game, fault))
            .orElseGet(
                () ->
                    "no table exists in which "
                        + Prose.all(miscast.clash().demands().stream().map(Demand::text).toList()));
  }

  private static Optional<String> outcome(Game game, Unmet fault) {
    String by = Prose.by(game, fault.play());
    return switch (fault.demand().kind()) {
      case WINNABLE -> Optional.of(fault.text());
      case SOFTLOCKS -> Optional.of(fault.demand().subject() + " is lost " + by);
      case NEVER -> Optional.of(fault.text() + " " + by);
      default -> Optional.empty();
    };
  }

  /** Each character's abilities by name, under the key that the table file has for it. */
  static JsonObject json(Game game, Map<Integer, List<Integer>> abilities) {
    JsonObject json = new JsonObject();
    abilities.forEach(
        (who, ids) -> Json.with(json, History.keyOf(game, who), game.story().namesOf(ids)));
    return json;
  }
}
