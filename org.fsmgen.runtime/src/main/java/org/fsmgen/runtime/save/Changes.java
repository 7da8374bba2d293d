package org.fsmgen.runtime.save;

import java.util.ArrayList;
import java.util.List;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Line;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/** Words what a trace has changed and said. */
record Changes(Variables variables, SaveLayout layout) {
  /** A draw is left out, since it is the character's own business. */
  List<Result.Change> of(List<Trace.Entry> entries) {
    List<Result.Change> changes = new ArrayList<>();
    for (Trace.Entry entry : entries) {
      if (entry instanceof Trace.Said it) {
        Line line = variables.game().lines().get(it.line());
        changes.add(new Result.Change("says", line.name(), "", line.text()));
      } else if (entry instanceof Trace.Changed it) {
        SaveLayout.Slot slot = layout.slots().get(it.variable());
        if (variables.isOf(Sort.DONE, it.variable())) {
          changes.add(new Result.Change(slot.kind(), slot.subject(), "", achieved(it)));
        } else if (variables.mindOf(it.variable()).isEmpty()) {
          changes.add(
              new Result.Change(
                  slot.kind(), slot.subject(), slot.plain(it.before()), slot.plain(it.after())));
        }
      }
    }
    return List.copyOf(changes);
  }

  private String achieved(Trace.Changed done) {
    Game game = variables.game();
    Persona persona = game.personaOf(variables.mindOf(done.variable()).orElseThrow());
    return new Wording(game).of(persona.wants().get(done.before()).condition());
  }
}
