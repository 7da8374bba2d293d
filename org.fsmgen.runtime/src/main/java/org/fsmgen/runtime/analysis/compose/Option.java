package org.fsmgen.runtime.analysis.compose;

import java.util.BitSet;
import java.util.List;
import org.fsmgen.runtime.play.Move;

/**
 * One thing that can happen in a part.
 *
 * @param need what it needs of other parts
 * @param outputs which of the part's optional outputs pass afterwards
 */
record Option(int need, BitSet outputs, List<Move> moves) {}
