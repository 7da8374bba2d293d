import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;

/** One play of the game: everything that can change in it. Use it from one thread at a time. */
public final class GameWorld {
  // embed names

  // embed Change.java

  // embed Result.java

  // embed Hindrance.java

  // embed Entry.java

  private static final int NONE = Machine.NONE;

  private final Machine machine;
  private final Characters characters;
  private final int[] values;
  private final List<String> dropped = new ArrayList<>();
  private final Random random = new Random();
  private IntSupplier dice = () -> random.nextInt(Machine.SURE);

  /** The world at the start of the game. */
  public GameWorld() {
    machine = new Machine(Data.TABLES, null, new ArrayList<>());
    characters = new Characters(Data.TABLES, machine);
    values = machine.values;
  }

  private GameWorld(String save) {
    values = Data.TABLES.get("start")[0].clone();
    machine = new Machine(Data.TABLES, values, Data.SAVES.read(save, values, dropped));
    characters = new Characters(Data.TABLES, machine);
  }

  /** The agent's state; null only in a game without states. */
  public State stateOf(Agent agent) {
    return at(STATE_VALUES, values[agent.ordinal()]);
  }

  public Relation relationOf(Agent agent) {
    return RELATION_VALUES[values[machine.variable(OWN_RELATION, agent.ordinal())]];
  }

  public Relation relationOf(Group group) {
    return RELATION_VALUES[values[RELATIONS_AT + group.ordinal()]];
  }

  /** Whether the player has the item. */
  public boolean has(Item item) {
    return values[HOLDERS_AT + item.ordinal()] == PLAYER;
  }

  /** The agent that holds the item, or null. */
  public Agent holderOf(Item item) {
    return at(AGENT_VALUES, values[HOLDERS_AT + item.ordinal()]);
  }

  /** Whether the player knows the fact. */
  public boolean knows(Fact fact) {
    return values[FACTS_AT + fact.ordinal()] == 1;
  }

  public boolean isSet(Flag flag) {
    return values[FLAGS_AT + flag.ordinal()] == 1;
  }

  /** Whether the player has the trait. */
  public boolean hasTrait(Trait trait) {
    return values[machine.variable(OWN_TRAITS + trait.ordinal(), PLAYER)] == 1;
  }

  public boolean hasTrait(Trait trait, Agent agent) {
    return values[machine.variable(OWN_TRAITS + trait.ordinal(), agent.ordinal())] == 1;
  }

  public int valueOf(Counter counter) {
    return values[COUNTERS_AT + counter.ordinal()];
  }

  public int loadOf(Limit limit) {
    return (int) machine.sum(Data.TABLES.get("limits")[limit.ordinal()][0], PLAYER);
  }

  public int capacityOf(Limit limit) {
    return (int) machine.sum(Data.TABLES.get("limits")[limit.ordinal()][1], PLAYER);
  }

  /** Where the player is; null in a game without places. */
  public Place place() {
    return PLACE_VALUES.length == 0 ? null : PLACE_VALUES[values[PLACES_AT]];
  }

  public Place placeOf(Agent agent) {
    int place = PLACE_VALUES.length == 0 ? NONE : values[PLACES_AT + 1 + agent.ordinal()];
    return place == NONE ? place() : PLACE_VALUES[place];
  }

  /** Null until one is chosen. */
  public Build build() {
    return BUILD_VALUES.length == 0 ? null : at(BUILD_VALUES, values[BUILDS_AT]);
  }

  /** Null while the quest is at none. */
  public Stage stageOf(Quest quest) {
    int first = Data.TABLES.get("quests")[quest.ordinal()][2];
    int stage = first == NONE ? NONE : values[STAGES_AT + quest.ordinal()];
    return stage == NONE ? null : STAGE_VALUES[first + stage];
  }

  /** A quest that is won or failed stays so. One that repeats is open until it fails. */
  public Status statusOf(Quest quest) {
    return STATUS_VALUES[values[QUESTS_AT + quest.ordinal()]];
  }

  /** What the table says that the agent would do now, or null for nothing. Allocates nothing. */
  public State nextState(Action action, Agent agent) {
    return stateOf(agent) == null
        ? null
        : nextState(action, agent, stateOf(agent), relationOf(agent));
  }

