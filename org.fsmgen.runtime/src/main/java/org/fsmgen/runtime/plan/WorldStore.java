package org.fsmgen.runtime.plan;

import com.carrotsearch.hppc.BitMixer;
import java.util.Arrays;

/** Packed worlds, each stored once and known by its number. It keeps its room between searches. */
final class WorldStore {
  private static final int FIRST_SLOTS = 32;

  private long[] words = new long[FIRST_SLOTS];

  /** Open addressing; a slot holds a world's number plus one. */
  private int[] slots = new int[FIRST_SLOTS];

  private int mask;
  private int width;
  private int size;

  void clear(int wordsPerWorld) {
    width = wordsPerWorld;
    size = 0;
    mask = FIRST_SLOTS - 1;
    Arrays.fill(slots, 0, FIRST_SLOTS, 0);
  }

  int size() {
    return size;
  }

  /** The world's number; a new world gets the next one. */
  int intern(long[] world) {
    int slot = hash(world, 0) & mask;
    for (; slots[slot] != 0; slot = (slot + 1) & mask) {
      if (matches(slots[slot] - 1, world)) {
        return slots[slot] - 1;
      }
    }
    if ((size + 1) * width > words.length) {
      words = Arrays.copyOf(words, 2 * (size + 1) * width);
    }
    copy(world, 0, words, size * width, width);
    slots[slot] = ++size;
    if (2 * size > mask) {
      spread();
    }
    return size - 1;
  }

  void load(int number, long[] into) {
    copy(words, number * width, into, 0, width);
  }

  /** Most worlds are one word, for which a call to the system's copy costs more than the copy. */
  static void copy(long[] from, int start, long[] to, int at, int length) {
    if (length == 1) {
      to[at] = from[start];
    } else {
      System.arraycopy(from, start, to, at, length);
    }
  }

  private boolean matches(int number, long[] world) {
    for (int i = 0; i < width; i++) {
      if (words[number * width + i] != world[i]) {
        return false;
      }
    }
    return true;
  }

  private void spread() {
    mask = 2 * mask + 1;
    if (mask < slots.length) {
      Arrays.fill(slots, 0, mask + 1, 0);
    } else {
      slots = new int[mask + 1];
    }
    for (int number = 0; number < size; number++) {
      int slot = hash(words, number * width) & mask;
      while (slots[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      slots[slot] = number + 1;
    }
  }

  private int hash(long[] array, int from) {
    long hash = 0;
    for (int i = 0; i < width; i++) {
      hash = BitMixer.mix64(hash + array[from + i]);
    }
    return (int) hash;
  }
}
