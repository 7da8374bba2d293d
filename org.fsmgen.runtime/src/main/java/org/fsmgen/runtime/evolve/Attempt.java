package org.fsmgen.runtime.evolve;

import java.util.Optional;
import org.fsmgen.runtime.evolve.proof.Clash;
import org.jspecify.annotations.Nullable;

/**
 * What an algorithm came up with, before it is verified.
 *
 * @param next each row's next state
 * @param knot what ties the part of the game together that it gave up on, if one thing does
 */
record Attempt(int[] next, boolean seemsSolved, @Nullable Clash clash, Optional<String> knot) {}
