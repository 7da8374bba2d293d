package org.fsmgen.export.template

/** Saves, in Java. */
class JavaSavesTemplate {
  def static CharSequence render(SourceView it) '''
    private static final String[] SAVE_HEADER = "«saveHeader»".split(" ");
    private static final String FORMAT_ONE_HEADER = "«formatOneHeader»";
    private static final String DAMAGED = "the save is cut off or damaged";

    private final List<String> dropped = new ArrayList<>();

    /** The world as one line of ASCII. Every export of this game loads it, and so does every later version. */
    public String save() {
      StringBuilder text = new StringBuilder(String.join(" ", SAVE_HEADER));
      int count = 0;
      for (int at = 0; at < values.length; at++) {
        if (typeOf(at)[TYPE_IS_SAVED] == 1) {
          text.append(' ').append(Data.WORDS[at]).append('=').append(label(at, values[at]));
          count++;
        }
      }
      return text + " end=" + count;
    }

    /**
     * The world that {@link #save} wrote, in this version of the game or another.
     *
     * @throws IllegalArgumentException with the cause, if the save is refused
     */
    public static «type» load(String text) {
      String[] words = text.replace("\ufeff", "").trim().split("\\s+");
      require(words.length > 1 && words[0].equals(SAVE_HEADER[0]), "this is not a save");
      «type» world = new «type»();
      Arrays.fill(world.values, QUESTS_AT, world.values.length, Status.OPEN.ordinal());
      boolean isPatched = false;
      if (words[1].equals("1")) {
        world.readFormatOne(words);
      } else {
        require(words[1].equals(SAVE_HEADER[1]), "the save is in a newer format");
        require(words.length > 4 && words[words.length - 1].equals("end=" + (words.length - 5)), DAMAGED);
        isPatched = !words[2].equals(SAVE_HEADER[2]);
        world.read(Arrays.copyOfRange(words, 4, words.length - 1), isPatched && !words[3].equals(SAVE_HEADER[3]));
      }
      for (int item = 0; item < ITEM_VALUES.length; item++) {
        int holder = world.values[HOLDERS_AT + item];
        world.hasStrays |= holder >= 0 && Arrays.binarySearch(Data.WARES[holder], item) < 0;
      }
      world.arm();
      for (int[] mend : Data.MENDS) {
        if (isPatched && world.holds(mend[MEND_IF], PLAYER)) {
          world.run(mend[MEND_THEN], PLAYER);
        }
      }
      world.settle();
      return world;
    }

    /** What the save had and the game has not, such as "item Rope". */
    public List<String> dropped() {
      return new ArrayList<>(dropped);
    }

    private void read(String[] entries, boolean isRetitled) {
      String[] labels = new String[Data.SLOTS[0].length];
      int known = 0;
      for (String entry : entries) {
        require(entry.matches("[\\w:@%]+=[\\w@%-]+"), DAMAGED);
        String key = entry.substring(0, entry.indexOf('='));
        Integer at = Meanings.OF.get(key);
        if (at == null && key.split(":").length == 2) {
          dropped.add(plain(key).replace(':', ' '));
        } else if (at != null && (labels[at] == null || key.equals(Data.WORDS[at]))) {
          known += labels[at] == null ? 1 : 0;
          labels[at] = entry.substring(key.length() + 1);
        }
      }
      require(!isRetitled || 2 * known > entries.length, "the save is of another game");
      for (int at = 0; at < labels.length; at++) {
        if (labels[at] != null) {
          read(at, labels[at]);
        }
      }
    }

    private void read(int at, String label) {
      int[] type = typeOf(at);
      if (type[TYPE_PREFIX] == NONE) {
        require(label.matches("-?[0-9]{1,10}"), DAMAGED);
        values[at] = (int) Math.max(type[TYPE_MIN], Math.min(type[TYPE_MAX], Long.parseLong(label)));
        return;
      }
      String word = Data.WORDS[type[TYPE_PREFIX]] + label;
      Integer value = Meanings.OF.get(word);
      if (value == null || value < type[TYPE_MIN]) {
        require(type[TYPE_IF_GONE] != GONE_DAMAGED, DAMAGED);
        String gone = plain(word.substring(1)).replace(':', ' ');
        require(type[TYPE_IF_GONE] == GONE_START || label.startsWith("@"),
            "the " + gone + " is gone; a line like 'renamed " + gone + " to ...' would let the save load");
      } else if (at < values.length) {
        values[at] = value;
      }
    }

    private void readFormatOne(String[] words) {
      require(words.length > 2 && FORMAT_ONE_HEADER.endsWith(" " + words[2]), "the save is of format 1, and of another game or version");
      require(words.length == 3 + values.length, DAMAGED);
      for (int at = 0, run = 0; at < values.length; at++) {
        while (at >= Data.BOUNDS[run][BOUNDS_END]) {
          run++;
        }
        require(words[3 + at].matches("-?[0-9]{1,10}"), DAMAGED);
        long value = Long.parseLong(words[3 + at]);
        require(value >= Data.BOUNDS[run][BOUNDS_MIN] && value <= Data.BOUNDS[run][BOUNDS_MAX], DAMAGED);
        values[at] = (int) value;
      }
    }

    private static void require(boolean condition, String problem) {
      if (!condition) {
        throw new IllegalArgumentException(problem);
      }
    }

    private static int[] typeOf(int at) {
      return Data.TYPES[Data.SLOTS[0][at]];
    }

    private static String kindOf(int at) {
      return Data.WORDS[typeOf(at)[TYPE_KIND]];
    }

    private static String subjectOf(int at) {
      return plain(Data.WORDS[at].split(":")[1]);
    }

    private static String label(int at, int value) {
      int[] type = typeOf(at);
      return type[TYPE_PREFIX] == NONE ? "" + value : Data.WORDS[type[TYPE_BASE] + value].substring(Data.WORDS[type[TYPE_PREFIX]].length());
    }

    /** A word of a save as the .game file spells it. */
    private static String plain(String word) {
      return URI.create("word:" + word).getSchemeSpecificPart().replace("@", "");
    }

    /** Made when the first save is loaded. */
    private static final class Meanings {
      static final Map<String, Integer> OF = new HashMap<>();

      static {
        for (int i = 0; i < Data.MEANINGS[0].length; i++) {
          OF.put(Data.WORDS[i], Data.MEANINGS[0][i]);
        }
      }
    }
  '''
}
