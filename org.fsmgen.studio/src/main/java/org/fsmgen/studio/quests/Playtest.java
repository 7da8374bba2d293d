package org.fsmgen.studio.quests;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.export.chart.Chart;
import org.fsmgen.jobs.report.Stretch;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.playthrough.Chronicle;
import org.fsmgen.runtime.author.playthrough.KnownWins;
import org.fsmgen.runtime.author.playthrough.LoadedSave;
import org.fsmgen.runtime.author.playthrough.Milestone;
import org.fsmgen.runtime.author.playthrough.Playthrough;
import org.fsmgen.runtime.author.trap.Reason;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Line;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Stage;
import org.fsmgen.runtime.model.State;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Consequence;
import org.fsmgen.runtime.playtest.Intention;
import org.fsmgen.runtime.playtest.Spotlight;
import org.fsmgen.runtime.playtest.StepException;
import org.fsmgen.runtime.playtest.Turn;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.studio.project.Edition;
import org.fsmgen.studio.project.StepView;
import org.fsmgen.studio.project.Traits;
import org.fsmgen.studio.web.Rejection;
import org.jspecify.annotations.Nullable;

/** Says how the world stands after a play. */
final class Playtest {
  private static final double SECONDS = 10;
  private static final int MOST_EXPLAINED = 3;
  private static final String LATE =
      "It could be won only with the clocks standing still. That is no softlock.";

  /**
   * The world, and how the play came to it.
   *
   * @param refusal why the play stopped short of the steps that were named, if it did
   * @param opening what is said before the first step
   * @param loading for a play from a save, what was dropped from it and what then changed
   * @param place empty in a game without places, as the build is until one is chosen
   * @param moves going, choosing and the player's deeds
   * @param worldMoves what the world and its agents may do, apart from turns
   * @param stretches the turns, with their repeats folded
   * @param goal the player's first open one, if any
   * @param flags those that are set
   * @param troubles a sentence for each character that has no table
   */
  record View(
      List<Said> opening,
      @Nullable Told loading,
      String place,
      String build,
      List<StepView> moves,
      List<Barred> barred,
      List<StepView> worldMoves,
      List<Told> turns,
      List<Stretch> stretches,
      List<News> news,
      @Nullable String refusal,
      List<Standing> objectives,
      List<String> items,
      List<String> facts,
      List<Gauge> gauges,
      String goal,
      List<String> traits,
      List<String> flags,
      List<String> troubles,
      List<Member> agents) {}

  /** A step that only a limit forbids, which would otherwise leave the page without a word. */
  record Barred(String step, String limit) {}

  /** A character's turn by a draw; the step is null where it waits. */
  record Drawn(@Nullable String step) {}

  record Saved(String save) {}

  /**
   * The objectives that came to a status after so many steps.
   *
   * @param isExact false where an earlier step may have done it
   */
  record News(int steps, String status, boolean isExact, List<String> titles) {}

  record Told(String step, String agent, List<Change> changes, List<Said> said) {}

  /** A line or a stage. */
  record Said(String name, String text) {}

  /** It may stand for several, whose texts are then folded in it. */
  record Change(String kind, String text, List<String> folded) {}

  /**
   * The status is open, late, won, failed, lost or unknown. A lost one has its reasons once they
   * have been sought.
   *
   * @param stage null too for the last order of one that has ended
   * @param timesWon for a repeatable quest
   */
  record Standing(
      String name,
      String title,
      @Nullable Said stage,
      String status,
      int timesWon,
      List<String> reasons) {}

  record Member(
      String name,
      String state,
      boolean isFinal,
      String relation,
      String place,
      boolean roams,
      List<String> holds,
      List<StepView> steps,
      List<Barred> barred,
      List<String> traits,
      @Nullable IntentView intent) {}

  private final Edition edition;
  private final Game game;
  private final Follower follower;

  private Playtest(Edition edition, Interpreter interpreter, KnownWins wins) {
    this.edition = edition;
    this.game = edition.game();
    this.follower = new Follower(edition, interpreter.table(), wins);
  }

  static Playtest of(Edition edition) throws Rejection {
    Interpreter interpreter = edition.interpreter();
    KnownWins wins = edition.helper(KnownWins.class, KnownWins::new);
    return edition.helper(Playtest.class, () -> new Playtest(edition, interpreter, wins));
  }

