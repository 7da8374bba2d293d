package org.fsmgen.runtime.play;

import java.util.Optional;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.variable.Pace;

/** Names something that can happen. */
public sealed interface Label
    permits Step,
        Label.Event,
        Label.Review,
        Label.Mending,
        Label.Doing,
        Label.Assumption,
        Label.Aside {
  /** A {@code whenever} fires. No play holds one: it is part of the step that set it off. */
  record Event(int whenever) implements Label {
    @Override
    public String text(Game game) {
      return game.whenevers().get(whenever).text(game);
    }
  }

  /** After a step's events, a character's goal is found to hold. No play holds one either. */
  record Review(int who, int goal) implements Label {
    @Override
    public String text(Game game) {
      Condition wanted = game.personaOf(who).goals().get(goal).condition();
      return game.nameOf(who) + " achieves " + new Wording(game).of(wanted);
    }
  }

  /** A {@code mend} line runs on a save that is loaded. */
  record Mending(int line) implements Label {
    @Override
    public String text(Game game) {
      return "mend " + (line + 1);
    }
  }

  /** A deed in a plan. In a play it is a {@link Step.Turn} or a {@link Step.Do}. */
  record Doing(int deed, int self) implements Label {
    @Override
    public String text(Game game) {
      return game.story().deeds().get(deed).text(game);
    }
  }

  /** A search takes something outside the game to have happened. No reported play holds one. */
  record Assumption(int number) implements Label {
    @Override
    public String text(Game game) {
      return "assumption " + number;
    }
  }

  /** Changes how a proof looks at the steps that follow. No reported play holds one. */
  sealed interface Aside extends Label {}

  /** The clocks stop, or run again. */
  record Pacing(Pace pace) implements Aside {
    @Override
    public String text(Game game) {
      return pace == Pace.STILL ? "the clocks stop" : "the clocks run again";
    }
  }

  /** The next win of a repeatable quest is the one that is asked for. */
  record Awaiting(int objective) implements Aside {
    @Override
    public String text(Game game) {
      return "the next win of " + game.objectives().get(objective).name() + " counts";
    }
  }

  String text(Game game);

  /** Who {@code self} is: the agent acted on, or who does a deed, or else {@link Player#ID}. */
  default int self() {
    return Player.ID;
  }

  /** The same, but a turn without the draw that it spells out: to a player those look alike. */
  default Label undrawn() {
    return this;
  }

  /** The action on an agent that it is, whatever its outcome. */
  default Optional<Step.Act> act() {
    return Optional.empty();
  }
}
