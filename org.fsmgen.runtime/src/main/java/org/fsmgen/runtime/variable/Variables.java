package org.fsmgen.runtime.variable;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Whereabouts;
import org.fsmgen.runtime.model.Who;
import org.fsmgen.runtime.play.World;
import org.jspecify.annotations.Nullable;

/**
 * The table of all that can change in a game. A variable's id is its place in a {@link World},
 * which also gives its start; {@link #get} gives its name and its values with their labels.
 */
public final class Variables {
  /** The holder of an item that nobody holds. Others are an agent's id or {@link Player#ID}. */
  public static final int NOWHERE = -2;

  /**
   * Leaves {@code self} unresolved, for rows and deeds that many share. As a value it is whoever
   * that is, and its variables come after all others, from {@link #ownState} on.
   */
  public static final int SELF = -3;

  private static final Sort[] SORTS = Sort.values();

  private final Game game;
  private final CarriedOver carried;
  private final List<Variable> borrowed;
  private final Minds minds;
  private final int[] first = new int[SORTS.length + 1];

  private @Nullable Whereabouts whereabouts;

  public Variables(Game game) {
    this(game, CarriedOver.NONE, List.of());
  }

  /** With variables that the game does not have, which come after its own. */
  public Variables(Game game, CarriedOver carried, List<Variable> borrowed) {
    this.game = game;
    this.carried = carried;
    this.borrowed = borrowed;
    this.minds = new Minds(game);
    for (Sort sort : SORTS) {
      first[sort.ordinal() + 1] = first[sort.ordinal()] + countOf(sort);
    }
  }

  public Game game() {
    return game;
  }

  public int count() {
    return first[SORTS.length] + borrowed.size();
  }

  public int state(int agent) {
    return of(Sort.STATE, agent);
  }

  public int relation(int group) {
    return of(Sort.RELATION, group);
  }

  public int holder(int item) {
    return of(Sort.HOLDER, item);
  }

  public int fact(int fact) {
    return of(Sort.FACT, fact);
  }

  public int counter(int counter) {
    return of(Sort.COUNTER, counter);
  }

  /** Where an agent, or {@link Player#ID}, is. Only a game with places has these. */
  public int place(int who) {
    return who == SELF ? ownPlace() : of(Sort.PLACE, who - Player.ID);
  }

  /** Only a game with stages has these. */
  public int stage(int objective) {
    return of(Sort.STAGE, objective);
  }

  /** Only a game with builds has it. */
  public int build() {
    return of(Sort.BUILD, 0);
  }

  /** Whether the agent still holds its amounts. Only a game in which some agent does has these. */
  public int purse(int agent) {
    return of(Sort.PURSE, agent);
  }

  public int flag(int flag) {
    return of(Sort.FLAG, flag);
  }

  /** The copy of a trait that an agent, or {@link Player#ID}, has. */
  public int trait(int who, int trait) {
    return who == SELF
        ? ownPlace() + 1 + trait
        : of(Sort.TRAIT, (who - Player.ID) * game.story().traits().size() + trait);
  }

  /** Only an agent, or the player, with a {@code wants} has it. */
  public int done(int who) {
    return of(Sort.DONE, Minds.placeIn(minds.wanting, who));
  }

  /** Whether the agent has a {@link #draw} and {@link #refusal}s: it may be unwilling. */
  public boolean hasDraws(int agent) {
    return Arrays.binarySearch(minds.torn, agent) >= 0;
  }

  public int draw(int agent) {
    return of(Sort.DRAW, Minds.placeIn(minds.torn, agent));
  }

  /** For an ability that is good or bad. */
  public int refusal(int agent, int ability) {
    return of(
        Sort.REFUSAL,
        Minds.placeIn(minds.torn, agent) * minds.leaning.length
            + Minds.placeIn(minds.leaning, ability));
  }

