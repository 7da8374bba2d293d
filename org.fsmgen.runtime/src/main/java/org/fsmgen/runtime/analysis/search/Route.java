package org.fsmgen.runtime.analysis.search;

import java.util.List;
import org.fsmgen.runtime.play.Move;

/** A play from the start of a space, and the world where it ends. */
public record Route(List<Move> moves, int world) {}
