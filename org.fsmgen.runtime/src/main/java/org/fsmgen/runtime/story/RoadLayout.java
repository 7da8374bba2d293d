package org.fsmgen.runtime.story;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Road;

/**
 * Lays places out so that distances on the plane follow those by road, by stochastic gradient
 * descent on their stress (Zheng, Pawar and Goodman). The same roads always give the same map.
 *
 * @param radius of the disc that each place has to itself
 */
record RoadLayout(List<Point> centres, double radius) {
  /** The work is quadratic in places, so more than these stand in rows. */
  private static final int MOST_PLACES = 200;

  private static final int ROUNDS = 30;
  private static final double LARGEST_RADIUS = 14;

  /** Of the least distance between two places, which leaves room to see the road. */
  private static final double RADIUS_SHARE = 0.4;

  /** How much more one axis may be stretched than the other. */
  private static final double MOST_STRETCH = 1.6;

  static RoadLayout of(Game game, double width, double height) {
    int count = game.places().size();
    List<Point> points =
        count > MOST_PLACES ? inRows(count, width / height) : levelled(relaxed(distances(game)));
    return fitted(points, count > MOST_PLACES ? 1 : nearest(points), width, height);
  }

  /** In roads, taken either way. Places that no roads join are a little further than any others. */
  private static int[][] distances(Game game) {
    int count = game.places().size();
    int[][] roads = new int[count][count];
    Arrays.stream(roads).forEach(row -> Arrays.fill(row, count));
    for (Road road : game.roads()) {
      roads[road.from()][road.to()] = 1;
      roads[road.to()][road.from()] = 1;
    }
    for (int via = 0; via < count; via++) {
      roads[via][via] = 0;
      for (int[] from : roads) {
        for (int to = 0; to < count; to++) {
          from[to] = Math.min(from[to], from[via] + roads[via][to]);
        }
      }
    }
    int apart =
        1
            + Arrays.stream(roads)
                .flatMapToInt(Arrays::stream)
                .filter(it -> it < count)
                .max()
                .orElse(0);
    for (int[] row : roads) {
      Arrays.setAll(row, to -> Math.min(row[to], apart));
    }
    return roads;
  }

  private static List<Point> relaxed(int[][] roads) {
    Random random = new Random(1);
    List<Point> points = new ArrayList<>();
    List<int[]> pairs = new ArrayList<>();
    for (int one = 0; one < roads.length; one++) {
      points.add(new Point(random.nextDouble(), random.nextDouble()));
      for (int other = 0; other < one; other++) {
        pairs.add(new int[] {one, other, roads[one][other]});
      }
    }
    double longest = pairs.stream().mapToInt(pair -> pair[2]).max().orElse(1);
    double step = longest * longest;
    double cooling = StrictMath.pow(0.05 / step, 1.0 / (ROUNDS - 1));
    for (int round = 0; round < ROUNDS; round++) {
      Collections.shuffle(pairs, random);
      for (int[] pair : pairs) {
        Point one = points.get(pair[0]);
        Point other = points.get(pair[1]);
        double move = Math.min(1, step / pair[2] / pair[2]) * (one.distanceTo(other) - pair[2]) / 2;
        points.set(pair[0], one.toward(other, move));
        points.set(pair[1], other.toward(one, move));
      }
      step *= cooling;
    }
    return points;
  }

  /** Turned so that the longest axis lies level, with the first place on the left. */
  private static List<Point> levelled(List<Point> points) {
    double meanX = points.stream().mapToDouble(Point::x).average().orElse(0);
    double meanY = points.stream().mapToDouble(Point::y).average().orElse(0);
    List<Point> centred =
        points.stream().map(it -> new Point(it.x() - meanX, it.y() - meanY)).toList();
    double angle =
        StrictMath.atan2(
                centred.stream().mapToDouble(it -> 2 * it.x() * it.y()).sum(),
                centred.stream().mapToDouble(it -> it.x() * it.x() - it.y() * it.y()).sum())
            / 2;
    double cos = StrictMath.cos(angle);
    double sin = StrictMath.sin(angle);
    int side = centred.get(0).x() * cos + centred.get(0).y() * sin > 0 ? -1 : 1;
    return centred.stream()
        .map(it -> new Point(side * (it.x() * cos + it.y() * sin), it.y() * cos - it.x() * sin))
        .toList();
  }

  private static List<Point> inRows(int count, double aspect) {
    int columns = (int) Math.ceil(Math.sqrt(count * aspect));
    return IntStream.range(0, count)
        .mapToObj(at -> new Point(at % columns, Math.floorDiv(at, columns)))
        .toList();
  }

  private static double nearest(List<Point> points) {
    double least = 1;
    for (int one = 0; one < points.size(); one++) {
      for (int other = 0; other < one; other++) {
        least = Math.min(least, points.get(one).distanceTo(points.get(other)));
      }
    }
    return least;
  }

  /** Scaled to the plane, with a margin that holds the outer discs. */
  private static RoadLayout fitted(
      List<Point> points, double nearest, double width, double height) {
    DoubleSummaryStatistics across = points.stream().mapToDouble(Point::x).summaryStatistics();
    DoubleSummaryStatistics down = points.stream().mapToDouble(Point::y).summaryStatistics();
    double wide = width / (across.getMax() - across.getMin() + nearest);
    double tall = height / (down.getMax() - down.getMin() + nearest);
    double scale = Math.min(wide, tall);
    double scaleX = Math.min(wide, MOST_STRETCH * scale);
    double scaleY = Math.min(tall, MOST_STRETCH * scale);
    return new RoadLayout(
        points.stream()
            .map(
                it ->
                    new Point(
                        width / 2 + (it.x() - (across.getMin() + across.getMax()) / 2) * scaleX,
                        height / 2 + (it.y() - (down.getMin() + down.getMax()) / 2) * scaleY))
            .toList(),
        Math.min(LARGEST_RADIUS, RADIUS_SHARE * nearest * scale));
  }
}
