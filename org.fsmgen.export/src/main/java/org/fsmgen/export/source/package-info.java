/**
 * Source code for engines. All four languages carry the same records of integers and the same small
 * interpreter for them, so their saves are alike too.
 *
 * <p>The records keep {@code self} unresolved. Agents with the same rules thus share their rows,
 * and each adds only one number a row: the state that the table picked.
 */
package org.fsmgen.export.source;
