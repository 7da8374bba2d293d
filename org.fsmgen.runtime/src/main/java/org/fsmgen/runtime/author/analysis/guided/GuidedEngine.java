package org.fsmgen.runtime.author.analysis.guided;

import com.carrotsearch.hppc.BitMixer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.fsmgen.runtime.author.analysis.engine.Engine;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.jspecify.annotations.Nullable;

/**
 * Finds a win by best-first search. For a softlock it follows part of a win, strays at random, and
 * searches from there. It can show a softlock, but never rule one out.
 */
public final class GuidedEngine implements Engine {
  /** One search from the end of a walk may take this part of the work. */
  private static final int SHARES = 8;

  /** They follow a first attempt that has failed, and together take a quarter of the work. */
  private static final int DETOURS = 8;

  private static final int TOLL = 4;
  private static final int MOST_WINS = 32;
  private static final int LONGEST_STRAY_BITS = 8;

  private final Task task;
  private final long seed;

  /** The seed tells this attempt's walks from those of earlier ones. */
  public GuidedEngine(Task task, long seed) {
    this.task = task;
    this.seed = seed;
  }

  @Override
  public Verdict win(Limits limits) {
    Aim aim = Aim.at(task.question().goal());
    Verdict detour = byDetours(aim, seed == 0 ? 0 : DETOURS, limits);
    return detour.isUnknown() ? BestFirstSearch.trimmed(task, task.start(), aim, limits) : detour;
  }

  /**
   * A shortcut that leads nowhere draws every relaxed plan to itself. So each of these short
   * searches pays a toll for the steps that the plans before it began with.
   */
  private Verdict byDetours(Aim aim, int detours, Limits limits) {
    Verdict win = Verdict.Unknown.at(LimitException.work());
    Map<Label, Integer> tolls = new HashMap<>();
    Aim tolled = aim.chargingMoves(move -> tolls.getOrDefault(move.label(), 0));
    for (int detour = 0; detour < detours && win.isUnknown() && !limits.isOver(); detour++) {
      task.relaxedPlan(tolled).forEach(move -> tolls.merge(move.label(), TOLL, Integer::sum));
      Limits share = limits.withWork(limits.work() / (4 * DETOURS));
      win = BestFirstSearch.trimmed(task, task.start(), tolled, share);
    }
    return win;
  }

  @Override
  public Verdict softlock(List<Move> win, Limits limits) {
    return Verdict.of(() -> Optional.of(walkIntoSoftlock(win, limits)), false);
  }

  private List<Move> walkIntoSoftlock(List<Move> win, Limits limits) {
    SplittableRandom random = new SplittableRandom(seed);
    List<List<Move>> wins = new ArrayList<>(List.of(win));
    while (true) {
      List<Move> followed = wins.get(random.nextInt(wins.size()));
      List<Move> play = new ArrayList<>(followed.subList(0, random.nextInt(followed.size())));
      int[] world = task.after(play);
      stray(world, play, random, limits);
      if (!task.countsAsSoftlock(world)) {
        continue;
      }
      Limits share = limits.withWork(limits.work() / SHARES);
      Verdict onward = winFrom(world, share);
      if (onward.isRuledOut()) {
        long work = 2 * share.spent();
        return Trimming.toLose(
            task, play, (end, own) -> winFrom(end, own.withWork(work)).isRuledOut(), limits);
      } else if (onward instanceof Verdict.Shown shown && play.size() < 4 * win.size() + 256) {
        // Later walks start from this one too, and so get to where no short win goes.
        play.addAll(shown.moves());
        wins.add(play);
        if (wins.size() > MOST_WINS) {
          wins.remove(1);
        }
      }
    }
  }

  /**
   * Each walk has a few steps that it loves, since a player gets stuck by overdoing something:
   * spending all, or filling the bag.
   */
  private void stray(int[] world, List<Move> play, SplittableRandom random, Limits limits) {
    long taste = random.nextLong();
    int steps = 1 + random.nextInt(1 << random.nextInt(LONGEST_STRAY_BITS + 1));
    int[] next = world.clone();
    for (int step = 0; step < steps; step++) {
      limits.spend(task.slice().moves().size() + world.length / 16);
      Move move = draw(world, taste, random);
      if (move == null) {
        return;
      }
      limits.spend(task.slice().play(move, next));
      if (task.hasEnded(next)) {
        System.arraycopy(world, 0, next, 0, world.length);
      } else {
        System.arraycopy(next, 0, world, 0, world.length);
        play.add(move);
      }
    }
  }

  private @Nullable Move draw(int[] world, long taste, SplittableRandom random) {
    Move drawn = null;
    long total = 0;
    for (Move move : task.slice().moves()) {
      if (!(move.label() instanceof Label.Aside) && move.guard().holdsIn(world)) {
        long love = Long.numberOfTrailingZeros(BitMixer.mix64(taste + kindOf(move)) | 1 << 6);
        long weight = 1L << (2 * love);
        total += weight;
        drawn = random.nextLong(total) < weight ? move : drawn;
      }
    }
    return drawn;
  }

  /**
   * A walk loves a row, a move of the world, a deed of the player's, or all turns of a character.
   */
  private static long kindOf(Move move) {
    if (move.label() instanceof Step.Happen it) {
      return (long) Integer.MIN_VALUE + it.may();
    } else if (move.label() instanceof Step.Turn it) {
      return 2L * Integer.MIN_VALUE + it.actor();
    }
    return move.label() instanceof Step.Do it ? 3L * Integer.MIN_VALUE + it.deed() : move.row();
  }

  private Verdict winFrom(int[] world, Limits limits) {
    return Verdict.of(
        () -> BestFirstSearch.find(task, world, Aim.at(task.question().goal()), limits), false);
  }
}
