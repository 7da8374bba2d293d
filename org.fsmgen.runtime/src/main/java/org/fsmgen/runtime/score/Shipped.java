package org.fsmgen.runtime.score;

import org.fsmgen.runtime.table.Table;

/** A version of the game that players have saves of. Its name is that of its file. */
public record Shipped(String name, Table table) {}
