package org.fsmgen.runtime.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.cast.Role;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.plan.Effort;
import org.fsmgen.runtime.plan.Explainer;
import org.fsmgen.runtime.plan.Explanation;
import org.fsmgen.runtime.plan.Planner;
import org.fsmgen.runtime.plan.Willingness;
import org.fsmgen.runtime.play.World;
import org.jspecify.annotations.Nullable;

/**
 * A story that runs one tick at a time. The same cast, seed and acts from outside give the same
 * story. It belongs to one thread at a time.
 *
 * <p>In a tick, each agent in order of declaration decides if it has to, and then walks toward its
 * next deed or does it. The main character moves next. Where nobody attends, the seed may then draw
 * one of the world's moves.
 */
public final class Simulation {
  /** So many {@link #ticksSinceGoal} suggest a story that gets nowhere. */
  public static final int DEFAULT_TICK_LIMIT = 10_000;

  /** Where the story stands. A change from outside can set any of these running again. */
  public enum Status {
    RUNNING,
    /** Goals are open, and nothing more happens until the person acts. */
    WAITING,
    /**
     * No goal is open, but for those of characters that have come to a final state. A move of the
     * world may open a standing one again.
     */
    FINISHED,
    /** Nobody could reach an open goal, even if willing, whatever the world does. */
    STUCK,
    /** Goals undo each other for ever, in a story that nobody attends or that watches for it. */
    LOOP,
    /** Nobody has a plan, but a search gave up, so there may be one. */
    GAVE_UP
  }

  private final Scene scene;
  private final Planner planner;
  private final boolean attended;
  private final MainCharacter main;
  private final WorldMoves moves;
  private final Repetition repetition;
  private final List<Mind> minds = new ArrayList<>();

  /** Those with goals left; the others cost nothing in a tick. */
  private final List<Mind> striving = new ArrayList<>();

  private boolean watchesForLoops;
  private @Nullable Outlook outlook;
  private List<LoopingGoal> loop = List.of();

  /** The world after the last tick, kept only where a change from outside would undo a finding. */
  private @Nullable World left;

  /**
   * Sets the stage.
   *
   * @param world the one world of deeds and quest steps, which the story changes in place
   * @param attended whether a person controls the main character, whose goals then count, and takes
   *     the world's moves
   * @param effort the limit of each search for a plan
   */
  public Simulation(Cast cast, World world, long seed, boolean attended, Effort effort) {
    this.planner = new Planner(cast.game(), effort);
    this.scene = new Scene(cast, world, planner.deeds(), seed, attended);
    this.attended = attended;
    this.watchesForLoops = !attended;
    this.main = new MainCharacter(scene.performer(Player.ID), scene);
    this.moves = new WorldMoves(scene, seed);
    this.repetition = new Repetition(scene, striving);
    scene.lookAround();
    for (Role role : cast.agents()) {
      minds.add(new Mind(scene.performer(role.actor().id()), scene, planner, seed));
    }
    minds.stream().filter(mind -> mind.performer.hasGoalsLeft()).forEach(striving::add);
  }

  /** From the start of the game, without a person. */
  public static Simulation unattended(Cast cast, long seed) {
    return new Simulation(cast, World.start(cast.game()), seed, false, Effort.DEFAULT);
  }

  /** From the start of the game, with a person who controls the main character. */
  public static Simulation attended(Cast cast, long seed) {
    return new Simulation(cast, World.start(cast.game()), seed, true, Effort.DEFAULT);
  }

  /** Runs one tick and returns what happened, after anything that is still untold. */
  public List<Event> tick() {
    if (isDisturbed()) {
      loop = List.of();
      repetition.forget();
    }
    scene.tick++;
    scene.floor.settleAll();
    if (attended && main.performer().isBehind()) {
      scene.lookAround();
    }
    boolean hasActed = false;
    for (Mind mind : striving) {
      Optional<Attempt> done = mind.takeTurn();
      done.ifPresent(repetition::note);
      hasActed |= done.isPresent();
    }
    main.takeTurn();
    boolean hasMoved = !attended && moveTheWorld(hasActed);
    striving.removeIf(mind -> !mind.performer.hasGoalsLeft());
    if (watchesForLoops) {
      lookForALoop(hasMoved);
    }
    return scene.news();
  }

  /** Has an attended story report a loop too, which then lasts until the person acts. */
  public void watchForLoops() {
    watchesForLoops = true;
  }

  /** What is still untold: at the start, what everybody wants. */
  public List<Event> news() {
    return scene.news();
  }

  /** Ticks until the story stops running or has had so many ticks, and returns all that is told. */
  public List<Event> run(int tickLimit) {
    List<Event> story = new ArrayList<>(news());
    while (scene.tick < tickLimit && status() == Status.RUNNING) {
      story.addAll(tick());
    }
    return story;
  }

