package org.fsmgen.runtime.plan;

import java.util.Arrays;

/**
 * Facts by depth, for a sweep that never goes back to a lesser depth. Most rules are free by then,
 * so facts at the present depth pass the heap by.
 */
final class FactQueue {
  private long[] heap = new long[64];
  private int size;
  private int[] present = new int[64];
  private int head;
  private int tail;
  private int depth;

  void clear() {
    size = 0;
    head = 0;
    tail = 0;
    depth = 0;
  }

  boolean isEmpty() {
    return head == tail && size == 0;
  }

  /** The depth at which the last fact taken was added. */
  int depth() {
    return depth;
  }

  void add(int fact, int itsDepth) {
    if (itsDepth == depth) {
      if (tail == present.length) {
        present = Arrays.copyOf(present, 2 * tail);
      }
      present[tail++] = fact;
      return;
    }
    if (size == heap.length) {
      heap = Arrays.copyOf(heap, 2 * size);
    }
    long entry = (long) itsDepth << Integer.SIZE | fact;
    int at = size++;
    for (; at > 0 && heap[(at - 1) >> 1] > entry; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = entry;
  }

  int take() {
    if (head < tail) {
      return present[head++];
    }
    long least = heap[0];
    long entry = heap[--size];
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && heap[child + 1] < heap[child]) {
        child++;
      }
      if (heap[child] >= entry) {
        break;
      }
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = entry;
    depth = (int) (least >> Integer.SIZE);
    return (int) least;
  }
}
