package org.fsmgen.export.source;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/**
 * As much of a record as goes on one line.
 *
 * @param length how many numbers the whole record has
 * @param note empty but on a record's first line
 */
public record DataLine(
    List<Integer> numbers, boolean opens, boolean closes, int length, String note) {
  private static final int NUMBERS = 30;
  private static final int NOTE_LENGTH = 90;

  static List<DataLine> of(Records records) {
    List<DataLine> lines = new ArrayList<>();
    for (Records.Entry entry : records.entries()) {
      int length = entry.numbers().size();
      for (int from = 0; from == 0 || from < length; from += NUMBERS) {
        int to = Math.min(length, from + NUMBERS);
        String note = from == 0 ? shorten(entry.note()) : "";
        lines.add(
            new DataLine(entry.numbers().subList(from, to), from == 0, to == length, length, note));
      }
    }
    return lines;
  }

  String join(String separator) {
    return numbers.stream().map(String::valueOf).collect(joining(separator));
  }

  /** The line as part of a list of lists. */
  String bracketed(String open, String close) {
    return (opens ? open : " ") + join(", ") + (closes ? close : "") + ",";
  }

  /** The line as part of one list, in which each record follows its length. */
  String flat() {
    return (opens ? length + "," : "  ")
        + (numbers.isEmpty() ? "" : "  " + join(", ") + ",")
        + comment("//");
  }

  /** The note as a comment to the end of the line. It holds only names, never free text. */
  String comment(String mark) {
    return note.isEmpty() ? "" : " " + mark + " " + note;
  }

  private static String shorten(String note) {
    return note.codePointCount(0, note.length()) <= NOTE_LENGTH
        ? note
        : note.substring(0, note.offsetByCodePoints(0, NOTE_LENGTH)) + "...";
  }
}