  /** The same for any cell of the agent's table. Each {@code if} is asked of this world. */
  public State nextState(Action action, Agent agent, State state, Relation relation) {
    return at(
        STATE_VALUES,
        machine.pickIn(agent.ordinal(), action.ordinal(), state.ordinal(), relation.ordinal()));
  }

  /** Every step that the player can take now. */
  public List<Step> possibleSteps() {
    List<Step> steps = new ArrayList<>();
    for (Agent agent : AGENT_VALUES) {
      steps.addAll(possibleSteps(agent));
    }
    steps.addAll(steps(machine.steps(PLAYER)));
    return steps;
  }

  /** The steps that the player can take on one agent now. */
  public List<Step> possibleSteps(Agent agent) {
    return steps(machine.steps(agent.ordinal()));
  }

  /** Every move that the world and its people can make now. None happens until it is taken. */
  public List<Step> possibleMoves() {
    List<Step> moves = steps(machine.moves(NONE));
    for (Agent agent : AGENT_VALUES) {
      moves.addAll(possibleMoves(agent));
    }
    return moves;
  }

  /** The moves that one agent can make now. */
  public List<Step> possibleMoves(Agent agent) {
    return steps(machine.moves(agent.ordinal()));
  }

  /** How a step that the engine plays out may end now; empty for any other. */
  public List<Outcome> outcomesOf(Step step) {
    List<Outcome> outcomes = new ArrayList<>();
    for (int name : OUTCOME_VALUES.length == 0 ? new int[0] : machine.names(step.ids)) {
      outcomes.add(OUTCOME_VALUES[name]);
    }
    return outcomes;
  }

  public boolean canTake(Step step) {
    return oddsOf(step).length > 0;
  }

  /** How likely each outcome of the step is, from 0 to 1; none if it is not possible. */
  public double[] oddsOf(Step step) {
    return machine.odds(step.ids);
  }

  /** Rolls from now on with dice that give 0 to 99. A row decides on a number below its chance. */
  public void setDice(IntSupplier dice) {
    this.dice = Objects.requireNonNull(dice);
  }

  /**
   * Takes the step and returns true, or returns false and changes nothing. Dice pick its outcome,
   * but never one that has a name.
   */
  public boolean take(Step step) {
    return take(step, 0);
  }

  /** The same with the outcome of that number, from 1; 0 leaves it to the dice. */
  public boolean take(Step step, int number) {
    return machine.take(step.ids, number, false, dice);
  }

  /** The same for a step that the engine has played out, with one of {@link #outcomesOf}. */
  public boolean take(Step step, Outcome outcome) {
    int number = outcomesOf(step).indexOf(outcome) + 1;
    return number > 0 && machine.take(step.ids, number, true, dice);
  }

  public boolean take(Action action, Agent agent) {
    return take(new Step(action, agent));
  }

  /** The condition of the goal that the agent pursues now, or null. */
  public String goalOf(Agent agent) {
    int word = characters.wanted(agent.ordinal());
    return word == NONE ? null : Data.SAVES.word(word);
  }

  /**
   * The deed of the agent's next turn, or null: by its draw while that lasts, or else if it is
   * willing to do anything. Changes nothing.
   */
  public Deed nextDeed(Agent agent) {
    return at(DEED_VALUES, characters.nextDeed(agent.ordinal()));
  }

  /**
   * Lets the agent do the next deed of its plan, and returns that, or null if it does nothing. The
   * dice draw its willingness, and {@link #result} tells what came of it.
   */
  public Deed takeTurn(Agent agent) {
    return at(DEED_VALUES, characters.takeTurn(agent.ordinal(), dice));
  }

  /** The number of the last step's outcome, or 0. */
  public int outcome() {
    return machine.outcome;
  }

  /** What the last step said, in order; in a new world, what the start did. */
  public List<Line> said() {
    List<Line> said = new ArrayList<>();
    machine.last.stream()
        .filter(note -> note[0] == NONE)
        .forEach(note -> said.add(LINE_VALUES[note[2]]));
    return said;
  }

