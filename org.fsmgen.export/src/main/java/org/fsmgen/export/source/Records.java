package org.fsmgen.export.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A numbered list of integer records, each with a note on what it stands for. */
final class Records {
  /** One record. */
  record Entry(List<Integer> numbers, String note) {}

  private final String name;
  private final String about;
  private final List<String> fields;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<List<Integer>, Integer> shared = new HashMap<>();

  /** The fields become constants, with each one's place in a record as its value. */
  Records(String name, String about, String... fields) {
    this.name = name;
    this.about = about;
    this.fields = List.of(fields);
  }

  int add(List<Integer> numbers, String note) {
    entries.add(new Entry(numbers, note));
    return entries.size() - 1;
  }

  /** The id of an equal record, which is added if there is none. */
  int share(List<Integer> numbers, Supplier<String> note) {
    return shared.computeIfAbsent(numbers, key -> add(key, entries.size() + ": " + note.get()));
  }

  String name() {
    return name;
  }

  String about() {
    return about;
  }

  List<String> fields() {
    return fields;
  }

  List<Entry> entries() {
    return entries;
  }
}
