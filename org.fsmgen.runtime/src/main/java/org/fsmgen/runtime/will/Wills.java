package org.fsmgen.runtime.will;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.rule.Guard;
import org.fsmgen.runtime.rule.compile.Goals;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/**
 * The controllers of a game's characters, each compiled when first needed. Threads may share it.
 */
public final class Wills {
  private record Attempt(Optional<Will> will, String trouble) {}

  private final Game game;
  private final Map<Integer, Attempt> attempts = new ConcurrentHashMap<>();
  private @Nullable Repertoire deeds;

  public Wills(Game game) {
    this.game = game;
  }

  public Game game() {
    return game;
  }

  /** Over the game's own variables, so that a table is the same whatever a save carries over. */
  public synchronized Repertoire deeds() {
    if (deeds == null) {
      deeds = new Repertoire(new Variables(game));
    }
    return deeds;
  }

  /** Empty for an agent that is too large for a table, or whose abilities are still to be bred. */
  public Optional<Will> of(int agent) {
    return attempts.computeIfAbsent(agent, this::compile).will();
  }

  /** Why the agent has none, as a clause; empty if it has one. */
  public Optional<String> troubleOf(int agent) {
    Attempt attempt = attempts.computeIfAbsent(agent, this::compile);
    return attempt.will().isPresent() ? Optional.empty() : Optional.of(attempt.trouble());
  }

  private Attempt compile(int agent) {
    Optional<Nature> nature = Nature.known(game, agent);
    String name = game.nameOf(agent);
    if (nature.isEmpty()) {
      return new Attempt(Optional.empty(), "the abilities of " + name + " are not bred yet");
    }
    List<PlanTable> tables = new ArrayList<>();
    for (Goal goal : nature.get().goals()) {
      Optional<PlanTable> table = PlanTable.of(deeds(), nature.get(), goal.condition());
      if (table.isEmpty()) {
        String wanted = new Wording(game).of(goal.condition());
        return new Attempt(
            Optional.empty(), name + " has too many ways to '" + wanted + "' for a table");
      }
      tables.add(table.get());
    }
    List<Guard> pursuits = new Goals(deeds().variables(), agent).pursuits();
    return new Attempt(Optional.of(new Will(nature.get(), pursuits, tables)), "");
  }
}
