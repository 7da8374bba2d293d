package org.fsmgen.runtime.cast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Abilities;
import org.fsmgen.runtime.model.Ability;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Renamed;
import org.fsmgen.runtime.plan.Actor;

/**
 * The author's past choices.
 *
 * @param parents the appearances that new ones are bred from, oldest first
 * @param finalised the characters that are no longer bred, by {@link #keyOf key}
 * @param held of the cast from which a parent was last removed
 */
public record History(
    List<Parent> parents, Map<String, Finalised> finalised, Optional<Founders> held) {
  public static final History EMPTY = new History(List.of(), Map.of());

  /** No agent can have this name. */
  private static final String PLAYER = "(player)";

  private static final String CAN = "can ";

  /**
   * An appearance that was kept, with the name of the character that had it.
   *
   * @param seed that of the cast from which it was kept, if that is known
   */
  public record Parent(String name, Appearance appearance, OptionalLong seed) {}

  /**
   * A character as it was finalised.
   *
   * @param written what the game said of its abilities then; once that changes, the game wins
   */
  public record Finalised(String written, List<String> abilities, Appearance appearance) {
    public Finalised {
      abilities = List.copyOf(abilities);
    }
  }

  /** The parents that the cast with this seed was bred from, some of which have been removed. */
  public record Founders(long seed, List<Parent> parents) {
    public Founders {
      parents = List.copyOf(parents);
    }
  }

  public History {
    parents = List.copyOf(parents);
    finalised = Collections.unmodifiableMap(new LinkedHashMap<>(finalised));
  }

  public History(List<Parent> parents, Map<String, Finalised> finalised) {
    this(parents, finalised, Optional.empty());
  }

  /** One that finalises those picks of a table's game that only a finalised cast can have given. */
  public static History standingBy(Game game) {
    History history = EMPTY;
    for (int id = Player.ID; id < game.agents().size(); id++) {
      Persona persona = game.personaOf(id);
      if (persona
          .bred()
          .filter(ids -> !new GenePool(game).allows(persona.abilities(), ids))
          .isPresent()) {
        history = history.finalising(new Role(Actor.written(game, id), Appearance.NONE), 0);
      }
    }
    return history;
  }

  /** The key of an agent, or of {@link Player#ID}. */
  public static String keyOf(Game game, int id) {
    return id == Player.ID ? PLAYER : game.agents().get(id).name();
  }

  public boolean isFinalised(Game game, int id) {
    return finalised.containsKey(keyOf(game, id));
  }

  /** Those that the character was finalised with, ascending, unless the game has overruled them. */
  public Optional<List<Integer>> abilitiesOf(Game game, int id) {
    Finalised kept = finalised.get(keyOf(game, id));
    if (kept == null || !kept.written().equals(written(game, id))) {
      return Optional.empty();
    }
    List<Ability> all = game.story().abilities();
    Set<String> names = Set.copyOf(kept.abilities());
    List<Integer> ids =
        IntStream.range(0, all.size())
            .filter(it -> names.contains(all.get(it).name()))
            .boxed()
            .toList();
    return ids.size() == names.size() ? Optional.of(ids) : Optional.empty();
  }

  /** With the role's appearance as one more parent, unless it already is one under that name. */
  public History withParent(Role role, long seed) {
    Parent parent = new Parent(role.actor().name(), role.appearance(), OptionalLong.of(seed));
    if (parents.stream()
            .anyMatch(
                it ->
                    it.name().equals(parent.name()) && it.appearance().equals(parent.appearance()))
        || role.appearance().parts().isEmpty()) {
      return this;
    }
    return new History(
        Stream.concat(parents.stream(), Stream.of(parent)).toList(), finalised, held);
  }

  /** Without the parent, and with the cast of this seed as it was. */
  public History withoutParent(Parent parent, long seed) {
    List<Parent> left = new ArrayList<>(parents);
    left.remove(parent);
    History plain = new History(left, finalised, held);
    return plain.foundersOf(seed).equals(foundersOf(seed))
        ? plain
        : new History(left, finalised, Optional.of(new Founders(seed, foundersOf(seed))));
  }

  /** With a removed parent back at its place, counted from 0. */
  public History restoring(Parent parent, int place) {
    List<Parent> all = new ArrayList<>(parents);
    if (!all.contains(parent)) {
      all.add(Math.min(place, all.size()), parent);
    }
    History plain = new History(all, finalised);
    return new History(
        all, finalised, held.filter(it -> !it.parents().equals(plain.foundersOf(it.seed()))));
  }

  /** With these finalised too, in place of any with the same key. */
  public History with(Map<String, Finalised> others) {
    Map<String, Finalised> more = new LinkedHashMap<>(finalised);
    more.putAll(others);
    return new History(parents, more, held);
  }

  /** With the role kept as it is for every seed, and as a parent. */
  public History finalising(Role role, long seed) {
    Actor actor = role.actor();
    Finalised kept =
        new Finalised(written(actor.game(), actor.id()), role.abilityNames(), role.appearance());
    return withParent(role, seed).with(Map.of(keyOf(actor.game(), actor.id()), kept));
  }

  /** With the character bred afresh from now on. It stays a parent. */
  public History releasing(String key) {
    Map<String, Finalised> left = new LinkedHashMap<>(finalised);
    left.remove(key);
    return new History(parents, left, held);
  }

  /**
   * The parents of the cast with this seed: those from before anyone was kept from it, so that
   * keeping one changes no other. Nor does removing one.
   */
  public List<Parent> foundersOf(long seed) {
    return held.filter(it -> it.seed() == seed)
        .map(Founders::parents)
        .orElseGet(
            () ->
                parents.stream()
                    .takeWhile(it -> !it.seed().equals(OptionalLong.of(seed)))
                    .toList());
  }

  /** The finalised names that match nobody in the game. */
  public List<String> strays(Game game) {
    Set<String> left = new LinkedHashSet<>(finalised.keySet());
    IntStream.range(Player.ID, game.agents().size()).forEach(id -> left.remove(keyOf(game, id)));
    return List.copyOf(left);
  }

  /** With other names for agents, abilities and body parts. */
  public History renamed(
      UnaryOperator<String> agents, UnaryOperator<String> abilities, UnaryOperator<String> parts) {
    Map<String, Finalised> kept = new LinkedHashMap<>();
    finalised.forEach(
        (name, it) -> {
          String written =
              it.written().startsWith(CAN)
                  ? can(
                      Arrays.stream(it.written().substring(CAN.length()).split(", "))
                          .map(abilities))
                  : it.written();
          // The character that had the name before is gone from the game, so the renamed one wins.
          String key = agents.apply(name);
          if (!key.equals(name) || !kept.containsKey(key)) {
            kept.put(
                key,
                new Finalised(
                    written,
                    it.abilities().stream().map(abilities).toList(),
                    it.appearance().renamed(parts)));
          }
        });
    UnaryOperator<List<Parent>> anew =
        all ->
            all.stream()
                .map(
                    it ->
                        new Parent(
                            agents.apply(it.name()), it.appearance().renamed(parts), it.seed()))
                .toList();
    return new History(
        anew.apply(parents),
        kept,
        held.map(it -> new Founders(it.seed(), anew.apply(it.parents()))));
  }

  private static String can(Stream<String> abilities) {
    return abilities.sorted().collect(Collectors.joining(", ", CAN, ""));
  }

  /** Stored in history files, so this text must not change. */
  public static String written(Game game, int id) {
    Abilities abilities = game.personaOf(id).abilities();
    if (abilities instanceof Abilities.Listed listed) {
      return can(
          listed.ids().stream().map(ability -> game.story().abilities().get(ability).name()));
    } else if (abilities instanceof Abilities.BredToSum bred) {
      return "orientation " + bred.sum();
    } else if (abilities instanceof Abilities.BredMostly bred) {
      return "orientation " + bred.orientation().keyword();
    }
    return "orientation random";
  }

  /** Under the names that the game's {@code renamed} lines give. */
  public History in(Game game) {
    Function<Renamed.Kind, UnaryOperator<String>> present =
        kind -> {
          Map<String, String> names = game.patch().renamed(kind);
          return name -> names.getOrDefault(name, name);
        };
    return renamed(
        present.apply(Renamed.Kind.AGENT),
        present.apply(Renamed.Kind.ABILITY),
        present.apply(Renamed.Kind.PART));
  }
}
