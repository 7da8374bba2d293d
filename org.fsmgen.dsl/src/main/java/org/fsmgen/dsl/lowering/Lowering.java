package org.fsmgen.dsl.lowering;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.dsl.game.ActionDecl;
import org.fsmgen.dsl.game.BuildDecl;
import org.fsmgen.dsl.game.CompareExpr;
import org.fsmgen.dsl.game.CounterDecl;
import org.fsmgen.dsl.game.Declaration;
import org.fsmgen.dsl.game.ExchangeDecl;
import org.fsmgen.dsl.game.FactDecl;
import org.fsmgen.dsl.game.FromClause;
import org.fsmgen.dsl.game.GenerateDecl;
import org.fsmgen.dsl.game.ItemDecl;
import org.fsmgen.dsl.game.LimitDecl;
import org.fsmgen.dsl.game.Member;
import org.fsmgen.dsl.game.MendDecl;
import org.fsmgen.dsl.game.PlaceDecl;
import org.fsmgen.dsl.game.PlayerDecl;
import org.fsmgen.dsl.game.PreferDecl;
import org.fsmgen.dsl.game.RetitledDecl;
import org.fsmgen.dsl.game.RoadDecl;
import org.fsmgen.dsl.game.RuleDecl;
import org.fsmgen.dsl.game.StartsClause;
import org.fsmgen.dsl.game.StateDecl;
import org.fsmgen.dsl.game.StateList;
import org.fsmgen.dsl.game.SuccessClause;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.game.ThenClause;
import org.fsmgen.dsl.game.ValidDecl;
import org.fsmgen.dsl.game.YieldsClause;
import org.fsmgen.dsl.resource.GameSources;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Build;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Fact;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Item;
import org.fsmgen.runtime.model.Limit;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.model.Patch;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.ReactionRule;
import org.fsmgen.runtime.model.Road;
import org.fsmgen.runtime.model.State;
import org.fsmgen.runtime.model.Tallies;
import org.fsmgen.runtime.model.Yield;

/**
 * Turns the syntax trees of a game into the runtime's model. Every name must be linked, every
 * number and condition must be in its place, and named ones must be free of circles and within
 * their limits.
 */
public final class Lowering {
  private final GameSources sources;
  private final Ids ids;
  private final ConditionLowering conditions;
  private final Origins origins;
  private final EffectLowering effects;
  private final List<State> states;
  private final List<Integer> notFinal;

  /** Ids follow the order of the symbols. */
  public Lowering(GameSources sources, List<Symbol> symbols) {
    this.sources = sources;
    this.ids = new Ids(symbols);
    this.conditions = new ConditionLowering(ids);
    this.origins = new Origins(ids, conditions);
    this.effects = new EffectLowering(ids, conditions, origins);
    this.states = ids.all(StateDecl.class).map(Lowering::state).toList();
    this.notFinal =
        List.copyOf(
            IntStream.range(0, states.size())
                .filter(id -> !states.get(id).isFinal())
                .boxed()
                .toList());
  }

  /** Leads from the parts of the {@link #game} back to the source. */
  public Origins origins() {
    return origins;
  }

  public List<Counter> counters() {
    return ids.all(CounterDecl.class).map(this::counter).toList();
  }

  /** Its numbers must stay within 32 bits. */
  public Game game() {
    return asWritten().completed();
  }