  public Status status() {
    if (!loop().isEmpty()) {
      return Status.LOOP;
    }
    boolean open = attended && main.performer().goal().isPresent();
    boolean unsure = false;
    for (Mind mind : striving) {
      if (mind.isBusy()) {
        return Status.RUNNING;
      }
      open |= mind.holdsUpTheEnd(scene.world);
      unsure |= mind.performer.activity == Activity.UNSURE;
    }
    if (main.errand().isPresent()) {
      return Status.RUNNING;
    } else if (!open) {
      return Status.FINISHED;
    } else if (attended) {
      return Status.WAITING;
    } else if (moves.canMove() && (!scene.hasBegun() || outlook().mayHelp())) {
      return Status.RUNNING;
    }
    return unsure ? Status.GAVE_UP : Status.STUCK;
  }

  /** The goals that undo each other for ever; none unless the status is {@link Status#LOOP}. */
  public List<LoopingGoal> loop() {
    return loop.isEmpty() || isDisturbed() ? List.of() : loop;
  }

  /** Why a search has given up, as a clause, if no more effort would help it. */
  public Optional<String> trouble() {
    return striving.stream().flatMap(mind -> mind.trouble().stream()).findFirst();
  }

  /** Whether a tick could draw a move of the world, as it can even after the story has ended. */
  public boolean canTheWorldMove() {
    return !attended && moves.canMove();
  }

  /** Whether such moves might open a standing goal again. */
  public boolean canTheWorldReopenAGoal() {
    return !striving.isEmpty() && canTheWorldMove() && outlook().mayReopen();
  }

  /** How many ticks have run. */
  public int ticks() {
    return scene.tick;
  }

  /** How many ticks have run since a goal was done for the first time. */
  public int ticksSinceGoal() {
    return scene.tick - scene.tickOfLastGoal;
  }

  public World world() {
    return scene.world;
  }

  public Stage stage() {
    return scene.stage;
  }

  public MainCharacter mainCharacter() {
    return main;
  }

  /** The agent with this id, or {@link Player#ID}. */
  public Performer performer(int id) {
    return scene.performer(id);
  }

  /** The goals that are open; the main character's only if a person is there. */
  public List<OpenGoal> openGoals() {
    Wording wording = new Wording(scene.world.variables().game());
    List<OpenGoal> open = new ArrayList<>();
    for (int id = attended ? Player.ID : 0; id < minds.size(); id++) {
      Performer performer = performer(id);
      List<Goal> goals = performer.actor().goals();
      int first = performer.goalsDone();
      for (int place = first; place < goals.size(); place++) {
        Goal goal = goals.get(place);
        if (performer.isOpen(place)) {
          open.add(
              new OpenGoal(
                  id, goal, wording.of(goal.condition()), place == first, performer.activity));
        }
      }
    }
    return open;
  }

  /**
   * Why the character last decided as it did about its present goal, if it has one. For the main
   * character, the cheapest plan from here. Asking changes nothing in the story.
   */
  public Optional<Explanation> explain(int id) {
    Performer performer = performer(id);
    return performer
        .goal()
        .map(Goal::condition)
        .map(
            goal ->
                id == Player.ID
                    ? Explainer.explain(
                        planner, performer.actor(), goal, scene.world, Willingness.ALWAYS)
                    : minds.get(id).explain(performer.goalsDone()));
  }

  /**
   * A world that always answered the last deed at once would leave no moment at which all is kept.
   */
  private boolean moveTheWorld(boolean hasActed) {
    return moves.takeTurn(
        () ->
            striving.stream()
                .anyMatch(mind -> mind.isBusy() || (hasActed && mind.performer.keepsAnything())));
  }

  private Outlook outlook() {
    if (outlook == null) {
      outlook = new Outlook(scene, striving, moves);
    }
    return outlook;
  }

  private boolean isDisturbed() {
    return (left != null && !left.equals(scene.world)) || main.errand().isPresent();
  }

  private void lookForALoop(boolean hasMoved) {
    if (striving.stream().anyMatch(mind -> mind.performer.activity == Activity.UNSURE)
        || main.errand().isPresent()) {
      repetition.forget();
    } else if (loop.isEmpty() && !striving.isEmpty()) {
      if (hasMoved || canTheWorldMove()) {
        repetition.forget();
      }
      List<Attempt> round = repetition.round();
      // The outlook counts on the world's moves, which a person may never take.
      boolean canLookAhead = !attended || scene.world.variables().game().mays().isEmpty();
      if (round.isEmpty() && canLookAhead && Outlook.isSuspect(scene)) {
        round = outlook().loop();
      }
      loop = LoopingGoal.of(round, scene.world.variables().game());
    }
    left = loop.isEmpty() && !repetition.isWatching() ? null : scene.world.copy();
  }
}
