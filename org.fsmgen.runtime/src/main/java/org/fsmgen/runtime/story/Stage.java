package org.fsmgen.runtime.story;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.plan.Seeds;

/** Where the seed puts items and characters. Each has a cell of a grid, so none hides another. */
public final class Stage {
  public static final double WIDTH = 100;
  public static final double HEIGHT = 60;

  /** How far a character walks in a tick. */
  public static final double PACE = 5;

  /** How near to an item a character stands to do a deed. */
  public static final double REACH = 4;

  private final Map<Integer, Point> items = new LinkedHashMap<>();
  private final List<Point> starts;

  Stage(Game game, long seed) {
    Set<Integer> placed = new TreeSet<>();
    game.story().flags().forEach(flag -> placed.add(flag.item()));
    game.story().deeds().forEach(deed -> placed.add(deed.target().id()));
    List<Point> spots =
        spots(placed.size() + game.agents().size() + 1, new Random(Seeds.derive(seed, "stage")));
    placed.forEach(item -> items.put(item, spots.get(items.size())));
    starts = spots.subList(items.size(), spots.size());
  }

  /** The items that have flags or deeds, by id, in order of declaration. They never move. */
  public Map<Integer, Point> items() {
    return Collections.unmodifiableMap(items);
  }

  Point placeOf(int item) {
    return Objects.requireNonNull(items.get(item));
  }

  Point startOf(int character) {
    return starts.get(character - Player.ID);
  }

  private static List<Point> spots(int count, Random random) {
    int columns = (int) Math.ceil(Math.sqrt(count * WIDTH / HEIGHT));
    int rows = (count + columns - 1) / columns;
    List<Point> spots = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        spots.add(
            new Point(
                (column + 0.25 + random.nextDouble() / 2) * WIDTH / columns,
                (row + 0.25 + random.nextDouble() / 2) * HEIGHT / rows));
      }
    }
    Collections.shuffle(spots, random);
    return spots;
  }
}