  /** The agent's draw and the refusals that it can come to, if it has any. */
  public IntStream ofDraw(int agent) {
    return hasDraws(agent)
        ? IntStream.concat(
            IntStream.of(draw(agent)),
            IntStream.of(minds.leaning)
                .filter(game.personaOf(agent).abilities()::mayInclude)
                .map(ability -> refusal(agent, ability)))
        : IntStream.empty();
  }

  /** Whose goals or draw the variable is about, if it is one of those. */
  public OptionalInt mindOf(int variable) {
    if (isOf(Sort.DONE, variable)) {
      return OptionalInt.of(minds.wanting[subjectOf(variable)]);
    } else if (isOf(Sort.DRAW, variable)) {
      return OptionalInt.of(minds.torn[subjectOf(variable)]);
    }
    return isOf(Sort.REFUSAL, variable)
        ? OptionalInt.of(minds.torn[subjectOf(variable) / minds.leaning.length])
        : OptionalInt.empty();
  }

  /** The ability that a refusal is about. */
  public int abilityOf(int refusal) {
    return minds.leaning[subjectOf(refusal) % minds.leaning.length];
  }

  public int tally(int tally) {
    return of(Sort.TALLY, tally);
  }

  /** Only a game whose effects can have several cases has these. */
  public int pending(int whenever) {
    return of(Sort.PENDING, whenever);
  }

  /** Only a game with clocks has it. */
  public int pace() {
    return of(Sort.PACE, 0);
  }

  /** Only a game with a repeatable quest has these. */
  public int awaited(int objective) {
    return of(Sort.AWAITED, objective);
  }

  public boolean isClock(int variable) {
    return isOf(Sort.COUNTER, variable) && game.counters().get(variable - counter(0)).isClock();
  }

  /** Whether it is one of those that have their first value between the steps of any real play. */
  public boolean isAtRestInPlay(int variable) {
    return variable >= first[Sort.PENDING.ordinal()] && variable < first[SORTS.length];
  }

  public int ownState() {
    return count();
  }

  public int ownRelation() {
    return count() + 1;
  }

  public int ownPlace() {
    return count() + 2;
  }

  /** Where the agent can ever be, ascending, with {@link Place#WITH_PLAYER} if it can follow. */
  public Set<Integer> placesOf(int agent) {
    return union(whereabouts().of(agent), carried.places().apply(agent));
  }

  /** The items that the agent may come to hold other than by its own steps, ascending. */
  public Set<Integer> itemsPassedTo(int agent) {
    return union(whereabouts().itemsOf(agent), carried.items().apply(agent));
  }

  private synchronized Whereabouts whereabouts() {
    if (whereabouts == null) {
      whereabouts = new Whereabouts(game);
    }
    return whereabouts;
  }

  private static Set<Integer> union(Set<Integer> sorted, Set<Integer> more) {
    if (sorted.containsAll(more)) {
      return sorted;
    }
    Set<Integer> all = new TreeSet<>(more);
    all.addAll(sorted);
    return all;
  }

  /** With {@code self} left open. */
  public int state(Who who) {
    return who.equals(Who.SELF) ? ownState() : state(who.id());
  }

  /** With {@code self} left open. */
  public int relation(Who who) {
    return who.equals(Who.SELF) ? ownRelation() : relation(who.groupId(game, SELF));
  }

  /**
   * Whether there is such a variable for this {@code self}: the player has no state or relation.
   */
  public boolean has(int variable, int self) {
    return self != Player.ID || (variable != ownState() && variable != ownRelation());
  }

  /** The variable that is meant with this {@code self}. */
  public int bound(int variable, int self) {
    if (variable < ownState() || self == SELF) {
      return variable;
    } else if (variable == ownState()) {
      return state(self);
    } else if (variable == ownRelation()) {
      return relation(game.agents().get(self).group());
    }
    return variable == ownPlace() ? place(self) : trait(self, variable - ownPlace() - 1);
  }

  /** The opposite: how rules name the variable where it is this {@code self}'s own. */
  public OptionalInt asOwn(int variable, int self) {
    int open =
        switch (sortOf(variable)) {
          case STATE -> ownState();
          case RELATION -> ownRelation();
          case PLACE -> ownPlace();
          case TRAIT -> trait(SELF, subjectOf(variable) % game.story().traits().size());
          default -> variable;
        };
    return open != variable && has(open, self) && bound(open, self) == variable
        ? OptionalInt.of(open)
        : OptionalInt.empty();
  }

