package org.fsmgen.runtime.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The places where each agent can ever be, and the items that effects can pass to it, so that
 * nothing is said of those that it never has.
 */
public final class Whereabouts {
  /** What effects may do to one agent. */
  private record Fate(Set<Integer> places, Set<Integer> items) {
    Fate() {
      this(new TreeSet<>(), new TreeSet<>());
    }

    void add(Fate other) {
      places.addAll(other.places);
      items.addAll(other.items);
    }
  }

  private final List<Fate> fates = new ArrayList<>();

  public Whereabouts(Game game) {
    game.agents().forEach(agent -> fates.add(new Fate()));
    Fate ofAll = note(Stream.concat(effects(game.rules()), game.sharedEffects()));
    List<Fate> ofGroup = game.groups().stream().map(group -> note(effects(group.rules()))).toList();
    for (int id = 0; id < fates.size(); id++) {
      Agent agent = game.agents().get(id);
      fates.get(id).places().add(agent.place());
      Stream.of(ofAll, ofGroup.get(agent.group()), note(effects(agent.rules())))
          .forEach(fates.get(id)::add);
    }
    game.whenevers().forEach(it -> noteOwn(it.self(), it.effects()));
    game.mays().forEach(it -> noteOwn(it.self(), it.effects()));
    noteDeeds(game);
  }

  /** Whether anybody chooses a deed is not asked. Walks come last, as they start from anywhere. */
  private void noteDeeds(Game game) {
    List<Integer> characters = game.characters().boxed().toList();
    for (Deed deed : game.story().written()) {
      Fate own = note(Stream.of(deed.effects()));
      if (!own.places().isEmpty() || !own.items().isEmpty()) {
        characters.stream()
            .filter(id -> game.personaOf(id).mayDo(deed))
            .forEach(id -> fates.get(id).add(own));
      }
    }
    Map<Integer, List<Road>> roads =
        game.roads().stream().filter(Road::isOpen).collect(Collectors.groupingBy(Road::from));
    characters.stream()
        .filter(id -> game.personaOf(id).roams())
        .forEach(id -> roam(fates.get(id).places(), roads));
  }

  private static void roam(Set<Integer> places, Map<Integer, List<Road>> roads) {
    Deque<Integer> open =
        new ArrayDeque<>(places.contains(Place.WITH_PLAYER) ? roads.keySet() : places);
    while (!open.isEmpty()) {
      for (Road road : roads.getOrDefault(open.remove(), List.of())) {
        if (places.add(road.to())) {
          open.add(road.to());
        }
      }
    }
  }

  /** Ascending, and with {@link Place#WITH_PLAYER} if it can follow. */
  public Set<Integer> of(int agent) {
    return fates.get(agent).places();
  }

  /** Those that it {@code gains} somewhere, ascending. */
  public Set<Integer> itemsOf(int agent) {
    return fates.get(agent).items();
  }

  private void noteOwn(int self, List<Effect> effects) {
    Fate own = note(Stream.of(effects));
    if (self != Player.ID) {
      fates.get(self).add(own);
    }
  }

  /** Notes what the effects do to the agents that they name, and returns that of {@code self}. */
  private Fate note(Stream<List<Effect>> lists) {
    Fate own = new Fate();
    Function<Who, Fate> of = who -> who.equals(Who.SELF) ? own : fates.get(who.id());
    lists
        .flatMap(List::stream)
        .forEach(
            effect -> {
              if (effect instanceof Effect.Enters it && !it.who().equals(Who.PLAYER)) {
                of.apply(it.who()).places().add(it.place());
              } else if (effect instanceof Effect.Receives it) {
                of.apply(it.who()).items().add(it.item());
              }
            });
    return own;
  }

  private static Stream<List<Effect>> effects(List<ReactionRule> rules) {
    return rules.stream().map(ReactionRule::effects);
  }
}
