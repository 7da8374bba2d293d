package org.fsmgen.tests.analysis;

import java.util.ArrayList;
import java.util.List;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Decider;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.ReactionRule;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.analysis.NaiveRules.Scene;

/** Finds the rows that decide a step, from the rules as they are written. */
record NaiveReactions(Table table, NaiveRules judge) {
  /** A row that could decide. Its state is -1 for {@code none}. */
  record Reaction(int state, Decider decider, List<Effect> effects) {}

  /** The step's outcomes among the rows whose {@code if} holds. */
  List<Reaction> of(Scene scene, Step.Act step) {
    List<Reaction> rows = rowsThatHold(scene, step);
    List<Reaction> reactions = new ArrayList<>();
    boolean areNamed = !rows.isEmpty() && rows.get(0).decider() instanceof Decider.Engine;
    for (Reaction row : rows) {
      if (areNamed && !(row.decider() instanceof Decider.Engine)) {
        break;
      } else if (!areNamed
          || reactions.stream().noneMatch(it -> it.decider().equals(row.decider()))) {
        reactions.add(row);
      }
      if (row.decider() instanceof Decider.Sure) {
        return reactions;
      }
    }
    return areNamed ? reactions : List.of();
  }

  /** Down to the first that is sure to decide. */
  private List<Reaction> rowsThatHold(Scene scene, Step.Act step) {
    Game game = table.game();
    Agent agent = game.agents().get(step.agent());
    int state = scene.states().get(step.agent());
    Relation relation = scene.relations().get(agent.group());
    List<ReactionRule> rules = new ArrayList<>(game.groups().get(agent.group()).rules());
    rules.addAll(game.rules());
    rules.removeIf(
        r -> agent.fixed() && (r.outcome() == ReactionRule.Outcome.ANY || r.targets().size() > 1));
    rules.addAll(0, agent.rules());
    rules.removeIf(rule -> !rule.pattern().matches(step.action(), state, relation));
    int first = table.rows().find(step.agent(), step.action(), state, relation);
    List<Reaction> rows = new ArrayList<>();
    for (int i = 0; first >= 0 && i < rules.size(); i++) {
      ReactionRule rule = rules.get(i);
      if (judge.holds(rule.guard(), scene, step.agent())) {
        int next =
            rule.targets().size() == 1
                ? (rule.targets().get(0) == ReactionRule.SAME ? state : rule.targets().get(0))
                : rule.outcome() == ReactionRule.Outcome.NONE ? -1 : table.next(first + i);
        rows.add(new Reaction(next, rule.decider(), rule.effects()));
        if (rule.decider() instanceof Decider.Sure) {
          break;
        }
      }
    }
    boolean generated =
        game.generated().stream().anyMatch(each -> each.matches(step.action(), state, relation));
    return first >= 0 && rules.isEmpty() && generated && !agent.fixed()
        ? List.of(new Reaction(table.next(first), Decider.SURE, List.of()))
        : rows;
  }
}
