package org.fsmgen.runtime.move;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.fold.Ledger;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Yield;
import org.fsmgen.runtime.move.Translation.Made;
import org.fsmgen.runtime.play.Rulebook;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Machine;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.CarriedOver;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.Wills;
import org.jspecify.annotations.Nullable;

/**
 * The moves of a game. Each has its step's own changes; events are moves apart. Threads may share
 * it.
 */
public final class Moves {
  private final Rows rows;
  private final Variables variables;
  private final Rulebook book;
  private final Ledger ledger;
  private final Machine machine;
  private final List<Move> written = new ArrayList<>();
  private final Map<Integer, List<Move>> deeds = new ConcurrentHashMap<>();
  private final Map<Integer, AgentSteps> agents = new ConcurrentHashMap<>();
  private final Map<List<Row>, Map<Integer, List<AlikeCells>>> fewestCells =
      Collections.synchronizedMap(new IdentityHashMap<>());
  private @Nullable SortedSet<Integer> bearers;
  private @Nullable List<Move> agentless;

  /** Those of real plays. */
  public Moves(Rows rows) {
    this(rows, CarriedOver.NONE, false);
  }

  /** With the {@link Asides} that softlocks are judged by, and the steps that stop the clocks. */
  public static Moves forProofs(Rows rows) {
    return forProofs(rows, CarriedOver.NONE);
  }

  public static Moves forProofs(Rows rows, CarriedOver carried) {
    return new Moves(rows, carried, true);
  }

  public Moves(Rows rows, CarriedOver carried) {
    this(rows, carried, false);
  }

  private Moves(Rows rows, CarriedOver carried, boolean hasAsides) {
    this.rows = rows;
    this.variables = new Variables(rows.game(), carried, List.of());
    this.book = new Rulebook(rows, variables);
    this.ledger = new Ledger(variables, hasAsides);
    this.machine = new Machine(book.events(), book.reviews());
    addPlayersMoves();
    if (hasAsides) {
      written.addAll(Asides.of(variables));
    }
    for (int id = 0; id < book.events().size(); id++) {
      written.addAll(Translation.event(id, book.events().get(id), ledger));
    }
  }

  public Rows rows() {
    return rows;
  }

  public Variables variables() {
    return variables;
  }

  /** The agent's moves. Cells that differ only in their relation and react alike share theirs. */
  public List<Move> of(int agent, Picks picks) {
    return of(agent, picks, AlikeCells.Sharing.RELATIONS, ledger);
  }

  /**
   * The same under any table, but fewer: where a step has no price and no effect, cells that differ
   * in their state share their moves too. The relaxation cannot tell these from the others.
   */
  public List<Move> fewest(int agent) {
    Map<Integer, List<AlikeCells>> byAction =
        fewestCells.computeIfAbsent(rows.ofAgent(agent), key -> new ConcurrentHashMap<>());
    return of(
        agent,
        Picks.ANY,
        ledger,
        (step, translation) ->
            byAction.computeIfAbsent(
                step.get(Step.Part.ACTION).orElseThrow(),
                action ->
                    translation.cells(
                        isBare(action)
                            ? AlikeCells.Sharing.STATES
                            : AlikeCells.Sharing.RELATIONS)));
  }

  /** The same as far as no number changes: without cases, prices in counters, or limits. */
  public List<Move> outlines(int agent, Picks picks) {
    return of(agent, picks, AlikeCells.Sharing.RELATIONS, Ledger.blank(variables));
  }

  /** The agent's moves, with those of each row apart. */
  public List<Move> rowByRow(int agent, Picks picks) {
    return of(agent, picks, AlikeCells.Sharing.NONE, ledger);
  }

  /**
   * The moves that no row has a say in: roads, builds, those of the world, events, and then the
   * deeds of the {@link #bearers}.
   */
  public synchronized List<Move> agentless() {
    if (agentless == null) {
      agentless = agentless(bearers());
    }
    return agentless;
  }

  /** The same with the deeds of these. */
  public List<Move> agentless(Collection<Integer> doers) {
    return Stream.concat(written.stream(), doers.stream().flatMap(who -> deedsOf(who).stream()))
        .toList();
  }

  /**
   * The characters whose deeds can bear on an objective or a {@code never}, under any table and any
   * cast; {@link Player#ID} too. No other is compiled for a proof.
   */
  public synchronized SortedSet<Integer> bearers() {
    if (bearers == null) {
      bearers = Collections.unmodifiableSortedSet(Bearing.of(book, this::stepsOn));
    }
    return bearers;
  }

  /** Those whose deeds can bear on these variables, or on what these characters do. */
  public SortedSet<Integer> bearersOn(IntStream asked, Collection<Integer> doers) {
    return Bearing.of(book, this::stepsOn, asked, doers);
  }

  /** What can bear on an objective, a {@code never} or one of these variables. */
  public Influence influenceOn(IntStream more) {
    return Bearing.on(more, book, this::stepsOn);
  }

  /**
   * The moves of every agent, and the others with the deeds of all who can bear on an agent's state
   * too.
   */
  public List<Move> ofAllStates(Picks picks) {
    return ofAll(
        picks,
        rows.game().story().deeds().isEmpty()
            ? List.of()
            : influenceOn(variables.all(Sort.STATE)).doers());
  }

  /**
   * More than a character or the player ever does, for which no table is compiled. None is a step.
   */
  public List<Move> boundsOf(int who) {
    return DeedBounds.of(who, book.wills().deeds(), ledger);
  }

