package org.fsmgen.runtime.author.analysis.exhaustive.space;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;

/**
 * Finds the plays to a set of worlds that have nothing to spare.
 *
 * <p>It grows trails, which are plays known by their tally of steps, shortest first. A trail is
 * dropped when one to the same world has only a part of its steps, since whatever follows the one
 * can follow the other; or when finished routes have, that get all it could still get. Dropping
 * single steps would not do: three steps may be spare together when none is alone.
 */
public final class Routes {
  /** A play from the start of a space, and the world where it ends. */
  public record Route(List<Move> moves, int world) {}

  private static final int NO_TRAIL = -1;
  private static final int TRIES_BETWEEN_CHECKS = 1 << 16;

  private final Space space;
  private final Prizes prizes;
  private final int[] stepOfMove;
  private final Tallies tallies;
  private final Limits limits;

  // Side tables by trail; a trail's number is that of its tally.
  private final IntArrayList worldOf = IntArrayList.from(0);
  private final IntArrayList parentOf = IntArrayList.from(NO_TRAIL);
  private final IntArrayList moveOf = IntArrayList.from(NO_TRAIL);
  private final IntArrayList earlierAtWorld = IntArrayList.from(NO_TRAIL);
  private final int[] latestAt;
  private final IntArrayList finished = new IntArrayList();
  private final List<Route> routes = new ArrayList<>();
  private long routeBytes;
  private int tries;

  private Routes(Space space, Prizes prizes, int bits, Limits limits) {
    this.space = space;
    this.prizes = prizes;
    this.limits = limits;
    Map<Label, Integer> steps = new HashMap<>();
    List<Move> moves = space.slice().moves();
    stepOfMove = new int[moves.size()];
    Arrays.setAll(
        stepOfMove, i -> steps.computeIfAbsent(moves.get(i).label().undrawn(), s -> steps.size()));
    tallies = new Tallies(steps.size(), bits);
    latestAt = new int[space.size()];
    Arrays.fill(latestAt, 1, latestAt.length, NO_TRAIL);
  }

  /**
   * The routes through a fully explored space, shortest first. Several may have the same steps, if
   * their order decides where they end.
   */
  public static List<Route> find(Space space, Prizes prizes, Limits limits) {
    // Few steps are repeated more than seven times; where one is, start again with wider counts.
    for (int bits = 4; ; bits *= 2) {
      Routes search = new Routes(space, prizes, bits, limits);
      if (search.run()) {
        return search.routes;
      }
    }
  }

  private boolean run() {
    int shorter = 0;
    for (int trail = 0, longer = 0; trail < tallies.draft(); trail++) {
      if (trail == longer) {
        longer = tallies.draft();
        shorter = finished.size();
      }
      int world = worldOf.get(trail);
      long wanted = stillWanted(trail, prizes.ahead()[world], shorter);
      if ((wanted & prizes.at()[world]) != 0 || prizes.unranked().get(world)) {
        record(trail);
        finished.add(trail);
        wanted &= ~prizes.at()[world];
      }
      if (!extend(trail, world, wanted)) {
        return false;
      }
    }
    return true;
  }

  private boolean extend(int trail, int world, long wanted) {
    for (int edge = space.firstEdge(world); edge < space.firstEdge(world + 1); edge++) {
      int target = space.target(edge);
      if ((wanted & prizes.ahead()[target]) == 0) {
        continue;
      }
      if (!tallies.draftWith(trail, stepOfMove[space.move(edge)])) {
        return false;
      }
      if (!draftIsBeatenAt(target)) {
        worldOf.add(target);
        parentOf.add(trail);
        moveOf.add(space.move(edge));
        earlierAtWorld.add(latestAt[target]);
        latestAt[target] = tallies.draft();
        tallies.keepDraft();
      }
    }
    return true;
  }

  private boolean draftIsBeatenAt(int world) {
    for (int other = latestAt[world]; other != NO_TRAIL; other = earlierAtWorld.buffer[other]) {
      tries++;
      if (tallies.isWithin(other, tallies.draft())) {
        return true;
      }
    }
    return false;
  }

  /** The prizes that none of the first finished routes gets with a part of the trail's steps. */
  private long stillWanted(int trail, long ahead, int count) {
    tries += count + 1;
    if (tries > TRIES_BETWEEN_CHECKS) {
      limits.spend(tries / 4);
      tries = 0;
      long bytes = space.bytes() + tallies.bytes() + 16L * worldOf.size() + routeBytes;
      limits.check(bytes, worldOf.size(), "plays that might be ways");
    }
    long wanted = ahead;
    for (int i = 0; i < count && wanted != 0; i++) {
      if (tallies.isWithin(finished.buffer[i], trail)) {
        wanted &= ~prizes.at()[worldOf.get(finished.buffer[i])];
      }
    }
    return wanted;
  }

  private void record(int trail) {
    List<Move> moves = new ArrayList<>();
    for (int at = trail; at != 0; at = parentOf.get(at)) {
      moves.add(space.slice().moves().get(moveOf.get(at)));
    }
    Collections.reverse(moves);
    routes.add(new Route(moves, worldOf.get(trail)));
    // Generous, for what is later built from each route.
    routeBytes += 400 + 24L * moves.size();
  }
}
