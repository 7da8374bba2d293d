package org.fsmgen.runtime.save;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Ancestor;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;

/** Writes a table's saves, and reads those of any version of its game. */
public final class SaveFormat {
  private static final String NAME = "fsmgen-save";
  private static final String VERSION = "2";
  private static final int HEADER = 4;

  /**
   * What a save says.
   *
   * @param values by slot; what it leaves out is as at the start
   * @param dropped the things that the game no longer has, such as {@code item Rope}
   */
  record Contents(Map<Integer, Integer> values, List<String> dropped) {}

  private final Game game;
  private final SaveLayout layout;
  private final List<Mend> mends;
  private final Ancestor own;
  private final boolean marksMends;
  private final Set<String> titles = new LinkedHashSet<>();

  /** For each {@code mend} line: the marks and fingerprints that show that a version had it. */
  private final List<Set<String>> signs = new ArrayList<>();

  public SaveFormat(Table table) {
    this(table, table.game().patch().ancestors(), true);
  }

  /**
   * The format that an export with these ancestors has.
   *
   * @param marksMends false for an export whose saves do not record its {@code mend} lines
   */
  public SaveFormat(Table table, List<Ancestor> ancestors, boolean marksMends) {
    this.game = table.game();
    this.layout = new SaveLayout(game);
    this.mends = game.patch().mends();
    this.marksMends = marksMends;
    this.own =
        new Ancestor(
            game.title(),
            Fingerprint.of(table, layout),
            mends.stream().map(mend -> Marks.of(wording -> wording.of(mend), game)).toList());
    List<Ancestor> known = Stream.concat(Stream.of(own), ancestors.stream()).toList();
    Stream.concat(known.stream().map(Ancestor::title), game.patch().formerTitles().stream())
        .forEach(title -> titles.add(word(title)));
    for (Mend mend : mends) {
      Set<String> marks = Marks.everyOf(wording -> wording.of(mend), game);
      known.stream()
          .filter(version -> !Collections.disjoint(version.mends(), marks))
          .map(Ancestor::fingerprint)
          .toList()
          .forEach(marks::add);
      signs.add(marks);
    }
  }

  public SaveLayout layout() {
    return layout;
  }

  /** What this version tells a later one. */
  public Ancestor asAncestor() {
    return own;
  }

  /** What every save starts with. */
  public String header() {
    Stream<String> marks = marksMends ? own.mends().stream().distinct() : Stream.empty();
    String version =
        Stream.concat(Stream.of(own.fingerprint()), marks).collect(Collectors.joining("."));
    return String.join(" ", NAME, VERSION, version, word(own.title()));
  }

  /** Whether the saves of the other are of this game. */
  public boolean isSameGameAs(SaveFormat other) {
    return titles.contains(word(other.own.title()));
  }

  /** Whether both have the same flags, traits, deeds and goals, however they are bred. */
  public boolean hasTheCharactersOf(SaveFormat other) {
    return Fingerprint.ofCharacters(game, layout)
        .equals(Fingerprint.ofCharacters(other.game, other.layout));
  }

  /** The lines that the version of a save lacked. Its header is enough, and must be whole. */
  public List<Mend> mendsFor(String save) {
    List<String> marks = List.of(words(save).get(2).split("\\."));
    return IntStream.range(0, mends.size())
        .filter(id -> Collections.disjoint(signs.get(id), marks))
        .mapToObj(mends::get)
        .toList();
  }

  /** Words by which exported source decides as the two methods above do. No key can be one. */
  public Stream<String> passwords() {
    return Stream.concat(
        titles.stream().map(title -> "=title:" + title),
        IntStream.range(0, signs.size())
            .boxed()
            .flatMap(id -> signs.get(id).stream().map(sign -> "=mend:" + id + ":" + sign)));
  }

  private static String word(String title) {
    return "game:" + SaveLayout.encode(title);
  }

  private static List<String> words(String text) {
    return List.of(text.replace("\uFEFF", "").trim().split("\\s+"));
  }

  /** Whether the text is a whole save of any game and format, and nothing else. */
  public static boolean isASave(String text) {
    List<String> words = words(text);
    return words.get(0).equals(NAME)
        && words.get(words.size() - 1).equals("end=" + (words.size() - HEADER - 1));
  }

  /** The save of a world, in which each objective stands as given. */
  public String write(World world, IntFunction<Interpreter.Standing> standing) {
    int variables = world.variables().playCount();
    return write(at -> at < variables ? world.get(at) : standing.apply(at - variables).ordinal());
  }

  /** The count at the end shows that it is whole. */
  private String write(IntUnaryOperator value) {
    StringBuilder text = new StringBuilder(header());
    int count = 0;
    for (int at = 0; at < layout.size(); at++) {
      SaveLayout.Slot slot = layout.slots().get(at);
      if (slot.isSaved()) {
        text.append(' ')
            .append(slot.key())
            .append('=')
            .append(slot.domain().label(value.applyAsInt(at)));
        count++;
      }
    }
    return text + " end=" + count;
  }

  Contents read(String text) throws SaveException {
    List<String> words = words(text);
    if (words.size() < 2 || !words.get(0).equals(NAME)) {
      throw new SaveException(
          text.contains("\0")
              ? "it is binary or UTF-16, not UTF-8 text; save it as UTF-8"
              : "this is not a save");
    } else if (!words.get(1).equals(VERSION)) {
      throw new SaveException(
          words.get(1).equals("1")
              ? "a save of format 1 loads only into exported source"
              : "the save is in a newer format");
    } else if (words.size() <= HEADER
        || !words.get(words.size() - 1).equals("end=" + (words.size() - HEADER - 1))) {
      throw SaveException.damaged();
    }
    List<String> entries = words.subList(HEADER, words.size() - 1);
    if (!entries.stream().allMatch(entry -> entry.matches("[\\w:@%]+=[\\w@%-]+"))) {
      throw SaveException.damaged();
    } else if (!titles.contains(words.get(3))) {
      throw new SaveException("the save is of another game");
    }
    try {
      return read(entries);
    } catch (IllegalArgumentException badEscape) {
      throw SaveException.damaged();
    }
  }

  private Contents read(List<String> entries) throws SaveException {
    List<String> keys = entries.stream().map(entry -> entry.split("=")[0]).toList();
    SortedMap<Integer, Integer> places = layout.match(keys);

    Map<Integer, Integer> values = new HashMap<>();
    for (Map.Entry<Integer, Integer> place : places.entrySet()) {
      layout
          .read(place.getKey(), entries.get(place.getValue()).split("=")[1])
          .ifPresent(value -> values.put(place.getKey(), value));
    }
    List<String> dropped =
        keys.stream()
            .filter(key -> !layout.meanings().containsKey(key) && key.split(":").length == 2)
            .map(key -> SaveLayout.plain(key).replace(':', ' '))
            .toList();
    return new Contents(values, dropped);
  }
}
