package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.dsl.Compilation;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.dsl.repair.Neighbours;
import org.fsmgen.dsl.repair.Repair;
import org.fsmgen.dsl.repair.Repairs;
import org.fsmgen.dsl.repair.Revision;
import org.fsmgen.dsl.resource.Manuscript;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Never;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.analysis.NaiveRules.Scene;

/** Judges repairs by brute force. */
final class JudgedRepairs {
  private static final Pattern BAR = Pattern.compile("Bar '([^']*)'(?:, .*,)? while (.*)");

  private JudgedRepairs() {}

  /** For the first trap, each after it is judged. */
  static List<String> offered(String text) {
    return of(text).stream().map(Repair::text).toList();
  }

  static List<Repair> of(String text) {
    Revision before = revisionOf(new GameLoader().parse(text));
    Trap trap = before.traps(0, Limits.none()).found().get(0);
    List<Repair> repairs = new Repairs(before, trap, Limits.none()).all();
    repairs.forEach(repair -> judge(before.table(), trap, repair));
    return repairs;
  }

  static Revision revisionOf(Compilation game) {
    return Revision.of(
        game.manuscript(),
        Table.written(game.rows()),
        new ProveJob(List.of()),
        new Neighbours(game.manuscript(), List.of()));
  }

  static void judge(Table before, Trap trap, Repair repair) {
    Table after = repair.result().table();
    Game game = before.game();
    for (int id = 0; id < game.objectives().size(); id++) {
      Objective objective = game.objectives().get(id);
      NaiveWorlds was = new NaiveWorlds(before, objective);
      NaiveWorlds is = new NaiveWorlds(after, after.game().objectives().get(id));
      losesNothing(was, is, game);
      skipsNothing(was, is, repair);
      if (!objective.allowsSoftlocks() && was.shortestWin() >= 0) {
        announcesNewTraps(was, is, objective, repair);
      }
      Scene end = objective.equals(trap.objective()) ? is.after(trap.play()) : null;
      if (end != null && !is.winnable.contains(end) && !is.isLate(end)) {
        assertThat(is.reachedFrom(end, scene -> false))
            .as("a later softlock")
            .noneMatch(is::isSoftlock);
      }
    }
    for (Never never : game.nevers()) {
      assertThat(
              new NaiveWorlds(after, never).shortestWin() < 0
                  || new NaiveWorlds(before, never).shortestWin() >= 0)
          .as("a broken never")
          .isTrue();
    }
    if (!repair.title().contains("each round")) {
      assertThat(pumped(after)).as("money from nothing").isSubsetOf(pumped(before));
    }
    barsWhatItNames(repair);
  }

  private static void losesNothing(NaiveWorlds was, NaiveWorlds is, Game game) {
    assertThat(is.graph.keySet())
        .as("a win that now fails")
        .noneMatch(
            scene ->
                is.hasEnded(scene)
                    && !is.isWon(scene)
                    && (was.winnable.contains(scene) || was.isLate(scene)));
    Stream.concat(
            Stream.of(List.<Step>of()),
            IntStream.range(0, game.builds().size()).mapToObj(id -> List.of(new Step.Choose(id))))
        .filter(play -> was.after(play) != null)
        .forEach(
            play -> {
              Scene old = was.after(play);
              Scene now = is.after(play);
              assertThat(is.winnable.contains(now) || !was.winnable.contains(old)).isTrue();
              assertThat(is.winnable.contains(now) || is.isLate(now) || !was.isLate(old)).isTrue();
              assertThat(is.hasEnded(now)).as("ended by %s", play).isEqualTo(was.hasEnded(old));
              assertThat(is.isTolerated(now))
                  .as("excused by %s", play)
                  .isEqualTo(was.isTolerated(old));
            });
  }

