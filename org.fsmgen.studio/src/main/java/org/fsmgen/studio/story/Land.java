package org.fsmgen.studio.story;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.story.Point;
import org.fsmgen.runtime.story.Stage;

/**
 * The map that a story is played on.
 *
 * @param radius of each place
 * @param shelf where the map ends; below it stand the items that belong to no place
 */
record Land(List<Spot> places, double radius, double shelf, List<Path> roads) {
  record Spot(String name, Point at) {}

  /**
   * All roads between two places.
   *
   * @param isOpen whether none of its ways is behind an {@code if}
   */
  record Path(int from, int to, boolean isOpen, boolean isTwoWay) {}

  static Land of(Game game, Stage stage) {
    Map<List<Integer>, Boolean> ways = new LinkedHashMap<>();
    game.roads()
        .forEach(
            road -> ways.merge(List.of(road.from(), road.to()), road.isOpen(), Boolean::logicalOr));
    List<Path> roads = new ArrayList<>();
    ways.forEach(
        (ends, isOpen) -> {
          Boolean back = ways.get(List.of(ends.get(1), ends.get(0)));
          if (back == null || ends.get(0) < ends.get(1)) {
            roads.add(
                new Path(ends.get(0), ends.get(1), isOpen && (back == null || back), back != null));
          }
        });
    return new Land(
        IntStream.range(0, game.places().size())
            .mapToObj(id -> new Spot(game.places().get(id).name(), stage.places().get(id)))
            .toList(),
        stage.radius(),
        stage.shelf(),
        roads);
  }
}