  /** The first few lost objectives get a reason, and so do those that are named. */
  synchronized View after(Course course, Set<String> explained) throws Rejection {
    String refusal = follower.follow(course).orElse(null);
    World world = follower.play().world();
    Map<Integer, List<String>> held = new HashMap<>();
    for (int item = 0; item < game.items().size(); item++) {
      held.computeIfAbsent(world.holderOf(item), place -> new ArrayList<>())
          .add(game.items().get(item).name());
    }
    Interpreter interpreter = follower.play().interpreter();
    judge(explained);
    List<Milestone> milestones = follower.chronicle().milestones(edition.limits(SECONDS));
    Outlook outlook = outlook(world, explained);
    return new View(
        follower.loading().isPresent() ? List.of() : said(interpreter.opening().said(game)),
        follower.loading().map(Playtest::told).orElse(null),
        placeOf(world, Player.ID),
        ids(game.builds())
            .filter(id -> world.get(world.variables().build()) == id)
            .mapToObj(id -> game.builds().get(id).name())
            .findFirst()
            .orElse(""),
        StepView.possible(interpreter, world, Player.ID),
        barred(world, Player.ID),
        StepView.ofTheWorld(interpreter, world),
        follower.play().turns().stream().map(turn -> told(turn, outlook.spotlight())).toList(),
        stretches(milestones),
        news(milestones),
        refusal,
        outlook.standings(),
        held.getOrDefault(Player.ID, List.of()),
        ids(game.facts()).filter(world::knows).mapToObj(id -> game.facts().get(id).name()).toList(),
        Gauge.allIn(world),
        Intention.goalOf(world, Player.ID).map(goal -> goal.text(game)).orElse(""),
        Traits.setIn(world, Player.ID),
        world
            .variables()
            .all(Sort.FLAG)
            .filter(id -> world.get(id) == 1)
            .mapToObj(id -> world.variables().get(id).name())
            .toList(),
        Intention.troubles(interpreter.turns()),
        ids(game.agents())
            .mapToObj(id -> member(world, id, held.getOrDefault(id, List.of())))
            .toList());
  }

  synchronized Drawn draw(Course course, int agent, long seed) throws Rejection {
    follower.followAll(course);
    try {
      return new Drawn(
          follower.play().drawTurn(agent, seed).map(step -> step.text(game)).orElse(null));
    } catch (StepException impossible) {
      throw Rejection.impossible(impossible.getMessage());
    }
  }

  synchronized Saved save(Course course) throws Rejection {
    follower.followAll(course);
    return new Saved(follower.save());
  }

  synchronized Trail progress(Course course, Chart chart) throws Rejection {
    follower.follow(course);
    Playthrough play = follower.play();
    return Trail.soFar(chart, play.interpreter(), play.worldAfter(0), play.steps());
  }

  /** Where the time did not do for all, those that are named get as much again for themselves. */
  private void judge(Set<String> named) {
    Playthrough play = follower.play();
    play.statuses(edition.limits(SECONDS));
    List<Integer> doubted =
        ids(game.objectives()).filter(id -> play.doubt(id).isPresent()).boxed().toList();
    List<Integer> wanted =
        doubted.stream().filter(id -> named.contains(game.objectives().get(id).name())).toList();
    if (wanted.size() < doubted.size()) {
      wanted.forEach(play::reconsider);
      play.statuses(edition.limits(SECONDS));
    }
  }

  /** The last step stays out of the folds, and so does each that there is news of. */
  private List<Stretch> stretches(List<Milestone> milestones) {
    List<Object> keys = new ArrayList<>(follower.play().steps());
    IntStream.concat(milestones.stream().mapToInt(Milestone::steps), IntStream.of(keys.size()))
        .filter(steps -> steps > 0)
        .forEach(steps -> keys.set(steps - 1, steps));
    return Stretch.of(keys);
  }

  private List<News> news(List<Milestone> milestones) {
    Map<List<?>, News> news = new LinkedHashMap<>();
    for (Milestone it : milestones) {
      Objective quest = game.objectives().get(it.objective());
      news.computeIfAbsent(
              List.of(it.steps(), it.status(), it.isExact()),
              key -> new News(it.steps(), it.status().keyword(), it.isExact(), new ArrayList<>()))
          .titles()
          .add(quest.titleOrName());
    }
    return List.copyOf(news.values());
  }

