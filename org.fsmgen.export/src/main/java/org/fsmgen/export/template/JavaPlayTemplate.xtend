package org.fsmgen.export.template

/** What a game calls on the Java class: questions about the world, and steps. */
class JavaPlayTemplate {
  def static step() '''
    /** An action on an agent, going to a place, or choosing a build. What it does not name is null. */
    public static final class Step {
      public final Action action;
      public final Agent agent;
      public final Exchange exchange;
      public final Place place;
      public final Build build;

      public Step(Action action, Agent agent) {
        this(action, agent, null);
      }

      public Step(Action action, Agent agent, Exchange exchange) {
        this(Objects.requireNonNull(action), Objects.requireNonNull(agent), exchange, null, null);
      }

      private Step(Action action, Agent agent, Exchange exchange, Place place, Build build) {
        this.action = action;
        this.agent = agent;
        this.exchange = exchange;
        this.place = place;
        this.build = build;
      }

      public static Step go(Place place) {
        return new Step(null, null, null, Objects.requireNonNull(place), null);
      }

      public static Step choose(Build build) {
        return new Step(null, null, null, null, Objects.requireNonNull(build));
      }

      @Override
      public boolean equals(Object other) {
        if (!(other instanceof Step)) {
          return false;
        }
        Step step = (Step) other;
        return action == step.action && agent == step.agent && exchange == step.exchange
            && place == step.place && build == step.build;
      }

      @Override
      public int hashCode() {
        return Objects.hash(action, agent, exchange, place, build);
      }

      /** The step as {@code fsmgen play} reads it. */
      @Override
      public String toString() {
        if (agent == null) {
          return place == null ? "choose " + build : "go " + place;
        }
        return action + " " + agent + (exchange == null ? "" : " " + exchange);
      }
    }
  '''

  def static questions() '''
    /** The agent's state; null only in a game without states. */
    public State stateOf(Agent agent) {
      return state(values[agent.ordinal()]);
    }

    public Relation relationOf(Agent agent) {
      return RELATION_VALUES[values[RELATIONS_AT + groupOf(agent.ordinal())]];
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
      int place = values[HOLDERS_AT + item.ordinal()];
      return place < 0 ? null : AGENT_VALUES[place];
    }

    /** Whether the player knows the fact. */
    public boolean knows(Fact fact) {
      return values[FACTS_AT + fact.ordinal()] == 1;
    }

    public int valueOf(Counter counter) {
      return values[COUNTERS_AT + counter.ordinal()];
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
      return BUILD_VALUES.length == 0 || values[BUILDS_AT] == NONE ? null : BUILD_VALUES[values[BUILDS_AT]];
    }

    /** Null while the quest is at none. */
    public Stage stageOf(Quest quest) {
      int first = Data.STAGES[quest.ordinal()][STAGES_FIRST];
      int stage = first == NONE ? NONE : values[STAGES_AT + quest.ordinal()];
      return stage == NONE ? null : STAGE_VALUES[first + stage];
    }

    /** A quest that is won or failed stays so. */
    public Status statusOf(Quest quest) {
      return STATUS_VALUES[values[QUESTS_AT + quest.ordinal()]];
    }

    /** What the table says that the agent would do now, or null for nothing. Allocates nothing. */
    public State nextState(Action action, Agent agent) {
      int id = agent.ordinal();
      return state(next(id, currentRow(action.ordinal(), id)));
    }

    /** The same for any cell of the agent's table. Each {@code if} is asked of this world. */
    public State nextState(Action action, Agent agent, State state, Relation relation) {
      int id = agent.ordinal();
      return state(next(id, findRow(action.ordinal(), id, state.ordinal(), relation.ordinal())));
    }

    private static State state(int id) {
      return id == NONE ? null : STATE_VALUES[id];
    }
  '''

  def static steps() '''
    /** Every step that the player can take now. */
    public List<Step> possibleSteps() {
      List<Step> steps = new ArrayList<>();
      for (Agent agent : AGENT_VALUES) {
        steps.addAll(possibleSteps(agent));
      }
      List<Step> others = new ArrayList<>();
      int[] roads = roadsFromHere();
      for (int i = 0; i < roads.length; i += ROAD_END) {
        if (i == 0 || roads[i + ROAD_TO] != roads[i - ROAD_END + ROAD_TO]) {
          others.add(Step.go(PLACE_VALUES[roads[i + ROAD_TO]]));
        }
      }
      for (Build build : BUILD_VALUES) {
        others.add(Step.choose(build));
      }
      others.removeIf(step -> !canTake(step));
      steps.addAll(others);
      return steps;
    }

    /** The steps that the player can take on one agent now. */
    public List<Step> possibleSteps(Agent agent) {
      List<Step> steps = new ArrayList<>();
      int[] record = Data.AGENTS[agent.ordinal()];
      for (Action action : ACTION_VALUES) {
        if (Data.ACTIONS[action.ordinal()][ACTION_EXCHANGES] == 0) {
          steps.add(new Step(action, agent));
        } else if (hasStrays) {
          for (Exchange exchange : EXCHANGE_VALUES) {
            steps.add(new Step(action, agent, exchange));
          }
        } else {
          for (int i = AGENT_OFFERS; i < record.length; i++) {
            steps.add(new Step(action, agent, EXCHANGE_VALUES[record[i]]));
          }
        }
      }
      steps.removeIf(step -> !canTake(step));
      return steps;
    }

    public boolean canTake(Step step) {
      return !outcomes(step).isEmpty();
    }

    /** How likely each outcome of the step is, from 0 to 1; none if it is not possible. */
    public double[] oddsOf(Step step) {
      List<Integer> outcomes = outcomes(step);
      double[] odds = new double[outcomes.size()];
      double left = 1;
      for (int i = 0; i < odds.length; i++) {
        odds[i] = i + 1 == odds.length ? left : left * Data.ROWS[outcomes.get(i)][ROW_CHANCE] / SURE;
        left -= odds[i];
      }
      return odds;
    }

    /** Rolls from now on with dice that give 0 to 99. A row decides on a number below its chance. */
    public void setDice(IntSupplier dice) {
      this.dice = Objects.requireNonNull(dice);
    }

    /** Takes the step and returns true, or returns false and changes nothing. The dice pick its outcome. */
    public boolean take(Step step) {
      return take(step, 0);
    }

    /** The same with the outcome of that number, from 1; 0 leaves it to the dice. */
    public boolean take(Step step, int number) {
      List<Integer> outcomes = outcomes(step);
      if (outcomes.isEmpty() || number < 0 || number > outcomes.size()) {
        return false;
      }
      outcome = number == 0 ? roll(outcomes) : number;
      int each = outcomes.get(outcome - 1);
      succeeded = step.agent == null || succeeds(step.action.ordinal(), next(step.agent.ordinal(), each));
      attempt(step, each);
      settle();
      reached = step.agent == null ? null : stateOf(step.agent);
      return true;
    }

    public boolean take(Action action, Agent agent) {
      return take(new Step(action, agent));
    }

    /** The number of the last step's outcome, or 0. */
    public int outcome() {
      return outcome;
    }

    /** What the last step said, in order; in a new world, what the start did. */
    public List<Line> said() {
      List<Line> said = new ArrayList<>();
      for (int[] entry : last) {
        if (entry[0] == NONE) {
          said.add(LINE_VALUES[entry[2]]);
        }
      }
      return said;
    }
  '''
}