  /** A character's turns, and then the reviews of its goals; or the player's own deeds. */
  public List<Move> deedsOf(int who) {
    return deeds.computeIfAbsent(
        who, id -> id == Player.ID ? playersDeeds() : TurnMoves.of(id, book.wills(), ledger));
  }

  public Wills wills() {
    return book.wills();
  }

  /** The moves of every agent, and the others. */
  public List<Move> ofAll(Picks picks) {
    return ofAll(picks, bearers());
  }

  /** The same with the deeds of these. */
  public List<Move> ofAll(Picks picks, Collection<Integer> doers) {
    List<Move> moves = new ArrayList<>();
    for (int agent = 0; agent < rows.game().agents().size(); agent++) {
      moves.addAll(of(agent, picks));
    }
    moves.addAll(agentless(doers));
    return moves;
  }

  /** Every variable that a step on the agent might change, under any table. */
  public int[] variablesChangedBy(int agent) {
    return stepsOn(agent).changed();
  }

  /**
   * Takes the step by the first move that makes it possible, and fires what that sets off.
   *
   * @param ofAgent the moves of the agent that it is on
   */
  public Optional<Move> take(Step step, World world, IntFunction<List<Move>> ofAgent) {
    Optional<Move> move = moveFor(step, world, ofAgent);
    if (move.isPresent()) {
      List<Instruction> body = new ArrayList<>();
      for (Change change : move.get().changes()) {
        if (!variables.isOf(Sort.TALLY, change.variable())) {
          int value = change.apply(world.get(change.variable()));
          body.add(Instruction.assign(change.variable(), value, Origin.Implied.THE_STEP_ITSELF));
        }
      }
      machine.takeEach(List.of(new Rule(List.of(), body)), world);
    }
    return move;
  }

  /** The first move that makes the step possible. */
  private Optional<Move> moveFor(Step step, World world, IntFunction<List<Move>> ofAgent) {
    List<Move> candidates =
        step instanceof Step.Turn || step instanceof Step.Do
            ? deedsOf(step.get(Step.Part.ACTOR).orElse(Player.ID))
            : step.self() == Player.ID ? written : ofAgent.apply(step.self());
    for (Move move : candidates) {
      if (move.label().equals(step) && world.holds(move.guard())) {
        return Optional.of(move);
      }
    }
    return Optional.empty();
  }

  private List<Move> of(int agent, Picks picks, AlikeCells.Sharing sharing, Ledger keeping) {
    return of(agent, picks, keeping, (step, translation) -> translation.cells(sharing));
  }

  /** In the order of the rows, which searches break their ties by. */
  private List<Move> of(
      int agent,
      Picks picks,
      Ledger keeping,
      BiFunction<Step, Translation, List<AlikeCells>> cells) {
    AgentSteps own = stepsOn(agent);
    List<Move> moves = new ArrayList<>();
    List<Made> ofAction = new ArrayList<>();
    for (int at = 0; at < own.steps().size(); at++) {
      Step step = own.steps().get(at);
      Translation translation =
          new Translation(book, keeping, step, own.holdings(), rows.first(agent), picks);
      ofAction.addAll(translation.run(cells.apply(step, translation)));
      if (at + 1 == own.steps().size()
          || !own.steps().get(at + 1).get(Step.Part.ACTION).equals(step.get(Step.Part.ACTION))) {
        ofAction.sort(Comparator.comparingInt(Made::fork));
        ofAction.forEach(made -> moves.add(made.move()));
        ofAction.clear();
      }
    }
    return moves;
  }

  private boolean isBare(int id) {
    Action action = rows.game().actions().get(id);
    return action.effects().isEmpty() && !action.yields().contains(Yield.EXCHANGE);
  }

  /** Roads in the order of the source, and then the steps without a choice. */
  private void addPlayersMoves() {
    Map<Origin, List<Move>> byRoad = new LinkedHashMap<>();
    rows.game().roads().forEach(road -> byRoad.put(new Origin.OfRoad(road), new ArrayList<>()));
    List<Move> others = new ArrayList<>();
    for (Step step : book.stepsOf(Player.ID).toList()) {
      Rule rule = book.ruleOf(step).orElseThrow();
      if (rule.choice().isEmpty()) {
        others.addAll(Translation.plain(step, rule, ledger));
      } else {
        Translation roads = new Translation(book, ledger, step, List.of(), 0, Picks.ANY);
        roads
            .run(roads.cells(AlikeCells.Sharing.NONE))
            .forEach(made -> byRoad.getOrDefault(made.origin(), others).add(made.move()));
      }
    }
    byRoad.values().forEach(written::addAll);
    written.addAll(others);
  }

  private List<Move> playersDeeds() {
    Persona player = rows.game().player().persona();
    List<Deed> all = rows.game().story().deeds();
    if (player.knownAbilities().isEmpty()) {
      List<Integer> ids =
          IntStream.range(0, all.size()).filter(id -> player.mayDo(all.get(id))).boxed().toList();
      String trouble = "the abilities of the player are not bred yet";
      return TurnMoves.atLarge(Player.ID, ids, trouble, book.wills().deeds(), ledger);
    }
    return book.deeds()
        .flatMap(step -> Translation.plain(step, book.ruleOf(step).orElseThrow(), ledger).stream())
        .toList();
  }

  private AgentSteps stepsOn(int agent) {
    return agents.computeIfAbsent(agent, id -> AgentSteps.of(book, ledger, id));
  }
}
