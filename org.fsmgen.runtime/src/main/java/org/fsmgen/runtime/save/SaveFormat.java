package org.fsmgen.runtime.save;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.IntUnaryOperator;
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
  record Contents(Map<Integer, Integer> values, List<String> dropped, boolean isOfThisVersion) {}

  private final SaveLayout layout;
  private final String fingerprint;
  private final String title;

  public SaveFormat(Table table) {
    this.layout = new SaveLayout(table.game());
    this.fingerprint = Fingerprint.of(table, layout);
    this.title = "game:" + SaveLayout.encode(table.game().title());
  }

  public SaveLayout layout() {
    return layout;
  }

  public boolean isSameVersionAs(SaveFormat other) {
    return fingerprint.equals(other.fingerprint);
  }

  /** What every save starts with. */
  public String header() {
    return String.join(" ", NAME, VERSION, fingerprint, title);
  }

  /** The count at the end shows that it is whole. */
  String write(IntUnaryOperator value) {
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
    List<String> words = List.of(text.replace("\uFEFF", "").trim().split("\\s+"));
    if (words.size() < 2 || !words.get(0).equals(NAME)) {
      throw new SaveException("this is not a save");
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
    }
    try {
      return read(entries, words.get(2).equals(fingerprint), words.get(3).equals(title));
    } catch (IllegalArgumentException badEscape) {
      throw SaveException.damaged();
    }
  }

  private Contents read(List<String> entries, boolean sameVersion, boolean sameTitle)
      throws SaveException {
    List<String> keys = entries.stream().map(entry -> entry.split("=")[0]).toList();
    SortedMap<Integer, Integer> places = layout.match(keys);
    // A game stays the same when it changes its title or its names, but not both at once.
    if (!sameVersion && !sameTitle && 2 * places.size() <= keys.size()) {
      throw new SaveException("the save is of another game");
    }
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
    return new Contents(values, dropped, sameVersion);
  }
}