  public boolean isOf(Sort sort, int variable) {
    return variable >= first[sort.ordinal()] && variable < first[sort.ordinal() + 1];
  }

  public CarriedOver carried() {
    return carried;
  }

  public boolean isNumber(int variable) {
    return sortOf(variable).isNumber();
  }

  public Variable get(int variable) {
    return variable >= first[SORTS.length]
        ? borrowed.get(variable - first[SORTS.length])
        : new Descriptions(game, minds).of(sortOf(variable), subjectOf(variable));
  }

  /** The effect that gives a variable this value, if the language has one that needs no agent. */
  public Optional<Effect> bringing(int variable, int value) {
    return Descriptions.bringing(sortOf(variable), subjectOf(variable), value);
  }

  public Sort sortOf(int variable) {
    if (variable >= count()) {
      return variable == ownState()
          ? Sort.STATE
          : variable == ownRelation()
              ? Sort.RELATION
              : variable == ownPlace() ? Sort.PLACE : Sort.TRAIT;
    } else if (variable >= first[SORTS.length]) {
      return get(variable).sort();
    }
    int sort = 0;
    while (variable >= first[sort + 1]) {
      sort++;
    }
    return SORTS[sort];
  }

  /** The id of the agent, group, item, fact, counter or flag that the variable is about. */
  public int subjectOf(int variable) {
    return variable - first[sortOf(variable).ordinal()];
  }

  /** Whether a condition of the language can read it. */
  public boolean canBeAsked(int variable) {
    return variable < first[Sort.DONE.ordinal()];
  }

  /** How many variables a play has, and a save holds. Only proofs need those after them. */
  public int playCount() {
    return first[Sort.TALLY.ordinal()];
  }

  /** The ids of a sort's variables. */
  public IntStream all(Sort sort) {
    return IntStream.range(first[sort.ordinal()], first[sort.ordinal() + 1]);
  }

  /** Every variable's value as the game declares it, but for the tallies, which a world keeps. */
  public int[] startValues() {
    return new StartValues(this).all();
  }

  /** The variable of that sort for the agent, group, item, fact, counter or flag with this id. */
  public int of(Sort sort, int id) {
    return first[sort.ordinal()] + id;
  }

  private int countOf(Sort sort) {
    return switch (sort) {
      case STATE -> game.agents().size();
      case RELATION -> game.groups().size();
      case HOLDER -> game.items().size();
      case FACT -> game.facts().size();
      case COUNTER -> game.counters().size();
      case PLACE -> game.places().isEmpty() ? 0 : game.agents().size() + 1;
      case STAGE ->
          game.objectives().stream().allMatch(it -> it.stages().isEmpty())
              ? 0
              : game.objectives().size();
      case BUILD -> game.builds().isEmpty() ? 0 : 1;
      case PURSE ->
          game.agents().stream().allMatch(it -> it.purse().isEmpty()) ? 0 : game.agents().size();
      case FLAG -> game.story().flags().size();
      case TRAIT -> (game.agents().size() + 1) * game.story().traits().size();
      case DONE -> minds.wanting.length;
      case DRAW -> minds.torn.length;
      case REFUSAL -> minds.torn.length * minds.leaning.length;
      case TALLY -> game.tallies().all().size();
      case PENDING -> hasCases() ? game.whenevers().size() : 0;
      case PACE -> game.hasClocks() ? 1 : 0;
      case AWAITED ->
          game.objectives().stream().anyMatch(Objective::isRepeatable)
              ? game.objectives().size()
              : 0;
    };
  }

  private boolean hasCases() {
    return game.tallies().isAnyComputed()
        || !game.tallies().all().isEmpty()
        || game.counters().stream().anyMatch(it -> it.kind() != Counter.Kind.PLAIN);
  }
}
