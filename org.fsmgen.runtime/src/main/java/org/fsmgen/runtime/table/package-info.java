/** Cells, the rows that a game's rules give them, and tables, which pick a state for each row. */
package org.fsmgen.runtime.table;
