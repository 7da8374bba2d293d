package org.fsmgen.runtime.move;

import java.util.BitSet;
import java.util.SortedSet;

/**
 * All that can bear on some variables, under any table and any cast.
 *
 * @param doers the characters whose deeds can, with {@link Player#ID} if the player's own can
 * @param variables those first ones, and all that their writers read; no tallies
 */
public record Influence(SortedSet<Integer> doers, BitSet variables) {}
