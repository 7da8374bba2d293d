package org.fsmgen.runtime.story;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Who;
import org.fsmgen.runtime.plan.Seeds;

/**
 * Where things stand on the plane. In a game with places it is the map: each place is a disc, with
 * room for those who are there. In any other, the seed gives each item and character a cell of a
 * grid, so that none hides another.
 */
public final class Stage {
  public static final double WIDTH = 100;
  public static final double HEIGHT = 60;

  /** How far a character walks in a tick. */
  public static final double PACE = 5;

  /** How near a character stands to what it does a deed to. */
  public static final double REACH = 4;

  private static final double SHELF_HEIGHT = 10;
  private static final int ITEMS_IN_A_ROW = 12;

  /** The golden angle, by which the spots of a place spread evenly however many are taken. */
  private static final double TURN = Math.PI * (3 - Math.sqrt(5));

  /** How much of a place's radius its spots take up. */
  private static final double INNER = 0.8;

  private static final int SPARE_SPOTS = 2;

  private final Map<Integer, Point> items = new TreeMap<>();
  private final Map<Integer, Integer> homes;
  private final List<Point> starts;
  private final RoadLayout map;
  private final double shelf;

  /** For each place, how many items stand there, and how many spots are spread over it. */
  private final int[] furniture;

  private final int[] room;

  Stage(Game game, long seed) {
    Set<Integer> shown = new TreeSet<>();
    game.story().flags().forEach(flag -> shown.add(flag.item()));
    deedsOnItems(game).forEach(deed -> shown.add(deed.target().id()));
    homes = homes(game);
    furniture = new int[game.places().size()];
    room = new int[furniture.length];
    if (game.places().isEmpty()) {
      List<Point> spots =
          spots(shown.size() + game.agents().size() + 1, new Random(Seeds.derive(seed, "stage")));
      shown.forEach(item -> items.put(item, spots.get(items.size())));
      starts = spots.subList(items.size(), spots.size());
      map = new RoadLayout(List.of(), 0);
      shelf = HEIGHT;
    } else {
      shown.removeAll(homes.keySet());
      starts = List.of();
      shelf = shown.isEmpty() ? HEIGHT : HEIGHT - SHELF_HEIGHT;
      map = RoadLayout.of(game, WIDTH, shelf);
      shelve(List.copyOf(shown));
      furnish(game);
    }
  }

  /** The items that have flags or deeds, by id, in order of declaration. They never move. */
  public Map<Integer, Point> items() {
    return Collections.unmodifiableMap(items);
  }

  /** The centre of each place, by id; none in a game without places. */
  public List<Point> places() {
    return map.centres();
  }

  /** Of each place's disc. No two discs touch. */
  public double radius() {
    return map.radius();
  }

  /** The place in which an item stands, because all its deeds need their doer there. */
  public OptionalInt homeOf(int item) {
    Integer home = homes.get(item);
    return home == null ? OptionalInt.empty() : OptionalInt.of(home);
  }

  /**
   * Where the map ends. Below it stand the items that belong to no place, whose deeds are done from
   * anywhere.
   */
  public double shelf() {
    return shelf;
  }

  Point placeOf(int item) {
    return Objects.requireNonNull(items.get(item));
  }

  /** In a game without places. */
  Point startOf(int character) {
    return starts.get(character - Player.ID);
  }

  /** One of the spots, counted from 0, that a place has for characters. */
  Point spotIn(int place, int number) {
    return spot(place, furniture[place] + number);
  }

  /** Where the road to another place leaves this one. */
  Point gateOf(int place, int to) {
    return places().get(place).toward(places().get(to), radius());
  }

  private Point spot(int place, int number) {
    Point centre = places().get(place);
    double out = INNER * radius() * Math.sqrt((number % room[place] + 0.5) / room[place]);
    return new Point(
        centre.x() + out * StrictMath.cos(number * TURN),
        centre.y() + out * StrictMath.sin(number * TURN));
  }

  private void furnish(Game game) {
    Arrays.fill(room, SPARE_SPOTS);
    homes.values().forEach(place -> room[place]++);
    game.agents().stream().filter(it -> it.place() >= 0).forEach(it -> room[it.place()]++);
    homes.forEach((item, place) -> items.put(item, spot(place, furniture[place]++)));
  }

  private void shelve(List<Integer> loose) {
    int columns = Math.min(loose.size(), Math.max(ITEMS_IN_A_ROW, (loose.size() + 1) / 2));
    int rows = loose.size() > columns ? 2 : 1;
    for (int at = 0; at < loose.size(); at++) {
      items.put(
          loose.get(at),
          new Point(
              (at % columns + 0.5) * WIDTH / columns,
              shelf + (Math.floorDiv(at, columns) + 0.5) * SHELF_HEIGHT / rows));
    }
  }

  private static Stream<Deed> deedsOnItems(Game game) {
    return game.story().deeds().stream().filter(it -> it.target().kind() == Deed.Target.Kind.ITEM);
  }

  private static Map<Integer, Integer> homes(Game game) {
    Map<Integer, Integer> homes = new TreeMap<>();
    deedsOnItems(game)
        .forEach(
            deed ->
                homes.merge(
                    deed.target().id(),
                    placeNeededBy(deed.condition()),
                    (one, other) -> one.equals(other) ? one : Integer.valueOf(-1)));
    homes.values().removeIf(place -> place < 0);
    return homes;
  }

  /** Below 0 if it needs its doer at no one place. */
  private static int placeNeededBy(Condition condition) {
    if (condition instanceof Condition.And and) {
      return and.parts().stream().mapToInt(Stage::placeNeededBy).max().orElse(-1);
    }
    return condition instanceof Condition.At at && at.who().equals(Who.SELF) ? at.place() : -1;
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
