import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The words for a game's values, and the saves that are made of them. */
final class Saves {
  private static final int NONE = -1;
  private static final String DAMAGED = "the save is cut off or damaged";

  // The fields of a type, and what becomes of a label that it does not know.
  private static final int KIND = 0;
  private static final int PREFIX = 1;
  private static final int BASE = 2;
  private static final int MIN = 3;
  private static final int MAX = 4;
  private static final int IF_GONE = 5;
  private static final int IS_SAVED = 6;
  private static final int TEXTS = 7;
  private static final int GONE_DAMAGED = 0;
  private static final int GONE_START = 1;
  private static final int GONE_COUNTED = 3;

  /** In place of texts: a change of it is not told. */
  private static final int SECRET = -2;

  private final Map<String, int[][]> data;
  private final int[][] types;
  private final int[] slots;
  private final String[] words;
  private final String[] header;
  private final String formatOneHeader;
  private final Map<String, Integer> meanings = new HashMap<>();

  Saves(Map<String, int[][]> data, String[] words, String header, String formatOneHeader) {
    this.data = data;
    this.types = data.get("types");
    this.slots = data.get("slots")[0];
    this.words = words;
    this.header = header.split(" ");
    this.formatOneHeader = formatOneHeader;
  }

  String kindOf(int at) {
    return words[typeOf(at)[KIND]];
  }

  String subjectOf(int at) {
    String[] key = words[at].split(":");
    return plain(key.length == 4 ? key[1] + "." + key[3] : key[1]);
  }

  boolean isTold(int at) {
    return typeOf(at)[TEXTS] != SECRET;
  }

  /** A goal that is done has no before. */
  String formerValueOf(int at, long value) {
    return typeOf(at)[TEXTS] == NONE ? valueOf(at, value) : "";
  }

  String valueOf(int at, long value) {
    int texts = typeOf(at)[TEXTS];
    return texts == NONE ? plain(label(at, value)) : word(texts + (int) value - 1);
  }

  String word(int index) {
    return plain(words[index]);
  }

  String write(int[] values) {
    StringBuilder text = new StringBuilder(String.join(" ", header));
    int count = 0;
    for (int at = 0; at < values.length; at++) {
      if (typeOf(at)[IS_SAVED] == 1) {
        text.append(' ').append(words[at]).append('=').append(label(at, values[at]));
        count++;
      }
    }
    return text + " end=" + count;
  }

  /** Reads over the values of the start, and gives the mends that its version lacked. */
  List<int[]> read(String text, int[] values, List<String> dropped) {
    String[] save = text.replace("\ufeff", "").trim().split("\\s+");
    require(save.length > 1 && save[0].equals(header[0]), "this is not a save");
    if (save[1].equals("1")) {
      readFormatOne(save, values);
      return new ArrayList<>();
    }
    require(save[1].equals(header[1]), "the save is in a newer format");
    int count = save.length - 5;
    require(count >= 0 && save[count + 4].equals("end=" + count), DAMAGED);
    learnMeanings();
    String[] labels = new String[slots.length];
    for (int i = 4; i < count + 4; i++) {
      require(save[i].matches("[\\w:@%]+=[\\w@%-]+"), DAMAGED);
      String key = save[i].substring(0, save[i].indexOf('='));
      Integer at = meanings.get(key);
      if (at == null && key.split(":").length == 2) {
        dropped.add(plain(key).replace(':', ' '));
      } else if (at != null && (labels[at] == null || key.equals(words[at]))) {
        labels[at] = save[i].substring(key.length() + 1);
      }
    }
    require(meanings.containsKey("=title:" + save[3]), "the save is of another game");
    for (int at = 0; at < labels.length; at++) {
      if (labels[at] != null) {
        readLabel(at, labels[at], values);
      }
    }
    return mendsFor(save[2].split("\\."));
  }

  private List<int[]> mendsFor(String[] marks) {
    List<int[]> due = new ArrayList<>();
    int[][] mends = data.get("mends");
    for (int id = 0; id < mends.length; id++) {
      if (!isAmong("=mend:" + id, marks)) {
        due.add(mends[id]);
      }
    }
    return due;
  }

  /** Whether one of the marks is that of this mend or goal. */
  private boolean isAmong(String thing, String[] marks) {
    for (String mark : marks) {
      if (meanings.containsKey(thing + ":" + mark)) {
        return true;
      }
    }
    return false;
  }

  private void readLabel(int at, String label, int[] values) {
    int[] type = typeOf(at);
    if (type[PREFIX] == NONE) {
      values[at] = (int) Math.max(type[MIN], Math.min(type[MAX], number(label)));
      return;
    } else if (type[IF_GONE] == GONE_COUNTED) {
      values[at] = 0;
      while (isAmong(words[type[PREFIX]] + values[at], label.split("-"))) {
        values[at]++;
      }
      return;
    }
    String word = words[type[PREFIX]] + label;
    Integer value = meanings.get(word);
    if (value == null || value < type[MIN]) {
      require(type[IF_GONE] != GONE_DAMAGED, DAMAGED);
      String gone = plain(word.substring(1)).replace(':', ' ');
      require(
          type[IF_GONE] == GONE_START || value != null,
          "the "
              + gone
              + " is gone; a line like 'renamed "
              + gone
              + " to ...' would let the save load");
    } else if (at < values.length) {
      values[at] = value;
    }
  }

  private void readFormatOne(String[] save, int[] values) {
    require(
        save.length > 2 && formatOneHeader.endsWith(" " + save[2]),
        "the save is of format 1, and of another game or version");
    int next = 3;
    for (int[] run : data.get("runs")) {
      for (int at = run[0]; at < run[0] + run[1]; at++) {
        long value = number(next < save.length ? save[next++] : "");
        require(value >= run[2] && value <= run[3], DAMAGED);
        values[at] = (int) value;
      }
    }
    require(next == save.length, DAMAGED);
  }

  /** Only a game that loads a save needs them. */
  private synchronized void learnMeanings() {
    int[] known = data.get("meanings")[0];
    for (int i = meanings.size(); i < known.length; i++) {
      meanings.put(words[i], known[i]);
    }
  }

  private int[] typeOf(int at) {
    return types[slots[at]];
  }

  private String label(int at, long value) {
    int[] type = typeOf(at);
    return type[PREFIX] == NONE
        ? "" + value
        : words[type[BASE] + (int) value].substring(words[type[PREFIX]].length());
  }

  private static long number(String word) {
    require(word.matches("-?[0-9]{1,10}"), DAMAGED);
    return Long.parseLong(word);
  }

  /** A word of a save as the .game file spells it. */
  private static String plain(String word) {
    return URI.create("word:" + word).getSchemeSpecificPart().replace("@", "");
  }

  private static void require(boolean condition, String problem) {
    if (!condition) {
      throw new IllegalArgumentException(problem);
    }
  }
}
