package org.fsmgen.runtime.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A whole game, with everything that it imports.
 *
 * @param title empty for a part
 * @param groups the declared groups, then one for each agent that has none
 * @param rules the top-level rules
 * @param generated the cells that get a row when no rule matches; a game that does not say has
 *     {@link Pattern#ALL} here
 * @param whenevers the top-level ones, then those of each agent
 * @param mays the same
 * @param tallies follows from the rest
 */
public record Game(
    String title,
    List<State> states,
    List<Item> items,
    List<Fact> facts,
    List<Counter> counters,
    List<Exchange> exchanges,
    List<Action> actions,
    List<Group> groups,
    List<Agent> agents,
    Player player,
    List<ReactionRule> rules,
    List<Valid> valids,
    List<Prefer> prefers,
    List<Pattern> generated,
    List<Objective> objectives,
    List<Never> nevers,
    List<Desire> desires,
    List<Place> places,
    List<Road> roads,
    List<Whenever> whenevers,
    List<Build> builds,
    List<Line> lines,
    List<Limit> limits,
    List<May> mays,
    List<OutcomeName> outcomes,
    Patch patch,
    Story story,
    Tallies tallies) {
  public Game {
    states = List.copyOf(states);
    items = List.copyOf(items);
    facts = List.copyOf(facts);
    counters = List.copyOf(counters);
    exchanges = List.copyOf(exchanges);
    actions = List.copyOf(actions);
    groups = List.copyOf(groups);
    agents = List.copyOf(agents);
    rules = List.copyOf(rules);
    valids = List.copyOf(valids);
    prefers = List.copyOf(prefers);
    generated = List.copyOf(generated);
    objectives = List.copyOf(objectives);
    nevers = List.copyOf(nevers);
    desires = List.copyOf(desires);
    places = List.copyOf(places);
    roads = List.copyOf(roads);
    whenevers = List.copyOf(whenevers);
    builds = List.copyOf(builds);
    lines = List.copyOf(lines);
    limits = List.copyOf(limits);
    mays = List.copyOf(mays);
    outcomes = List.copyOf(outcomes);
  }

  /**
   * Adds what follows from the rest: the walks of those who roam, and the tallies that its sums
   * need. Whoever makes a game from its parts calls this.
   */
  public Game completed() {
    boolean anyRoams = agents.stream().anyMatch(agent -> agent.persona().roams());
    return with(
        agents,
        player,
        facts,
        objectives,
        nevers,
        patch,
        story.walking(anyRoams ? roads : List.of()),
        new Tallies(counters, limits, this::walk));
  }

  /** The same with these abilities for characters that are bred, by id or {@link Player#ID}. */
  public Game bred(Map<Integer, List<Integer>> abilities) {
    List<Agent> cast = new ArrayList<>(agents);
    Player main = player;
    for (Map.Entry<Integer, List<Integer>> pick : abilities.entrySet()) {
      Persona persona = personaOf(pick.getKey()).bredWith(pick.getValue());
      if (pick.getKey() == Player.ID) {
        main = new Player(player.place(), player.holds(), player.knows(), persona);
      } else {
        cast.set(pick.getKey(), agents.get(pick.getKey()).with(persona));
      }
    }
    return with(cast, main, facts, objectives, nevers, patch, story, tallies);
  }

  /**
   * The same without deeds, goals, flags and traits; itself if it has none, or if the rest needs
   * them.
   */
  public Game withoutPlans() {
    if (!hasPlans()) {
      return this;
    }
    Game bare =
        with(
            agents.stream().map(agent -> agent.with(Persona.NONE)).toList(),
            new Player(player.place(), player.holds(), player.knows(), Persona.NONE),
            facts,
            objectives,
            nevers,
            patch,
            new Story(List.of(), List.of(), story.abilities(), List.of(), story.appearance()),
            tallies);
    Expressions walk = new Expressions(comparison -> {}, amount -> {});
    bare.walk(walk);
    return walk.hasMetAFlag() ? this : bare.completed();
  }

  /** Whether it has any deed, goal, flag or trait. */
  public boolean hasPlans() {
    return !Stream.of(story.deeds(), story.flags(), story.traits(), player.persona().goals())
            .allMatch(List::isEmpty)
        || characters().findAny().isPresent();
  }

  /** Of an agent, or of {@link Player#ID}. */
  public Persona personaOf(int who) {
    return who == Player.ID ? player.persona() : agents.get(who).persona();
  }

  public String nameOf(int who) {
    return who == Player.ID ? "player" : agents.get(who).name();
  }

  /** The same within a sentence. */
  public String phraseFor(int who) {
    return who == Player.ID ? "the player" : nameOf(who);
  }

  /** The agents that have goals, and so take turns. */
  public IntStream characters() {
    return IntStream.range(0, agents.size()).filter(id -> !personaOf(id).goals().isEmpty());
  }

  /** The same world with more facts, and other things asked of it. */
  public Game asking(
      List<Fact> moreFacts, List<Objective> otherObjectives, List<Never> otherNevers) {
    return with(agents, player, moreFacts, otherObjectives, otherNevers, patch, story, tallies);
  }

  public Game with(Patch other) {
    return with(agents, player, facts, objectives, nevers, other, story, tallies);
  }

  private Game with(
      List<Agent> otherAgents,
      Player otherPlayer,
      List<Fact> moreFacts,
      List<Objective> otherObjectives,
      List<Never> otherNevers,
      Patch otherPatch,
      Story otherStory,
      Tallies otherTallies) {
    return new Game(
        title,
        states,
        items,
        moreFacts,
        counters,
        exchanges,
        actions,
        groups,
        otherAgents,
        otherPlayer,
        rules,
        valids,
        prefers,
        generated,
        otherObjectives,
        otherNevers,
        desires,
        places,
        roads,
        whenevers,
        builds,
        lines,
        limits,
        mays,
        outcomes,
        otherPatch,
        otherStory,
        otherTallies);
  }

  public Map<String, Objective> objectivesByName() {
    Map<String, Objective> byName = new HashMap<>();
    objectives.forEach(objective -> byName.put(objective.name(), objective));
    return byName;
  }

  /** The top-level rules, the groups' and the agents'. */
  public Stream<ReactionRule> everyRule() {
    return Stream.of(
            Stream.of(rules), groups.stream().map(Group::rules), agents.stream().map(Agent::rules))
        .flatMap(lists -> lists)
        .flatMap(List::stream);
  }

  /** The effects that stand in no rule and in no deed. */
  public Stream<List<Effect>> effectsOutsideRules() {
    return Stream.of(
            actions.stream().map(Action::effects),
            roads.stream().map(Road::effects),
            whenevers.stream().map(Whenever::effects),
            patch.mends().stream().map(Mend::effects),
            builds.stream().map(Build::effects),
            mays.stream().map(May::effects))
        .flatMap(lists -> lists);
  }

  public boolean hasClocks() {
    return counters.stream().anyMatch(Counter::isClock);
  }

  /** Those outside rules that belong to no one agent. */
  Stream<List<Effect>> sharedEffects() {
    return Stream.of(
            actions.stream().map(Action::effects),
            roads.stream().map(Road::effects),
            patch.mends().stream().map(Mend::effects),
            builds.stream().map(Build::effects))
        .flatMap(lists -> lists);
  }

  void walk(Expressions walk) {
    walk.ofRules(rules);
    for (Group group : groups) {
      walk.of(group.requires());
      walk.ofRules(group.rules());
    }
    for (Agent agent : agents) {
      walk.of(agent.requires());
      walk.ofRules(agent.rules());
    }
    actions.forEach(it -> walk.of(it.requires(), it.effects()));
    exchanges.forEach(it -> walk.of(Condition.ALWAYS, it.deal()));
    roads.forEach(it -> walk.of(it.condition(), it.effects()));
    whenevers.forEach(it -> walk.of(it.condition(), it.effects()));
    mays.forEach(it -> walk.of(it.condition(), it.effects()));
    builds.forEach(it -> walk.of(Condition.ALWAYS, it.effects()));
    patch.mends().forEach(it -> walk.of(it.condition(), it.effects()));
    objectives.forEach(
        it -> List.of(it.condition(), it.unless(), it.tolerating()).forEach(walk::of));
    nevers.forEach(it -> walk.of(it.condition()));
    story.deeds().forEach(it -> walk.of(it.condition(), it.effects()));
    IntStream.range(Player.ID, agents.size())
        .forEach(who -> personaOf(who).goals().forEach(it -> walk.of(it.condition())));
  }
}
