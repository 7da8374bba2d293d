package org.fsmgen.runtime.playtest;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Step;

/** Reads the steps that are deeds: the player's own, and the turns of characters. */
final class DeedReader {
  private static final Pattern NUMBERED = Pattern.compile("(.*?) ?# ?([1-9][0-9]{0,8})");

  private final Game game;
  private final Names abilities;

  /** The deeds that read alike, in order. */
  private final Map<String, List<Integer>> byText = new LinkedHashMap<>();

  DeedReader(Game game) {
    this.game = game;
    this.abilities = new Names(game.story().abilities());
    for (int id = 0; id < game.story().deeds().size(); id++) {
      byText.computeIfAbsent(deed(id).text(game), key -> new ArrayList<>()).add(id);
    }
  }

  boolean isVerb(String word) {
    return abilities.idOf(word) != Names.UNKNOWN;
  }

  /** Whether the words are those of any deed, a walk included. */
  boolean reads(List<String> words) {
    return byText.containsKey(String.join(" ", words));
  }

  /** Whether they are those of a deed that is written, with or without a number. */
  boolean isDeed(List<String> words) {
    String text = String.join(" ", words);
    Matcher numbered = NUMBERED.matcher(text);
    return !written(numbered.matches() ? numbered.group(1) : text).isEmpty();
  }

  /** Those that the player has, or may be bred with. */
  Stream<String> verbsOfThePlayer() {
    return IntStream.range(0, game.story().abilities().size())
        .filter(game.player().persona().abilities()::mayInclude)
        .mapToObj(id -> game.story().abilities().get(id).name());
  }

  Step ofThePlayer(List<String> words) throws StepException {
    String text = String.join(" ", words);
    Matcher numbered = NUMBERED.matcher(text);
    String name = numbered.matches() ? numbered.group(1) : text;
    int number = numbered.matches() ? Integer.parseInt(numbered.group(2)) : 1;
    List<Integer> namesakes = written(name);
    if (namesakes.isEmpty()) {
      throw unknown(name, Player.ID);
    } else if (number > namesakes.size()) {
      throw new StepException(
          "there is no '%s #%s'; the game has %s of that name"
              .formatted(name, number, namesakes.size()));
    }
    return new Step.Do(namesakes.get(number - 1));
  }

  /** The words are all that follows the colon, with each bracket apart. */
  Step turn(int actor, List<String> words) throws StepException {
    int open = words.contains("(") ? words.indexOf("(") : words.size();
    String name = String.join(" ", words.subList(0, open));
    List<String> draw = words.subList(open, words.size());
    if (name.isEmpty() && draw.equals(List.of("(", "waits", ")"))) {
      return new Step.Turn(actor, Step.Turn.WAITS);
    }
    List<Integer> namesakes = byText.get(name);
    if (namesakes == null) {
      throw unknown(name, actor);
    }
    return new Step.Turn(
        actor, namesakes.get(0), draw.isEmpty() ? Optional.empty() : Optional.of(refused(draw)));
  }

  private List<Integer> refused(List<String> draw) throws StepException {
    if (draw.equals(List.of("(", "willing", ")"))) {
      return List.of();
    }
    int last = draw.size() - 1;
    boolean isList =
        last > 2
            && last % 2 == 1
            && draw.get(1).equals("refusing")
            && draw.get(last).equals(")")
            && IntStream.iterate(3, at -> at < last, at -> at + 2)
                .allMatch(at -> draw.get(at).equals("and"));
    if (!isList) {
      throw new StepException("a draw reads '(willing)' or '(refusing ABILITY and ABILITY)'");
    }
    Set<Integer> refused = new TreeSet<>();
    for (int at = 2; at < last; at += 2) {
      refused.add(StepReader.find(abilities, "ability", draw.get(at)));
    }
    return List.copyOf(refused);
  }

  /** The player takes roads by steps of another kind. */
  private List<Integer> written(String name) {
    return byText.getOrDefault(name, List.of()).stream().filter(id -> !deed(id).isWalk()).toList();
  }

  private StepException unknown(String name, int who) {
    List<String> own =
        game.story().deeds().stream()
            .filter(game.personaOf(who)::mayDo)
            .filter(deed -> who != Player.ID || !deed.isWalk())
            .map(deed -> deed.text(game))
            .toList();
    Optional<String> example = own.stream().filter(it -> it.startsWith(name + " ")).findFirst();
    if (name.isEmpty()) {
      return new StepException("name the deed too");
    } else if (example.isPresent()) {
      return new StepException(name + " needs a name after it, as in '" + example.get() + "'");
    }
    return new StepException("unknown deed '" + name + "'" + Spelling.hint(name, own));
  }

  private Deed deed(int id) {
    return game.story().deeds().get(id);
  }
}