  private static Told told(LoadedSave loaded) {
    Stream<Change> dropped =
        loaded.campaign().dropped().stream()
            .map(thing -> new Change("loss", "without " + thing, List.of()));
    return new Told(
        "The save loads",
        "",
        Stream.concat(dropped, changes(loaded.mended()).stream()).toList(),
        said(loaded.said()));
  }

  private static List<Change> changes(List<Consequence> consequences) {
    return consequences.stream()
        .map(it -> new Change(Keywords.of(it.kind()), it.text(), List.of()))
        .toList();
  }

  /**
   * The spotlight is on the player, and on all who bear on a quest that is late, failed or lost.
   */
  private record Outlook(List<Standing> standings, Spotlight spotlight) {}

  private Outlook outlook(World world, Set<String> named) {
    Spotlight spotlight = Spotlight.PLAYER;
    Playthrough play = follower.play();
    List<Playthrough.Status> statuses = play.statuses(edition.limits(SECONDS));
    List<Standing> standings = new ArrayList<>();
    Limits limits = edition.limits(SECONDS);
    int lost = 0;
    for (int id = 0; id < statuses.size(); id++) {
      Objective objective = game.objectives().get(id);
      Optional<String> doubt = play.doubt(id).map(Verdict.Unknown::reason);
      List<String> reasons = new ArrayList<>(doubt.stream().toList());
      if (statuses.get(id) == Playthrough.Status.LATE) {
        reasons.add(
            0, doubt.isPresent() ? "No play wins it in time. It may be late, or lost:" : LATE);
      }
      if (statuses.get(id) == Playthrough.Status.FAILED) {
        follower.chronicle().failureOf(id).ifPresent(reasons::add);
      } else if (statuses.get(id) == Playthrough.Status.LOST) {
        Chronicle chronicle = follower.chronicle();
        boolean isAmongTheFirst = lost++ < MOST_EXPLAINED && !limits.isOver();
        Reason reason =
            isAmongTheFirst || named.contains(objective.name())
                ? chronicle.why(id, edition.limits(SECONDS))
                : chronicle.knownReason(id).orElse(Reason.NONE);
        reasons = reason.sentences();
        spotlight = spotlight.on(reason.lost(), world.variables());
      }
      if (statuses.get(id) != Playthrough.Status.OPEN
          && statuses.get(id) != Playthrough.Status.WON) {
        spotlight = spotlight.on(objective, world.variables());
      }
      standings.add(
          new Standing(
              objective.name(),
              objective.title(),
              stage(objective, follower.chronicle().stageOf(id, world)),
              doubt.isPresent() ? "unknown" : statuses.get(id).keyword(),
              play.timesWon(id),
              reasons));
    }
    return new Outlook(standings, spotlight);
  }

  private List<Barred> barred(World world, int self) {
    return follower.play().interpreter().barred(world, self).stream()
        .map(it -> new Barred(it.step().text(game), it.limit().name()))
        .toList();
  }

  private Told told(Turn turn, Spotlight spotlight) {
    int agent = Spotlight.agentOf(turn.step(), game);
    return new Told(
        turn.step().text(game),
        agent == Player.ID ? "" : game.agents().get(agent).name(),
        turn.phrases(spotlight).stream()
            .map(it -> new Change(Keywords.of(it.kind()), it.text(), it.folded()))
            .toList(),
        said(turn.said()));
  }

  private static List<Said> said(List<Line> lines) {
    return lines.stream().map(line -> new Said(line.name(), line.text())).toList();
  }

  private static @Nullable Said stage(Objective quest, int stage) {
    return stage == Stage.NONE
        ? null
        : new Said(quest.stageName(stage), quest.stages().get(stage).text());
  }

  private String placeOf(World world, int who) {
    return game.places().isEmpty() ? "" : game.places().get(world.whereIs(who)).name();
  }

  private Member member(World world, int id, List<String> holds) {
    Agent agent = game.agents().get(id);
    State state = world.stateOf(id) == Agent.NO_STATE ? null : game.states().get(world.stateOf(id));
    return new Member(
        agent.name(),
        state == null ? "" : state.name(),
        state != null && state.isFinal(),
        world.relationOf(agent.group()).keyword(),
        placeOf(world, id),
        !game.places().isEmpty() && world.variables().placesOf(id).size() > 1,
        holds,
        StepView.possible(follower.play().interpreter(), world, id),
        barred(world, id),
        Traits.setIn(world, id),
        IntentView.of(follower.play().interpreter(), world, id));
  }

  private static IntStream ids(List<?> things) {
    return IntStream.range(0, things.size());
  }
}
