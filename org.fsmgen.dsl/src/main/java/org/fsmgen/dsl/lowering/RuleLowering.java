package org.fsmgen.dsl.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.dsl.game.AgentDecl;
import org.fsmgen.dsl.game.CellPattern;
import org.fsmgen.dsl.game.GenerateDecl;
import org.fsmgen.dsl.game.KindDecl;
import org.fsmgen.dsl.game.Member;
import org.fsmgen.dsl.game.OutcomeDecl;
import org.fsmgen.dsl.game.PreferDecl;
import org.fsmgen.dsl.game.RuleDecl;
import org.fsmgen.dsl.game.Target;
import org.fsmgen.dsl.game.ValidDecl;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Decider;
import org.fsmgen.runtime.model.Manners;
import org.fsmgen.runtime.model.OutcomeName;
import org.fsmgen.runtime.model.Pattern;
import org.fsmgen.runtime.model.Prefer;
import org.fsmgen.runtime.model.ReactionRule;
import org.fsmgen.runtime.model.Valid;

/**
 * Lowers rules, and the {@code valid}, {@code prefer} and {@code generate} lines that share their
 * patterns.
 */
final class RuleLowering {
  private final Ids ids;
  private final ConditionLowering conditions;
  private final EffectLowering effects;
  private final Origins origins;
  private final Map<String, Integer> outcomeIds = new HashMap<>();
  private final List<OutcomeName> outcomes = new ArrayList<>();
  private final Map<RuleDecl, ReactionRule> ofKinds = new HashMap<>();
  private final Map<List<RuleDecl>, List<ReactionRule>> ofAgents = new HashMap<>();

  RuleLowering(Ids ids, ConditionLowering conditions, EffectLowering effects, Origins origins) {
    this.ids = ids;
    this.conditions = conditions;
    this.effects = effects;
    this.origins = origins;
  }

  List<ReactionRule> rulesIn(List<Member> members) {
    return Members.lowered(members, RuleDecl.class, this::rule);
  }

  /** Agents whose rules all come from the same kinds get one list, and so share their rows. */
  List<ReactionRule> rulesOf(AgentDecl agent, List<Member> members) {
    List<RuleDecl> reaching = Members.listOf(members, RuleDecl.class);
    reaching.removeIf(it -> agent.isFixed() && isOfKind(it) && shared(it).offersChoice());
    return ofAgents.computeIfAbsent(
        reaching,
        key -> List.copyOf(key.stream().map(it -> isOfKind(it) ? shared(it) : rule(it)).toList()));
  }

  private static boolean isOfKind(RuleDecl rule) {
    return rule.eContainer() instanceof KindDecl;
  }

  private ReactionRule shared(RuleDecl rule) {
    return ofKinds.computeIfAbsent(rule, this::rule);
  }

  ReactionRule rule(RuleDecl rule) {
    ReactionRule.Outcome outcome =
        rule.isNone()
            ? ReactionRule.Outcome.NONE
            : rule.isAny() ? ReactionRule.Outcome.ANY : ReactionRule.Outcome.TARGETS;
    ReactionRule lowered =
        new ReactionRule(
            pattern(rule.getPattern()),
            conditions.lowerOr(rule.getGuard(), Condition.ALWAYS),
            decider(rule),
            outcome,
            targets(rule.getTargets()),
            effects.lower(rule.getEffects()),
            Positions.of(rule));
    return origins.note(lowered, rule);
  }

  /** The outcomes that the rules so far have named. */
  List<OutcomeName> outcomes() {
    return outcomes;
  }

  private Decider decider(RuleDecl rule) {
    OutcomeDecl outcome = rule.getOutcome();
    if (outcome == null) {
      return rule.getChance() == null
          ? Decider.SURE
          : new Decider.Dice(conditions.amount(rule.getChance()));
    }
    int id = outcomeIds.computeIfAbsent(outcome.getName(), name -> outcomes.size());
    if (id == outcomes.size()) {
      outcomes.add(new OutcomeName(outcome.getName(), Positions.ofName(outcome)));
    }
    return new Decider.Engine(id);
  }

  Valid valid(ValidDecl valid) {
    return new Valid(pattern(valid.getPattern()), targets(valid.getTargets()), Positions.of(valid));
  }

  Prefer prefer(PreferDecl prefer) {
    return new Prefer(
        pattern(prefer.getPattern()),
        prefer.getRanks().stream().map(rank -> targets(rank.getTargets())).toList(),
        Positions.of(prefer));
  }

  Manners mannersIn(List<Member> members) {
    return new Manners(
        Members.lowered(members, ValidDecl.class, this::valid),
        Members.lowered(members, PreferDecl.class, this::prefer));
  }

  List<Pattern> generated(List<GenerateDecl> lines) {
    if (lines.isEmpty()) {
      return List.of(Pattern.ALL);
    }
    return lines.stream()
        .filter(line -> !line.isNone())
        .map(line -> pattern(line.getPattern()))
        .toList();
  }

  private Pattern pattern(CellPattern pattern) {
    return new Pattern(
        ids.of(pattern.getActions()),
        ids.of(pattern.getStates()),
        pattern.getRelations().stream().distinct().map(ConditionLowering::relation).toList());
  }

  private List<Integer> targets(List<Target> targets) {
    return targets.stream()
        .map(target -> target.isSame() ? ReactionRule.SAME : ids.of(target.getState()))
        .distinct()
        .toList();
  }
}
