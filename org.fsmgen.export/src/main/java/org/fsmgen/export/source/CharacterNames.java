package org.fsmgen.export.source;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Flag;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Renamed;
import org.fsmgen.runtime.model.Trait;
import org.fsmgen.runtime.play.Step;

/** What exported code calls a game's deeds, flags and traits. */
final class CharacterNames {
  private static final String PLAYERS = "player: ";

  private final Game game;
  private final ListMultimap<List<Object>, String> formers = ArrayListMultimap.create();

  /** The game's id of each deed that has a name. All walks to one place share the first's. */
  private final int[] deeds;

  CharacterNames(Game game) {
    this.game = game;
    game.patch().renames().forEach(it -> formers.put(List.of(it.kind(), it.to()), it.from()));
    List<Deed> all = game.story().deeds();
    Set<Deed.Target> places = new HashSet<>();
    this.deeds =
        IntStream.range(0, all.size())
            .filter(id -> !all.get(id).isWalk() || places.add(all.get(id).target()))
            .toArray();
  }

  /** The exported id of a written deed, which is the game's, or of the first walk to a place. */
  int idOf(int deed) {
    return Objects.checkIndex(Arrays.binarySearch(deeds, deed), deeds.length);
  }

  List<Kind> kinds() {
    List<String> steps = IntStream.of(deeds).mapToObj(this::asStep).toList();
    List<String> names = steps.stream().map(CharacterNames::unmarked).toList();
    List<String> flags =
        game.story().flags().stream().map(it -> itemOf(it) + "." + it.name()).toList();
    List<String> traits = game.story().traits().stream().map(Trait::name).toList();
    return List.of(
        new Kind(
            "Deed",
            "What a character can do. Its text is the step by which the player does it.",
            names,
            names,
            steps),
        new Kind("Flag", "Yes-or-no properties of items.", flags, flags, null),
        new Kind("Trait", "Those that each agent and the player has.", traits, traits, null));
  }

  /** A deed has the names of its ability and its target. */
  Map<String, Integer> formerDeeds(List<String> names) {
    Map<String, Integer> former = new LinkedHashMap<>();
    for (int id = 0; id < deeds.length; id++) {
      Deed deed = game.story().deeds().get(deeds[id]);
      String number = names.get(id).substring(deed.text(game).length());
      Renamed.Kind kind = Renamed.Kind.valueOf(deed.target().kind().name());
      for (String verb :
          deed.isWalk() ? List.of(Step.GO) : spellings(Renamed.Kind.ABILITY, deed.verb(game))) {
        for (String target : spellings(kind, deed.target().in(game).name())) {
          former.putIfAbsent(verb + " " + target + number, id);
        }
      }
    }
    names.forEach(former::remove);
    return former;
  }

  /** A flag has the name of its item. */
  Map<String, Integer> formerFlags(List<String> names) {
    Map<String, Integer> former = new LinkedHashMap<>();
    for (int id = 0; id < names.size(); id++) {
      Flag flag = game.story().flags().get(id);
      for (String item : spellings(Renamed.Kind.ITEM, itemOf(flag))) {
        for (String whole : spellings(Renamed.Kind.FLAG, names.get(id))) {
          former.put(item + whole.substring(itemOf(flag).length()), id);
        }
      }
    }
    names.forEach(former::remove);
    return former;
  }

  private List<String> spellings(Renamed.Kind kind, String name) {
    return Stream.concat(Stream.of(name), formers.get(List.of(kind, name)).stream()).toList();
  }

  private String itemOf(Flag flag) {
    return game.items().get(flag.item()).name();
  }

  private String asStep(int deed) {
    return new Step.Do(deed).text(game);
  }

  private static String unmarked(String step) {
    return step.startsWith(PLAYERS) ? step.substring(PLAYERS.length()) : step;
  }
}
