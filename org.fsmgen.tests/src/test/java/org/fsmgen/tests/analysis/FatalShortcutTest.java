package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import org.fsmgen.runtime.author.analysis.guided.Task;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.junit.jupiter.api.Test;

/** Guided search must know where a step fails a quest, or every relaxed plan takes it. */
class FatalShortcutTest {
  @Test
  void aStepThatCostsTheLastRenownNeedsMoreOfIt() {
    Table table =
        Games.written(
            """
            game "Shortcut"
            states Idle, Done
            final states Dead
            counter Renown -5..5
            action attack
            action help
            action pass
            fixed agent Guard { on attack -> Dead then Renown -= 3  on help -> same then Renown += 1 }
            fixed agent Gate { on pass if Guard is Dead -> Done }
            victory Gate is Done unless Renown <= -3
            """);
    Mechanics mechanics = Mechanics.of(table, World.start(table.game()));
    Question question =
        Question.of(table.game().objectives().get(0), mechanics.start().variables())
            .map(mechanics::simplify);
    Task task = new Task(mechanics.slice(question.formulas()), question);
    Step attack = new Step.Act(0, 0);
    int[] world = task.start().clone();

    assertThat(task.moveFor(attack, world)).isNull();
    world[mechanics.start().variables().counter(0)] = 1;
    assertThat(task.moveFor(attack, world)).isNotNull();
  }
}
