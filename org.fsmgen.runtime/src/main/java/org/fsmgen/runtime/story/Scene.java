package org.fsmgen.runtime.story;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Spotlight;
import org.fsmgen.runtime.rule.Machine;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.rule.compile.Rules;

/** What the characters of one story share: the world, the stage, the clock and what is told. */
final class Scene {
  final World world;
  final Stage stage;
  final Narrator narrator;
  int tick;
  int tickOfLastGoal;

  private final Machine machine = new Machine(List.of(), List.of());
  private final Rules rules;
  private final IntObjectHashMap<Rule> deeds = new IntObjectHashMap<>();
  private final GoalWatch watch;
  private final List<Event> untold = new ArrayList<>();

  Scene(World world, long seed) {
    Game game = world.variables().game();
    this.world = world;
    this.rules = new Rules(world.variables());
    this.stage = new Stage(game, seed);
    this.narrator = new Narrator(world);
    this.watch = new GoalWatch(world);
  }

  Deed deed(int id) {
    return world.variables().game().story().deeds().get(id);
  }

  Point placeOf(int deed) {
    return stage.placeOf(deed(deed).target().id());
  }

  void tell(Performer who, Event.Kind kind, List<Integer> deeds, String predicate) {
    Actor actor = who.actor();
    untold.add(new Event(tick, actor.id(), kind, deeds, narrator.sentence(actor, predicate)));
  }

  void tell(Performer who, Event.Kind kind, String predicate) {
    tell(who, kind, List.of(), predicate);
  }

  /** A quest step, or a move of the world with what came of it. */
  void tell(Step step, Trace trace) {
    untold.add(
        step instanceof Step.Happen happen
            ? new Event(
                tick,
                Spotlight.agentOf(step, world.variables().game()),
                Event.Kind.HAPPENS,
                List.of(),
                narrator.happens(happen, trace))
            : new Event(tick, Player.ID, Event.Kind.STEP, List.of(), narrator.takes(step)));
  }

  /** The events since this was last asked. */
  List<Event> news() {
    List<Event> news = List.copyOf(untold);
    untold.clear();
    return news;
  }

  /** Gives a character its first goal. */
  void introduce(Performer performer) {
    announce(performer);
    review(performer);
  }

  boolean isPossible(Performer performer, int deed) {
    Actor actor = performer.actor();
    return actor.can(deed(deed).ability())
        && !machine.outcomes(ruleOf(deed), Self.plain(actor.id()), world).isEmpty();
  }

  void choose(int build) {
    tell(
        new Step.Choose(build), machine.take(rules.choose(build), Self.plain(Player.ID), 0, world));
  }

  private Rule ruleOf(int deed) {
    if (!deeds.containsKey(deed)) {
      deeds.put(deed, rules.deed(deed));
    }
    return deeds.get(deed);
  }

  void perform(Performer performer, int deed) {
    if (!isPossible(performer, deed)) {
      throw new IllegalStateException(performer.actor().name() + " cannot do deed " + deed);
    }
    Trace trace = machine.take(ruleOf(deed), Self.plain(performer.actor().id()), 0, world);
    performer.activity = Activity.ACTING;
    if (performer.intention != null) {
      performer.intention.advance(world);
    }
    tell(performer, Event.Kind.DOES, List.of(deed), narrator.does(deed));
    for (Trace.Entry entry : trace.entries()) {
      if (entry instanceof Trace.Changed change) {
        watch.woken(change.variable()).forEach(this::review);
      }
    }
  }

  /** Ticks off the goals that hold, and watches the next. */
  void review(Performer performer) {
    while (!performer.isDone() && world.holds(performer.goalFormula())) {
      Condition goal = performer.goal().orElseThrow().condition();
      tell(performer, Event.Kind.ACHIEVES, narrator.achieves(performer.actor(), goal));
      performer.achieve();
      tickOfLastGoal = tick;
      announce(performer);
    }
    if (!performer.isDone()) {
      watch.watch(performer);
    }
  }

  private void announce(Performer performer) {
    if (!performer.isDone()
        && !performer.actor().hasStopped(world)
        && !world.holds(performer.goalFormula())) {
      Condition goal = performer.goal().orElseThrow().condition();
      tell(performer, Event.Kind.WANTS, narrator.wants(performer.actor(), goal));
    }
  }
}
