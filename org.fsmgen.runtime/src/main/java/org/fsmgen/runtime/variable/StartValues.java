package org.fsmgen.runtime.variable;

import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Build;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Stage;

/** The world as a game declares it. */
record StartValues(Variables variables) {
  int[] all() {
    Game game = variables.game();
    int[] values = new int[variables.count()];
    for (int group = 0; group < game.groups().size(); group++) {
      values[variables.relation(group)] = game.groups().get(group).relation().ordinal();
    }
    for (int item = 0; item < game.items().size(); item++) {
      values[variables.holder(item)] = Variables.NOWHERE;
    }
    for (int counter = 0; counter < game.counters().size(); counter++) {
      values[variables.counter(counter)] = game.counters().get(counter).start();
    }
    for (int flag = 0; flag < game.story().flags().size(); flag++) {
      values[variables.flag(flag)] = game.story().flags().get(flag).startsSet() ? 1 : 0;
    }
    for (int id = 0; id < game.agents().size(); id++) {
      Agent agent = game.agents().get(id);
      values[variables.state(id)] = agent.start();
      for (int item : agent.holds()) {
        values[variables.holder(item)] = id;
      }
      setTraits(values, id, agent.persona());
    }
    variables
        .all(Sort.PLACE)
        .forEach(
            at ->
                values[at] =
                    at == variables.place(Player.ID)
                        ? game.player().place()
                        : game.agents().get(variables.subjectOf(at) + Player.ID).place());
    variables.all(Sort.STAGE).forEach(at -> values[at] = Stage.NONE);
    variables.all(Sort.BUILD).forEach(at -> values[at] = Build.NONE);
    variables
        .all(Sort.PURSE)
        .forEach(
            at ->
                values[at] = game.agents().get(variables.subjectOf(at)).purse().isEmpty() ? 0 : 1);
    game.player().holds().forEach(item -> values[variables.holder(item)] = Player.ID);
    game.player().knows().forEach(fact -> values[variables.fact(fact)] = 1);
    setTraits(values, Player.ID, game.player().persona());
    return values;
  }

  private void setTraits(int[] values, int who, Persona persona) {
    persona.traits().forEach(trait -> values[variables.trait(who, trait)] = 1);
  }
}
