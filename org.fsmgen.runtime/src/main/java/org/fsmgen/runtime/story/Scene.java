package org.fsmgen.runtime.story;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.model.Build;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Spotlight;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Machine;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.rule.compile.Rules;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.Repertoire;

/** What the characters of one story share: the world, the stage, the clock and what is told. */
final class Scene {
  final World world;
  final Stage stage;
  final Floor floor;
  final Narrator narrator;
  final Rules rules;
  final Machine machine;
  final Repertoire deeds;

  /** The main character first. */
  final List<Performer> performers = new ArrayList<>();

  int tick;
  int tickOfLastGoal;

  /** How often a standing goal has been taken up again. */
  int reopenings;

  private final boolean attended;
  private final Results results;
  private final IntObjectHashMap<Rule> playersDeeds = new IntObjectHashMap<>();
  private final GoalWatch watch;
  private final List<Event> untold = new ArrayList<>();

  /** Only where a person attends are the main character's goals told. */
  Scene(Cast cast, World world, Repertoire deeds, long seed, boolean attended) {
    Game game = world.variables().game();
    this.world = world;
    this.deeds = deeds;
    this.attended = attended;
    this.rules = new Rules(world.variables());
    this.machine = new Machine(rules.events(), rules.reviews());
    this.stage = new Stage(game, seed);
    this.narrator = new Narrator(world);
    this.results = new Results(world.variables(), narrator);
    this.watch = new GoalWatch(deeds);
    for (int id = Player.ID; id < game.agents().size(); id++) {
      performers.add(new Performer(cast.role(id).actor(), world));
      watch.watch(cast.role(id).actor());
    }
    this.floor = new Floor(stage, world, performers);
  }

  Performer performer(int id) {
    return performers.get(id - Player.ID);
  }

  Deed deed(int id) {
    return world.variables().game().story().deeds().get(id);
  }

  /** Whether a build is chosen, in a game that has some. */
  boolean hasBegun() {
    Variables variables = world.variables();
    return variables.game().builds().isEmpty() || world.get(variables.build()) != Build.NONE;
  }

  void tell(Performer who, Event.Kind kind, List<Integer> ids, String predicate) {
    Actor actor = who.actor();
    untold.add(new Event(tick, actor.id(), kind, ids, narrator.sentence(actor, predicate)));
  }

  void tell(Performer who, Event.Kind kind, String predicate) {
    tell(who, kind, List.of(), predicate);
  }

  /** The events since this was last asked. */
  List<Event> news() {
    List<Event> news = List.copyOf(untold);
    untold.clear();
    return news;
  }

  boolean isPossible(Performer performer, int deed) {
    Actor actor = performer.actor();
    return actor.canDo(deed)
        && !machine.outcomes(ruleOf(deed, actor.id()), Self.plain(actor.id()), world).isEmpty();
  }

  /** Does a possible deed, after the instructions that put its draw in force. */
  void perform(Performer performer, int deed, List<Instruction> drawing) {
    int id = performer.actor().id();
    Rule rule = ruleOf(deed, id);
    if (!drawing.isEmpty()) {
      rule = new Rule(rule.guard(), Stream.concat(drawing.stream(), rule.body().stream()).toList());
    }
    Trace trace = machine.take(rule, Self.plain(id), 0, world);
    performer.activity = Activity.ACTING;
    if (performer.intention != null) {
      performer.intention.advance(world, trace);
    }
    tellDeed(performer, deed, trace);
  }

  /** Tells a step that has been taken, and all that came of it. */
  void follow(Step step, Trace trace) {
    int who = Spotlight.agentOf(step, world.variables().game());
    OptionalInt deed = step.get(Step.Part.DEED);
    if (deed.isPresent()) {
      tellDeed(performer(step.get(Step.Part.ACTOR).orElse(Player.ID)), deed.getAsInt(), trace);
    } else if (step instanceof Step.Happen happen) {
      untold.add(
          new Event(tick, who, Event.Kind.HAPPENS, List.of(), results.happens(happen, trace)));
      follow(who, List.of(), trace);
    } else if (!(step instanceof Step.Turn)) {
      untold.add(new Event(tick, Player.ID, Event.Kind.STEP, List.of(), results.takes(step)));
      follow(Player.ID, results.of(step, trace), trace);
    }
  }

