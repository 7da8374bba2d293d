package org.fsmgen.dsl.lowering;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.fsmgen.dsl.game.ActionsWish;
import org.fsmgen.dsl.game.AgentsWish;
import org.fsmgen.dsl.game.AllowDecl;
import org.fsmgen.dsl.game.DesireDecl;
import org.fsmgen.dsl.game.FactsWish;
import org.fsmgen.dsl.game.NeverDecl;
import org.fsmgen.dsl.game.ObjectiveDecl;
import org.fsmgen.dsl.game.ObjectiveRef;
import org.fsmgen.dsl.game.StepsWish;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.game.WaysWish;
import org.fsmgen.dsl.game.Wish;
import org.fsmgen.dsl.resource.GameSources;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Desire;
import org.fsmgen.runtime.model.Never;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Position;
import org.jspecify.annotations.Nullable;

/** Lowers what the author asks of a table: objectives, {@code never}s and desires. */
final class AimLowering {
  private final GameSources sources;
  private final Ids ids;
  private final ConditionLowering conditions;
  private final List<Integer> allObjectives;

  AimLowering(GameSources sources, Ids ids, ConditionLowering conditions) {
    this.sources = sources;
    this.ids = ids;
    this.conditions = conditions;
    this.allObjectives = List.copyOf(ids.all(ObjectiveDecl.class).map(ids::of).toList());
  }

  List<Objective> objectives() {
    Set<Integer> lenient = new HashSet<>();
    sources.declarations(AllowDecl.class).forEach(allow -> lenient.addAll(meant(allow.getOnly())));
    return ids.all(ObjectiveDecl.class)
        .map(objective -> objective(objective, lenient.contains(ids.of(objective))))
        .toList();
  }

  List<Never> nevers() {
    return ids.all(NeverDecl.class)
        .map(
            never ->
                new Never(
                    never.getName(),
                    conditions.lower(never.getCondition()),
                    Positions.ofName(never)))
        .toList();
  }

  List<Desire> desires() {
    return sources.declarations(DesireDecl.class).stream().map(this::desire).toList();
  }

  private Objective objective(ObjectiveDecl objective, boolean allowsSoftlocks) {
    return new Objective(
        objective.isVictory() ? Objective.VICTORY : objective.getName(),
        conditions.lower(objective.getCondition()),
        conditions.lowerOr(objective.getUnless(), Condition.NEVER),
        conditions.lowerOr(objective.getTolerating(), Condition.NEVER),
        allowsSoftlocks,
        Positions.ofName(objective));
  }

  private Desire desire(DesireDecl desire) {
    Wish wish = desire.getWish();
    Position position = Positions.of(desire);
    if (wish instanceof ActionsWish actions) {
      return used(desire, Desire.Usable.ACTIONS, actions.getActions());
    } else if (wish instanceof AgentsWish agents) {
      return used(desire, Desire.Usable.AGENTS, agents.getAgents());
    } else if (wish instanceof FactsWish facts) {
      return used(desire, Desire.Usable.FACTS, facts.getFacts());
    } else if (wish instanceof WaysWish ways) {
      int weight = weight(desire, Desire.Ways.DEFAULT_WEIGHT);
      return new Desire.Ways(ways.getAtLeast(), meant(ways.getOnly()), weight, position);
    } else if (wish instanceof StepsWish steps) {
      int weight = weight(desire, Desire.Steps.DEFAULT_WEIGHT);
      return new Desire.Steps(
          steps.getMin(), steps.getMax(), meant(steps.getOnly()), weight, position);
    }
    return new Desire.SpreadFacts(weight(desire, Desire.SpreadFacts.DEFAULT_WEIGHT), position);
  }

  private Desire used(DesireDecl desire, Desire.Usable kind, List<? extends Symbol> listed) {
    return new Desire.Used(
        kind, ids.of(listed), weight(desire, kind.defaultWeight()), Positions.of(desire));
  }

  private static int weight(DesireDecl desire, int unlessGiven) {
    return Objects.requireNonNullElse(desire.getWeight(), unlessGiven);
  }

  private List<Integer> meant(@Nullable ObjectiveRef only) {
    if (only == null) {
      return allObjectives;
    }
    return only.isVictory()
        ? ids.all(ObjectiveDecl.class).filter(ObjectiveDecl::isVictory).map(ids::of).toList()
        : List.of(ids.of(only.getQuest()));
  }
}
