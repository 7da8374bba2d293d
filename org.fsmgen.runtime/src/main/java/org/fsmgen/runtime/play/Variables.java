package org.fsmgen.runtime.play;

import java.util.List;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;

/** Numbers everything that can change in a game, so that a world is one array of integers. */
public final class Variables {
  /**
   * The place of an item that nobody holds. Other places are an agent's id or {@link Player#ID}.
   */
  public static final int NOWHERE = -2;

  /** What a variable stands for. Facts, flags and traits are 0 or 1; a relation is its ordinal. */
  public enum Kind {
    STATE,
    RELATION,
    PLACE,
    FACT,
    COUNTER,
    FLAG,
    TRAIT
  }

  private static final Kind[] KINDS = Kind.values();

  private final Game game;
  private final int[] first = new int[KINDS.length + 1];

  public Variables(Game game) {
    this.game = game;
    for (Kind kind : KINDS) {
      first[kind.ordinal() + 1] = first[kind.ordinal()] + countOf(kind);
    }
  }

  public Game game() {
    return game;
  }

  public int count() {
    return first[KINDS.length];
  }

  public int state(int agent) {
    return of(Kind.STATE, agent);
  }

  public int relation(int group) {
    return of(Kind.RELATION, group);
  }

  public int place(int item) {
    return of(Kind.PLACE, item);
  }

  public int fact(int fact) {
    return of(Kind.FACT, fact);
  }

  public int counter(int counter) {
    return of(Kind.COUNTER, counter);
  }

  public int flag(int flag) {
    return of(Kind.FLAG, flag);
  }

  /** The copy of a trait that an agent, or {@link Player#ID}, has. */
  public int trait(int who, int trait) {
    return of(Kind.TRAIT, (who - Player.ID) * game.story().traits().size() + trait);
  }

  public Kind kindOf(int variable) {
    int kind = 0;
    while (variable >= first[kind + 1]) {
      kind++;
    }
    return KINDS[kind];
  }

  /** The id of the agent, group, item, fact, counter or flag that the variable is about. */
  public int subjectOf(int variable) {
    return variable - first[kindOf(variable).ordinal()];
  }

  /** What the variables of a kind that quests read are about, in their order. */
  public List<? extends Declared> subjects(Kind kind) {
    return switch (kind) {
      case STATE -> game.agents();
      case RELATION -> game.groups();
      case PLACE -> game.items();
      case FACT -> game.facts();
      case COUNTER -> game.counters();
      case FLAG, TRAIT -> throw new IllegalArgumentException("no quest reads a " + kind);
    };
  }

  /** Every variable's value at the start of the game. */
  int[] startValues() {
    int[] values = new int[count()];
    for (int group = 0; group < game.groups().size(); group++) {
      values[relation(group)] = game.groups().get(group).relation().ordinal();
    }
    for (int item = 0; item < game.items().size(); item++) {
      values[place(item)] = NOWHERE;
    }
    for (int counter = 0; counter < game.counters().size(); counter++) {
      values[counter(counter)] = game.counters().get(counter).start();
    }
    for (int flag = 0; flag < game.story().flags().size(); flag++) {
      values[flag(flag)] = game.story().flags().get(flag).startsSet() ? 1 : 0;
    }
    for (int id = 0; id < game.agents().size(); id++) {
      Agent agent = game.agents().get(id);
      values[state(id)] = agent.start();
      for (int item : agent.holds()) {
        values[place(item)] = id;
      }
      setTraits(values, id, agent.persona());
    }
    game.player().holds().forEach(item -> values[place(item)] = Player.ID);
    game.player().knows().forEach(fact -> values[fact(fact)] = 1);
    setTraits(values, Player.ID, game.player().persona());
    return values;
  }

  private void setTraits(int[] values, int who, Persona persona) {
    persona.traits().forEach(trait -> values[trait(who, trait)] = 1);
  }

  /** The variable of that kind for the agent, group, item, fact, counter or flag with this id. */
  public int of(Kind kind, int id) {
    return first[kind.ordinal()] + id;
  }

  private int countOf(Kind kind) {
    return switch (kind) {
      case STATE -> game.agents().size();
      case RELATION -> game.groups().size();
      case PLACE -> game.items().size();
      case FACT -> game.facts().size();
      case COUNTER -> game.counters().size();
      case FLAG -> game.story().flags().size();
      case TRAIT -> (game.agents().size() + 1) * game.story().traits().size();
    };
  }
}
