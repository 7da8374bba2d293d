package org.fsmgen.cli.story;

import org.fsmgen.cli.frame.Failure;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.playtest.Names;

/** Finds characters by the names that are typed. */
final class Characters {
  private Characters() {}

  /** An agent's id, or {@link Player#ID} for "player" unless an agent has that name. */
  static int idOf(Game game, String typed) throws Failure {
    Names names = new Names(game.agents());
    int id = names.idOf(typed.startsWith("^") ? typed.substring(1) : typed);
    if (id != Names.UNKNOWN) {
      return id;
    } else if (typed.equals(game.nameOf(Player.ID))) {
      return Player.ID;
    }
    throw Failure.wrongCall("there is no agent " + typed + names.hint(typed));
  }

  /** Whether the game gives the main character a part in the story. */
  static boolean hasMain(Game game) {
    Persona persona = game.player().persona();
    return !persona.goals().isEmpty() || !persona.abilities().equals(Persona.NONE.abilities());
  }
}
