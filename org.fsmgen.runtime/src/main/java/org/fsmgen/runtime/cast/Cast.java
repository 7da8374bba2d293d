package org.fsmgen.runtime.cast;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.plan.Actor;

/** A role for the main character and for every agent. */
public final class Cast {
  private final Game game;
  private final List<Role> roles;

  private Cast(Game game, List<Role> roles) {
    this.game = game;
    this.roles = List.copyOf(roles);
  }

  /** With the role that the function gives for {@link Player#ID} and each agent's id. */
  public static Cast of(Game game, IntFunction<Role> roleOf) {
    return new Cast(
        game, IntStream.range(Player.ID, game.agents().size()).mapToObj(roleOf).toList());
  }

  /** For a game in which no abilities are bred. Nobody has an appearance. */
  public static Cast written(Game game) {
    return of(game, id -> new Role(Actor.written(game, id), Appearance.NONE));
  }

  public Game game() {
    return game;
  }

  /** The role of an agent, or of {@link Player#ID}. */
  public Role role(int id) {
    return roles.get(id - Player.ID);
  }

  public List<Role> agents() {
    return roles.subList(1, roles.size());
  }

  /** The same cast with this character's role replaced. */
  public Cast with(Role role) {
    List<Role> changed = new ArrayList<>(roles);
    changed.set(role.actor().id() - Player.ID, role);
    return new Cast(game, changed);
  }
}
