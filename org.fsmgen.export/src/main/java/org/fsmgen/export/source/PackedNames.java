package org.fsmgen.export.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.save.SaveFormat;
import org.fsmgen.runtime.save.SaveLayout;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/** The words of a save, and what each stands for, as records. */
final class PackedNames {
  /** In place of a type's texts: a change shows its labels, or is not told at all. */
  private static final int LABELS = -1;

  private static final int SECRET = -2;

  private final Variables variables;
  private final Map<String, Integer> firstTexts = new HashMap<>();
  private final List<String> words;
  private final Map<String, Integer> places = new HashMap<>();
  private final Records meanings =
      new Records(
          "meanings",
          "For each of the first words: the slot of a key, the value of a label, or 0 for a title or the mark of a mend or a goal.");
  private final Records types =
      new Records(
          "types",
          "What a slot can hold: its kind, prefix, base, least and greatest value, what becomes of a label that is gone, whether it is saved, and how a change is told: by its labels (-1), not at all (-2), or by the words of goals from this one on. Its labels are the words from its base on; a number has no prefix.");
  private final Records slots =
      new Records(
          "slots", "The type of each value, and then of each key that the game has no value for.");

  PackedNames(SaveFormat format, Variables variables) {
    this.variables = variables;
    SaveLayout layout = format.layout();
    Map<String, Integer> known = new LinkedHashMap<>(layout.meanings());
    format.passwords().forEach(word -> known.put(word, 0));
    words = new ArrayList<>();
    known.keySet().forEach(this::placeOf);
    meanings.add(List.copyOf(known.values()), "");
    List<SaveLayout.Slot> all = layout.slots();
    slots.add(IntStream.range(0, all.size()).mapToObj(at -> typeOf(all.get(at), at)).toList(), "");
  }

  /** The place of a new word for this text, after all others. */
  int add(String text) {
    words.add(encoded(text));
    return words.size() - 1;
  }

  /** The place of a word for this text, which others may use too. */
  int shared(String text) {
    return placeOf(encoded(text));
  }

  private static String encoded(String text) {
    return SaveLayout.encode(text).replace("+", "%20");
  }

  /** In ASCII, and without spaces or quotes. A slot's key has its number. */
  List<String> words() {
    return words;
  }

  List<Records> records() {
    return List.of(meanings, types, slots);
  }

  private int textsOf(SaveLayout.Domain domain, int at) {
    OptionalInt who = at < variables.playCount() ? variables.mindOf(at) : OptionalInt.empty();
    if (who.isEmpty() || !variables.isOf(Sort.DONE, at)) {
      return who.isEmpty() ? LABELS : SECRET;
    }
    Game game = variables.game();
    return firstTexts.computeIfAbsent(
        domain.prefix(),
        prefix -> {
          int first = words.size();
          game.personaOf(who.getAsInt())
              .wants()
              .forEach(goal -> add(new Wording(game).of(goal.condition())));
          return first;
        });
  }

  private int typeOf(SaveLayout.Slot slot, int at) {
    SaveLayout.Domain domain = slot.domain();
    int prefix = domain.isNumber() ? PackedGame.NONE : placeOf(SaveLayout.word(domain, ""));
    int base =
        domain.isNumber()
            ? 0
            : placeOf(SaveLayout.word(domain, domain.labels().get(0))) - domain.first();
    return types.share(
        List.of(
            placeOf(slot.kind()),
            prefix,
            base,
            slot.min(),
            slot.max(),
            domain.ifGone().ordinal(),
            slot.isSaved() ? 1 : 0,
            textsOf(domain, at)));
  }

  private int placeOf(String word) {
    return places.computeIfAbsent(
        word,
        key -> {
          words.add(word);
          return words.size() - 1;
        });
  }
}