  /** Takes in what was done to the world by no step: at the start, or from outside the story. */
  void lookAround() {
    machine.takeEach(List.of(), world);
    floor.settleAll();
    performers.forEach(this::review);
  }

  private Rule ruleOf(int deed, int who) {
    if (who != Player.ID) {
      return deeds.ruleOf(deed, who);
    } else if (!playersDeeds.containsKey(deed)) {
      playersDeeds.put(deed, rules.perform(deed));
    }
    return playersDeeds.get(deed);
  }

  private void tellDeed(Performer performer, int deed, Trace trace) {
    tell(performer, Event.Kind.DOES, List.of(deed), narrator.does(deed));
    int who = performer.actor().id();
    follow(who, results.of(deed(deed), who, trace), trace);
  }

  private void follow(int who, List<Trace.Changed> worthTelling, Trace trace) {
    if (!worthTelling.isEmpty()) {
      results
          .sentence(worthTelling.stream().filter(change -> !isToldAsAStop(change)).toList())
          .ifPresent(text -> untold.add(new Event(tick, who, Event.Kind.RESULT, List.of(), text)));
    }
    Set<Integer> concerned = new LinkedHashSet<>();
    for (Trace.Entry entry : trace.entries()) {
      if (entry instanceof Trace.Changed change) {
        floor.follow(change.variable());
        watch.concerned(change.variable(), concerned);
      } else if (entry instanceof Trace.Said said) {
        untold.add(new Event(tick, who, Event.Kind.SAYS, List.of(), results.says(said.line())));
      }
    }
    concerned.forEach(id -> review(performer(id)));
  }

  private boolean isToldAsAStop(Trace.Changed change) {
    if (!world.variables().isOf(Sort.STATE, change.variable())) {
      return false;
    }
    Performer whose = performer(world.variables().subjectOf(change.variable()));
    return whose.hasGoalsLeft()
        && whose.activity != Activity.STOPPED
        && whose.actor().hasStopped(world);
  }

  /** Tells what has become of a character's goals, and whether it has stopped. */
  private void review(Performer performer) {
    Actor actor = performer.actor();
    if (actor.id() == Player.ID && !attended) {
      return;
    }
    boolean isStopped = actor.hasStopped(world);
    int first = performer.firstOpenIn(world);
    if (first != performer.present || performer.wantsTold < performer.wantsDoneIn(world)) {
      tellAchievements(performer, isStopped);
      performer.takeUp(first);
      if (!isStopped && !performer.isDone()) {
        boolean isAgain = performer.kept.get(first);
        reopenings += isAgain ? 1 : 0;
        String wants = narrator.wants(actor, actor.goals().get(first).condition());
        tell(performer, Event.Kind.WANTS, isAgain ? "again " + wants : wants);
      }
    }
    if (isStopped && performer.activity != Activity.STOPPED) {
      performer.activity = Activity.STOPPED;
      performer.intention = null;
      if (performer.hasGoalsLeft()) {
        tell(performer, Event.Kind.STOPS, narrator.stops(actor));
      }
    } else if (!isStopped && performer.activity == Activity.STOPPED) {
      performer.activity = performer.isDone() ? Activity.RESTING : Activity.DECIDING;
    }
  }

  private void tellAchievements(Performer performer, boolean isStopped) {
    Actor actor = performer.actor();
    int last = performer.present;
    if (!isStopped
        && last != Performer.NONE
        && !performer.isDone()
        && performer.isStanding(last)
        && !performer.isOpen(last)) {
      tell(
          performer,
          Event.Kind.ACHIEVES,
          narrator.achieves(actor, actor.goals().get(last).condition()));
      // Keeping the same goal over and over is no progress.
      tickOfLastGoal = performer.kept.get(last) ? tickOfLastGoal : tick;
      performer.kept.set(last);
    }
    int done = performer.wantsDoneIn(world);
    if (performer.wantsTold < done) {
      for (Goal goal :
          actor.game().personaOf(actor.id()).wants().subList(performer.wantsTold, done)) {
        tell(performer, Event.Kind.ACHIEVES, narrator.achieves(actor, goal.condition()));
      }
      tickOfLastGoal = tick;
    }
    performer.wantsTold = done;
  }
}
