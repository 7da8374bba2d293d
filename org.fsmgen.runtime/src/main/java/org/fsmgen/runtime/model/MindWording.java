package org.fsmgen.runtime.model;

import java.util.function.Function;

/** Words what a character has in mind, for which the language has no condition. */
record MindWording(Game game, Function<Condition, String> conditions) {
  String of(Condition.InMind it) {
    Persona persona = game.personaOf(it.who());
    int number = it.number();
    return game.nameOf(it.who())
        + switch (it.aspect()) {
          case DONE ->
              number < persona.wants().size()
                  ? " still wants " + text(persona.wants().get(number))
                  : " wants nothing more";
          case DRAWN ->
              number == 0
                  ? " holds no draw"
                  : " holds a draw for " + text(persona.goals().get(number - 1));
          case REFUSES -> " refuses to " + game.story().abilities().get(number).name();
        };
  }

  String denial(Condition.InMind it) {
    return it.aspect() == Condition.InMind.Aspect.DONE && it.number() == 0
        ? game.nameOf(it.who())
            + " no longer wants "
            + text(game.personaOf(it.who()).wants().get(0))
        : "not (" + of(it) + ")";
  }

  private String text(Goal goal) {
    return "(" + conditions.apply(goal.condition()) + ")";
  }
}
