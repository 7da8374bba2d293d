package org.fsmgen.dsl.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.fsmgen.dsl.game.AbilityDecl;
import org.fsmgen.dsl.game.AgentDecl;
import org.fsmgen.dsl.game.CanClause;
import org.fsmgen.dsl.game.Goods;
import org.fsmgen.dsl.game.GroupDecl;
import org.fsmgen.dsl.game.HoldsClause;
import org.fsmgen.dsl.game.KnowsClause;
import org.fsmgen.dsl.game.Member;
import org.fsmgen.dsl.game.OrientationClause;
import org.fsmgen.dsl.game.PlayerDecl;
import org.fsmgen.dsl.game.ReluctanceClause;
import org.fsmgen.dsl.game.RoamsClause;
import org.fsmgen.dsl.game.StartsClause;
import org.fsmgen.dsl.game.TraitsClause;
import org.fsmgen.dsl.game.WantsClause;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.runtime.model.Abilities;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Group;
import org.fsmgen.runtime.model.Manners;
import org.fsmgen.runtime.model.Orientation;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.model.Relation;

/** Lowers groups, agents and the player. */
final class CharacterLowering {
  private final Ids ids;
  private final ConditionLowering conditions;
  private final RuleLowering rules;
  private final ExchangeLowering exchanges;
  private final List<Integer> allAbilities;
  private final List<Group> groups = new ArrayList<>();
  private final List<Agent> agents = new ArrayList<>();

  CharacterLowering(
      Ids ids,
      Blocks blocks,
      ConditionLowering conditions,
      RuleLowering rules,
      ExchangeLowering exchanges,
      int defaultStart) {
    this.exchanges = exchanges;
    this.ids = ids;
    this.conditions = conditions;
    this.rules = rules;
    this.allAbilities = List.copyOf(ids.all(AbilityDecl.class).map(ids::of).toList());
    ids.all(GroupDecl.class).forEach(group -> groups.add(group(group)));
    ids.all(AgentDecl.class)
        .forEach(agent -> agents.add(agent(agent, blocks.membersOf(agent), defaultStart)));
  }

  List<Group> groups() {
    return groups;
  }

  List<Agent> agents() {
    return agents;
  }

  Player player(List<PlayerDecl> blocks) {
    List<Member> members = blocks.isEmpty() ? List.of() : blocks.get(0).getMembers();
    int place =
        blocks.stream()
            .map(PlayerDecl::getPlace)
            .filter(Objects::nonNull)
            .mapToInt(ids::of)
            .findFirst()
            .orElse(0);
    return new Player(place, holds(members), knows(members), persona(members));
  }

  private Group group(GroupDecl group) {
    return new Group(
        group.getName(),
        true,
        ConditionLowering.relation(group.getRelation()),
        conditions.required(group.getMembers()),
        rules.rulesIn(group.getMembers()),
        rules.mannersIn(group.getMembers()),
        Positions.ofName(group));
  }

  private Agent agent(AgentDecl agent, List<Member> members, int defaultStart) {
    Position position = Positions.ofName(agent);
    return new Agent(
        agent.getName(),
        agent.isFixed(),
        agent.getGroup() == null ? addOwnGroup(agent, position) : ids.of(agent.getGroup()),
        Members.deciding(members, StartsClause.class)
            .map(starts -> ids.of(starts.getState()))
            .orElse(defaultStart),
        agent.getPlace() == null ? Place.WITH_PLAYER : ids.of(agent.getPlace()),
        holds(members),
        purse(members),
        exchanges.offeredIn(members),
        knows(members),
        conditions.required(members),
        rules.rulesOf(agent, members),
        rules.mannersIn(members),
        persona(members),
        position);
  }

  private int addOwnGroup(AgentDecl agent, Position position) {
    Relation relation = ConditionLowering.relation(agent.getRelation());
    groups.add(
        new Group(
            agent.getName(), false, relation, Condition.ALWAYS, List.of(), Manners.NONE, position));
    return groups.size() - 1;
  }

  private List<Integer> holds(List<Member> members) {
    return ids.listedIn(
        members,
        HoldsClause.class,
        clause -> clause.getGoods().stream().map(Goods::getItem).filter(Objects::nonNull).toList());
  }

  private List<Effect.AddToCounter> purse(List<Member> members) {
    List<Effect.AddToCounter> purse = new ArrayList<>();
    for (HoldsClause clause : Members.listOf(members, HoldsClause.class)) {
      for (Goods goods : clause.getGoods()) {
        if (goods.getItem() == null) {
          purse.add(exchanges.amount(goods));
        }
      }
    }
    return purse;
  }

  private List<Integer> knows(List<Member> members) {
    return ids.listedIn(members, KnowsClause.class, KnowsClause::getFacts);
  }

  private Persona persona(List<Member> members) {
    return new Persona(
        ids.listedIn(members, TraitsClause.class, TraitsClause::getTraits),
        Members.deciding(members, OrientationClause.class)
            .map(CharacterLowering::bred)
            .orElseGet(() -> listed(members)),
        Members.deciding(members, ReluctanceClause.class)
            .map(ReluctanceClause::getAmount)
            .orElse(Persona.DEFAULT_RELUCTANCE),
        Members.lowered(
            members,
            WantsClause.class,
            wants ->
                new Goal(
                    conditions.lower(wants.getCondition()),
                    wants.isStanding(),
                    Positions.of(wants))),
        !Members.listOf(members, RoamsClause.class).isEmpty(),
        Optional.empty());
  }

  private Abilities listed(List<Member> members) {
    boolean any = Members.of(members, CanClause.class).anyMatch(CanClause::isAny);
    return new Abilities.Listed(
        any ? allAbilities : ids.listedIn(members, CanClause.class, CanClause::getAbilities));
  }

  private static Abilities bred(OrientationClause clause) {
    if (clause.getSum() != null) {
      return new Abilities.BredToSum(clause.getSum());
    }
    return clause.isRandom()
        ? new Abilities.BredAtRandom()
        : new Abilities.BredMostly(clause.isGood() ? Orientation.GOOD : Orientation.BAD);
  }
}
