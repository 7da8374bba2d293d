package org.fsmgen.runtime.plan.search;

import org.fsmgen.runtime.collect.IntLists;
import org.fsmgen.runtime.plan.packed.Literals;
import org.fsmgen.runtime.plan.packed.Operator;
import org.fsmgen.runtime.plan.packed.PackedFormula;
import org.fsmgen.runtime.plan.packed.PackedTask;

/**
 * Tries deeds that do not touch each other in one order only, and keeps a cheapest plan.
 *
 * <p>The set starts with deeds of which every plan has one. For a member that is not possible, it
 * takes in deeds of which one must come first; for one that is, all that it could spoil or be
 * overwritten by. The first member in any plan is then possible now, and can be moved to the front.
 */
final class StubbornSets {
  /** It stops when, after this many worlds, it has saved less than a fifth of the deeds. */
  private static final int TRIAL = 50;

  private final PackedTask task;
  private final long[] prices;
  private final int[][] readers;
  private final int[][] wordUsers;

  /** These hold the number of the last call that took the operator, or the whole list, in. */
  private final int[] member;

  private final int[] bringersTaken;
  private final int[] readersTaken;
  private final int[] usersTaken;
  private final int[] members;
  private int size;
  private int call;
  private long offered;
  private long kept;

  StubbornSets(PackedTask task, long[] prices) {
    this.task = task;
    this.prices = prices;
    int operators = task.operators().length;
    int[][] read = new int[operators][];
    int[][] counted = new int[operators][];
    for (int i = 0; i < operators; i++) {
      read[i] = task.operators()[i].guard().mentioned();
      Operator.WordChange[] words = task.operators()[i].words();
      counted[i] = new int[words.length];
      for (int j = 0; j < words.length; j++) {
        counted[i][j] = words[j].word();
      }
    }
    readers = IntLists.invert(read, task.literals().count());
    wordUsers = IntLists.invert(counted, task.literals().words());
    member = new int[operators];
    members = new int[operators];
    bringersTaken = new int[readers.length];
    readersTaken = new int[readers.length];
    usersTaken = new int[wordUsers.length];
  }

  /** Keeps the members among the possible operators, and says how many they are. */
  int prune(long[] world, int[] possible, int count) {
    if (count < 2 || (call >= TRIAL && 5 * kept > 4 * offered)) {
      return count;
    }
    call++;
    size = 0;
    enable(task.goal(), world);
    int possibleMembers = 0;
    for (int next = 0; next < size && possibleMembers < count; next++) {
      Operator operator = task.operators()[members[next]];
      if (operator.guard().holds(world)) {
        possibleMembers++;
        takeRivals(operator);
      } else {
        enable(operator.guard(), world);
      }
    }
    int left = 0;
    for (int i = 0; i < count; i++) {
      if (member[possible[i]] == call) {
        possible[left++] = possible[i];
      }
    }
    offered += count;
    kept += left;
    return left;
  }

  /** Takes in operators of which one must run before the guard, which is false, can hold. */
  private void enable(PackedFormula guard, long[] world) {
    int best = -1;
    for (int literal : guard.literals()) {
      if (!Literals.holds(literal, world)) {
        if (bringersTaken[literal] == call) {
          return;
        }
        if (best < 0 || task.bringers()[literal].length < task.bringers()[best].length) {
          best = literal;
        }
      }
    }
    if (best >= 0) {
      take(task.bringers(), best, bringersTaken);
      return;
    }
    for (PackedFormula[] choice : guard.choices()) {
      if (!PackedFormula.anyHolds(choice, world)) {
        for (PackedFormula alternative : choice) {
          enable(alternative, world);
        }
        return;
      }
    }
  }

  private void takeRivals(Operator operator) {
    for (int literal : operator.sets()) {
      take(readers, Literals.negation(literal), readersTaken);
      take(task.bringers(), Literals.negation(literal), bringersTaken);
    }
    for (Operator.WordChange word : operator.words()) {
      take(wordUsers, word.word(), usersTaken);
      for (int bit : word.bits()) {
        take(readers, Literals.of(bit, true), readersTaken);
        take(readers, Literals.of(bit, false), readersTaken);
      }
    }
  }

  private void take(int[][] lists, int which, int[] taken) {
    if (taken[which] == call) {
      return;
    }
    taken[which] = call;
    for (int operator : lists[which]) {
      if (member[operator] != call && prices[operator] != PackedTask.BARRED) {
        member[operator] = call;
        members[size++] = operator;
      }
    }
  }
}
