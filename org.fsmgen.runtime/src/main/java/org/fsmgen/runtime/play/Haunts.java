package org.fsmgen.runtime.play;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Rule;
import org.fsmgen.runtime.model.Who;

/**
 * The places where each agent can ever be, so that what is said of one that stays put is about the
 * player alone.
 */
final class Haunts {
  private final List<Set<Integer>> places = new ArrayList<>();
  private final Strays strays;

  Haunts(Game game, Strays strays) {
    this.strays = strays;
    game.agents().forEach(agent -> places.add(new TreeSet<>(Set.of(agent.place()))));
    Set<Integer> ofAll = note(Stream.concat(effects(game.rules()), game.effectsOutsideRules()));
    List<Set<Integer>> ofGroup =
        game.groups().stream().map(group -> note(effects(group.rules()))).toList();
    for (int id = 0; id < places.size(); id++) {
      Agent agent = game.agents().get(id);
      Stream.of(ofAll, ofGroup.get(agent.group()), note(effects(agent.rules())))
          .forEach(places.get(id)::addAll);
    }
  }

  /** Ascending, and with {@link Place#WITH_PLAYER} if it can follow. */
  Set<Integer> of(int agent) {
    Set<Integer> more = strays.places().apply(agent);
    if (places.get(agent).containsAll(more)) {
      return places.get(agent);
    }
    Set<Integer> all = new TreeSet<>(more);
    all.addAll(places.get(agent));
    return all;
  }

  /**
   * Notes where the effects send the agents that they name, and returns where they send {@code
   * self}.
   */
  private Set<Integer> note(Stream<List<Effect>> lists) {
    Set<Integer> ofSelf = new HashSet<>();
    lists
        .flatMap(List::stream)
        .forEach(
            effect -> {
              if (effect instanceof Effect.Enters enters && !enters.who().equals(Who.PLAYER)) {
                (enters.who().equals(Who.SELF) ? ofSelf : places.get(enters.who().id()))
                    .add(enters.place());
              }
            });
    return ofSelf;
  }

  private static Stream<List<Effect>> effects(List<Rule> rules) {
    return rules.stream().map(Rule::effects);
  }
}
