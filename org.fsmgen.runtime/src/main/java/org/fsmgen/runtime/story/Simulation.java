package org.fsmgen.runtime.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.cast.Role;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Effort;
import org.fsmgen.runtime.plan.Explainer;
import org.fsmgen.runtime.plan.Explanation;
import org.fsmgen.runtime.plan.Planner;
import org.fsmgen.runtime.plan.Willingness;
import org.fsmgen.runtime.play.World;

/**
 * A story that runs one tick at a time. The same cast, seed and acts from outside give the same
 * story. It belongs to one thread at a time.
 *
 * <p>In a tick, each agent in order of declaration decides if it has to, and then walks toward the
 * item of its next deed or does the deed. The main character moves next. Where nobody attends, the
 * seed may then draw one of the world's moves.
 */
public final class Simulation {
  /** So many {@link #ticksSinceGoal} suggest that characters undo each other for ever. */
  public static final int DEFAULT_TICK_LIMIT = 10_000;

  /** Where the story stands. A change from outside can set any of these running again. */
  public enum Status {
    RUNNING,
    /** Goals are open, and nothing more happens until the person acts. */
    WAITING,
    /** Every goal is done, but for those of characters that have come to a final state. */
    FINISHED,
    /** Nobody could reach an open goal, even if willing, whatever the world does. */
    STUCK,
    /** Goals undo each other for ever, in a story that nobody attends. */
    LOOP,
    /** Nobody has a plan, but a search gave up, so there may be one. */
    GAVE_UP
  }

  private final Scene scene;
  private final Planner planner;
  private final boolean attended;
  private final MainCharacter main;
  private final Optional<WorldMoves> moves;
  private final List<Mind> minds = new ArrayList<>();

  /** Those with goals left; the others cost nothing in a tick. */
  private final List<Mind> striving = new ArrayList<>();

  /**
   * Sets the stage.
   *
   * @param world the one world of deeds and quest steps, which the story changes in place
   * @param attended whether a person controls the main character, whose goals then count, and takes
   *     the world's moves
   * @param effort the limit of each search for a plan
   */
  public Simulation(Cast cast, World world, long seed, boolean attended, Effort effort) {
    this.scene = new Scene(world, seed);
    this.planner = new Planner(cast.game(), effort);
    this.attended = attended;
    this.main = new MainCharacter(enter(cast.role(Player.ID)), scene, this::lookAround);
    this.moves =
        attended || cast.game().mays().isEmpty()
            ? Optional.empty()
            : Optional.of(new WorldMoves(scene, seed));
    if (attended) {
      scene.introduce(main.performer());
    }
    for (Role role : cast.agents()) {
      Mind mind = new Mind(enter(role), scene, planner, seed);
      minds.add(mind);
      scene.introduce(mind.performer);
      mind.lookAround();
      if (!mind.performer.isDone()) {
        striving.add(mind);
      }
    }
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
    scene.tick++;
    reviewMain();
    for (Mind mind : striving) {
      mind.takeTurn();
    }
    main.takeTurn();
    if (moves.isPresent() && moves.get().takeTurn(striving.stream().anyMatch(Mind::isBusy))) {
      lookAround();
    }
    striving.removeIf(mind -> mind.performer.isDone());
    return scene.news();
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
    boolean open = attended && !main.performer().isDone();
    boolean unsure = false;
    for (Mind mind : striving) {
      if (mind.isBusy()) {
        return Status.RUNNING;
      }
      open |= mind.holdsUpTheEnd();
      unsure |= mind.performer.activity == Activity.UNSURE;
    }
    if (main.errand().isPresent()) {
      return Status.RUNNING;
    } else if (!open) {
      return Status.FINISHED;
    } else if (attended) {
      return Status.WAITING;
    } else if (moves.isPresent()
        && moves.get().mayHelp(striving.stream().flatMap(it -> it.waiting().stream()).toList())) {
      return Status.RUNNING;
    }
    return unsure ? Status.GAVE_UP : Status.STUCK;
  }

  /** Whether a tick could draw a move of the world, as it can even after the story has ended. */
  public boolean canTheWorldMove() {
    return moves.filter(WorldMoves::canMove).isPresent();
  }

  /** How many ticks have run. */
  public int ticks() {
    return scene.tick;
  }

  /** How many ticks have run since anybody's goal was done. */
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
    return id == Player.ID ? main.performer() : minds.get(id).performer;
  }

  /** The goals that are not done; the main character's only if a person is there. */
  public List<OpenGoal> openGoals() {
    Wording wording = new Wording(scene.world.variables().game());
    List<OpenGoal> open = new ArrayList<>();
    for (int id = attended ? Player.ID : 0; id < minds.size(); id++) {
      Performer performer = performer(id);
      List<Goal> goals = performer.actor().goals();
      for (int place = performer.goalsDone(); place < goals.size(); place++) {
        Goal goal = goals.get(place);
        boolean reached = place == performer.goalsDone();
        open.add(new OpenGoal(id, goal, wording.of(goal.condition()), reached, performer.activity));
      }
    }
    return open;
  }

  /**
   * Why the character last decided as it did about its present goal, if it has one. For the main
   * character, the cheapest plan from here. Asking changes nothing in the story.
   */
  public Optional<Explanation> explain(int id) {
    Actor actor = performer(id).actor();
    return performer(id)
        .goal()
        .map(Goal::condition)
        .map(
            goal ->
                id == Player.ID
                    ? Explainer.explain(planner, actor, goal, scene.world, Willingness.ALWAYS)
                    : minds.get(id).explain(goal));
  }

  private Performer enter(Role role) {
    Actor actor = role.actor();
    return new Performer(
        actor,
        scene.stage.places().isEmpty()
            ? scene.stage.startOf(actor.id())
            : scene.stage.spotIn(scene.world.whereIs(actor.id()), actor.id() + 1),
        scene.world);
  }

  private void lookAround() {
    reviewMain();
    minds.forEach(Mind::lookAround);
  }

  private void reviewMain() {
    Performer performer = main.performer();
    if (attended && !performer.isDone() && scene.world.holds(performer.goalFormula())) {
      scene.review(performer);
    }
  }
}