  private static void skipsNothing(NaiveWorlds was, NaiveWorlds is, Repair repair) {
    Stream<Step> skipped =
        was.graph.values().stream()
            .flatMap(steps -> steps.keySet().stream())
            .map(Step::unrolled)
            .distinct()
            .filter(
                needed ->
                    was.shortestWin() >= 0
                        && !was.winsAvoiding(step -> step.unrolled().equals(needed)))
            .filter(needed -> is.winsAvoiding(step -> step.unrolled().equals(needed)));
    boolean isHandedOver = repair.title().matches("Let \\S+ (hand over|sell) .*");
    assertThat(skipped.filter(step -> !(isHandedOver && step instanceof Step.Go)))
        .as("skipped")
        .hasSizeLessThanOrEqualTo(isHandedOver || repair.title().contains("come by") ? 1 : 0);
  }

  private static void announcesNewTraps(
      NaiveWorlds was, NaiveWorlds is, Objective objective, Repair repair) {
    assertThat(is.shortestSoftlock() < 0 || was.shortestSoftlock() >= 0)
        .as("newly unsafe")
        .isTrue();
    List<Step> known = was.traps().keySet().stream().map(Step::unrolled).toList();
    if (!is.traps().keySet().stream().map(Step::unrolled).allMatch(known::contains)) {
      assertThat(repair.caveat()).contains("can softlock " + objective.name());
    }
  }

  /** The title's own words are read as a condition. */
  private static void barsWhatItNames(Repair repair) {
    Matcher title = BAR.matcher(repair.title());
    if (title.matches()) {
      Table table = Games.written(textOf(repair) + "\nnever Barred: " + title.group(2));
      Condition barred = table.game().nevers().get(table.game().nevers().size() - 1).condition();
      NaiveWorlds worlds = whole(table);
      worlds.graph.forEach(
          (scene, steps) -> {
            if (worlds.rules.holds(barred, scene, Player.ID)) {
              assertThat(steps.keySet())
                  .map(step -> step.text(table.game()) + " ")
                  .noneMatch(step -> step.startsWith(title.group(1) + " "));
            }
          });
    }
  }

  /** The counters that a play can raise, and come back with all else as it was. */
  private static Set<Integer> pumped(Table table) {
    NaiveWorlds worlds = whole(table);
    Set<Integer> pumped = new HashSet<>();
    for (Scene from : worlds.graph.keySet()) {
      for (Scene to : withoutWages(worlds, from)) {
        List<Integer> ids = IntStream.range(0, from.counters().size()).boxed().toList();
        if (!to.counters().equals(from.counters())
            && ids.stream().allMatch(id -> to.counters().get(id) >= from.counters().get(id))
            && withoutCounters(to).equals(withoutCounters(from))) {
          ids.stream()
              .filter(id -> to.counters().get(id) > from.counters().get(id))
              .filter(id -> table.game().counters().get(id).kind() == Counter.Kind.PLAIN)
              .forEach(pumped::add);
        }
      }
    }
    return pumped;
  }

  /** A character raises a counter only as far as its goal asks, so that makes no round. */
  private static Set<Scene> withoutWages(NaiveWorlds worlds, Scene from) {
    Set<Scene> seen = new HashSet<>(Set.of(from));
    for (Deque<Scene> open = new ArrayDeque<>(seen); !open.isEmpty(); ) {
      Scene scene = open.remove();
      worlds
          .graph
          .get(scene)
          .forEach(
              (step, next) -> {
                boolean earns =
                    step instanceof Step.Turn
                        && IntStream.range(0, scene.counters().size())
                            .anyMatch(id -> next.counters().get(id) > scene.counters().get(id));
                if (!earns && seen.add(next)) {
                  open.add(next);
                }
              });
    }
    return seen;
  }

  private static Scene withoutCounters(Scene scene) {
    Scene rest = scene.copy();
    rest.counters().clear();
    return rest;
  }

  static NaiveWorlds whole(Table table) {
    Objective any = table.game().objectives().get(0);
    return new NaiveWorlds(table, new Never("", Condition.NEVER, any.position()));
  }

  static String textOf(Repair repair) {
    Manuscript texts = repair.result().manuscript();
    return texts.text(texts.root()).content();
  }
}