  public Result result() {
    Result result = new Result(machine);
    Saves words = Data.SAVES;
    for (int[] note : machine.last) {
      int at = note[0];
      if (at == NONE) {
        Line line = LINE_VALUES[note[2]];
        result.changes.add(new Change("says", line.toString(), "", line.text()));
      } else if (words.isTold(at)) {
        result.changes.add(
            new Change(
                words.kindOf(at),
                words.subjectOf(at),
                words.formerValueOf(at, note[1]),
                words.valueOf(at, note[2])));
      }
    }
    return result;
  }

  public List<Entry> journal() {
    List<Entry> entries = new ArrayList<>();
    for (Quest quest : QUEST_VALUES) {
      if (stageOf(quest) != null || statusOf(quest) == Status.WON) {
        entries.add(new Entry(quest, statusOf(quest), stageOf(quest)));
      }
    }
    return entries;
  }

  /** Empty for a step that is possible, unless it needs the name of an outcome. */
  public List<Hindrance> whyNot(Step step) {
    List<Hindrance> hindrances = new ArrayList<>();
    machine.hindrances(step.ids).forEach(found -> hindrances.add(worded(found, step)));
    List<Outcome> names = outcomesOf(step);
    if (!names.isEmpty()) {
      String wanted = names.stream().map(Object::toString).collect(Collectors.joining(", "));
      hindrances.add(new Hindrance("outcome", step.agent, "is one of", wanted, "none"));
    } else if (hindrances.isEmpty() && (step.move != null || step.deed != null) && !canTake(step)) {
      String kind = step.move != null ? "move" : "deed";
      hindrances.add(new Hindrance(kind, step, "cannot happen", "", ""));
    }
    return hindrances;
  }

  /**
   * The world as one line of ASCII. Every export of this game loads it, as does every later one.
   */
  public String save() {
    return Data.SAVES.write(values);
  }

  /**
   * The world that {@link #save} wrote, in this version of the game or another.
   *
   * @throws IllegalArgumentException with the cause, if the save is refused
   */
  public static GameWorld load(String text) {
    return new GameWorld(text);
  }

  /** What the save had and the game has not, such as "item Rope". */
  public List<String> dropped() {
    return new ArrayList<>(dropped);
  }

  private static Hindrance worded(long[] found, Step step) {
    Saves words = Data.SAVES;
    int at = (int) found[0];
    String test = words.word((int) found[1]);
    if (at == NONE) {
      return new Hindrance("limit", LIMIT_VALUES[(int) found[2]], test, 0, found[3]);
    }
    Object wanted = found[4] == NONE ? words.valueOf(at, found[2]) : step.parts()[(int) found[4]];
    return new Hindrance(
        words.kindOf(at), words.subjectOf(at), test, wanted, words.valueOf(at, found[3]));
  }

  private static List<Step> steps(List<int[]> found) {
    List<Step> steps = new ArrayList<>();
    for (int[] ids : found) {
      steps.add(new Step(ids));
    }
    return steps;
  }

  private static <T> T at(T[] things, int id) {
    return id < 0 ? null : things[id];
  }

  private static <T> Map<String, T> byName(T[] things) {
    Map<String, T> byName = new HashMap<>();
    for (T thing : Arrays.asList(things)) {
      byName.putIfAbsent(thing.toString(), thing);
    }
    return byName;
  }

  /** The step as {@code fsmgen play} reads it. */
  private static String text(Object[] parts, String... leads) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < parts.length; i++) {
      text.append(parts[i] == null ? "" : leads[i] + parts[i]);
    }
    return text.toString();
  }

  /** Records come as text, because a method holds only 64 KB of code. */
  private static int[][] records(String... parts) {
    String[] lines = String.join("", parts).split(";", -1);
    int[][] records = new int[lines.length - 1][];
    for (int i = 0; i < records.length; i++) {
      String[] numbers = lines[i].isEmpty() ? new String[0] : lines[i].split(" ");
      records[i] = new int[numbers.length];
      for (int j = 0; j < numbers.length; j++) {
        records[i][j] = Integer.parseInt(numbers[j]);
      }
    }
    return records;
  }

  // embed Frame.java

  // embed Cells.java

  // embed Machine.java

  // embed Characters.java

  // embed Saves.java

  // embed data
}