  private Game asWritten() {
    RuleLowering rules = new RuleLowering(ids, conditions, effects, origins);
    ExchangeLowering exchanges =
        new ExchangeLowering(ids, conditions, sources.declarations(ExchangeDecl.class));
    CharacterLowering characters =
        new CharacterLowering(
            ids, new Blocks(sources), conditions, rules, exchanges, defaultStart());

    AimLowering aims = new AimLowering(sources, ids, conditions);
    RenameLowering renames = new RenameLowering(sources);
    Patch patch =
        new Patch(
            renames.all(),
            renames.removals(),
            sources.declarations(RetitledDecl.class).stream().map(RetitledDecl::getTitle).toList(),
            sources.declarations(MendDecl.class).stream()
                .map(
                    it ->
                        new Mend(
                            conditions.lowerOr(it.getCondition(), Condition.ALWAYS),
                            effects.lower(it.getEffects())))
                .toList(),
            List.of());
    // Lines are numbered as they are met, so this order is that of their ids.
    List<Action> actions = ids.all(ActionDecl.class).map(this::action).toList();
    List<ReactionRule> topLevel =
        sources.declarations(RuleDecl.class).stream().map(rules::rule).toList();
    List<Road> roads = sources.declarations(RoadDecl.class).stream().flatMap(this::roads).toList();
    EventLowering events = new EventLowering(sources, ids, conditions, effects);
    return new Game(
        sources.title().orElse(""),
        states,
        ids.all(ItemDecl.class)
            .map(item -> new Item(item.getName(), Positions.ofName(item)))
            .toList(),
        ids.all(FactDecl.class)
            .map(fact -> new Fact(fact.getName(), Positions.ofName(fact)))
            .toList(),
        counters(),
        exchanges.all(),
        actions,
        characters.groups(),
        characters.agents(),
        characters.player(sources.declarations(PlayerDecl.class)),
        topLevel,
        sources.declarations(ValidDecl.class).stream().map(rules::valid).toList(),
        sources.declarations(PreferDecl.class).stream().map(rules::prefer).toList(),
        rules.generated(sources.declarations(GenerateDecl.class)),
        aims.objectives(),
        aims.nevers(),
        aims.desires(),
        ids.all(PlaceDecl.class)
            .map(place -> new Place(place.getName(), Positions.ofName(place)))
            .toList(),
        roads,
        events.whenevers(),
        ids.all(BuildDecl.class)
            .map(
                it -> new Build(it.getName(), effects.lower(it.getEffects()), Positions.ofName(it)))
            .toList(),
        effects.lines(),
        ids.all(LimitDecl.class).map(this::limit).toList(),
        events.mays(),
        rules.outcomes(),
        patch,
        new StoryLowering(ids, conditions, effects)
            .story(sources.declarations(Declaration.class).stream()),
        Tallies.NONE);
  }

  private int defaultStart() {
    return sources.declarations(StartsClause.class).stream()
        .map(starts -> ids.of(starts.getState()))
        .findFirst()
        .orElse(notFinal.isEmpty() ? Agent.NO_STATE : notFinal.get(0));
  }

  private static State state(StateDecl state) {
    return new State(
        state.getName(), ((StateList) state.eContainer()).isFinal(), Positions.ofName(state));
  }

  private Counter counter(CounterDecl counter) {
    int start = Objects.requireNonNullElse(counter.getStart(), counter.getMin());
    return new Counter(
        counter.getName(),
        counter.getMin(),
        counter.getMax(),
        start,
        counter.isClock()
            ? Counter.Kind.CLOCK
            : counter.isWraps() ? Counter.Kind.WRAPS : Counter.Kind.PLAIN,
        counter.getInto() == null ? OptionalInt.empty() : OptionalInt.of(ids.of(counter.getInto())),
        Positions.ofName(counter));
  }

  private Limit limit(LimitDecl limit) {
    CompareExpr bound = (CompareExpr) limit.getBound();
    return new Limit(
        limit.getName(),
        conditions.amount(bound.getLeft()),
        conditions.amount(bound.getRight()),
        Positions.ofName(limit));
  }

  private Stream<Road> roads(RoadDecl road) {
    Road there =
        new Road(
            ids.of(road.getFrom()),
            ids.of(road.getTo()),
            conditions.lowerOr(road.getGuard(), Condition.ALWAYS),
            effects.lower(road.getEffects()),
            Positions.of(road));
    return road.isBothWays() && there.from() != there.to()
        ? Stream.of(
            there,
            new Road(
                there.to(), there.from(), there.condition(), there.effects(), there.position()))
        : Stream.of(there);
  }

  private Action action(ActionDecl action) {
    List<Member> members = action.getMembers();
    List<Integer> from = ids.listedIn(members, FromClause.class, FromClause::getStates);
    return new Action(
        action.getName(),
        from.isEmpty() ? notFinal : from,
        ids.listedIn(members, SuccessClause.class, SuccessClause::getStates),
        Members.of(members, YieldsClause.class)
            .flatMap(clause -> clause.getYields().stream())
            .map(kind -> Yield.valueOf(kind.name()))
            .collect(Collectors.toSet()),
        conditions.required(members),
        Members.of(members, ThenClause.class)
            .flatMap(then -> effects.lower(then.getEffects()).stream())
            .toList(),
        Positions.ofName(action));
  }
}
