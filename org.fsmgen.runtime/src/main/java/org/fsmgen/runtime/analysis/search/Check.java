package org.fsmgen.runtime.analysis.search;

/** A formula over packed worlds. */
@FunctionalInterface
interface Check {
  /** Whether it holds in the world whose words begin at {@code at}. */
  boolean holds(long[] words, int at);
}
